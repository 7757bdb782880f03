package web

import (
	"bytes"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/game/gamefile"
	"letopis/internal/game/gameschema"
	"letopis/internal/game/shipped"
	"letopis/internal/game/starter"
	"letopis/rules"
)

var (
	myGame = starter.Source(text.English)
	// harder turns a swing of 8 from a hit into a miss.
	harder = strings.Replace(myGame, "7 + might", "9 + might", 1)
)

func uploadOf(source string) campaign.GameUpload {
	return campaign.GameUpload{Upload: campaign.Upload{File: strings.NewReader(source)}}
}

func (s *site) addGame(source string) client.Entry {
	added, err := s.table.AddGame(s.t.Context(), uploadOf(source), "")
	require.NoError(s.t, err)
	return added
}

func (s *site) gameSource(id string) string {
	file, err := s.table.GameFile(s.t.Context(), id, 0)
	require.NoError(s.t, err)
	return file.Source
}

// duel has the starter game in play, and one hit by it, which is entry 5.
func duel(t testing.TB) *site {
	s := newSite(t, "Iacon")
	s.addGame(myGame)
	s.play("add hero Ann", "add hero Bob", "Ann: strike Bob dice=3,4,5")
	return s
}

// sendParts posts a form as a browser does one that can hold a file.
func (g *guest) sendParts(path string, form url.Values, file string) reply {
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	for key := range form {
		require.NoError(g.t, parts.WriteField(key, strings.ReplaceAll(form.Get(key), "\n", "\r\n")))
	}
	if file != "" {
		w, err := parts.CreateFormFile("file", "game.yaml")
		require.NoError(g.t, err)
		_, err = io.WriteString(w, file)
		require.NoError(g.t, err)
	}
	require.NoError(g.t, parts.Close())
	request, err := http.NewRequestWithContext(g.t.Context(), http.MethodPost, g.server.URL+path, &body)
	require.NoError(g.t, err)
	request.Header.Set("Content-Type", parts.FormDataContentType())
	response, err := g.client.Do(request)
	require.NoError(g.t, err)
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	require.NoError(g.t, err)
	root, err := html.Parse(bytes.NewReader(page))
	require.NoError(g.t, err)
	return reply{response.StatusCode, response.Header, response.Request.URL, string(page), root}
}

// edit sends the editor's form with some fields replaced.
func (g *guest) edit(page reply, pairs ...string) reply {
	return g.sendParts(attr(elements(page.root, "form")[0], "action"), page.form(pairs...), "")
}

func TestAShippedGameIsAddedOnceAndNeverOverATablesOwn(t *testing.T) {
	s, name := newSite(t, "Iacon"), shipped.Names()[0]
	gm := s.guest(owner)
	tap := gm.get(s.base + "/games").form()
	require.Equal(t, name, tap.Get("shipped"))
	for range 2 {
		assert.Equal(t, "done=2", gm.post(s.base+"/games", tap).at.RawQuery)
	}
	assert.Equal(t, rules.Seq(2), s.last().Seq)

	ours := "# ours\n" + s.gameSource(name)
	s.addGame(ours)
	tap.Del("command")
	assert.Contains(t, gm.post(s.base+"/games", tap).text(), "is in play already, with this table's changes")
	assert.Equal(t, ours, s.gameSource(name))
}

func TestPlayersReadAndDownloadButDoNotEdit(t *testing.T) {
	s := duel(t)
	s.addGame(harder)
	anna := s.guest("Anna")
	s.play("permit public=yes")
	head := s.last().Seq
	for _, g := range []*guest{anna, s.stranger()} {
		list := g.get(s.base + "/games")
		assert.Contains(t, list.text(), "Version 2 · from entry #6")
		assert.NotContains(t, list.body, "/editor")
		assert.Contains(t, g.get(s.base+"/games/my-game").text(), "guard: 9 + might")
		assert.Equal(t, harder, g.get(s.base+"/games/my-game/file").body)
		first := g.get(s.base + "/games/my-game/file?version=1")
		assert.Equal(t, myGame, first.body)
		assert.Equal(t, "attachment; filename=my-game.yaml", first.header.Get("Content-Disposition"))
		assert.Equal(t, http.StatusNotFound, g.get(s.base+"/games/my-game?version=3").status)
		assert.Equal(t, http.StatusBadRequest, g.get(s.base+"/games/my-game?version=last").status)

		for _, r := range []reply{
			g.get(s.base + "/editor"), g.sendParts(s.base+"/editor", url.Values{"source": {myGame}, "do": {"add"}}, ""),
			g.sendParts(s.base+"/games/upload", nil, myGame), g.post(s.base+"/games", url.Values{"shipped": shipped.Names()[:1]}),
		} {
			assert.Equal(t, http.StatusForbidden, r.status, r.at)
		}
	}
	assert.Equal(t, head, s.last().Seq)
}

