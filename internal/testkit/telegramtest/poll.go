package telegramtest

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"
)

const (
	maxBatch = 100
	// farAhead is how far past the newest update an offset may be before Telegram ignores it.
	farAhead = 10
)

type queue struct {
	updates    []*queued
	nextUpdate int64
	// allowed lasts from one poll to the next, and is empty for every kind.
	allowed   []string
	poller    *poller
	conflicts int
	unseen    []string
}

type queued struct {
	wireUpdate
	delivered bool
}

// poller is the one poll that may wait.
type poller struct{ timedOut bool }

type pollParams struct {
	Offset  int64    `json:"offset"`
	Limit   int      `json:"limit"`
	Timeout int      `json:"timeout"`
	Allowed []string `json:"allowed_updates"`
}

func (s *Server) enqueue(kind string, u wireUpdate) {
	if len(s.allowed) == 0 || slices.Contains(s.allowed, kind) {
		u.ID = s.nextUpdate
		s.nextUpdate++
		s.updates = append(s.updates, &queued{wireUpdate: u})
	}
}

func (s *Server) getUpdates(ctx context.Context, p pollParams) response {
	if s.webhook {
		return refuse(http.StatusConflict, "can't use getUpdates method while webhook is active; use deleteWebhook to delete the webhook first")
	}
	if p.Offset < 0 || p.Limit < 0 || p.Limit > maxBatch || p.Timeout < 0 {
		return s.badRequest("getUpdates: out of range, or dropping updates unread: %+v", p)
	}
	if len(s.updates) > 0 && s.updates[0].ID < p.Offset && !s.mayConfirm(ctx) {
		return response{}
	}
	if p.Allowed != nil {
		s.allowed = p.Allowed
	}
	s.confirm(p.Offset)
	if len(s.updates) == 0 && p.Timeout > 0 {
		if ending := s.longPoll(ctx, time.Duration(p.Timeout)*time.Second); !ending.OK {
			return ending
		}
		s.confirm(p.Offset)
	}
	batch := s.updates[:min(len(s.updates), cmp.Or(p.Limit, maxBatch))]
	for _, u := range batch {
		u.delivered = true
	}
	return ok(append([]*queued{}, batch...))
}

func (s *Server) confirm(offset int64) {
	for len(s.updates) > 0 && s.updates[0].ID < offset && offset <= s.nextUpdate+farAhead {
		u := s.updates[0]
		if !u.delivered {
			s.violations = append(s.violations, fmt.Sprintf("offset %d confirms update %d, which was never delivered", offset, u.ID))
		}
		if u.Press != nil {
			s.presses[u.Press.ID].confirmed = true
		}
		s.updates = s.updates[1:]
	}
}

func (s *Server) longPoll(ctx context.Context, timeout time.Duration) response {
	me := &poller{}
	s.poller = me
	s.wake()
	waiting, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	s.until(waiting, func() bool {
		return len(s.updates) > 0 || s.poller != me || me.timedOut || s.rival || s.webhook || s.down || s.revoked
	})
	ousted := s.poller != me
	if !ousted {
		s.poller = nil
	}
	switch {
	case ctx.Err() != nil, s.down:
		return response{}
	case s.revoked:
		return refuse(http.StatusUnauthorized, "")
	case s.webhook:
		return refuse(http.StatusConflict, "terminated by setWebhook request")
	case ousted, s.rival:
		s.conflicts++
		return refuse(http.StatusConflict, "terminated by other getUpdates request; make sure that only one bot instance is running")
	}
	return response{OK: true}
}

// Conflicts counts the polls that another poll has ended.
func (s *Server) Conflicts() int { return read(s, func() int { return s.conflicts }) }

// Unconfirmed counts the updates that a new poller would get.
func (s *Server) Unconfirmed() int { return read(s, func() int { return len(s.updates) }) }

// AwaitIdle waits until the bot has confirmed everything and is polling for more.
func (s *Server) AwaitIdle() {
	s.t.Helper()
	s.await("a poll with nothing left to confirm", func() bool { return len(s.updates) == 0 && s.poller != nil && !s.poller.timedOut })
}

// IdleWeek lets a poll come back empty, and then gives the next update the id of an earlier one.
func (s *Server) IdleWeek() {
	s.t.Helper()
	s.AwaitIdle()
	s.change(func() {
		if s.poller != nil {
			s.poller.timedOut = true
		}
	})
	s.AwaitIdle()
	s.change(func() { s.nextUpdate-- })
}
