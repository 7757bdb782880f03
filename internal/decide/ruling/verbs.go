package ruling

import (
	"slices"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/projections"
	"letopis/rules"
)

func (h *hearing) void() error {
	target, err := h.targetPlay()
	if err != nil {
		return err
	}
	return h.reviseFrom(target.Place)
}

var nothingRolled = text.Say("entry {1} has no dice that count", "в записи {1} нет действующего броска")

func (h *hearing) reroll() error {
	target, err := h.targetLine()
	if err != nil {
		return err
	}
	if target.Status != events.Standing || len(target.Outcome.Rolls) == 0 {
		return fault.Refused(nothingRolled, target.Seq)
	}
	before, err := h.Reader.Corrected(target.Place - 1)
	if err != nil {
		return err
	}
	h.Fresh = &Asked{before, rules.Question{Seq: target.Seq, Intent: target.Intent, Revising: true}}
	return h.reviseFrom(target.Place)
}

var (
	notDisputable = text.Say("entry {1} is neither play nor a ruling", "запись {1} — не игровое действие и не решение мастера")
	saidAlready   = text.Say("ruling {1} already says that about entry {2}", "это уже сказано о записи {2} в решении {1}")
)

// Disputable returns an entry that can be disputed, upheld or conceded.
func Disputable(r *projections.Reader, seq rules.Seq) (*projections.Entry, error) {
	e, err := Present(r, seq)
	if err == nil && e.Record != nil {
		return nil, fault.Refused(notDisputable, seq)
	}
	return e, err
}

// settle is uphold and concede, which change no outcome.
func (h *hearing) settle() error {
	target, err := Disputable(h.Reader, h.Ruling.Target)
	if err != nil {
		return err
	}
	mentions, err := h.Reader.Mentions(target.Seq)
	if err != nil {
		return err
	}
	for _, last := range slices.Backward(mentions) {
		switch {
		case last.OverturnedBy != 0 || last.Verb == rules.Word(events.Posted):
		case last.Verb == rules.Word(h.Ruling.Verb):
			return fault.Refused(saidAlready, last.Seq, target.Seq)
		default:
			return nil
		}
	}
	return nil
}
