package web

import (
	"bytes"
	"context"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"

	"letopis/internal/access"
	"letopis/internal/backups"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/game/games"
	"letopis/internal/host"
)

// hostedSite is a site whose engine can be replaced, as a real server's can.
type hostedSite struct {
	*site
	keeper *backups.Keeper
}

func newHostedSite(t *testing.T, folder string) hostedSite {
	dir, s := t.TempDir(), &site{t: t}
	open := func(ctx context.Context) (*campaign.Engine, error) {
		return campaign.Open(ctx, dir, campaign.Options{Registry: campaign.NewRegistry(games.Games()...)})
	}
	engine, err := open(t.Context())
	require.NoError(t, err)
	keeper, err := backups.New(dir, backups.Options{Folder: folder})
	require.NoError(t, err)
	h, err := host.New(t.Context(), engine, host.Options{Open: open, Chores: []host.Chore{keeper.Keep}, Site: func(e *campaign.Engine) (http.Handler, error) {
		s.engine = e
		s.table, _ = e.Campaign(t.Context(), access.Owner(text.English), strings.TrimPrefix(s.base, "/c/")) // it may be gone
		return New(e), nil
	}})
	require.NoError(t, err)
	s.server = httptest.NewServer(Hosting{Version: "v1.2.3", Backups: keeper}.Around(h))
	t.Cleanup(func() {
		h.EndFollowing()
		s.server.Close()
		require.NoError(t, h.Stop().Close())
	})
	return hostedSite{s, keeper}
}

// withJazz has a campaign of three entries, which leave Jazz 90 health.
func withJazz(t *testing.T, folder string) (hostedSite, *guest) {
	s := newHostedSite(t, folder)
	s.found("Iacon")
	s.play("add spark Jazz", "Jazz: hurt 10 # first wound")
	return s, s.guest(owner)
}

func (g *guest) sendFile(path, name, content string) reply {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	part, err := form.CreateFormFile("file", name)
	require.NoError(g.t, err)
	_, err = io.WriteString(part, content)
	require.NoError(g.t, err)
	require.NoError(g.t, form.Close())
	response, err := g.client.Post(g.server.URL+path, form.FormDataContentType(), &body)
	require.NoError(g.t, err)
	defer response.Body.Close()
	root, err := html.Parse(response.Body)
	require.NoError(g.t, err)
	return reply{status: response.StatusCode, at: response.Request.URL, root: root}
}

func (g *guest) choose(backup string) reply {
	return g.post("/owner/choose", url.Values{"name": {backup}})
}

func (g *guest) sendBack(preview reply, pairs ...string) reply {
	return g.post(preview.at.Path, preview.form(pairs...))
}

func TestOnlyTheOwnerHasTheOwnersPage(t *testing.T) {
	t.Parallel()
	s, gm := withJazz(t, "")
	gm.post("/owner/backup", nil)
	name, id := s.keeper.Status().Last.Name, strings.TrimPrefix(s.base, "/c/")
	preview := gm.choose(name)
	anna := s.guest("Anna")
	s.play("role Anna gm")
	for _, g := range []*guest{s.stranger(), anna} {
		for _, path := range []string{"/owner", "/owner/download", "/owner/backups/" + name, "/owner/export/" + id, "/owner/erase/" + id, preview.at.Path} {
			assert.Equal(t, http.StatusForbidden, g.get(path).status, path)
		}
		for _, path := range []string{"/owner/backup", "/owner/import", "/owner/upload", "/owner/choose", "/owner/repair", "/owner/erase/" + id, preview.at.Path} {
			assert.Equal(t, http.StatusForbidden, g.post(path, url.Values{"name": {"Iacon"}}).status, path)
		}
		assert.NotContains(t, g.get("/").body+g.get(s.base+"/more").body, `"/owner`)
	}
	for _, name := range []string{"..%2Fprojections.db", "..%2Fbackups%2F" + name, "none.zip"} {
		assert.Equal(t, http.StatusNotFound, gm.get("/owner/backups/"+name).status, name)
	}
}

