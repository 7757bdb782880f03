package campaign

import (
	"context"
	"reflect"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/view"
	"letopis/internal/view/dicereport"
	"letopis/internal/view/post"
)

// Audience is who will read what a viewer takes away.
type Audience bool

// The audiences. Only a GM may ask for the second.
const (
	Everyone Audience = false
	GMOnly   Audience = true
)

// share is present for what gets passed on: even a GM is told only what players see, unless
// they ask for more. Omitted reports to a GM that asking would have given something else.
func share[T any](ctx context.Context, c *Campaign, audience Audience, ask func(context.Context, *view.Presenter) (T, error)) (told T, omitted bool, err error) {
	answer := func(ctx context.Context, a access.Access) (told T, err error) {
		p, err := c.presenter(a)
		if err != nil {
			return told, err
		}
		return ask(ctx, p)
	}
	err = c.withAccess(ctx, func(ctx context.Context, a access.Access) error {
		if audience == GMOnly && !a.IsGM() {
			return access.ErrOnlyGM
		}
		reader := a
		if audience == Everyone {
			reader.Member.Role, reader.Shown = events.Spectator, a.Shown.Public()
		}
		if told, err = answer(ctx, reader); err != nil || reader.Shown == a.Shown {
			return err
		}
		whole, err := answer(ctx, a)
		omitted = !reflect.DeepEqual(told, whole)
		return err
	})
	return told, omitted, err
}

// Post returns text to paste into a forum.
func (c *Campaign) Post(ctx context.Context, about post.Subject, o post.Options, audience Audience) (client.Post, error) {
	written, omitted, err := share(ctx, c, audience, func(ctx context.Context, p *view.Presenter) (client.Post, error) {
		return post.Write(ctx, p, about, o)
	})
	written.SecretsOmitted = omitted
	return written, err
}

// CSV returns rows of the ledger or of the roll history, with links to a server at an origin.
func (c *Campaign) CSV(ctx context.Context, rows client.CSVQuery, origin string, audience Audience) (client.CSVFile, error) {
	content, omitted, err := share(ctx, c, audience, func(_ context.Context, p *view.Presenter) ([]byte, error) { return post.CSV(p, rows, origin) })
	return client.CSVFile{Content: content, SecretsOmitted: omitted}, err
}

// Fairness returns how evenly the dice have fallen.
func (c *Campaign) Fairness(ctx context.Context, q client.FairnessQuery, audience Audience) (client.Fairness, error) {
	report, omitted, err := share(ctx, c, audience, func(_ context.Context, p *view.Presenter) (client.Fairness, error) {
		return dicereport.Of(p).Fairness(q)
	})
	report.SecretsOmitted = omitted
	return report, err
}
