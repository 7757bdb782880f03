package telegramtest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func ask(t *testing.T, s *Server, method, format string, args ...any) (r response) {
	got, err := http.Post(s.URL+"/bot"+Token+"/"+method, "application/json", bytes.NewReader(fmt.Appendf(nil, format, args...)))
	if assert.NoError(t, err) {
		defer got.Body.Close()
		assert.NoError(t, json.NewDecoder(got.Body).Decode(&r))
	}
	return r
}

func TestWhatBreaksARuleIsRefusedAndRecorded(t *testing.T) {
	s := New(t)
	to := s.Group("Table").Address().Chat
	say := func(text, more string) string {
		return fmt.Sprintf(`{"chat_id":%s,"parse_mode":"HTML","text":%q%s}`, to, text, more)
	}
	key := func(data string) string {
		return say("x", fmt.Sprintf(`,"reply_markup":{"inline_keyboard":[[{"text":"Go","callback_data":%q}]]}`, data))
	}
	for _, c := range [][3]string{
		{"sendMessage", say("1 < 2", ""), "unescaped '<'"},
		{"sendMessage", say("2 > 1", ""), "unescaped '>'"},
		{"sendMessage", say("a&nbsp;b", ""), "unescaped '&'"},
		{"sendMessage", say("a<br>b", ""), "unsupported start tag"},
		{"sendMessage", say("<b><i>a</b></i>", ""), "unmatched end tag"},
		{"sendMessage", say("<b>a", ""), "can't find end tag"},
		{"sendMessage", say("<code><b>a</b></code>", ""), "wrongly nested"},
		{"sendMessage", say(`<a href="/entry/1">a</a>`, ""), "unsupported link"},
		{"sendMessage", say("<b> </b>", ""), "text is empty"},
		{"sendMessage", say(strings.Repeat("я", 4097), ""), "too long"},
		{"sendMessage", say("x", `,"parsemode":"HTML"`), "unknown field"},
		{"sendMessage", say("x", `,"reply_parameters":{"message_id":9}`), "replied not found"},
		{"sendMessage", key(""), "BUTTON_DATA_INVALID"},
		{"sendMessage", key(strings.Repeat("я", 33)), "BUTTON_DATA_INVALID"},
		{"setMyCommands", `{"commands":[{"command":"ход","description":"x"}]}`, "BOT_COMMAND_INVALID"},
		{"setMyCommands", `{"commands":[{"command":"do","description":""}]}`, "DESCRIPTION_INVALID"},
		{"answerCallbackQuery", `{"callback_query_id":"1"}`, "query ID is invalid"},
		{"deleteWebhook", `{}`, "method not found"},
	} {
		assert.Contains(t, ask(t, s, c[0], "%s", c[1]).Description, c[2])
		assert.Len(t, s.TakeViolations(), 1, c[2])
	}
	assert.True(t, ask(t, s, "sendMessage", "%s", say("<b>"+strings.Repeat("&lt;", 4096)+"</b>", "")).OK, "the length is counted after parsing")
	assert.True(t, ask(t, s, "sendMessage", "%s", key(strings.Repeat("x", 64))).OK)
}

// ending is a test whose end can be watched.
type ending struct {
	testing.TB
	cleanup func()
	errors  []string
}

func (e *ending) Cleanup(f func()) { e.cleanup = f }
func (e *ending) Errorf(format string, args ...any) {
	e.errors = append(e.errors, fmt.Sprintf(format, args...))
}

func TestALostUpdateAndAnUnansweredPressFailTheTest(t *testing.T) {
	e := &ending{TB: t}
	s := New(e)
	table := s.Group("Table")
	ask(t, s, "sendMessage", `{"chat_id":%s,"text":"x"}`, table.Address().Chat)
	s.User("Anna", "en").PressData(table.Next(), "d")
	ask(t, s, "getUpdates", `{"offset":1001}`)
	e.cleanup()
	require.Len(t, e.errors, 2)
	assert.Contains(t, e.errors[0], "never delivered")
	assert.Contains(t, e.errors[1], "never answered")
}

