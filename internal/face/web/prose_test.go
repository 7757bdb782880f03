package web

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestADescriptionIsEditedInItsForm(t *testing.T) {
	s := skirmish(t)
	s.play("item Jazz Visor", `describe Jazz "Born in\nIacon." gm="A double agent."`, `describe Jazz Visor "Cracked."`, "copy Jazz")
	anna, gm := s.guest("Anna"), s.guest(owner)
	sheet, form := s.base+"/s/Jazz", s.base+"/do?actor=Jazz&action=describe"
	assert.Contains(t, gm.get(s.base+"/s/Jazz-2").text(), "A double agent.")

	assert.Equal(t, "Born in\nIacon.", anna.get(form).form().Get("a.text"))
	assert.False(t, anna.get(form).form().Has("a.gm"))
	anna.submit(anna.get(form), "a.text", "<b>Bold</b>\r\n\r\nand brave.")
	assert.Equal(t, "<b>Bold</b>\n\nand brave.", s.last().Prose)
	assert.Contains(t, anna.get(sheet).text(), "<b>Bold</b>")

	anna.submit(anna.get(form), "a.text", "")
	assert.Equal(t, "describe Jazz text=none", s.last().Line)
	refused := anna.post(s.base+"/line", url.Values{"line": {"describe Jazz gm=none"}, "do": {"record"}})
	assert.Equal(t, http.StatusForbidden, refused.status)
	assert.Contains(t, gm.get(sheet).text(), "A double agent.")

	typed := anna.submit(anna.get(form), "a.text", "Hers.", "do", "preview")
	s.play(`describe Jazz "His."`)
	anna.submit(typed)
	assert.Equal(t, "His.", s.last().Prose, "a text that she has not seen is not replaced")

	visor := anna.get(form + "&a.item=Visor")
	require.Equal(t, "Cracked.", visor.form().Get("a.text"))
	anna.submit(visor, "a.text", "Mended.")
	assert.Equal(t, "describe Jazz Visor Mended.", s.last().Line)
}

func TestNarrationReadsAsProse(t *testing.T) {
	s := skirmish(t)
	anna := s.guest("Anna")
	done := anna.submit(anna.get(s.base+"/do?actor=Jazz&action=narrate"), "a.text", "I run.\r\nViaduct ahead.")
	require.Equal(t, http.StatusOK, done.status)
	told := s.last()
	assert.Equal(t, "I run.\nViaduct ahead.", told.Prose)
	assert.Contains(t, anna.get(s.base+"/log?q=viaduct").text(), "Viaduct ahead.")

	s.play("amend " + digits(told.Seq) + ` text="I walk.\nTunnel ahead." # too fast`)
	assert.Contains(t, anna.get(s.base+"/log?q=tunnel").text(), "Tunnel ahead.")
	assert.Contains(t, anna.get(s.base+"/e/"+digits(told.Seq)).text(), "I walk.")
}
