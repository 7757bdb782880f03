package telegramtest

import (
	"fmt"
	"math"
	"time"
)

// allowance is so many messages in any stretch of some length.
type allowance struct {
	messages int
	span     time.Duration
}

var (
	// Telegram asks for one a second and lets a short burst pass. One extra is what a restarted bot may send.
	perChat  = allowance{3, 2 * time.Second}
	perGroup = allowance{20, time.Minute}
	perBot   = allowance{30, time.Second}
)

func (a allowance) wait(sent []time.Time, now time.Time) time.Duration {
	if len(sent) < a.messages {
		return 0
	}
	return sent[len(sent)-a.messages].Add(a.span).Sub(now)
}

// limit counts a message, or refuses it.
func (s *Server) limit(r *room, now time.Time) response {
	wait := max(r.quietUntil.Sub(now), perChat.wait(r.sent, now), perBot.wait(s.sent, now))
	if r.Type != "private" {
		wait = max(wait, perGroup.wait(r.sent, now))
	}
	if wait > 0 {
		s.violations = append(s.violations, fmt.Sprintf("a message to chat %d came %s too soon", r.ID, wait))
		return tooMany(int(math.Ceil(wait.Seconds())))
	}
	if seconds, refused := s.throttled("sendMessage"); refused {
		r.quietUntil = now.Add(time.Duration(seconds) * time.Second)
		return tooMany(seconds)
	}
	r.sent, s.sent = append(r.sent, now), append(s.sent, now)
	return response{}
}