func TestUpdatesComeAgainAndASecondPollEndsTheFirst(t *testing.T) {
	s := New(t)
	s.User("Anna", "en").Say("hello")
	for range 2 {
		assert.Contains(t, string(ask(t, s, "getUpdates", `{}`).Result), `"update_id":1000`)
	}
	ends := make(chan response)
	poll := func() { ends <- ask(t, s, "getUpdates", `{"offset":1001,"timeout":30}`) }
	go poll()
	s.AwaitIdle()
	go poll()
	assert.Equal(t, http.StatusConflict, (<-ends).Code)
	assert.Equal(t, 1, s.Conflicts())
	s.User("Boris", "en").Say("later")
	assert.Contains(t, string((<-ends).Result), `"update_id":1001`)
}

func TestPrivacyMode(t *testing.T) {
	s := New(t)
	anna, table := s.User("Anna", "en"), s.Group("Table")
	seen := func() (texts []string) {
		for _, text := range []string{"/r", "/r@letopistestbot 1", "/r@AnotherBot", "try /r"} {
			if anna.SayIn(table, text).Seen {
				texts = append(texts, text)
			}
		}
		return texts
	}
	assert.Equal(t, []string{"/r@letopistestbot 1"}, seen())
	ask(t, s, "sendMessage", `{"chat_id":%s,"text":"x"}`, table.Address().Chat)
	assert.Equal(t, []string{"/r", "/r@letopistestbot 1"}, seen())
	table.AnotherBotSpeaks()
	assert.Len(t, seen(), 1)
	table.MakeAdmin()
	assert.Len(t, seen(), 4)
}

func TestLimits(t *testing.T) {
	taken := func(every time.Duration, to func(*Server, *Place) *Place) (n int, wait int64) {
		s := New(t)
		table, start := s.Group("Table"), time.Now()
		for ; ; n++ {
			if r := s.limit(to(s, table).room, start.Add(time.Duration(n)*every)); r.Code != 0 {
				assert.Len(t, s.TakeViolations(), 1)
				return n, r.Parameters["retry_after"]
			}
		}
	}
	same := func(_ *Server, table *Place) *Place { return table }
	assert.Equal(t, "3 1", fmt.Sprint(taken(time.Second/2, same)))
	assert.Equal(t, "20 40", fmt.Sprint(taken(time.Second, same)))
	assert.Equal(t, "30 1", fmt.Sprint(taken(0, func(s *Server, _ *Place) *Place { return s.Group("Another") })))

	s := New(t)
	s.Throttle("sendMessage", 1, 50)
	to := s.Group("Table").Address().Chat
	for violations := range 2 {
		assert.Equal(t, http.StatusTooManyRequests, ask(t, s, "sendMessage", `{"chat_id":%s,"text":"x"}`, to).Code)
		assert.Len(t, s.TakeViolations(), violations, "a bot cannot foresee a 429, but has to heed it")
	}
}

func TestWhatTelegramFindsByItself(t *testing.T) {
	for source, live := range map[string][]string{
		"hi @boris, <b>@an</b>na_k and &#64;vera":               {"@boris", "@anna_k", "@vera"},
		"see evil.com, Пример.РФ/путь. or (https://a.b.zz/c?d)": {"evil.com", "Пример.РФ/путь", "https://a.b.zz/c?d"},
		"192.0.2.1 tg://user?id=1 anna@example.org":             {"192.0.2.1", "tg://user?id=1", "anna@example.org"},
		"/stop /do@SomeBot #бой $USD":                           {"/stop", "/do@SomeBot", "#бой", "$USD"},
		`<a href="https://example.org">evil.com</a>`:            {"evil.com"},
		"#12 3/5 hp/max 1.5 Mr.Smith т.е. a@boris @bo $5":       nil,
		"<code>@boris evil.com</code><pre>/stop</pre>":          nil,
		"＠boris evil․com ／stop ＃бой":                            nil,
		strings.Repeat("<b>a</b> ", 100) + "<code>/stop</code>": {"/stop"},
	} {
		text, formatting, err := parseHTML(source)
		require.NoError(t, err)
		assert.Equal(t, live, Message{Entities: new(wireMessage).write(text, formatting)}.Live(), source)
	}
	var m wireMessage
	m.write("🎲 /r", nil)
	assert.Equal(t, []wireEntity{{Type: BotCommand, Offset: 3, Length: 2}}, m.Entities)
}
