package api_test

import (
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/base/wire"
	"letopis/internal/game/shipped"
)

// invite returns the token of a new member of a campaign.
func (s site) invite(campaign, name, role string) string {
	s.t.Helper()
	body, err := json.Marshal(client.Invitee{Name: name, Role: role})
	require.NoError(s.t, err)
	return decode[client.Invitation](s.t, s.call("POST /api/v1/campaigns/"+campaign+"/invitations", string(body), 201)).Token
}

// open sends a request with a token, or with none, and leaves its reply unread.
func (s site) open(bearer, route, body string, headers ...string) *http.Response {
	s.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	req, err := http.NewRequestWithContext(s.t.Context(), method, s.URL+path, strings.NewReader(body))
	require.NoError(s.t, err)
	if bearer != "" {
		req.Header.Set("Authorization", "Bearer "+bearer)
	}
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		req.Header.Set(name, value)
	}
	resp, err := s.Client().Do(req)
	require.NoError(s.t, err)
	return resp
}

// ask is open with the reply read, unless it is a stream of events.
func (s site) ask(bearer, route, body string) (status int, reply string) {
	s.t.Helper()
	resp := s.open(bearer, route, body)
	defer resp.Body.Close()
	if resp.Header.Get("Content-Type") == "text/event-stream" {
		return resp.StatusCode, ""
	}
	data, err := io.ReadAll(resp.Body)
	require.NoError(s.t, err)
	return resp.StatusCode, string(data)
}

// submit sends a line, whatever comes of it.
func (s site) submit(bearer string, submission client.Submission) (status int, reply string) {
	s.t.Helper()
	body, err := json.Marshal(submission)
	require.NoError(s.t, err)
	return s.ask(bearer, "POST "+entries, string(body))
}

// do plays lines that must be accepted, and returns the last one's entry.
func (s site) do(bearer string, lines ...string) (last client.Entry) {
	s.t.Helper()
	for _, line := range lines {
		status, reply := s.submit(bearer, client.Submission{Line: line})
		require.Equal(s.t, 201, status, "%s: %s", line, reply)
		last = decode[client.Entry](s.t, reply)
	}
	return last
}

// audience is the least that a route asks of its caller.
type audience int

const (
	anyToken audience = iota
	readers
	seated
	players
	gms
	theOwner
	// invited are the seated without the owner.
	invited
)

func (a audience) has(rank audience) bool {
	if a == invited {
		return rank >= seated && rank != theOwner
	}
	return rank >= a
}

// routeRule says who may use a route. The status is what they get with this body.
type routeRule struct {
	audience audience
	status   int
	body     string
}

