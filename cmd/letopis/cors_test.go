package main

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/campaign"
	"letopis/internal/game/games"
)

func TestAnOriginIsSpeltAsABrowserSendsIt(t *testing.T) {
	for typed, sent := range map[string]string{
		"https://Forum.Example/": "https://forum.example", "https://forum.example:443": "https://forum.example",
		"http://localhost:8080": "http://localhost:8080", "http://[::1]:80": "http://[::1]", "https://форум.example": "https://xn--l1adgmc.example",
	} {
		origin, err := pageOrigin(typed)
		require.NoError(t, err, typed)
		assert.Equal(t, sent, origin)
	}
	for _, typed := range []string{
		"", "*", "null", "forum.example", "https://*.example", "https://forum.example/page", "https://forum.example?a",
		"ftp://forum.example", "https://anna@forum.example", "https://forum.example:99999", "https://:80",
	} {
		_, err := pageOrigin(typed)
		assert.ErrorContains(t, err, "--cors looks like", typed)
	}
}

func TestOnlyListedPagesReachOnlyTheAPI(t *testing.T) {
	const listed = "https://forum.example"
	engine, err := campaign.Open(t.Context(), t.TempDir(), campaign.Options{Registry: campaign.NewRegistry(games.Games()...)})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, engine.Close()) })
	open, closed := (&app{pageOrigins: []string{listed}}).site(engine, "token"), new(app).site(engine, "token")
	intended := http.MethodPost
	ask := func(site http.Handler, method, path, origin string) *httptest.ResponseRecorder {
		r, w := httptest.NewRequest(method, path, nil), httptest.NewRecorder()
		r.Header.Set("Origin", origin)
		r.Header.Set("Access-Control-Request-Method", intended)
		r.Header.Set("Access-Control-Request-Headers", "authorization,content-type,idempotency-key,last-event-id,letopis-member")
		site.ServeHTTP(w, r)
		assert.Empty(t, w.Header().Get("Access-Control-Allow-Credentials"))
		return w
	}
	const allowed, campaigns = "Access-Control-Allow-Origin", "/api/v1/campaigns"

	preflight := ask(open, http.MethodOptions, campaigns, listed)
	assert.Equal(t, http.StatusNoContent, preflight.Code)
	assert.Equal(t, listed, preflight.Header().Get(allowed))
	refusal := ask(open, http.MethodGet, campaigns, listed)
	assert.Equal(t, http.StatusUnauthorized, refusal.Code)
	assert.Equal(t, listed, refusal.Header().Get(allowed), "a page must be able to read why")
	assert.Contains(t, refusal.Header().Get("Access-Control-Expose-Headers"), "Retry-After")

	var described struct {
		Paths map[string]map[string]json.RawMessage
	}
	require.NoError(t, json.Unmarshal(ask(open, http.MethodGet, "/openapi.json", listed).Body.Bytes(), &described))
	require.NotEmpty(t, described.Paths)
	for path, methods := range described.Paths {
		delete(methods, "parameters")
		for method := range methods {
			intended = strings.ToUpper(method)
			assert.Equal(t, intended, ask(open, http.MethodOptions, campaigns, listed).Header().Get("Access-Control-Allow-Methods"), path)
		}
	}

	for _, w := range []*httptest.ResponseRecorder{
		ask(open, http.MethodOptions, campaigns, listed+".other.example"), ask(closed, http.MethodOptions, campaigns, listed),
	} {
		assert.Equal(t, http.StatusUnauthorized, w.Code)
		assert.Empty(t, w.Header().Get(allowed))
	}
	assert.Empty(t, ask(open, http.MethodGet, "/", listed).Header().Get(allowed))
	assert.Equal(t, http.StatusForbidden, ask(open, http.MethodPost, "/", listed).Code)
}
