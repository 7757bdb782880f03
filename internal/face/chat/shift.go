package chat

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"letopis/api/client"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/fault"
	"letopis/internal/base/pause"
)

// shift is a bot for as long as this server holds it. All that it owes is on disk, so the next one takes up where it stops.
type shift struct {
	*bot
	ctx     context.Context
	working sync.WaitGroup

	// connected closes with greet. Until then nothing is sent, since a wrong token would fail every message.
	connected chan struct{}
	greet     func()
	noting    sync.Mutex
	state     client.ChatState
	unstored  bool
	// failing means that the last message did not go out, and that the log has said so.
	failing atomic.Bool

	mu    sync.Mutex
	lanes map[chatstore.Place]*lane
}

// lane keeps one place in order, and keeps it from holding up any other.
type lane struct {
	// tasks start with those that are answered and wait to be sent. Received counts all that there have been.
	tasks    []*task
	received int
	// Lines are recorded by one worker and told by another, so a service that is slow to take messages delays no write.
	answering, sending worker
	// alarm is when to look for news again though nothing has changed, and no news goes out before gathering.
	alarm, gathering time.Time
}

type worker struct{ busy, again bool }

func newShift(ctx context.Context, b *bot) *shift {
	s := &shift{bot: b, ctx: ctx, connected: make(chan struct{}), lanes: map[chatstore.Place]*lane{}}
	s.greet = sync.OnceFunc(func() { close(s.connected) })
	return s
}

func (s *shift) run() {
	defer s.working.Wait()
	if s.persist("the chat's unfinished messages cannot be read", s.resume) {
		s.working.Go(s.watch)
		s.listen()
	}
}

// persist repeats work until it succeeds, which it reports, or the shift ends. Only the first failure is logged.
func (s *shift) persist(trouble string, work func() error) bool {
	for wait := time.Duration(0); ; {
		err := fault.Guard(work)
		if err == nil {
			return true
		}
		if wait == 0 && s.ctx.Err() == nil {
			s.log.Error(trouble, "error", err)
		}
		if wait = longer(wait, time.Second, 30*time.Second); !pause.For(s.ctx, wait) {
			return false
		}
	}
}

// inLane does quick work on a place's lane, which exists only while there is something to remember.
func (s *shift) inLane(place chatstore.Place, work func(*lane)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	l := s.lanes[place]
	if l == nil {
		l = new(lane)
		s.lanes[place] = l
	}
	if work(l); len(l.tasks) == 0 && !l.answering.busy && !l.sending.busy && l.alarm.IsZero() && time.Now().After(l.gathering) {
		delete(s.lanes, place)
	}
}

// rouse has a worker of a lane do its job once more. It is called within [shift.inLane].
func (s *shift) rouse(place chatstore.Place, w *worker, job func(chatstore.Place)) {
	if w.again = true; w.busy || s.ctx.Err() != nil {
		return
	}
	w.busy = true
	s.working.Go(func() {
		for again := true; again; {
			s.inLane(place, func(*lane) { again, w.busy, w.again = w.again, w.again, false })
			if again {
				job(place)
			}
		}
	})
}

// laneNow returns a copy, whose tasks are not to be read.
func (s *shift) laneNow(place chatstore.Place) (now lane) {
	s.inLane(place, func(l *lane) { now = *l })
	return now
}

// first returns a lane's first task that passes a test, or nil.
func (s *shift) first(place chatstore.Place, test func(*task) bool) (t *task) {
	s.inLane(place, func(l *lane) {
		if i := slices.IndexFunc(l.tasks, test); i >= 0 {
			t = l.tasks[i]
		}
	})
	return t
}