func TestTheSchemaIsServedToAnybody(t *testing.T) {
	g := newSite(t, "Iacon").stranger()
	assert.JSONEq(t, string(gameschema.JSON(text.English)), g.get("/game.schema.json").body)
	assert.JSONEq(t, string(gameschema.JSON(text.Russian)), g.get("/game.schema.json?lang=ru").body)
	assert.Contains(t, g.guest(owner).get(g.base+"/editor").text(), "# yaml-language-server: $schema="+g.server.URL+"/game.schema.json")
}

func TestAnUploadOpensInTheEditorHoweverItWasSaved(t *testing.T) {
	s, source := newSite(t, "Iacon"), starter.Source(text.Russian)
	gm := s.guest(owner)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(source, "\n", "\r\n"))
	require.NoError(t, err)
	old, err := charmap.Windows1251.NewEncoder().String(source)
	require.NoError(t, err)
	for saved, encoding := range map[string]string{"\ufeff" + source: "", wide: "", old: "windows-1251"} {
		page := gm.sendParts(s.base+"/games/upload", url.Values{"encoding": {encoding}}, saved)
		assert.Equal(t, source, page.form().Get("source"))
		assert.Contains(t, page.text(), "No problems in “Моя игра”")
	}
	for file, refusal := range map[string]string{"": "Choose a file", old: "UTF-8", strings.Repeat("#\n", gamefile.MaxSize): "256 KiB", strings.Repeat("#", maxEditorForm): "256 KiB"} {
		page := gm.sendParts(s.base+"/games/upload", url.Values{"encoding": {""}}, file)
		assert.Equal(t, http.StatusBadRequest, page.status)
		assert.Contains(t, page.text(), refusal)
	}
	assert.Equal(t, rules.Seq(1), s.last().Seq)
}

func TestWithoutScriptTheEditorChecksTriesAndKeepsTheText(t *testing.T) {
	s := newSite(t, "Iacon")
	gm := s.guest(owner)
	page := gm.get(s.base + "/editor")
	for source, told := range map[string]string{
		"\n" + strings.Replace(myGame, "2d6 + might", "2d6 + mihgt", 1): "line 21:20", "": "1 problem",
		"</textarea><blink>: [": "1 problem", myGame + strings.Repeat("#\n", gamefile.MaxSize): "at most 256 KiB",
	} {
		checked := gm.edit(page, "source", source, "do", "check")
		assert.Contains(t, checked.text(), told)
		assert.NotContains(t, checked.body, "<blink")
		assert.Equal(t, source, checked.form().Get("source"))
	}

	page = gm.edit(page, "source", harder, "example", "add hero Ann\n")
	page = gm.edit(page, "example", "add hero Ann\nadd hero Bob\nAnn: strike Bob")
	assert.Equal(t, "add hero Ann\nadd hero Bob\nAnn: strike Bob", page.form().Get("lines"))
	assert.Contains(t, page.text(), "Guard 10")
	assert.Contains(t, page.text(), "27.8%", "2d6 + 1 reaches 10 in 10 ways of 36")
	assert.NotContains(t, page.body, s.base+"/e/", "a scratch copy's entries are not the campaign's")
	assert.Equal(t, page.text(), gm.edit(page, "do", "try").text(), "the dice stay")
	assert.NotEqual(t, page.form().Get("seed"), gm.edit(page, "do", "reroll").form().Get("seed"))
	assert.Equal(t, harder, gm.edit(page, "do", "download").body)

	russian := gm.sendParts(s.base+"/editor?lang=ru", page.form(), "")
	assert.Contains(t, russian.text(), "Редактор игры")
	assert.Equal(t, page.form(), russian.form())
	assert.Equal(t, rules.Seq(1), s.last().Seq)
}

