package campaign

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/secrecy"
	"letopis/internal/game/line"
	"letopis/internal/game/odds"
	"letopis/internal/view/entries"
	"letopis/rules"
)

func (c *Campaign) preview(ctx context.Context, l line.Line) (told client.Entry, err error) {
	err = c.sit(ctx, func(s sitting) error {
		told, err = c.previewAt(s, func(d *draft) error { return d.write(l) })
		return err
	})
	return told, err
}

// previewAt never touches the next dice key. A line that needs it gets odds instead.
func (c *Campaign) previewAt(s sitting, write func(*draft) error) (client.Entry, error) {
	foreseen, err := c.newDraft(s, uuid.Nil, drawBlanks).foresee(write)
	if err != nil {
		return client.Entry{}, err
	}
	p, err := c.presenter(s)
	if err != nil {
		return client.Entry{}, err
	}
	return entries.Of(p).Preview(foreseen)
}

// drawBlanks lets the rules finish. Nothing that follows from its faces is shown.
func drawBlanks(roll rules.Roll, _ bool) {
	for i, face := range roll.Faces {
		roll.Faces[i] = max(face, 1)
	}
}

// foresee writes the draft, and returns as much of what it would lead to as its author may learn.
func (d *draft) foresee(write func(*draft) error) (f entries.Foreseen, err error) {
	d.previewed = true
	if err := write(d); errors.Is(err, secrecy.ErrUnsaid) {
		return d.foretell()
	} else if err != nil {
		return f, err
	}
	entry, err := d.entry()
	if err != nil {
		return f, err
	}
	if !d.isGM() && len(entry.Sealed) > 0 && entry.Body.Play != nil {
		return d.foretell()
	}
	f.Stale, f.Warnings = d.stale, d.warnings
	if f.Entry, f.After, f.Revised, err = d.shown.Foresee(entry); err != nil || !d.drew {
		return f, err
	}
	chances, err := d.odds()
	f.Odds, f.RolledFor = &chances, d.fresh.Question.Intent
	return f, err
}

// foretell is the same whether or not a secret would stop the play.
func (d *draft) foretell() (entries.Foreseen, error) {
	public, err := d.shown.State()
	if err != nil {
		return entries.Foreseen{}, err
	}
	q := d.fresh.Question
	return entries.Veiled(q.Seq, events.Body{Author: d.body.Author, Note: d.body.Note, Play: secrecy.Foretell(d.engine.registry, public, q)}), nil
}

// odds go through every fall of the dice, and another fall might reach a secret sheet.
// So a player's are counted on the public state.
func (d *draft) odds() (odds.Odds, error) {
	if d.shown == d.whole {
		return odds.Of(d.ctx, d.engine.registry, d.fresh.State, d.fresh.Question)
	}
	public, err := d.shown.State()
	if err != nil {
		return odds.Odds{}, err
	}
	return odds.Of(d.ctx, d.engine.registry, secrecy.WithStandIns(d.engine.registry, public), d.fresh.Question)
}

var (
	// ErrChanged refuses a line that would no longer do what its author was shown.
	ErrChanged = fault.Conflict(text.Say("its consequences have changed since the preview; preview it again",
		"после предпросмотра последствия изменились; посмотрите ещё раз"))
	// ErrOnlyOdds refuses the digest of an outcome for a line whose preview has none.
	ErrOnlyOdds = fault.Invalid(text.Say(
		"this line rolls new dice or touches a secret, so a preview can fix only its odds; preview it again",
		"эта строка бросает новые кубики или затрагивает тайну, поэтому предпросмотр закрепляет только шансы; посмотрите ещё раз"))
)

// checkShown compares a request with a new preview of it, never with its real draft. Otherwise a caller
// could keep asking until the dice gave the digest that they wanted, or test a guess at a secret.
func (c *Campaign) checkShown(s sitting, req Request) error {
	if req.Seen != 0 && req.Seen != s.whole.Head.Seq {
		return ErrChanged
	}
	if req.Expect == "" {
		return nil
	}
	switch now, err := c.previewAt(s, func(d *draft) error { return d.write(req.Line) }); {
	case err != nil:
		return err
	case now.Odds != nil && !entries.IsOfOdds(req.Expect):
		return ErrOnlyOdds
	case now.Expect() != req.Expect:
		return ErrChanged
	default:
		return nil
	}
}
