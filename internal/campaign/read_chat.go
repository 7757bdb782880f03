package campaign

import (
	"context"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/internal/access"
	"letopis/internal/view"
	"letopis/internal/view/news"
	"letopis/rules"
)

// Heads returns each campaign's latest entry, without loading any.
func (e *Engine) Heads(ctx context.Context) (map[uuid.UUID]rules.Seq, error) {
	all, err := e.storage.Campaigns(ctx)
	heads := make(map[uuid.UUID]rules.Seq, len(all))
	for _, c := range all {
		heads[c.ID] = c.Head.Seq
	}
	return heads, err
}

// SeesSecrets reports whether the viewer reads anything that a spectator does not.
func (c *Campaign) SeesSecrets(ctx context.Context) (sees bool, err error) {
	err = c.withAccess(ctx, func(_ context.Context, a access.Access) error {
		sees = a.Shown.Public() != a.Shown
		return nil
	})
	return sees, err
}

// Commanded returns the entry that a command made, or 0.
func (c *Campaign) Commanded(ctx context.Context, command uuid.UUID) (seq rules.Seq, err error) {
	err = c.withAccess(ctx, func(_ context.Context, a access.Access) error {
		e, err := a.Whole.Commanded(command)
		if e != nil {
			seq = e.Seq
		}
		return err
	})
	return seq, err
}

// SceneNamed finds a scene by what was typed.
func (c *Campaign) SceneNamed(ctx context.Context, typed string) (id rules.ID, name string, err error) {
	name, err = present(ctx, c, func(p *view.Presenter) (string, error) {
		f, err := p.Filter(view.LogQuery{Scene: typed})
		id = f.Scene
		return p.SceneName(p.Now, id), err
	})
	return id, name, err
}

// Duties returns what waits for the viewer, and what has befallen them after an entry.
func (c *Campaign) Duties(ctx context.Context, after rules.Seq) (news.Duties, error) {
	return present(ctx, c, func(p *view.Presenter) (news.Duties, error) { return news.Of(p).Duties(after) })
}

// Feed returns the entries after one, in a scene or with zero in all, but for some that are known.
func (c *Campaign) Feed(ctx context.Context, after rules.Seq, scene rules.ID, known []rules.Seq) (news.Feed, error) {
	return present(ctx, c, func(p *view.Presenter) (news.Feed, error) { return news.Of(p).Feed(after, scene, known) })
}

// PlayersDebts returns what the players owe and may answer, as they see it, in a scene or with zero in all.
func (c *Campaign) PlayersDebts(ctx context.Context, scene rules.ID) ([]news.Debt, error) {
	owed, _, err := share(ctx, c, Everyone, func(_ context.Context, p *view.Presenter) ([]news.Debt, error) {
		return news.Of(p).PlayersDebts(scene)
	})
	return owed, err
}

// Offers returns what the viewer may still do about an entry.
func (c *Campaign) Offers(ctx context.Context, seq rules.Seq) ([]client.Offer, error) {
	return present(ctx, c, func(p *view.Presenter) ([]client.Offer, error) { return news.Of(p).Offers(seq) })
}

// Argument tells one that an offer leaves to the player.
func (c *Campaign) Argument(ctx context.Context, sheet string, action, name rules.Word) (news.Argument, error) {
	return present(ctx, c, func(p *view.Presenter) (news.Argument, error) { return news.Of(p).Argument(sheet, action, name), nil })
}
