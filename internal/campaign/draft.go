package campaign

import (
	"errors"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/line"
	"letopis/internal/ruling"
	"letopis/projections"
	"letopis/rules"
)

// draft is the next entry of a campaign, being written.
type draft struct {
	*Campaign
	reader  *projections.Reader
	command uuid.UUID
	body    events.Body

	draw func(rules.Roll, bool)
	// drew means that the entry's own key was used, for the question in fresh.
	drew  bool
	fresh *ruling.Asked
	stale []rules.Seq
}

func (c *Campaign) newDraft(r *projections.Reader, command uuid.UUID, draw func(rules.Roll, bool)) *draft {
	d := &draft{Campaign: c, reader: r, command: command}
	d.draw = func(roll rules.Roll, settled bool) {
		d.drew = true
		draw(roll, settled)
	}
	return d
}

// write makes a line into play, a ruling or a record.
func (d *draft) write(l line.Line) error {
	d.body.Note = l.Note
	if ruling.Is(l) {
		return d.rule(l)
	}
	st, err := d.reader.State()
	if err != nil {
		return err
	}
	command, err := l.Resolve(d.engine.registry, st)
	if err != nil {
		return err
	}
	d.body.Post = command.Post
	if command.Action.Decide == nil {
		return d.note(command)
	}
	return d.play(st, command.Intent, command.Dice)
}

func (d *draft) play(st *rules.State, in rules.Intent, entered []int64) error {
	q := rules.Question{Seq: d.reader.Head.Seq + 1, Intent: in, Dice: rules.Dice{Loose: entered, LooseSource: rules.Entered, Draw: d.draw}}
	verdict, err := d.engine.registry.Decide(st, q)
	d.body.Play = &events.Play{Intent: verdict.Intent, Given: verdict.Bound, Outcome: verdict.Outcome}
	d.fresh = &ruling.Asked{State: st, Question: q}
	return err
}

func (d *draft) rule(l line.Line) error {
	p, err := ruling.Bench{Registry: d.engine.registry, Reader: d.reader, Draw: d.draw}.Hear(l)
	d.body.Ruling, d.body.Play, d.body.Post, d.fresh, d.stale = &p.Ruling, p.Play, p.Post, p.Fresh, p.Stale
	return err
}

var errNothingDue = errors.New("the table owes no entry")

// followUp is the entry that the table makes by itself, such as a new round once all are done.
func (d *draft) followUp(after rules.Seq) error {
	st, err := d.reader.State()
	if err != nil {
		return err
	}
	for _, scene := range st.Scenes {
		in, due := d.engine.registry.FollowUp(st, scene.ID)
		if !due {
			continue
		}
		last, err := d.reader.Entry(after)
		if err != nil {
			return err
		}
		if last.Verb == "" && last.Scene == scene.ID {
			d.body.Author = events.Author{Table: true}
			return d.play(st, in, nil)
		}
	}
	return errNothingDue
}

func (d *draft) entry() (*events.Entry, error) {
	e, err := events.NewEntry(d.engine.header(d.reader.Campaign, d.command), d.body)
	if errors.Is(err, events.ErrTooLarge) && d.body.Ruling != nil {
		return nil, ruling.TooLarge()
	}
	return e, err
}
