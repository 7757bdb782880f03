package web

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/wire"
)

func TestOnlyAPostUsesAnInvitationUp(t *testing.T) {
	s := newSite(t, "Iacon")
	link := s.link("Anna")
	for range 2 {
		preview := s.stranger().get(link)
		assert.Contains(t, preview.text(), "This link is for Anna")
		assert.Empty(t, preview.header.Values("Set-Cookie"))
	}

	anna := s.stranger()
	anna.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	cookie, err := http.ParseSetCookie(anna.post(link, nil).header.Get("Set-Cookie"))
	require.NoError(t, err)
	assert.True(t, cookie.HttpOnly)
	assert.Equal(t, http.SameSiteLaxMode, cookie.SameSite)
	assert.NotContains(t, link, cookie.Value)

	page := anna.get(s.base)
	assert.Contains(t, page.text(), "Anna · Player")
	assert.Contains(t, page.header.Get("Content-Security-Policy"), "default-src 'none'")
	assert.Equal(t, http.StatusForbidden, s.stranger().post(link, nil).status)
	assert.Contains(t, anna.get(link).text(), "Iacon", "reopening a used link still leads to the campaign")
}

func TestOneBrowserSitsAtSeveralTables(t *testing.T) {
	s := newSite(t, "Iacon")
	anna, first := s.guest("Anna"), s.base
	s.found("Kaon")
	assert.Equal(t, http.StatusNotFound, anna.get(s.base).status)
	anna.post(s.link("Nyx"), nil)
	s.found("Vos")

	assert.Regexp(t, "Iacon Anna .* Kaon Nyx ", anna.get("/").text())
	assert.NotContains(t, anna.get("/").text(), "Vos")
	assert.Equal(t, http.StatusForbidden, anna.post("/", url.Values{"name": {"Mine"}}).status)

	for _, button := range elements(anna.get(first+"/devices").root, "button") {
		if attr(button, "id") == "sign-out" {
			anna.post(first+"/devices", url.Values{"revoke": {attr(button, "value")}})
		}
	}
	assert.Equal(t, http.StatusNotFound, anna.get(first).status)
	assert.Contains(t, anna.get("/").text(), "Kaon")
}

func TestAGMSetsATableUpInTheBrowser(t *testing.T) {
	s := newSite(t, "Iacon")
	gm := s.guest(owner)
	base := gm.submit(gm.get("/"), "name", "Kaon").at.Path
	gm.submit(gm.get(base+"/do?action=add"), "a.name", "Jazz")
	link := regexp.MustCompile(`/join/[^"]+`).FindString(gm.submit(gm.get(base+"/members"), "name", "Anna").body)
	anna := s.stranger()
	require.Equal(t, base, anna.post(link, nil).at.Path)

	attack := base + "/do?actor=Jazz&action=attack"
	assert.Equal(t, http.StatusForbidden, anna.get(attack).status)
	gm.submit(gm.get(base + "/do?action=handover&actor=Jazz&a.member=Anna"))
	assert.Equal(t, http.StatusOK, anna.get(attack).status)
	assert.Equal(t, http.StatusForbidden, anna.get(base+"/desk").status)
	assert.Equal(t, http.StatusForbidden, anna.post(base+"/members", url.Values{"name": {"Anna"}, "role": {"gm"}}).status)
}

func TestAFormFromAnotherSiteDoesNothing(t *testing.T) {
	s := skirmish(t)
	gm, head := s.guest(owner), s.last().Seq
	for header, value := range map[string]string{"Sec-Fetch-Site": "cross-site", "Origin": "https://forum.example"} {
		gm.header = http.Header{header: {value}}
		assert.Equal(t, http.StatusForbidden, gm.post(s.base+"/line", url.Values{"line": {"Jazz: hurt 99"}, "do": {"record"}}).status)
	}
	assert.Equal(t, head, s.last().Seq)
}

func TestTheLanguageIsRemembered(t *testing.T) {
	s := newSite(t, "Iacon")
	gm := s.guest(owner)
	gm.get(s.base + "?lang=ru")
	assert.Contains(t, gm.get(s.base+"/e/x").text(), "«x» — не номер записи")
}

func TestStrangersAreRateLimited(t *testing.T) {
	handler := New(newSite(t, "Iacon").engine)
	for range 10_000 {
		w := httptest.NewRecorder()
		if handler.ServeHTTP(w, httptest.NewRequest(http.MethodGet, "/join/guess", nil)); w.Code == http.StatusTooManyRequests {
			return
		}
	}
	t.Error("no request was refused")
}

func TestBehindAProxyTheGivenURLIsEnough(t *testing.T) {
	const public = "https://table.example"
	s := newSite(t, "Iacon")
	signIn := func(origin string) *httptest.ResponseRecorder {
		w, r := httptest.NewRecorder(), httptest.NewRequestWithContext(wire.WithOrigin(t.Context(), public), http.MethodPost, s.link("Anna"), nil)
		r.Host = "127.0.0.1:7340"
		r.Header.Set("Origin", origin)
		New(s.engine).ServeHTTP(w, r)
		return w
	}
	for _, other := range []string{"https://forum.example", "http://table.example", "null"} {
		assert.Equal(t, http.StatusForbidden, signIn(other).Code, other)
	}
	cookie, err := http.ParseSetCookie(signIn(public).Header().Get("Set-Cookie"))
	require.NoError(t, err)
	assert.True(t, cookie.Secure)
}
