package campaign

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

func TestASystemsSizeIsInTheReadersLanguage(t *testing.T) {
	gm, _ := seated(t)
	gm.do("add frame Wasp grid=3 cpu=2 engines=2 psi=2 capacity=6 notation=\"[Лазер]\nРазмер: 2 Энергосеть ИЛИ 1 Рука\"")
	for want, reader := range map[string]*table{"2 Grid OR 1 Arm": gm, "2 Энергосеть ИЛИ 1 Рука": gm.inRussian()} {
		sheet, err := reader.Sheet(t.Context(), "Wasp", client.Past{})
		require.NoError(t, err)
		assert.Equal(t, want, sheet.Items[0].Traits[0].Value)
	}
	_, err := gm.send("Wasp: install Лазер cpu", Request{})
	require.Error(t, err)
	assert.Contains(t, fault.From(err).Message.In(text.Russian), "размер — 2 Энергосеть ИЛИ 1 Рука")
}
