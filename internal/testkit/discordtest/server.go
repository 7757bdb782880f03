// Package discordtest stands in for Discord's REST API and gateway, on loopback. It follows discord/discord-api-docs,
// and a test fails if its bot breaks a rule of theirs.
package discordtest

import (
	"crypto/rand"
	"fmt"
	"net/http/httptest"
	"strconv"
	"sync"
	"testing"
	"time"
)

// The bot's account. Its application has an id of its own, as older ones do.
const (
	BotName       = "Letopis"
	BotID         = "900000000000000001"
	ApplicationID = "900000000000000002"
	guildID       = "900000000000000003"
)

// patience is how long a test waits for what should happen at once, on a busy machine.
const patience = 30 * time.Second

type object = map[string]any

// Server has one bot and one guild. Its methods that wait are for the test's own goroutine.
type Server struct {
	// URL goes after --discord-api.
	URL   string
	Token string

	t testing.TB
	// closed is closed when the test ends.
	closed chan struct{}

	mu sync.Mutex
	// changed is closed and replaced whenever the lock is given up after a change.
	changed    chan struct{}
	violations []string
	lastID     int64
	// aged is how far the clock of interactions and nonces is ahead.
	aged time.Duration

	users        map[string]*User
	channels     map[string]*Channel
	commands     []Command
	interactions map[string]*interaction
	gateway
	limits
	faults
}

// New starts a server that lasts as long as the test.
func New(t testing.TB) *Server {
	s := &Server{
		Token: "OTAw." + rand.Text() + "_bot", t: t, closed: make(chan struct{}), changed: make(chan struct{}), lastID: 1e18,
		users: map[string]*User{}, channels: map[string]*Channel{}, interactions: map[string]*interaction{},
		gateway: gateway{heartbeat: 41250 * time.Millisecond, sessionsLeft: 1000, sessions: map[string]*session{}, sockets: map[*socket]bool{}},
		limits:  limits{perWindow: 5, window: time.Second, buckets: map[string]*bucket{}},
	}
	web := httptest.NewServer(s.routes())
	s.URL = web.URL
	t.Cleanup(func() {
		close(s.closed)
		s.Drop()
		web.Close()
		for _, v := range s.Violations() {
			t.Errorf("the bot broke a rule of Discord's: %s", v)
		}
	})
	return s
}

// Violations returns the rules broken since it was last called. Those no longer fail the test.
func (s *Server) Violations() (broken []string) {
	s.do(func() { broken, s.violations = s.violations, nil })
	return broken
}

func (s *Server) violate(format string, args ...any) {
	s.violations = append(s.violations, fmt.Sprintf(format, args...))
}

// do runs a change under the lock, and wakes whoever waits for one.
func (s *Server) do(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	close(s.changed)
	s.changed = make(chan struct{})
}

func read[T any](s *Server, value func() T) T {
	s.mu.Lock()
	defer s.mu.Unlock()
	return value()
}

// await fails the test unless a condition, which runs under the lock, comes true.
func (s *Server) await(what string, met func() bool) {
	s.t.Helper()
	for timeout := time.After(patience); ; {
		s.mu.Lock()
		ok, changed := met(), s.changed
		s.mu.Unlock()
		if ok {
			return
		}
		select {
		case <-changed:
		case <-timeout:
			s.t.Fatalf("Discord waited in vain for %s", what)
		}
	}
}

func (s *Server) newID() string {
	s.lastID++
	return strconv.FormatInt(s.lastID, 10)
}

func (s *Server) now() time.Time { return time.Now().Add(s.aged) }