// Here … stands for /campaigns/{campaign}.
var routeRules = map[string]routeRule{
	"GET /actions":                   {anyToken, 200, ""},
	"GET /campaigns":                 {anyToken, 200, ""},
	"GET /devices":                   {anyToken, 200, ""},
	"POST /devices":                  {anyToken, 201, `{}`},
	"DELETE /devices/{device}":       {anyToken, 404, ""},
	"GET /games":                     {anyToken, 200, ""},
	"GET /games/{game}":              {anyToken, 200, ""},
	"POST /games/check":              {anyToken, 200, "not a game"},
	"GET …":                          {readers, 200, ""},
	"GET …/actions":                  {readers, 200, ""},
	"GET …/completions":              {readers, 200, ""},
	"GET …/entries":                  {readers, 200, ""},
	"GET …/entries/{seq}":            {readers, 200, ""},
	"GET …/events":                   {readers, 200, ""},
	"GET …/export":                   {readers, 200, ""},
	"GET …/ledger":                   {readers, 200, ""},
	"GET …/members":                  {readers, 200, ""},
	"GET …/csv/{table}":              {readers, 200, ""},
	"GET …/fairness":                 {readers, 200, ""},
	"GET …/posts/battle":             {readers, 404, ""},
	"GET …/posts/entries/{seq}":      {readers, 200, ""},
	"GET …/posts/log":                {readers, 200, ""},
	"GET …/posts/recap":              {readers, 404, ""},
	"GET …/posts/rolls":              {readers, 200, ""},
	"GET …/posts/round":              {readers, 200, ""},
	"GET …/posts/sheets/{sheet}":     {readers, 200, ""},
	"GET …/posts/signatures/{sheet}": {readers, 200, ""},
	"GET …/sheets/{sheet}":           {readers, 200, ""},
	"GET …/sheets/{sheet}/why/{key}": {readers, 200, ""},
	"GET …/sheets/{sheet}/workshop":  {readers, 422, ""},
	"GET …/state":                    {readers, 200, ""},
	"GET …/waiting":                  {readers, 200, ""},
	"GET …/cards":                    {readers, 200, ""},
	"GET …/chat":                     {seated, 200, ""},
	"POST …/chat/links":              {seated, 201, ""},
	"DELETE …/chat/links/{link}":     {seated, 404, ""},
	"PATCH …/chat/nudges":            {seated, 404, `{"muted":true}`},
	"PUT …/cards/{sheet}":            {players, 200, ""},
	"DELETE …/cards/{sheet}":         {players, 200, ""},
	"POST …/entries":                 {players, 201, `{"line":"Jazz: check melee"}`},
	"GET …/bots":                     {seated, 200, ""},
	"PUT …/bots/{bot}/permission":    {invited, 404, ""},
	"DELETE …/bots/{bot}/permission": {invited, 404, ""},
	"POST …/bots":                    {gms, 400, `{"name":""}`},
	"DELETE …/bots/{bot}":            {gms, 404, ""},
	"GET …/docket":                   {gms, 200, ""},
	"POST …/verify":                  {gms, 200, ""},
	"POST …/invitations":             {gms, 201, `{"name":"Newcomer"}`},
	"GET …/forum":                    {readers, 200, ""},
	"POST …/forum":                   {gms, 200, "no tags"},
	"POST …/load":                    {gms, 400, "no headings"},
	"GET …/games":                    {readers, 200, ""},
	"GET …/games/{game}":             {readers, 200, ""},
	"POST …/games/check":             {gms, 200, "not a game"},
	"POST …/games":                   {gms, 400, "not a game"},
	"POST …/games/try":               {gms, 200, "not a game"},
	"POST …/games/fix":               {gms, 400, "not a game"},
	"POST /campaigns":                {theOwner, 422, `{"name":"Iacon"}`},
	"POST /rebuild":                  {theOwner, 200, ""},
	"GET /backup":                    {theOwner, 200, ""},
	"POST /import":                   {theOwner, 500, "not an export"},
	"POST /replace":                  {theOwner, 500, "not a backup"},
	"POST /repair":                   {theOwner, 422, "{}"},
	"DELETE …":                       {theOwner, 422, ""},
	"POST /restore":                  {theOwner, 500, "not a backup"},
}

// routes lists what the server describes under its prefix.
func (s site) routes() (all []string) {
	described := decode[struct {
		Paths map[string]map[string]json.RawMessage
	}](s.t, s.call("GET /openapi.json", "", 200))
	for path, methods := range described.Paths {
		if path, under := strings.CutPrefix(path, wire.Prefix); under {
			for method := range methods {
				if method != "parameters" {
					all = append(all, strings.ToUpper(method)+" "+strings.Replace(path, "/campaigns/{campaign}", "…", 1))
				}
			}
		}
	}
	slices.Sort(all)
	return all
}

func filled(route, sheet, seq string) string {
	return strings.NewReplacer(" ", " "+wire.Prefix, "…", "/campaigns/Iacon", "{sheet}", sheet, "{seq}", seq, "{key}", "health", "{table}", "rolls", "{device}", "0", "{link}", "0", "{bot}", "Nobody",
		"{game}", shipped.Names()[0]).Replace(route)
}

