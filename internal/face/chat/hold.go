package chat

import (
	"context"
	"errors"
	"sync"
	"time"

	"letopis/api/client"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/pause"
)

// One server of a cluster holds a bot. It has stopped, grace and all, before another finds the bot abandoned.
const (
	beatEvery    = time.Second
	giveUpAfter  = 6 * time.Second
	grace        = 2 * time.Second
	abandonAfter = 10 * time.Second
)

// hold runs the bot whenever no other server does, until the context ends.
func (b *bot) hold(ctx context.Context) {
	for b.take(ctx) {
		held, lose := context.WithCancel(ctx)
		var beating sync.WaitGroup
		if b.store.Shared() {
			beating.Go(func() { b.beat(held); lose() })
		}
		newShift(held, b).run()
		lose()
		beating.Wait()

		leaving, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
		if err := b.store.Release(leaving, b.name, b.holder); err != nil {
			b.log.Warn("the chat bot was not handed over", "error", err)
		}
		cancel()
	}
}

// take waits until the bot is free or abandoned. It goes by its own clock, since servers' clocks may differ.
func (b *bot) take(ctx context.Context) bool {
	var seen, abandoned uint64
	var since time.Time
	for said := ""; ctx.Err() == nil; pause.For(ctx, beatEvery) {
		revision, err := b.store.Hold(ctx, b.name, b.holder, abandoned, func(s *chatstore.Bot) { s.State = client.ChatConnecting })
		switch {
		case err == nil:
			return true
		case ctx.Err() != nil, err.Error() == said:
		case errors.Is(err, chatstore.ErrHeld):
			b.log.Info("another server holds the chat bot, and this one stands by")
		default:
			b.log.Error("the chat bot cannot start", "error", err)
		}
		if said = err.Error(); revision != seen {
			seen, since = revision, time.Now()
		} else if time.Since(since) > abandonAfter {
			abandoned = seen
		}
	}
	return false
}

// beat returns when the bot can no longer be counted this server's.
func (b *bot) beat(ctx context.Context) {
	for last := time.Now(); pause.For(ctx, beatEvery); {
		asked := time.Now()
		bounded, cancel := context.WithDeadline(ctx, last.Add(giveUpAfter))
		_, err := b.store.Hold(bounded, b.name, b.holder, 0, func(*chatstore.Bot) {})
		cancel()
		if err == nil {
			last = asked
		} else if ctx.Err() == nil && (errors.Is(err, chatstore.ErrHeld) || time.Since(last) >= giveUpAfter) {
			b.log.Warn("this server no longer holds the chat bot", "error", err)
			return
		}
	}
}