func TestTheOwnersPagesAreSoundInBothLanguages(t *testing.T) {
	t.Parallel()
	s := newHostedSite(t, "")
	s.found("<blink>Iacon")
	gm := s.guest(owner)
	page := gm.post("/owner/backup", nil)
	for _, words := range []string{"All is well", "v1.2.3", "saved and checked", "The last good one", s.keeper.Folder(), " free of ", "Another disk is safer", "8 GiB"} {
		assert.Contains(t, page.text(), words)
	}
	kept, err := os.ReadFile(filepath.Join(s.keeper.Folder(), s.keeper.Status().Last.Name))
	require.NoError(t, err)
	assert.Equal(t, string(kept), gm.get("/owner/backups/"+s.keeper.Status().Last.Name).body)

	preview := gm.sendFile("/owner/upload", "<blink>.zip", string(kept))
	for _, lang := range []string{"en", "ru"} {
		for _, path := range []string{"/", "/owner", preview.at.Path, "/owner/erase/" + strings.TrimPrefix(s.base, "/c/")} {
			page := gm.get(path + "?lang=" + lang)
			assert.Equal(t, http.StatusOK, page.status, path)
			assert.Contains(t, page.text(), "<blink>Iacon", path)
			assert.NotContains(t, page.body, "<blink", path)
			assert.Empty(t, leftovers.FindString(page.body), path)
			for _, input := range elements(page.root, "input") {
				assert.True(t, isLabelled(page.root, input), "%s: %s", path, attr(input, "name"))
			}
		}
	}
}

func TestARestoreDoesWhatItsPageShowedAndCanBeUndone(t *testing.T) {
	t.Parallel()
	s, gm := withJazz(t, "")
	gm.post("/owner/backup", nil)
	early, iacon := s.keeper.Status().Last.Name, *s.site
	s.play("Jazz: hurt 20", "rename-campaign Cybertron")
	s.found("Kaon")
	s.base, s.table = iacon.base, iacon.table

	preview := gm.choose(early)
	assert.Contains(t, preview.text(), "Cybertron loses 2 entries Entries here now: 5. In the backup: 3. There it is called “Iacon”. Kaon will be gone")
	s.play("Jazz: hurt 30")
	again := gm.sendBack(preview)
	assert.Equal(t, http.StatusConflict, again.status)
	assert.Contains(t, again.text(), "taking away 4 entries")
	assert.EqualValues(t, 40, s.value("Jazz", "health"))

	done := gm.sendBack(again)
	require.Equal(t, http.StatusOK, done.status, done.text())
	assert.EqualValues(t, 90, s.value("Jazz", "health"))
	assert.NotContains(t, gm.get("/").text(), "Kaon")
	assert.Contains(t, gm.sendBack(again).text(), "no longer waiting")

	undo := gm.choose(attr(elements(done.root, "button")[0], "value"))
	assert.Contains(t, undo.text(), "Iacon loses 1 entry gains 3 entries")
	assert.Contains(t, undo.text(), "Kaon will be added")
	require.Equal(t, http.StatusOK, gm.sendBack(undo).status)
	assert.EqualValues(t, 40, s.value("Jazz", "health"))
}

func TestWithItsFolderGoneTheOwnerIsWarnedAndCanStillRestore(t *testing.T) {
	t.Parallel()
	s, gm := withJazz(t, t.TempDir())
	assert.NotContains(t, gm.get("/").body, "backup-warning")
	require.NoError(t, os.Remove(s.keeper.Folder()))
	assert.Contains(t, gm.post("/owner/backup", nil).text(), "The last backup failed. The folder of backups")
	for _, path := range []string{"/", s.base} {
		assert.Contains(t, gm.get(path).text(), "The last backup failed")
		assert.NotContains(t, s.stranger().get(path).text(), "backup")
	}

	fresh := gm.get("/owner/download")
	s.play("Jazz: hurt 20")
	refused := gm.sendBack(gm.sendFile("/owner/upload", "mine.zip", fresh.body))
	assert.Contains(t, refused.text(), "could not be backed up, so nothing was restored")
	assert.Contains(t, gm.sendBack(refused).text(), "could not be backed up", "the box is not ticked")
	assert.EqualValues(t, 70, s.value("Jazz", "health"))
	require.Equal(t, http.StatusOK, gm.sendBack(refused, "no-undo", "yes").status)
	assert.EqualValues(t, 90, s.value("Jazz", "health"))
}

