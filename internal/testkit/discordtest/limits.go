package discordtest

import (
	"math"
	"net/http"
	"slices"
	"strconv"
	"time"
)

type limits struct {
	perWindow int
	window    time.Duration
	buckets   map[string]*bucket
	overall   rolling
	// A call may be on its way when a global 429 is sent, so the bot is held to that only from pausedFrom.
	pausedFrom, pausedUntil time.Time
}

type bucket struct {
	left  int
	reset time.Time
	// told says that the bot has been told that none is left.
	told bool
}

// rolling has the times of recent calls.
type rolling []time.Time

func (r *rolling) add(window time.Duration) int {
	*r = append(slices.DeleteFunc(*r, func(t time.Time) bool { return time.Since(t) > window }), time.Now())
	return len(*r)
}

// Limit sets how often one route may be called for one channel or interaction. At first it is five times a second.
// Discord publishes no such number, so a bot must go by the headers.
func (s *Server) Limit(calls int, window time.Duration) {
	s.do(func() { s.perWindow, s.window = calls, window })
}

// newcomer forgets what the bot was told, since one that starts a session may be another process.
func (s *Server) newcomer() {
	for _, b := range s.buckets {
		b.told = false
	}
	s.pausedFrom = s.pausedUntil
}

// limit counts a call, and returns a 429 if it is one too many.
func (s *Server) limit(c call, r route) *reply {
	now := time.Now()
	if r.asBot && now.Before(s.pausedUntil) {
		if now.After(s.pausedFrom) {
			s.violate("%s during a global rate limit", c.Pattern)
		}
		return tooMany(c.header, s.pausedUntil.Sub(now), true)
	}
	if r.asBot && s.overall.add(time.Second) > 50 {
		s.violate("over 50 calls in a second")
		return tooMany(c.header, time.Second, true)
	}
	key := c.Method + c.URL.Path
	b := s.buckets[key]
	if b == nil || !now.Before(b.reset) {
		b = &bucket{left: s.perWindow, reset: now.Add(s.window)}
		s.buckets[key] = b
	}
	if b.told {
		s.violate("%s before its rate limit was reset", c.Pattern)
	}
	if r.writes && s.refusals > 0 {
		s.refusals--
		if s.global && r.asBot {
			s.pausedFrom, s.pausedUntil = now.Add(250*time.Millisecond), now.Add(s.retryAfter)
			return tooMany(c.header, s.retryAfter, true)
		}
		b.left, b.reset = 0, now.Add(s.retryAfter)
	}
	allowed := b.left > 0
	b.left = max(b.left-1, 0)
	b.told = b.left == 0
	c.header.Set("X-RateLimit-Limit", strconv.Itoa(s.perWindow))
	c.header.Set("X-RateLimit-Remaining", strconv.Itoa(b.left))
	c.header.Set("X-RateLimit-Reset", strconv.FormatFloat(float64(b.reset.UnixMilli()+1)/1000, 'f', 3, 64))
	c.header.Set("X-RateLimit-Reset-After", strconv.FormatFloat(roundUp(b.reset.Sub(now)), 'f', 3, 64))
	c.header.Set("X-RateLimit-Bucket", strconv.Quote(c.Pattern))
	if !allowed {
		return tooMany(c.header, b.reset.Sub(now), false)
	}
	return nil
}

// roundUp gives seconds, to the millisecond.
func roundUp(d time.Duration) float64 {
	return float64((d + time.Millisecond - 1).Milliseconds()) / 1000
}

func tooMany(header http.Header, wait time.Duration, global bool) *reply {
	header.Set("Retry-After", strconv.Itoa(int(math.Ceil(wait.Seconds()))))
	header.Set("X-RateLimit-Scope", "user")
	if global {
		header.Set("X-RateLimit-Global", "true")
		header.Set("X-RateLimit-Scope", "global")
	}
	return &reply{http.StatusTooManyRequests, object{"message": "You are being rate limited.", "retry_after": roundUp(wait), "global": global}}
}
