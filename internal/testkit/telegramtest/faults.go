package telegramtest

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

type faults struct {
	down, revoked, webhook, rival bool
	// troubled means that the bot may have been kept from answering a press.
	troubled  bool
	delays    map[string]time.Duration
	throttles map[string]throttle
	hold      *Hold
}

type throttle struct{ calls, seconds int }

// SetDown cuts every connection without a reply. People can still write, and their updates wait.
func (s *Server) SetDown(down bool) { s.change(func() { s.down, s.troubled = down, true }) }

// SetDelay holds back each call of a method, or of all for "", before it takes effect. A new delay lets go of those that are held.
func (s *Server) SetDelay(method string, d time.Duration) {
	s.change(func() { s.delays[method], s.troubled = d, true })
}

// SetRevoked makes the token a wrong one.
func (s *Server) SetRevoked(on bool) { s.change(func() { s.revoked, s.troubled = on, true }) }

// SetWebhook gives the bot a webhook of somebody else's.
func (s *Server) SetWebhook(on bool) { s.change(func() { s.webhook = on }) }

// SetRival has another program poll with the same token, which ends every poll that waits.
func (s *Server) SetRival(on bool) { s.change(func() { s.rival = on }) }

// Throttle answers the next calls of a method, such as "sendMessage", with 429 and so many seconds to wait.
func (s *Server) Throttle(method string, calls, seconds int) {
	s.change(func() { s.throttles[method], s.troubled = throttle{calls, seconds}, true })
}

func (s *Server) reached(ctx context.Context, method string) bool {
	current := func() time.Duration { return max(s.delays[""], s.delays[method]) }
	delay := current()
	slow, cancel := context.WithTimeout(ctx, delay)
	defer cancel()
	s.until(slow, func() bool { return s.down || current() != delay })
	return !s.down && (delay == 0 || ctx.Err() == nil)
}

// throttled uses up one of a method's refusals, if it has any.
func (s *Server) throttled(method string) (seconds int, refused bool) {
	t := s.throttles[method]
	s.throttles[method] = throttle{max(0, t.calls-1), t.seconds}
	return t.seconds, t.calls > 0
}

func tooMany(seconds int) response {
	r := refuse(http.StatusTooManyRequests, fmt.Sprintf("retry after %d", seconds))
	r.Parameters = map[string]int64{"retry_after": int64(seconds)}
	return r
}

// Hold stops the polls that would confirm an update, before they take effect.
type Hold struct {
	s               *Server
	caught, dropped bool
}

// HoldConfirmation makes the moment between recording and confirming last:
//
//	hold := tg.HoldConfirmation()
//	anna.Say("/r 2d6")
//	hold.Await()
//	kill(server)
//	hold.Drop()
//
// Call [Server.AwaitIdle] first if an earlier update may still be unconfirmed.
func (s *Server) HoldConfirmation() *Hold {
	h := &Hold{s: s}
	s.change(func() { s.hold, s.troubled = h, true })
	return h
}

// Await waits until the bot has tried to confirm.
func (h *Hold) Await() {
	h.s.t.Helper()
	h.s.await("a poll that confirms", func() bool { return h.caught })
}

// Release lets the held poll go on.
func (h *Hold) Release() { h.s.change(func() { h.s.hold = nil }) }

// Drop loses the held poll, so its updates come again. Later polls go through.
func (h *Hold) Drop() { h.s.change(func() { h.s.hold, h.dropped = nil, true }) }

func (s *Server) mayConfirm(ctx context.Context) bool {
	h := s.hold
	if h == nil {
		return true
	}
	h.caught = true
	s.wake()
	return s.until(ctx, func() bool { return s.hold != h || s.down }) && !h.dropped && !s.down
}