func TestTheEditorRecordsOnlyWhatItsPreviewShowed(t *testing.T) {
	s := duel(t)
	gm := s.guest(owner)
	opened := gm.get(s.base + "/editor?game=my-game")
	assert.Contains(t, opened.text(), "This very text is in play, as version 1")
	gm.edit(opened, "source", harder, "previewed", "fix", "note", "unseen", "do", "record")
	assert.Equal(t, rules.Seq(5), s.last().Seq)

	page := gm.edit(opened, "source", harder, "do", "fix")
	assert.Regexp(t, `guard: 7 \+ might.*guard: 9 \+ might.*Before Hit.*After Miss`, page.text())
	assert.Contains(t, gm.edit(page, "do", "record").text(), "needs a reason")
	other := gm.edit(page, "source", harder+"# more\n", "note", "too easy", "do", "record")
	assert.Contains(t, other.text(), "have changed since the preview")
	assert.Equal(t, harder+"# more\n", other.form().Get("source"))

	s.play("Bob: strike Ann dice=4,4,1")
	page = gm.edit(page, "note", "too easy", "do", "record")
	assert.Contains(t, page.text(), "have changed since the preview")
	assert.Contains(t, page.text(), "Entries decided again · 2")
	assert.Equal(t, rules.Seq(6), s.last().Seq)
	for range 2 {
		assert.Contains(t, gm.edit(page, "do", "record").text(), "Mended by ruling #7 : too easy")
	}
	assert.Equal(t, rules.Seq(7), s.last().Seq)
	assert.Equal(t, int64(10), s.value("Bob", "grit"))
	assert.Contains(t, gm.get(s.base+"/e/7").text(), "guard: 9 + might")
	assert.Contains(t, gm.get(s.base+"/do?action=overturn&entry=7").text(), "guard: 7 + might")
}

func TestAnotherGMsChangeIsNotOverwrittenUnasked(t *testing.T) {
	theirs := "# theirs\n" + myGame
	for name, change := range map[string]func(*site){
		"version": func(s *site) { s.addGame(theirs) },
		"fix": func(s *site) {
			_, err := s.table.FixGame(t.Context(), uploadOf(theirs), "mine")
			require.NoError(t, err)
		},
	} {
		s := duel(t)
		gm := s.guest(owner)
		page := gm.get(s.base + "/editor") // the text comes to name a game that the address does not
		change(s)
		page = gm.edit(page, "source", harder, "do", "add")
		assert.Contains(t, page.text(), "was changed after you opened the editor", name)
		page = gm.edit(page, "do", "record")
		assert.Contains(t, page.text(), "tick the box", name)
		assert.Equal(t, theirs, s.gameSource("my-game"), name)

		agreed := func() string {
			for _, input := range elements(page.root, "input") {
				if attr(input, "name") == "replace" {
					return attr(input, "value")
				}
			}
			return ""
		}
		s.addGame("# a third\n" + myGame)
		page = gm.edit(page, "replace", agreed(), "do", "record")
		assert.Contains(t, page.text(), "tick the box", "an agreement is to one change only")
		gm.edit(page, "replace", agreed(), "note", "agreed", "do", "record")
		assert.Equal(t, harder, s.gameSource("my-game"), name)
		assert.Equal(t, "agreed", s.last().Note)
	}
}

func TestAFilesWordsStayText(t *testing.T) {
	s := newSite(t, "Iacon")
	source := strings.Replace(myGame, "My game", "<blink>", 1) + "about: <blink>\nnames: {hero: <blink>a, strike: <blink>b, might: <blink>c, hit: <blink>d}\n"
	s.addGame(source)
	gm := s.guest(owner)
	editor := gm.get(s.base + "/editor?game=my-game")
	for _, page := range []reply{
		gm.get(s.base), gm.get(s.base + "/games"), gm.get(s.base + "/games/my-game"), editor,
		gm.edit(editor, "source", source+"# <blink>\n", "do", "fix", "lines", "add hero A\nA: strike A dice=6,6,6\n<blink>"),
	} {
		assert.Contains(t, page.text(), "<blink>", page.at)
		assert.NotContains(t, page.body, "<blink", page.at)
		assert.Empty(t, leftovers.FindString(page.body), page.at)
	}
}
