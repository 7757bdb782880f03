package ruling

import (
	"slices"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/history"
	"letopis/rules"
)

func (d *decision) void() error {
	target, err := d.targetPlay()
	if err != nil {
		return err
	}
	return d.reviseFrom(target.Place)
}

var nothingRolled = text.Say("entry {1} has no dice that count", "в записи {1} нет действующего броска")

func (d *decision) reroll() error {
	target, err := d.targetLine()
	if err != nil {
		return err
	}
	if target.Status != events.Standing || len(target.Outcome.Rolls) == 0 {
		return fault.Refused(nothingRolled, target.Seq)
	}
	before, err := d.History.Corrected(target.Place - 1)
	if err != nil {
		return err
	}
	d.Fresh = &Asked{before, rules.Question{Seq: target.Seq, Intent: target.Intent, Revising: true}}
	return d.reviseFrom(target.Place)
}

var (
	notDisputable = text.Say("entry {1} is neither play nor a ruling", "запись {1} — не игровое действие и не решение мастера")
	saidAlready   = text.Say("ruling {1} already says that about entry {2}", "это уже сказано о записи {2} в решении {1}")
)

// Disputable returns an entry that can be disputed, upheld or conceded.
func Disputable(r Finder, seq rules.Seq) (*history.Entry, error) {
	e, err := Present(r, seq)
	if err == nil && e.Record != nil {
		return nil, fault.Refused(notDisputable, seq)
	}
	return e, err
}

// settle is uphold and concede, which change no outcome.
func (d *decision) settle() error {
	target, err := Disputable(d.History, d.Ruling.Target)
	if err != nil {
		return err
	}
	mentions, err := d.History.Mentions(target.Seq)
	if err != nil {
		return err
	}
	for _, last := range slices.Backward(mentions) {
		switch {
		case last.OverturnedBy != 0 || last.Verb == rules.Word(events.Posted):
		case last.Verb == rules.Word(d.Ruling.Verb):
			return fault.Refused(saidAlready, last.Seq, target.Seq)
		default:
			return nil
		}
	}
	return nil
}
