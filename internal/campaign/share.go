package campaign

import (
	"context"

	"letopis/events"
	"letopis/internal/post"
	"letopis/internal/view"
)

// Audience is who will read what a viewer takes away.
type Audience bool

// The audiences. Only a GM may ask for the second.
const (
	Everyone Audience = false
	GMOnly   Audience = true
)

// share is tell for what gets passed on: even a GM is told only what players see, unless they ask for more.
func share[T any](ctx context.Context, c *Campaign, audience Audience, ask func(*view.Teller) (T, error)) (told T, err error) {
	err = c.sit(ctx, func(s sitting) error {
		if audience == Everyone {
			s.member.Role, s.shown = events.Spectator, s.shown.Public()
		} else if !s.isGM() {
			return errOnlyGM
		}
		t, err := c.teller(s)
		if err == nil {
			told, err = ask(t)
		}
		return err
	})
	return told, err
}

// Post returns text to paste into a forum.
func (c *Campaign) Post(ctx context.Context, about post.Subject, o post.Options, audience Audience) (post.Post, error) {
	return share(ctx, c, audience, func(t *view.Teller) (post.Post, error) { return post.Write(t, about, o) })
}

// CSV returns the ledger or the roll history, whole or of one sheet, with links to a server at an origin.
func (c *Campaign) CSV(ctx context.Context, table post.Table, sheet, origin string, audience Audience) ([]byte, error) {
	return share(ctx, c, audience, func(t *view.Teller) ([]byte, error) { return post.CSV(t, table, sheet, origin) })
}

// Fairness returns how evenly the dice have fallen.
func (c *Campaign) Fairness(ctx context.Context, q view.FairnessQuery, audience Audience) (view.Fairness, error) {
	return share(ctx, c, audience, func(t *view.Teller) (view.Fairness, error) { return t.Fairness(q) })
}
