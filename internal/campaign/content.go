package campaign

import (
	"context"
	"errors"
	"slices"
	"time"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/view/entries"
	"letopis/rules"
	tablerules "letopis/rules/table"
)

// content is what a write records: a line, the table's own entry, an invitation or a file.
type content interface {
	// fingerprint tells a retry from another request with the same command id.
	fingerprint() string
	// decide fills in the draft, or refuses.
	decide(ctx context.Context, d *draft) error
}

// typedLine is the content of [Campaign.Do].
type typedLine struct {
	Request
	owesFollowUp bool
}

// fingerprint goes by the words as typed, since what they mean may change between a request and its retry.
func (t *typedLine) fingerprint() string {
	if t.gameFile != "" {
		return fingerprint(rules.AddGame, []byte(t.gameFile), t.words())
	}
	if t.Propose {
		return "proposed\n" + t.words()
	}
	return t.words()
}

func (t *typedLine) words() string {
	if t.Line.Verb != "" {
		return t.Line.Fingerprint()
	}
	if l, err := line.Parse(t.Typed); err == nil {
		return l.Fingerprint()
	}
	return t.Typed
}

var noReason = text.Say("a ruling needs a reason: end the line with # and say why; players will read it",
	"для решения нужна причина: допишите в конце строки # и объяснение; игроки его прочтут").
	InForms("a ruling needs a reason, which players will read", "для решения нужна причина; игроки её прочтут")

func (t *typedLine) decide(ctx context.Context, d *draft) error {
	shown, err := t.checkShown(ctx, d)
	switch d.previewed = t.Expect != ""; {
	case err != nil:
	case shown != nil && !shown.drew && !shown.unsaid && !shown.blind: // without dice, a second decision would be the same
		d.body, d.owesFollowUp, d.rulesOf = shown.body, shown.owesFollowUp, shown.rulesOf
	default:
		err = d.decideRequest(ctx, t.Request)
	}
	switch t.owesFollowUp = d.owesFollowUp; {
	case err != nil || d.body.Ruling == nil || d.body.Note != "":
		return err
	case t.gameFile != "":
		return fault.Invalid(noReasonToFix)
	default:
		return fault.Invalid(noReason)
	}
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

// checkShown compares a request with a new preview of it, never with its real draft. Otherwise a caller could keep
// asking until the dice gave the digest that they wanted, or test a guess at a secret. It returns the preview's draft.
func (t *typedLine) checkShown(ctx context.Context, d *draft) (*draft, error) {
	if t.Seen != 0 && t.Seen != d.Whole.Head.Seq {
		return nil, ErrChanged
	}
	if t.Expect == "" {
		return nil, nil
	}
	shown := d.newPreview(d.Access)
	switch now, err := shown.show(ctx, shown.decideRequest(ctx, t.Request)); {
	case err != nil:
		return nil, err
	case now.Odds != nil && !entries.IsOfOdds(t.Expect):
		return nil, ErrOnlyOdds
	case now.Expect() != t.Expect:
		return nil, ErrChanged
	default:
		return shown, nil
	}
}

// followUp is the entry that the table makes by itself after another, such as a new round once all are done.
type followUp struct{ after rules.Seq }

var errNothingDue = errors.New("the table owes no entry")

func (followUp) fingerprint() string { return "" }

func (f followUp) decide(_ context.Context, d *draft) error {
	st, err := d.Whole.State()
	if err != nil {
		return err
	}
	last, err := d.Whole.Entry(f.after)
	if err != nil {
		return err
	}
	in, due := d.rules.FollowUp(st, last.Scene)
	if !due || last.Verb != "" || d.Whole.Roster.Archived {
		return errNothingDue
	}
	d.body.Author = events.Author{Table: true}
	return d.play(line.Command{Intent: in})
}

// missedDeadline is the table's entry that marks a sheet away, if it still owes what was due at some moment.
type missedDeadline struct {
	sheet rules.ID
	at    time.Time
}

func (missedDeadline) fingerprint() string { return "" }

func (m missedDeadline) decide(_ context.Context, d *draft) error {
	st, err := d.Whole.State()
	if err != nil {
		return err
	}
	if !slices.Contains(d.engine.overdue(d.Whole.Clocks(), m.at), m.sheet) {
		return errNothingDue
	}
	d.body.Author = events.Author{Table: true}
	return d.play(line.Command{Intent: tablerules.MissedDeadline(st.Sheet(m.sheet))})
}