func TestAnEmptyServerIsFilledFromABackupOrAnExport(t *testing.T) {
	t.Parallel()
	old, gm := withJazz(t, "")
	backup, export := gm.get("/owner/download").body, gm.get("/owner/export/"+strings.TrimPrefix(old.base, "/c/")).body

	gm = newHostedSite(t, "").guest(owner)
	assert.Contains(t, gm.get("/").body, `href="/owner#restore"`)
	for saying, refused := range map[string]reply{
		"a.zip was not accepted: this is not a whole Letopis backup": gm.sendFile("/owner/upload", "a.zip", backup[:len(backup)/2]),
		"a.jsonl was not accepted: line":                             gm.sendFile("/owner/import", "a.jsonl", export[:len(export)/2]),
		"if it is a backup, restore it":                              gm.sendFile("/owner/import", "a.zip", backup),
		"Choose a file":                                              gm.sendFile("/owner/upload", "", ""),
	} {
		assert.Contains(t, refused.text(), saying)
	}
	done := gm.sendBack(gm.sendFile("/owner/upload", "a.zip", backup))
	assert.Contains(t, done.text(), "The backup is restored Iacon")
	assert.NotContains(t, done.body, `id="undo"`)
	assert.Contains(t, gm.sendFile("/owner/import", "a.jsonl", export).text(), "already here")

	imported := newHostedSite(t, "").guest(owner).sendFile("/owner/import", "a.jsonl", export)
	assert.Equal(t, old.base, imported.at.Path)
	assert.Contains(t, imported.text(), "first wound")
}

func TestErasingAsksForTheName(t *testing.T) {
	t.Parallel()
	s, gm := withJazz(t, "")
	gm.post("/owner/backup", nil)
	waiting := gm.choose(s.keeper.Status().Last.Name)
	page := gm.get("/owner/erase/" + strings.TrimPrefix(s.base, "/c/"))
	assert.Contains(t, page.body, `id="export"`)
	for _, typed := range []string{"", "Iaco", strings.TrimPrefix(s.base, "/c/")} {
		assert.Contains(t, gm.sendBack(page, "name", typed).text(), "nothing was erased")
	}
	assert.Contains(t, gm.sendBack(page, "name", " iacon ").text(), "Erased Iacon, with its 3 entries")
	assert.Equal(t, http.StatusNotFound, gm.get(s.base).status)
	left, err := s.keeper.Files()
	require.NoError(t, err)
	assert.Empty(t, left, "a backup with no campaign would pass for a good one")
	assert.Contains(t, gm.get(waiting.at.Path).text(), "no longer waiting", "that copy had the campaign")
}

func TestAnUploadOverTheLimitIsRefusedUnread(t *testing.T) {
	t.Parallel()
	s, gm := withJazz(t, "")
	request := httptest.NewRequest(http.MethodPost, s.server.URL+"/owner/upload", nil)
	request.ContentLength = 8<<30 + 1
	for _, cookie := range gm.client.Jar.Cookies(request.URL) {
		request.AddCookie(cookie)
	}
	answer := httptest.NewRecorder()
	s.server.Config.Handler.ServeHTTP(answer, request)
	assert.Equal(t, http.StatusBadRequest, answer.Code)
	assert.Contains(t, answer.Body.String(), "over the limit of 8 GiB")
}