// Each pass has a server of its own, since both together would use up an address's allowance of requests.
func TestEveryRouteAsEveryRole(t *testing.T) {
	checkEveryRoute(t, false)
	checkEveryRoute(t, true)
}

func checkEveryRoute(t *testing.T, public bool) {
	s := start(t)
	s.call("POST /api/v1/campaigns", `{"name":"Tarn"}`, 201)
	members := map[audience]string{
		seated: s.invite("Iacon", "Sam", "spectator"), players: s.invite("Iacon", "Anna", "player"),
		gms: s.invite("Iacon", "Greg", "gm"), theOwner: token, anyToken: s.invite("Tarn", "Foreign", "gm"),
	}
	dismissed, revoked := s.invite("Iacon", "Dan", "gm"), s.invite("Iacon", "Rita", "gm")
	s.do(token, "handover Jazz Anna", "dismiss Dan")
	devices := decode[client.Devices](t, s.call("GET /api/v1/devices", "", 200)).Devices
	s.call("DELETE /api/v1/devices/"+devices[len(devices)-1].ID, "", 200)

	if public {
		s.do(token, "permit public=yes")
	}
	for _, route := range s.routes() {
		rule, known := routeRules[route]
		require.True(t, known, "add %s to routeRules", route)
		check := func(who, bearer string, want int) {
			status, reply := s.ask(bearer, filled(route, "Jazz", "2"), rule.body)
			assert.Equal(t, want, status, "%s as %s, public %v: %s", route, who, public, reply)
			if want == 401 || want == 403 || want == 404 {
				assert.NotContains(t, reply, "Jazz", route)
			}
		}
		for rank, bearer := range members {
			who := []string{"another campaign's GM", "a visitor", "a spectator", "a player", "a GM", "the owner"}[rank]
			switch {
			case rule.audience.has(rank), public && rule.audience == readers:
				check(who, bearer, rule.status)
			case rank == anyToken && !public && strings.Contains(route, "…"):
				check(who, bearer, 404)
			default:
				check(who, bearer, 403)
			}
		}
		check("a dismissed GM", dismissed, 401)
		check("a revoked GM", revoked, 401)
		check("a guess", "GUESS", 401)
		switch {
		case public && rule.audience == readers:
			check("a visitor", "", rule.status)
		case public && strings.HasPrefix(route, "GET …"):
			check("a visitor", "", 403)
		default:
			check("a visitor", "", 401)
		}
	}
}

func TestAnotherCampaignLooksLikeNone(t *testing.T) {
	s := start(t)
	s.call("POST /api/v1/campaigns", `{"name":"Tarn"}`, 201)
	s.invite("Iacon", "Anna", "player")
	foreign := s.invite("Tarn", "Foreign", "gm")
	for _, bearer := range []string{foreign, ""} {
		status, existing := s.ask(bearer, "GET "+iacon, "")
		otherStatus, missing := s.ask(bearer, "GET "+iacon+"n", "")
		assert.Equal(t, otherStatus, status)
		assert.JSONEq(t, strings.Replace(missing, "Iaconn", "Iacon", 1), existing)
	}
	for _, route := range []string{"GET /api/v1/campaigns", "GET /api/v1/devices"} {
		_, reply := s.ask(foreign, route, "")
		assert.Contains(t, reply, "Tarn")
		assert.NotContains(t, reply, "Iacon")
	}
}

func TestARunOfRequestsIsSlowedForItsAuthorAlone(t *testing.T) {
	s := start(t)
	hasty, patient := s.invite("Iacon", "Anna", "player"), s.invite("Iacon", "Boris", "player")
	for _, bearer := range []string{hasty, "GUESS"} {
		status := 0
		for range 20_000 {
			if status, _ = s.ask(bearer, "GET /api/v1/nothing", ""); status == 429 {
				break
			}
		}
		assert.Equal(t, 429, status)
	}
	status, _ := s.ask(patient, "GET "+iacon, "")
	assert.Equal(t, 200, status)
}
