// Package telegramtest is a strict stand-in for Telegram's Bot API, on loopback. It follows the published
// specification and the official server's source, and fails the test of a bot that breaks their rules.
//
//	tg := telegramtest.New(t) // give the bot tg.URL and telegramtest.Token
//	anna, table := tg.User("Anna", "en"), tg.Group("The table")
//	anna.Say("/start " + code)
//	anna.Next()
//	anna.Command(table, "/do attack Boris")
//	anna.Press(table.Next(), "Dodge")
package telegramtest

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"
)

// The bot that every stand-in has.
const (
	Token   = "7000000001:Zq4-made_upXk29fLw0pB7sYc3Vd8NhT1eRj"
	BotName = "LetopisTestBot"
	botID   = 7000000001
)

// Server is Telegram, with one bot.
type Server struct {
	URL string
	// Patience is how long a test waits for the bot. A group's limit can hold a message back for a minute.
	Patience time.Duration

	t  testing.TB
	mu sync.Mutex
	// changed is closed and replaced whenever there is something new to wait for.
	changed    chan struct{}
	violations []string
	calls      map[string]int
	lastID     int64
	chats      map[int64]*room
	menus      map[string][]Command
	presses    map[string]*Press
	sent       []time.Time
	queue
	faults
}

// New starts a stand-in. When the test ends it stops, and reports every violation.
func New(t testing.TB) *Server {
	s := &Server{
		t: t, Patience: 30 * time.Second, changed: make(chan struct{}), lastID: 5_000_000_000, queue: queue{nextUpdate: 1000},
		calls: map[string]int{}, chats: map[int64]*room{}, menus: map[string][]Command{}, presses: map[string]*Press{},
		faults: faults{delays: map[string]time.Duration{}, throttles: map[string]throttle{}},
	}
	server := httptest.NewServer(http.HandlerFunc(s.serve))
	s.URL = server.URL
	t.Cleanup(func() {
		s.change(func() { s.checkPresses(); s.down = true })
		server.Close()
		for _, v := range s.TakeViolations() {
			t.Errorf("the bot broke a rule of Telegram's: %s", v)
		}
	})
	return s
}

// TakeViolations returns the rules broken so far, which then do not fail the test.
func (s *Server) TakeViolations() (taken []string) {
	s.change(func() { taken, s.violations = s.violations, nil })
	return taken
}

// Calls counts the requests for a method, such as "getUpdates", whatever came of them.
func (s *Server) Calls(method string) int { return read(s, func() int { return s.calls[method] }) }

func read[T any](s *Server, get func() T) T {
	s.mu.Lock()
	defer s.mu.Unlock()
	return get()
}

func (s *Server) change(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
	s.wake()
}

func (s *Server) wake() {
	close(s.changed)
	s.changed = make(chan struct{})
}

// until is called with the lock, and gives it up while it waits.
func (s *Server) until(ctx context.Context, done func() bool) bool {
	for !done() {
		if ctx.Err() != nil {
			return false
		}
		changed := s.changed
		s.mu.Unlock()
		select {
		case <-changed:
		case <-ctx.Done():
		}
		s.mu.Lock()
	}
	return true
}

func (s *Server) await(what string, done func() bool) {
	s.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), s.Patience)
	defer cancel()
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.until(ctx, done) {
		s.t.Fatalf("waited %s for %s; calls: %v; kept from the bot by privacy mode: %q", s.Patience, what, s.calls, s.unseen)
	}
}

type response struct {
	OK          bool             `json:"ok"`
	Result      json.RawMessage  `json:"result,omitempty"`
	Code        int              `json:"error_code,omitempty"`
	Description string           `json:"description,omitempty"`
	Parameters  map[string]int64 `json:"parameters,omitempty"`
}

func ok[T any](result T) response {
	raw, _ := json.Marshal(result) // all results are plain data
	return response{OK: true, Result: raw}
}

// refuse is for what a bot cannot know beforehand.
func refuse(code int, why string) response {
	return response{Code: code, Description: strings.TrimSuffix(http.StatusText(code)+": "+why, ": ")}
}

// violate is for what it should have known.
func (s *Server) violate(r response) response {
	s.violations = append(s.violations, r.Description)
	return r
}

func (s *Server) badRequest(format string, args ...any) response {
	return s.violate(refuse(http.StatusBadRequest, fmt.Sprintf(format, args...)))
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return
	}
	var reply response
	s.change(func() { reply = s.route(r, body) })
	if !reply.OK && reply.Code == 0 {
		panic(http.ErrAbortHandler) // cuts the connection
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(max(reply.Code, http.StatusOK))
	_ = json.NewEncoder(w).Encode(reply)
}

// route returns the zero response for a request that gets no reply at all.
func (s *Server) route(r *http.Request, body []byte) response {
	path, isBot := strings.CutPrefix(r.URL.Path, "/bot")
	token, method, _ := strings.Cut(path, "/")
	s.calls[method]++
	s.wake()
	switch {
	case !s.reached(r.Context(), method):
		return response{}
	case !isBot || !strings.Contains(token, ":"):
		return refuse(http.StatusNotFound, "")
	case token != Token || s.revoked:
		return refuse(http.StatusUnauthorized, "")
	case r.Header.Get("Content-Type") != "application/json":
		return s.badRequest("%s: the stand-in reads only JSON", method)
	}
	if method == "sendMessage" { // which is throttled chat by chat
		return with(s, body, s.sendMessage)
	}
	if seconds, refused := s.throttled(method); refused {
		return tooMany(seconds)
	}
	switch method {
	case "getMe":
		return ok(theBot)
	case "getUpdates":
		return with(s, body, func(p pollParams) response { return s.getUpdates(r.Context(), p) })
	case "setMyCommands":
		return with(s, body, s.setMyCommands)
	case "answerCallbackQuery":
		return with(s, body, s.answerCallbackQuery)
	}
	return s.violate(refuse(http.StatusNotFound, "method not found: "+method))
}

// with refuses a parameter that it does not know. Telegram would ignore it, and so hide a misspelling.
func with[Params any](s *Server, body []byte, method func(Params) response) response {
	var params Params
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&params); err != nil {
		return s.badRequest("%v in %s", err, body)
	}
	return method(params)
}
