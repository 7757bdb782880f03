package web

import (
	"bytes"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"
	"golang.org/x/text/encoding/charmap"

	"letopis/rules"
)

// upload sends the import form as a browser does, with an empty part if no file is chosen.
func (g *guest) upload(form url.Values, file string) reply {
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	form.Del("file")
	for key := range form {
		require.NoError(g.t, parts.WriteField(key, form.Get(key)))
	}
	part, err := parts.CreateFormFile("file", "chosen"[:min(len(file), len("chosen"))])
	require.NoError(g.t, err)
	_, err = io.WriteString(part, file)
	require.NoError(g.t, err)
	require.NoError(g.t, parts.Close())
	response, err := g.client.Post(g.server.URL+g.base+"/import", parts.FormDataContentType(), &body)
	require.NoError(g.t, err)
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	require.NoError(g.t, err)
	root, err := html.Parse(bytes.NewReader(page))
	require.NoError(g.t, err)
	assert.Empty(g.t, leftovers.Find(page))
	return reply{response.StatusCode, response.Header, response.Request.URL, string(page), root}
}

func TestATableIsPreviewedAndThenLoadedOnce(t *testing.T) {
	s := newSite(t, "Iacon")
	gm := s.guest(owner)
	refused := gm.upload(url.Values{"text": {"kind,name,agility\nspark,Jazz,<blink>\nrobot,X"}}, "")
	assert.Equal(t, http.StatusBadRequest, refused.status)
	assert.Contains(t, refused.text(), `line 2 agility takes a whole number, not "<blink>" line 3`)
	assert.Contains(t, refused.text(), "robot,X", "the text stays in its field")
	assert.NotContains(t, refused.body, "<blink")

	preview := gm.upload(url.Values{"text": {"Имя: Джаз\nПрочность: 7"}, "encoding": {"windows-1251"}}, "")
	assert.Contains(t, preview.text(), "add spark Джаз durability=7")
	assert.Equal(t, rules.Seq(1), s.last().Seq)
	for range 2 {
		assert.Equal(t, s.base+"/e/2", gm.upload(preview.form("record", "yes", "text", "Имя: Джаз\nПрочность: 7"), "").at.Path)
	}
	assert.Equal(t, int64(7), s.value("Джаз", "durability"))
}

func TestAThreadIsImportedAndItsRollClaimedInAForm(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz")
	saved, err := os.ReadFile("../../intake/forum/testdata/mybb.html")
	require.NoError(t, err)
	page, err := charmap.Windows1251.NewEncoder().Bytes(saved)
	require.NoError(t, err)
	gm := s.guest(owner)
	refused := gm.upload(gm.get(s.base+"/import?what=thread").form(), string(page))
	require.Contains(t, refused.text(), "windows-1251")

	preview := gm.upload(refused.form("encoding", "windows-1251"), "")
	assert.Contains(t, preview.text(), "New rolls: 3. Already there: 1. Problems: 1.")
	assert.Contains(t, preview.text(), "line 23 52273 is no face")
	assert.Contains(t, gm.upload(preview.form("record", "yes"), "").text(), "3/2 line 13 · Старскрим")

	check := gm.get(s.base + "/do?actor=Jazz&action=check")
	gm.post(s.base+"/do", check.form("do", "record", "a.skill", "melee", "a.dice", "[dice=50336-1:40:6:Атака 2]"))
	assert.Equal(t, []int{26}, s.last().Rolls[0].Faces)
	anna := s.guest("Anna")
	free := anna.get(s.base + "/forum").text()
	assert.True(t, strings.Contains(free, "3/1") && !strings.Contains(free, "3/2"), free)
	assert.Equal(t, http.StatusForbidden, anna.get(s.base+"/import").status)
	assert.Equal(t, http.StatusForbidden, anna.upload(url.Values{"text": {"kind,name\nspark,X"}, "record": {"yes"}}, "").status)
}

func TestThePreviewShowsWhatKeepKeeps(t *testing.T) {
	s := newSite(t, "Iacon")
	s.link("Anna")
	gm, file := s.guest(owner), "kind,name,player,faction\nspark,Jazz,Anna,Autobot"
	assert.Contains(t, gm.upload(url.Values{}, file).text(), "--keep or its tick box")
	preview := gm.upload(url.Values{"keep": {"yes"}}, file)
	assert.Contains(t, preview.text(), `describe Jazz text="faction: Autobot"`)
	assert.Contains(t, preview.text(), "Jazz is handed over to Anna")
	gm.upload(preview.form("record", "yes"), "")
	assert.Equal(t, "handover Jazz Anna", s.last().Line)
}
