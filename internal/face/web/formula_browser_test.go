package web

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnAmountIsRolledFromItsFormAndItsWorkingFits(t *testing.T) {
	s := fullSite(t, inRussian)
	gm := s.browser(owner, phone)
	for _, typed := range []string{
		"Джаз: roll 4d6r1!kh3+сила dice=1,6,3,2,5,4", "Джаз: roll 7d10>7 vs=3 dice=8,1,10,7,3,9,2", "Джаз: roll 4dF+2 times=2 dice=1,2,3,3,1,1,2,3",
		"Джаз: roll 1d8+(1d6+сила)*2-Прайм.интеллект-1[туман] в темноте dice=5,3",
	} {
		s.play(typed)
	}
	gm.look("ru-formula-entry", s.base+"/e/"+fmt.Sprint(s.last().Seq)+"?lang=ru")
	gm.await("table.sum", "1к8")
	gm.await("table.sum", "1к6")
	gm.await("table.sum", "Итог")

	anna := s.browser("Анна", phone)
	anna.open(s.base + "/do?lang=en&actor=Джаз&action=hurt")
	anna.fill(`[name="a.amount"]`, "2d6 + strength")
	anna.await("#form-preview .preview", "on average")
	anna.fits("en-formula-form")
	anna.tap(commit)
	anna.await("#done")
	assert.Equal(t, `Джаз: hurt "2d6 + strength"`, strings.Split(s.last().Line, " from=")[0])
	assert.Len(t, s.last().Rolls[0].Faces, 2)
	anna.look("ru-formula-log", s.base+"/log?lang=ru")
	anna.await(".roll", "1↻")
}
