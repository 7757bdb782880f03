package discordtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// send returns the status of a call.
func send(t *testing.T, s *Server, method, path, body string) int {
	req, err := http.NewRequestWithContext(t.Context(), method, s.URL+"/api/v10"+path, strings.NewReader(body))
	require.NoError(t, err)
	req.Header = http.Header{"Authorization": {"Bot " + s.Token}, "Content-Type": {"application/json"}, "User-Agent": {"DiscordBot (test, 1)"}}
	resp, err := http.DefaultClient.Do(req)
	require.NoError(t, err)
	require.NoError(t, resp.Body.Close())
	return resp.StatusCode
}

func broke(t *testing.T, s *Server, rule string) {
	t.Helper()
	assert.Contains(t, strings.Join(s.Violations(), "\n"), rule)
}

const commandsPath = "/applications/" + ApplicationID + "/commands"

func TestRefusesWhatDiscordWould(t *testing.T) {
	s := New(t)
	s.Limit(100, time.Second)
	messages := "/channels/" + s.Channel("table").ID + "/messages"
	row := func(label string, ids ...string) string {
		for i, id := range ids {
			ids[i] = fmt.Sprintf(`{"type":2,"style":2,"label":%q,"custom_id":%q}`, label, id)
		}
		return `{"components":[{"type":1,"components":[` + strings.Join(ids, ",") + `]}]}`
	}
	for body, rule := range map[string]string{
		`{"content":"` + strings.Repeat("я", 2001) + `"}`: "the content is 2001",
		`{"content":" "}`:            "empty",
		`{"content":"a","flags":64}`: "flags 64",
		`{"content":"a","nonce":"` + strings.Repeat("n", 26) + `"}`: "the nonce is 26",
		row("a", "1", "2", "3", "4", "5", "6"):                      "in a row is 6",
		row("a", "1", "1"):                                          "comes twice",
		row("a", strings.Repeat("1", 101)):                          "custom_id is 101",
		row(strings.Repeat("a", 81), "1"):                           "label is 81",
	} {
		assert.Equal(t, http.StatusBadRequest, send(t, s, http.MethodPost, messages, body), rule)
		broke(t, s, rule)
	}
	for body, rule := range map[string]string{
		`[{"name":"Do","description":"a"}]`: "cannot be a name",
		`[{"name":"do"}]`:                   "description of do is 0",
		`[{"name":"do","description":"a","description_localizations":{"en":"a"}}]`: "not a locale",
		`[{"name":"do","description":"a"},{"name":"do","description":"a"}]`:        "comes twice",
	} {
		assert.Equal(t, http.StatusBadRequest, send(t, s, http.MethodPut, commandsPath, body), rule)
		broke(t, s, rule)
	}
	assert.Equal(t, http.StatusOK, send(t, s, http.MethodPost, messages, `{"content":"`+strings.Repeat("я", 2000)+`"}`))
}

func TestHoldsABotToItsRateLimit(t *testing.T) {
	s := New(t)
	s.Limit(1, time.Hour)
	table := s.Channel("table")
	const body = `{"content":"@everyone https://example.test"}`
	assert.Equal(t, http.StatusOK, send(t, s, http.MethodPost, "/channels/"+table.ID+"/messages", body))
	assert.Equal(t, http.StatusTooManyRequests, send(t, s, http.MethodPost, "/channels/"+table.ID+"/messages", body))
	broke(t, s, "before its rate limit was reset")
	m := table.Next()
	assert.Equal(t, []string{"@everyone"}, m.Pings)
	assert.True(t, m.Embeds)
}

func dial(t *testing.T, s *Server, frames ...string) *websocket.Conn {
	ws, _, err := websocket.Dial(t.Context(), s.gatewayURL("/gateway/?v=10&encoding=json"), nil) //nolint:bodyclose // Dial closes it.
	require.NoError(t, err)
	t.Cleanup(func() { _ = ws.CloseNow() })
	for _, frame := range frames {
		require.NoError(t, ws.Write(t.Context(), websocket.MessageText, []byte(frame)))
	}
	return ws
}

func identifying(token string, intents int) string {
	return fmt.Sprintf(`{"op":2,"d":{"token":%q,"intents":%d,"properties":{"os":"a","browser":"a","device":"a"}}}`, token, intents)
}

