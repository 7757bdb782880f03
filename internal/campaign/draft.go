package campaign

import (
	"errors"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/decide/record"
	"letopis/internal/decide/ruling"
	"letopis/internal/decide/secrecy"
	"letopis/internal/game/line"
	"letopis/internal/intake/forum"
	"letopis/rules"
)

// draft is the next entry of a campaign, being written.
type draft struct {
	*Campaign
	sitting
	command uuid.UUID
	body    events.Body

	draw func(rules.Roll, bool)
	// drew means that the entry's own key was used, for the question in fresh.
	drew  bool
	fresh *ruling.Asked
	// stale and warnings are a ruling's. Previewed means that its author sees them before it is recorded.
	stale     []rules.Seq
	warnings  []rules.Message
	previewed bool
	// owed means that the table will owe an entry of its own after this one.
	owed bool
}

func (c *Campaign) newDraft(s sitting, command uuid.UUID, draw func(rules.Roll, bool)) *draft {
	d := &draft{Campaign: c, sitting: s, command: command}
	d.body.Author = events.Author{Member: s.member.ID, Name: s.member.Name}
	d.draw = func(roll rules.Roll, settled bool) {
		d.drew = true
		draw(roll, settled)
	}
	return d
}

// write makes a line into play, a ruling or a record. Names are looked up in what
// the author may see, so that neither a match nor a suggestion gives a secret away.
func (d *draft) write(l line.Line) error {
	d.body.Note = l.Note
	switch {
	case d.member.Role == events.Spectator:
		return errOnlyWatches
	case ruling.Is(l) && d.isGM():
		return d.rule(l)
	case ruling.Is(l) && !l.Is(rules.Word(events.Void)):
		return errOnlyGMRules
	}
	st, err := d.shown.State()
	if err != nil {
		return err
	}
	command, err := l.Resolve(d.engine.registry, st)
	if err != nil {
		return err
	}
	d.body.Post = command.Post
	named := command.Intent.Args[ruling.EntryParam().Name]
	if ruling.Is(l) || command.Action.Name == record.Undo {
		return d.takeBack(named.Entry())
	}
	switch err := d.permit(st, command); {
	case err != nil:
		return err
	case command.Action.Name == record.Accept:
		return d.accept(named.Entry())
	case command.Action.Decide == nil:
		return d.clerk().Draft(command, &d.body)
	}
	err = d.play(command)
	if err != nil && d.shown != d.whole && d.fresh != nil {
		return secrecy.Refusal(d.engine.registry, st, d.fresh.Question, err)
	}
	return err
}

func (d *draft) play(command line.Command) error {
	st, err := d.whole.State()
	if err != nil {
		return err
	}
	q := rules.Question{Seq: d.whole.Head.Seq + 1, Intent: command.Intent}
	if q.Dice, err = forum.Dice(d.whole, command, rules.Entered, 0); err != nil {
		return err
	}
	if q.Dice.Draw = d.draw; d.body.Note == "" && len(command.Forum) > 0 {
		d.body.Note = command.Forum[0].Tag.Reason
	}
	verdict, err := d.engine.registry.Decide(st, q)
	d.body.Play = &events.Play{Intent: verdict.Intent, Given: verdict.Bound, Outcome: verdict.Outcome}
	d.fresh = &ruling.Asked{State: st, Question: q}
	if err == nil {
		_, d.owed = d.engine.registry.FollowUp(verdict.State, verdict.Outcome.Scene)
	}
	return err
}

func (d *draft) rule(l line.Line) error {
	p, err := ruling.Bench{Registry: d.engine.registry, Reader: d.whole, Draw: d.draw, Previewed: d.previewed}.Hear(l)
	d.body.Ruling, d.body.Play, d.body.Post = &p.Ruling, p.Play, p.Post
	d.fresh, d.stale, d.warnings = p.Fresh, p.Stale, p.Warnings
	return err
}

var errNothingDue = errors.New("the table owes no entry")

// followUp is the entry that the table makes by itself, such as a new round once all are done.
func (d *draft) followUp(after rules.Seq) error {
	st, err := d.whole.State()
	if err != nil {
		return err
	}
	for _, scene := range st.Scenes {
		in, due := d.engine.registry.FollowUp(st, scene.ID)
		if !due {
			continue
		}
		last, err := d.whole.Entry(after)
		if err != nil {
			return err
		}
		if last.Verb == "" && last.Scene == scene.ID {
			d.body.Author = events.Author{Table: true}
			return d.play(line.Command{Intent: in})
		}
	}
	return errNothingDue
}

func (d *draft) entry() (*events.Entry, error) {
	public, sealed, err := secrecy.Seal(d.engine.registry, d.whole, d.body)
	if err != nil {
		return nil, err
	}
	e, err := events.NewEntry(d.engine.header(d.whole.Campaign, d.command), public, sealed...)
	if errors.Is(err, events.ErrTooLarge) && d.body.Ruling != nil {
		return nil, ruling.TooLarge()
	}
	return e, err
}
