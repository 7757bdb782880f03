package text

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAFormHasItsOwnWordingAndLabels(t *testing.T) {
	g := Local("forms")
	from, paid := g.Word("from", "From", "От"), g.Word("paid", "Paid", "Платно")
	stored := g.Phrase("no-hit", "{1} {1|hit|hits}; add {2}=none or {3}", "ударов: {1}; добавьте {2}=нет или {3}").
		InForms("{1} {1|hit|hits}; see “{2}” or “{3}”", "ударов: {1}; см. «{2}» или «{3}»")
	outer := Say("{1}; write it again", "{1}; напишите заново").InForms("{1}", "{1}")
	m := outer.With(stored.With(2, Typed(from), []Typed{Typed(paid)}))

	assert.Equal(t, "2 hits; add from=none or paid; write it again", m.In(English))
	assert.Equal(t, "2 hits; see “Answers” or “Paid”", m.InForm(English, map[Word]string{from: "Answers"}))
	assert.Equal(t, "ударов: 2; см. «От» или «Платно»", m.InForm(Russian, nil))
}
