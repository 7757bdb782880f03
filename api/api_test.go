package api_test

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api"
	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/campaign"
	"letopis/internal/game/games"
)

const (
	token   = "the-owner"
	iacon   = "/api/v1/campaigns/Iacon"
	entries = iacon + "/entries"
)

type site struct {
	*httptest.Server
	t      *testing.T
	engine *campaign.Engine
}

func startEmpty(t *testing.T) site {
	engine, err := campaign.Open(t.Context(), t.TempDir(), campaign.Options{Registry: campaign.NewRegistry(games.Games()...)})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, engine.Close()) })
	s := site{httptest.NewServer(api.New(engine, token)), t, engine}
	t.Cleanup(s.Close)
	return s
}

// start serves the campaign Iacon, with the sheets Jazz and Rod as entries 2 and 3.
func start(t *testing.T) site {
	s := startEmpty(t)
	s.call("POST /api/v1/campaigns", `{"name":"Iacon"}`, 201)
	s.call("POST "+entries, `{"line":"add spark Jazz"}`, 201)
	s.call("POST "+entries, `{"action":"add","args":{"kind":"spark","name":"Rod","shooting":8}}`, 201)
	return s
}

func (s site) call(route, body string, status int, headers ...string) string {
	s.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	req, err := http.NewRequestWithContext(s.t.Context(), method, s.URL+path, strings.NewReader(body))
	require.NoError(s.t, err)
	req.Header.Set("Authorization", "Bearer "+token)
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		req.Header.Set(name, value)
	}
	resp, err := s.Client().Do(req)
	require.NoError(s.t, err)
	defer resp.Body.Close()
	reply, err := io.ReadAll(resp.Body)
	require.NoError(s.t, err)
	assert.Equal(s.t, status, resp.StatusCode, "%s: %s", route, reply)
	assert.Contains(s.t, resp.Header.Get("Content-Type"), "json", route)
	return string(reply)
}

func decode[T any](t *testing.T, reply string) (value T) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(reply), &value), reply)
	return value
}

func TestStructuredFormPreviewAndRetry(t *testing.T) {
	s := start(t)
	attack := `{"actor":"Rod","action":"attack","args":{"target":"Jazz","skill":"shooting","charged":false,"mod":-1,"dice":[20]},"note":"a \"quote\" # too"}`
	key := "Idempotency-Key: " + uuid.NewString()
	entry := decode[client.Entry](t, s.call("POST "+entries, attack, 201, key))
	assert.EqualValues(t, 22, entry.Facts["total"])
	assert.Equal(t, `a "quote" # too`, entry.Note)
	assert.Equal(t, entry.Hash, decode[client.Entry](t, s.call("POST "+entries, attack, 201, key)).Hash)
	s.call("POST "+entries, `{"line":"Jazz: hurt 1"}`, 409, key)

	preview := decode[client.Entry](t, s.call("POST "+entries, `{"line":"Jazz: check melee","preview":true}`, 200))
	require.NotNil(t, preview.Odds)
	assert.EqualValues(t, 4, decode[client.Campaign](t, s.call("GET "+iacon, "", 200)).Head.Seq)

	amended := decode[client.Entry](t, s.call("POST "+entries, `{"action":"amend","args":{"entry":4,"mod":2},"note":"no fog"}`, 201))
	assert.EqualValues(t, 25, *amended.Revised[0].After.Total)
}