func TestGatewayClosesWithDiscordsCodes(t *testing.T) {
	t.Parallel()
	s := New(t)
	s.HeartbeatEvery(time.Millisecond)
	for code, frames := range map[websocket.StatusCode][]string{
		4001: {`{"op":5,"d":1}`},
		4004: {identifying("wrong", 0)},
		4005: {identifying(s.Token, 0), identifying(s.Token, 0)},
		4007: {identifying(s.Token, 0), `{"op":1,"d":9}`},
		4009: nil,
		4014: {identifying(s.Token, 1<<15)},
	} {
		ws := dial(t, s, frames...)
		var err error
		for err == nil {
			_, _, err = ws.Read(t.Context())
		}
		assert.Equal(t, code, websocket.CloseStatus(err))
	}
	assert.Len(t, s.Violations(), 5, "a wrong token is no fault of the bot's")
}

func TestInteractionIsAcknowledgedOnceAndInTime(t *testing.T) {
	t.Parallel()
	s := New(t)
	anna, table := s.User("Anna", "ru"), s.Channel("table")
	send(t, s, http.MethodPut, commandsPath, `[{"name":"do","description":"a"}]`)
	ws := dial(t, s, identifying(s.Token, 0))
	s.AwaitBot()
	run := func() (callback, webhook string) {
		anna.Type("this needs an intent")
		anna.Run(table, "/do")
		var frame struct {
			T string
			D json.RawMessage
		}
		for frame.T != "INTERACTION_CREATE" {
			require.NoError(t, wsjson.Read(t.Context(), ws, &frame))
			require.NotEqual(t, "MESSAGE_CREATE", frame.T)
		}
		var i struct{ ID, Token string }
		require.NoError(t, json.Unmarshal(frame.D, &i))
		return "/interactions/" + i.ID + "/" + i.Token + "/callback", "/webhooks/" + ApplicationID + "/" + i.Token
	}

	callback, webhook := run()
	const secret = `{"content":"secret","flags":64}`
	assert.Equal(t, http.StatusNotFound, send(t, s, http.MethodPost, webhook, secret))
	assert.Equal(t, http.StatusNoContent, send(t, s, http.MethodPost, callback, `{"type":5}`))
	assert.Equal(t, http.StatusBadRequest, send(t, s, http.MethodPost, callback, `{"type":5}`))
	broke(t, s, "acknowledged twice")
	send(t, s, http.MethodPost, webhook, secret)
	assert.Equal(t, "secret", table.Next().Text, "the first follow-up is as public as the deferral was")

	callback, _ = run()
	s.await("the deadline", func() bool { return len(s.violations) > 0 })
	broke(t, s, "within 3 seconds")
	assert.Equal(t, http.StatusNotFound, send(t, s, http.MethodPost, callback, `{"type":5}`))
	s.Age(tokenLife)
	assert.Equal(t, http.StatusUnauthorized, send(t, s, http.MethodPost, webhook, secret))
}

func TestRender(t *testing.T) {
	for content, want := range map[string]Rendered{
		`2 \* 3 \_a\_ \|\|b\|\| 5 * 4`: {Text: "2 * 3 _a_ ||b|| 5 * 4"},
		"\\# a\n1\\. b":                {Text: "# a\n1. b"},
		"**а *б* в** ~~г~~":            {Text: "а б в г", Styled: []Span{{Bold, "а б в"}, {Italic, "б"}, {Strike, "г"}}},
		`**a\*** ||b||`:                {Text: "a* b", Styled: []Span{{Bold, "a*"}, {Spoiler, "b"}}},
		"> # a\n-# b\n- c # d":         {Text: "a\nb\nc # d", Styled: []Span{{Quote, "a"}, {Heading, "a"}, {Subtext, "b"}, {List, "c # d"}}},
		"```\n*a*\n``` :smile:":        {Text: "*a* :smile:", Styled: []Span{{Code, "*a*"}, {Tag, ":smile:"}}},
		"[a](<https://a.test>) http://b.test. discord.gg/c": {Text: "a http://b.test. discord.gg/c",
			Links: []string{"https://a.test", "http://b.test", "discord.gg/c"}},
		`\@here <@&1> ＠everyone`: {Text: "@here <@&1> ＠everyone", Mentions: []string{"@here", "<@&1>"}},
	} {
		assert.Equal(t, want, Render(content), content)
	}
}
