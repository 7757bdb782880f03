package chat

import (
	"cmp"
	"errors"
	"time"

	"letopis/api/client"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/pause"
)

// setback is what a failed connection means, and the range of the waits before the next.
type setback struct {
	state       client.ChatState
	advice      string
	least, most time.Duration
}

var (
	outOfReach = setback{client.ChatUnreachable, "the chat service is out of reach", time.Second, 30 * time.Second}
	setbacks   = map[FailureKind]setback{
		BadToken:     {client.ChatBadToken, "the chat bot's token is wrong: set the right one and restart", time.Minute, time.Hour},
		SecondPoller: {client.ChatSecondPoller, "another program polls with the chat bot's token: stop one of the two", 5 * time.Second, 5 * time.Minute},
		HasWebhook:   {client.ChatWebhook, "the chat bot has a webhook: delete it, or use another bot", 30 * time.Second, 5 * time.Minute},
	}
)

// steady is how long a connection must last for its end to count as a first failure.
const steady = time.Minute

// listen keeps the service connected.
func (s *shift) listen() {
	for wait := time.Duration(0); pause.For(s.ctx, wait); {
		began := time.Now()
		err := s.service.Listen(s.ctx, s)
		if s.ctx.Err() != nil {
			return
		}
		met, asked := outOfReach, time.Duration(0)
		if f, known := errors.AsType[*Failure](err); known {
			met, asked = cmp.Or(setbacks[f.Kind], met), f.Wait
		}
		if time.Since(began) > steady {
			wait = 0
		}
		if wait = max(asked, longer(wait, met.least, met.most)); s.note(met.state, Bot{}) {
			s.log.Error(met.advice, "error", err, "retry_in", wait.String())
		}
	}
}

// Connected implements [Inbox].
func (s *shift) Connected(who Bot) {
	if s.note(client.ChatConnected, who) {
		s.log.Info("the chat bot is connected", "bot", who.Name)
	}
	s.greet()
}

// note stores the bot's state for the web table, and reports whether that is news.
func (s *shift) note(state client.ChatState, who Bot) (changed bool) {
	s.noting.Lock()
	defer s.noting.Unlock()
	if changed = state != s.state; changed || s.unstored {
		_, err := s.store.Hold(s.ctx, s.name, s.holder, 0, func(b *chatstore.Bot) { b.State, b.Identity = state, cmp.Or(who, b.Identity) })
		s.state, s.unstored = state, err != nil
	}
	return changed
}
