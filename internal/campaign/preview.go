package campaign

import (
	"context"
	"encoding/json"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/fault"
	"letopis/internal/line"
	"letopis/internal/odds"
	"letopis/internal/text"
	"letopis/internal/view"
	"letopis/projections"
	"letopis/rules"
)

// preview never touches the next dice key. A line that needs it gets odds instead.
func (c *Campaign) preview(ctx context.Context, l line.Line) (told view.Entry, err error) {
	err = c.engine.read(ctx, c.id, func(r *projections.Reader) error {
		d := c.newDraft(r, uuid.Nil, drawBlanks)
		if err := d.write(l); err != nil {
			return err
		}
		foreseen, digest, err := d.foresee()
		if err != nil {
			return err
		}
		t, err := view.NewTeller(c.engine.registry, r, c.viewer.Lang)
		if err != nil {
			return err
		}
		if !d.drew {
			told, err = t.Preview(foreseen)
			told.Digest = digest
			return err
		}
		chances, err := odds.Of(c.engine.registry, d.fresh.State, d.fresh.Question)
		if err == nil {
			told, err = t.Chances(foreseen.Entry, d.fresh.Question.Intent, chances)
		}
		return err
	})
	return told, err
}

// drawBlanks lets the rules finish. Nothing that follows from its faces is shown.
func drawBlanks(roll rules.Roll, _ bool) {
	for i, face := range roll.Faces {
		roll.Faces[i] = max(face, 1)
	}
}

// foresee returns what the draft would lead to, and a digest of that.
func (d *draft) foresee() (f view.Foreseen, digest events.Hash, err error) {
	entry, err := d.entry()
	if err != nil {
		return f, "", err
	}
	f.Stale = d.stale
	if f.Entry, f.After, f.Revised, err = d.reader.Foresee(entry); err != nil {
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
	if d.drew {
		return fault.Invalid(cannotExpect)
	}
	_, digest, err := d.foresee()
	if err == nil && digest != previewed {
		return fault.Conflict(changedSince)
	}
	return err
}
