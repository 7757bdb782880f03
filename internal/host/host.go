// Package host keeps an engine behind a server's listener. Work that needs the data directory
// to itself, such as a repair, closes that engine and opens another, while requests wait.
package host

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"sync"
	"time"

	"letopis/internal/base/fault"
	"letopis/internal/base/pause"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/journal"
)

const (
	// DrainWait is how long requests may take to finish before their engine is closed.
	DrainWait = 15 * time.Second
	// ReadWait is how long a request may take to arrive.
	ReadWait = 30 * time.Second
	// WriteWait is how long it may take to be answered.
	WriteWait = 2 * time.Minute
	// LockWait is how long other commands may take to finish with the data directory.
	LockWait  = time.Minute
	lockRetry = 40 * time.Millisecond
)

// Chore is standing work on one engine, such as a chat bot. It is stopped before that engine is closed.
type Chore func(context.Context, *campaign.Engine) (stop func())

// Options say what a host does with each engine.
type Options struct {
	// Open opens the data directory again.
	Open func(context.Context) (*campaign.Engine, error)
	// Site returns what answers for an engine.
	Site   func(*campaign.Engine) (http.Handler, error)
	Chores []Chore
}

// Host is an [http.Handler]. It is safe for concurrent use.
type Host struct {
	options Options
	// life ends when the server is told to stop.
	life   context.Context
	failed chan error

	// switching is held from the end of one session until the next has begun.
	switching sync.Mutex

	mu sync.Mutex
	// current is nil between sessions, and resumed closes when the next begins.
	current *session
	resumed chan struct{}
}

// New starts the chores on an open engine, which is the host's until [Host.Stop].
func New(ctx context.Context, engine *campaign.Engine, options Options) (*Host, error) {
	h := &Host{options: options, life: ctx, failed: make(chan error, 1), resumed: make(chan struct{})}
	return h, h.begin(engine)
}

// Failed yields an error if the data directory does not open again, and the server can only stop.
func (h *Host) Failed() <-chan error { return h.failed }

// EndFollowing ends the live connections, which would keep a stopping server waiting.
func (h *Host) EndFollowing() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.current != nil {
		h.current.engine.EndFollowing()
	}
}

// Stop waits for work under way, stops the chores, and returns the engine for the caller to close, if one is open.
func (h *Host) Stop() *campaign.Engine {
	h.switching.Lock()
	defer h.switching.Unlock()
	s := h.suspend()
	if s == nil {
		return nil
	}
	s.stop()
	return s.engine
}

func (h *Host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s := h.enter(w, r)
	if s == nil {
		w.WriteHeader(http.StatusServiceUnavailable)
		return
	}
	leave := sync.OnceFunc(s.requests.Done)
	defer leave()
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	keep := context.AfterFunc(s.open, cancel)
	defer keep()
	s.site.ServeHTTP(w, r.WithContext(campaign.Hosted(ctx, func(work func(context.Context) error) error {
		keep()
		leave() // or the request would wait for itself
		defer liftDeadlines(w)()
		return h.whileClosed(work)
	})))
}

// enter counts a request into the current session, or the next. It returns nil if the client or the server has gone.
func (h *Host) enter(w http.ResponseWriter, r *http.Request) *session {
	for {
		h.mu.Lock()
		s, resumed := h.current, h.resumed
		if s != nil {
			s.requests.Add(1)
		}
		h.mu.Unlock()
		if s != nil {
			return s
		}
		renew := liftDeadlines(w)
		select {
		case <-resumed:
			renew()
		case <-r.Context().Done():
			return nil
		case <-h.life.Done():
			return nil
		}
	}
}

// liftDeadlines keeps a pause from counting against a request. A writer that has no deadlines needs none lifted.
func liftDeadlines(w http.ResponseWriter) (renew func()) {
	control := http.NewResponseController(w)
	_, _ = control.SetReadDeadline(time.Time{}), control.SetWriteDeadline(time.Time{})
	return func() {
		_, _ = control.SetReadDeadline(time.Now().Add(ReadWait)), control.SetWriteDeadline(time.Now().Add(WriteWait))
	}
}

func (h *Host) begin(engine *campaign.Engine) error {
	s, err := newSession(h.life, engine, h.options)
	if err != nil {
		return err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.current = s
	close(h.resumed)
	return nil
}

// suspend makes new requests wait, and returns the session that they would have had.
func (h *Host) suspend() *session {
	h.mu.Lock()
	defer h.mu.Unlock()
	s := h.current
	if s != nil {
		h.current, h.resumed = nil, make(chan struct{})
	}
	return s
}

var errStopping = fault.Unavailable(text.Say("the server is stopping, so this was not done; start it, and try again",
	"сервер останавливается, поэтому это не сделано; запустите его и повторите"))

// whileClosed goes on if the client goes away, since the others are waiting for its end.
func (h *Host) whileClosed(work func(context.Context) error) error {
	h.switching.Lock()
	defer h.switching.Unlock()
	s := h.suspend()
	if s == nil {
		return errStopping
	}
	slog.Info("play is paused for the owner's work")
	s.drain()
	s.stop()
	err := s.engine.Close()
	if err != nil { // the log has every entry, and the work may be the cure
		slog.Warn("the data directory was not closed cleanly", "error", err)
	}
	if err = WhenFree(h.life, work); errors.Is(err, context.Canceled) {
		err = errStopping
	}
	if failure := WhenFree(h.life, h.reopen); failure == nil {
		slog.Info("play goes on")
	} else if h.life.Err() == nil {
		h.failed <- failure
		return errors.Join(err, failure)
	}
	return err
}

func (h *Host) reopen(ctx context.Context) error {
	engine, err := h.options.Open(ctx)
	if err != nil {
		return err
	}
	if err := h.begin(engine); err != nil {
		return errors.Join(err, engine.Close())
	}
	return nil
}

// WhenFree repeats work for as long as a command has the data directory, within reason.
// Its pauses vary, so that commands which started together do not keep trying together.
func WhenFree(ctx context.Context, work func(context.Context) error) error {
	for start := time.Now(); ; {
		err := work(ctx)
		if !errors.Is(err, journal.ErrLocked) || time.Since(start) > LockWait || !pause.For(ctx, lockRetry/2+rand.N(lockRetry)) {
			return err
		}
	}
}
