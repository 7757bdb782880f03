package campaign

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/fault"
	"letopis/internal/line"
	"letopis/internal/odds"
	"letopis/internal/secrecy"
	"letopis/internal/text"
	"letopis/internal/view"
	"letopis/rules"
)

func (c *Campaign) preview(ctx context.Context, l line.Line) (told view.Entry, err error) {
	err = c.sit(ctx, func(s sitting) error {
		told, err = c.previewAt(s, func(d *draft) error { return d.write(l) })
		return err
	})
	return told, err
}

// previewAt never touches the next dice key. A line that needs it gets odds instead.
func (c *Campaign) previewAt(s sitting, write func(*draft) error) (view.Entry, error) {
	d := c.newDraft(s, uuid.Nil, drawBlanks)
	t, err := c.teller(s)
	if err != nil {
		return view.Entry{}, err
	}
	if err := write(d); errors.Is(err, secrecy.ErrUnsaid) {
		return d.foretell(t)
	} else if err != nil {
		return view.Entry{}, err
	}
	entry, err := d.entry()
	if err != nil {
		return view.Entry{}, err
	}
	if d.veiled(entry) {
		return d.foretell(t)
	}
	foreseen, digest, err := d.foresee(entry)
	if err != nil {
		return view.Entry{}, err
	}
	if !d.drew {
		told, err := t.Preview(foreseen)
		told.Digest = digest
		return told, err
	}
	chances, err := d.odds()
	if err != nil {
		return view.Entry{}, err
	}
	return t.Chances(foreseen.Entry, d.fresh.Question.Intent, chances)
}

// veiled reports that the author may not learn in advance what a play would do.
func (d *draft) veiled(e *events.Entry) bool {
	return !d.isGM() && len(e.Sealed) > 0 && e.Body.Play != nil
}

// foretell is the same whether or not a secret would stop the play.
func (d *draft) foretell(t *view.Teller) (view.Entry, error) {
	public, err := d.shown.State()
	if err != nil {
		return view.Entry{}, err
	}
	q := d.fresh.Question
	return t.Veiled(q.Seq, events.Body{Author: d.body.Author, Note: d.body.Note, Play: secrecy.Foretell(d.engine.registry, public, q)})
}

// odds go through every fall of the dice, and another fall might reach a secret sheet.
// So a player's are counted on the public state.
func (d *draft) odds() (odds.Odds, error) {
	if d.shown == d.whole {
		return odds.Of(d.engine.registry, d.fresh.State, d.fresh.Question)
	}
	public, err := d.shown.State()
	if err != nil {
		return odds.Odds{}, err
	}
	return odds.Of(d.engine.registry, secrecy.WithStandIns(d.engine.registry, public), d.fresh.Question)
}

// drawBlanks lets the rules finish. Nothing that follows from its faces is shown.
func drawBlanks(roll rules.Roll, _ bool) {
	for i, face := range roll.Faces {
		roll.Faces[i] = max(face, 1)
	}
}

// foresee returns what the draft would lead to, and a digest of that.
func (d *draft) foresee(entry *events.Entry) (f view.Foreseen, digest events.Hash, err error) {
	f.Stale = d.stale
	if f.Entry, f.After, f.Revised, err = d.shown.Foresee(entry); err != nil {
		return f, "", err
	}
	consequences, err := json.Marshal([]any{d.body.Ruling, f.Entry.Intent, f.Entry.Outcome.Facts, f.Entry.Changes, f.Entry.Consequences})
	return f, events.HashOf(consequences), err
}

var (
	changedSince = text.Say("its consequences have changed since the preview; preview it again",
		"после предпросмотра последствия изменились; посмотрите ещё раз")
	cannotExpect = text.Say("this line rolls new dice, so no preview can fix its consequences",
		"эта строка бросает новые кубики, поэтому предпросмотр не может закрепить её последствия")
)

// expect refuses a draft with new dice whatever they show. Otherwise a caller could
// keep asking until the dice gave the digest that they wanted.
func (d *draft) expect(previewed events.Hash) error {
	if previewed == "" {
		return nil
	}
	entry, err := d.entry()
	if err != nil {
		return err
	}
	if d.veiled(entry) { // any other answer would confirm a guess at a secret
		return secrecy.ErrUnsaid
	}
	if d.drew {
		return fault.Invalid(cannotExpect)
	}
	_, digest, err := d.foresee(entry)
	if err == nil && digest != previewed {
		return fault.Conflict(changedSince)
	}
	return err
}