func TestEveryFailureHasOneShapeInBothLanguages(t *testing.T) {
	s := start(t)
	for _, c := range []struct {
		route, body string
		status      int
		code        client.Code
		header      string
	}{
		{"GET " + iacon, "", 401, "forbidden", "Authorization: Bearer the-owner2"},
		{"GET /api/v1/nothing", "", 401, "forbidden", "Authorization: "},
		{"GET /docs", "", 404, "unknown", ""},
		{"GET /api/v1/campaigns/Kaon", "", 404, "unknown", ""},
		{"GET /api/v1/campaigns/Kaon/export", "", 404, "unknown", ""},
		{"GET " + entries + "/99", "", 404, "unknown", ""},
		{"DELETE " + entries + "/2", "", 405, "invalid", ""},
		{"GET " + entries + "/two", "", 400, "invalid", ""},
		{"GET " + entries + "?order=random", "", 400, "invalid", ""},
		{"GET " + entries + "?shet=Jazz", "", 400, "invalid", ""},
		{"GET " + entries + "?limit=501", "", 400, "invalid", ""},
		{"GET " + iacon + "/state?at=0", "", 400, "invalid", ""},
		{"GET " + iacon + "?lang=de", "", 400, "invalid", ""},
		{"POST /api/v1/campaigns", `{}`, 400, "invalid", ""},
		{"POST " + entries, ``, 400, "invalid", ""},
		{"POST " + entries, `{}`, 400, "invalid", ""},
		{"POST " + entries, `{"line":`, 400, "invalid", ""},
		{"POST " + entries, `{"line":5}`, 400, "invalid", ""},
		{"POST " + entries, `{"lime":"round"}`, 400, "invalid", ""},
		{"POST " + entries, `{"line":"round","action":"round"}`, 400, "invalid", ""},
		{"POST " + entries, `{"actor":"Jazz","action":"hurt","args":{"amount":{"n":1}}}`, 400, "invalid", ""},
		{"POST " + entries, `{"actor":"Jazz","action":"hurt","args":{"amount":1e30}}`, 400, "invalid", ""},
		{"POST " + entries, `{"line":"round"}`, 400, "invalid", "Idempotency-Key: " + strings.Repeat("7", 256)},
		{"POST " + entries, `line=round`, 415, "invalid", "Content-Type: text/plain"},
		{"POST " + entries, `{"line":"` + strings.Repeat("a", 70_000) + `"}`, 413, "invalid", ""},
		{"POST " + entries, `{"line":"add spark Jazz"}`, 422, "refused", ""},
	} {
		var headers []string
		if c.header != "" {
			headers = append(headers, c.header)
		}
		english := decode[client.Failure](t, s.call(c.route, c.body, c.status, headers...)).Error
		russian := decode[client.Failure](t, s.call(c.route, c.body, c.status, append(headers, "Accept-Language: ru-RU,en;q=0.5")...)).Error
		assert.Equal(t, c.code, english.Code, c.route)
		assert.Regexp(t, `^[^а-я]+$`, english.Message, c.route)
		assert.Regexp(t, `[а-я]`, russian.Message, c.route)
	}
	assert.Contains(t, s.call("GET "+iacon+"/sheets/Jazz?lang=ru", "", 200, "Accept-Language: en"), "Здоровье")
}

func TestAnEmptyTokenOpensNothing(t *testing.T) {
	_, err := client.Local(api.New(start(t).engine, ""), "", client.English).Campaigns(t.Context())
	assert.True(t, fault.Is(err, fault.CodeForbidden))
}

func TestNamesInPaths(t *testing.T) {
	s := start(t)
	remote, err := client.Remote(s.URL, token, client.English)
	require.NoError(t, err)
	for i, name := range []string{"AC/DC", "..", ".", "/", "a/../b", "Mr. Ёж 100%?", "%2F"} {
		c := []*client.Client{remote, client.Local(s.Config.Handler, token, client.English)}[i%2]
		_, err := c.CreateCampaign(t.Context(), name)
		require.NoError(t, err, name)
		_, err = c.Campaign(name).Do(t.Context(), client.Submission{Line: `add spark "` + name + `"`}, uuid.Nil)
		require.NoError(t, err, name)
		why, err := c.Campaign(name).Why(t.Context(), name, "health")
		require.NoError(t, err, name)
		assert.Equal(t, name, why.Sheet)
	}
}

func TestExportVerifies(t *testing.T) {
	s := start(t)
	s.call("POST "+entries, `{"line":"roll 3d6"}`, 201)
	report, err := events.Verify(strings.NewReader(s.call("GET "+iacon+"/export", "", 200)), nil)
	require.NoError(t, err)
	assert.EqualValues(t, 4, report.Entries)
	assert.Equal(t, 1, report.Verified)
}

func TestDescriptionCoversEveryActionAndEveryRouteNeedsAToken(t *testing.T) {
	s := start(t)
	assert.JSONEq(t, `{"status":"ok"}`, s.call("GET /healthz", "", 200, "Authorization: "))
	doc := decode[struct {
		Paths      map[string]map[string]json.RawMessage
		Components struct{ Schemas map[string]json.RawMessage }
	}](t, s.call("GET /openapi.json", "", 200, "Authorization: "))

	described := 0
	for name := range doc.Components.Schemas {
		if strings.HasPrefix(name, "Action.") {
			described++
		}
	}
	assert.Len(t, s.engine.Registry().Actions(), described)
	assert.Len(t, decode[client.Manual](t, s.call("GET /api/v1/actions", "", 200)).Actions, described)
	assert.Contains(t, string(doc.Components.Schemas["Action.attack.spark"]), `"shooting"`)

	require.Contains(t, doc.Paths, "/api/v1/campaigns/{campaign}/entries")
	for path, item := range doc.Paths {
		for method := range item {
			if method != "parameters" && path != "/healthz" {
				s.call(strings.ToUpper(method)+" "+path, "", 401, "Authorization: Bearer wrong")
			}
		}
	}
}
