package campaign

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/decide/secrecy"
	"letopis/internal/game/odds"
	"letopis/internal/view/entries"
	"letopis/rules"
)

func (c *Campaign) preview(ctx context.Context, req Request) (told client.Entry, err error) {
	err = c.withAccess(ctx, func(ctx context.Context, a access.Access) error {
		d := c.newPreview(a)
		refusal := d.decideRequest(ctx, req)
		if q, is := errors.AsType[asked](refusal); is {
			told, err = d.answer(ctx, q)
		} else {
			told, err = d.show(ctx, refusal)
		}
		return err
	})
	return told, err
}

// newPreview starts a draft that never touches the next dice key. A line that needs it gets odds instead.
func (c *Campaign) newPreview(a access.Access) *draft {
	d := c.newDraft(a, uuid.Nil, drawBlanks)
	d.previewed, d.blind = true, a.Shown != a.Whole
	return d
}

// drawBlanks lets the rules finish. Nothing that follows from its faces is shown.
func drawBlanks(roll rules.Roll, _ bool) {
	for i, face := range roll.Faces {
		roll.Faces[i] = max(face, 1)
	}
}

// show tells a preview that has been decided, with that error.
func (d *draft) show(ctx context.Context, refusal error) (client.Entry, error) {
	simulated, err := d.simulate(ctx, refusal)
	if err != nil {
		return client.Entry{}, err
	}
	p, err := d.presenter(d.Access)
	if err != nil {
		return client.Entry{}, err
	}
	return entries.Of(p).Preview(simulated)
}

// simulate returns as much of what the draft would lead to as its author may learn.
func (d *draft) simulate(ctx context.Context, refusal error) (f entries.Simulated, err error) {
	if d.unsaid = errors.Is(refusal, secrecy.ErrUnsaid); d.unsaid {
		return d.veiled()
	} else if refusal != nil {
		return f, refusal
	}
	entry, err := d.seal()
	if err != nil {
		return f, err
	}
	if !d.IsGM() && len(entry.Sealed) > 0 && entry.Body.Play != nil {
		return d.veiled()
	}
	f.Stale, f.Warnings = d.stale, d.warnings
	if f.Entry, f.After, f.Revised, err = d.Shown.Simulate(entry); err != nil || !d.drew {
		return f, err
	}
	chances, err := d.odds(ctx)
	f.Odds, f.RolledFor, f.RolledOn = &chances, d.fresh.Question.Intent, &rules.State{Games: d.fresh.State.Games}
	return f, err
}

// veiled is the same whether or not a secret would stop the play.
func (d *draft) veiled() (entries.Simulated, error) {
	public, err := d.Shown.State()
	if err != nil {
		return entries.Simulated{}, err
	}
	q := d.fresh.Question
	return entries.Veiled(q.Seq, events.Body{Author: d.body.Author, Note: d.body.Note, Play: secrecy.PublicPreview(d.rules, public, q)}), nil
}

// odds go through every fall of the dice, and another fall might reach a secret sheet.
// So a player's are counted on the public state.
func (d *draft) odds(ctx context.Context) (odds.Odds, error) {
	if d.Shown == d.Whole {
		return odds.Of(ctx, d.rules, d.fresh.State, d.fresh.Question)
	}
	public, err := d.Shown.State()
	if err != nil {
		return odds.Odds{}, err
	}
	return odds.Of(ctx, d.rules, secrecy.WithStandIns(d.rules, public), d.fresh.Question)
}
