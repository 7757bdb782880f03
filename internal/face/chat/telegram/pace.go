package telegram

import (
	"context"
	"errors"
	"sync"
	"time"

	"letopis/internal/access/chatstore"
	"letopis/internal/face/chat"
)

// Telegram's published limits, in messages.
const (
	chatPerSecond  = 1
	groupPerMinute = 20
	botPerSecond   = 30
)

// window has a slot for each message that a limit allows. A slot is freed a while after the reply has come,
// so no delay on the way can bring two messages closer together than the limit lets them be.
type window chan struct{}

func (w window) take(ctx context.Context) bool {
	select {
	case w <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

func (w window) freeAfter(d time.Duration) { time.AfterFunc(d, func() { <-w }) }

// lane holds the limits of one chat, which its topics share.
type lane struct {
	second, minute window
	users          int
}

type pace struct {
	overall window
	mu      sync.Mutex
	lanes   map[chatstore.ChatID]*lane
}

// newPace sends nothing for a second, since the process before a restart may just have.
func newPace() *pace {
	p := &pace{overall: make(window, botPerSecond), lanes: map[chatstore.ChatID]*lane{}}
	for range botPerSecond {
		p.overall <- struct{}{}
		p.overall.freeAfter(time.Second)
	}
	return p
}

// run calls send when every limit allows it. The shared limit comes last, so a chat that waits holds up no other.
func (p *pace) run(ctx context.Context, place chatstore.Place, send func() error) error {
	l, rest := p.enter(place.Chat), time.Second
	defer func() { time.AfterFunc(max(rest, time.Minute), func() { p.leave(place.Chat) }) }()
	if !l.second.take(ctx) {
		return ctx.Err()
	}
	defer func() { l.second.freeAfter(rest) }()
	if !place.Private {
		if !l.minute.take(ctx) {
			return ctx.Err()
		}
		defer l.minute.freeAfter(time.Minute)
	}
	if !p.overall.take(ctx) {
		return ctx.Err()
	}
	defer p.overall.freeAfter(time.Second)
	err := send()
	if failure, ok := errors.AsType[*chat.Failure](err); ok {
		rest = max(rest, failure.Wait) // the chat's other topics have to wait too
	}
	return err
}

func (p *pace) enter(c chatstore.ChatID) *lane {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.lanes[c] == nil {
		p.lanes[c] = &lane{second: make(window, chatPerSecond), minute: make(window, groupPerMinute)}
	}
	p.lanes[c].users++
	return p.lanes[c]
}

// leave forgets a chat once no message counts against it.
func (p *pace) leave(c chatstore.ChatID) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.lanes[c].users--; p.lanes[c].users == 0 {
		delete(p.lanes, c)
	}
}
