package pilot

import (
	"slices"

	"letopis/rules"
	"letopis/rules/frame"
)

// The ids of the frame game's own words. Entries store them, so they never change.
const (
	frameUse      rules.Word = "use"
	frameSystem   rules.Word = "system"
	framePending  rules.Word = "pending"
	frameDisabled rules.Word = "disabled"
)

func hasUnplacedDamage(s *rules.Sheet) bool {
	return s.Kind == frame.Kind && slices.ContainsFunc(s.Marks, func(m rules.Mark) bool {
		first, _ := m.Kind.Cut()
		return m.Class == rules.OpenRoll && first == framePending
	})
}

func isDisabledFrame(d *rules.Decision, s *rules.Sheet) bool {
	return s.Kind == frame.Kind && d.Registry().Read(d.State(), s).Conditions.Has(frameDisabled)
}

func requireReadyFrame(d *rules.Decision, s *rules.Sheet) error {
	if s.Kind != frame.Kind {
		return nil
	}
	return frame.RequireReady(d, s)
}

// useSystem puts a shot through the frame's own rule for using a system, so that
// it needs a working one and costs the same successes and heat.
func useSystem(d *rules.Decision, machine *rules.Sheet, weapon rules.Item) error {
	args := rules.Values{frameSystem: rules.ItemValue(weapon), rules.ForceParam.Name: d.Arg(rules.ForceParam.Name)}
	use, err := d.Registry().Decide(d.State(), rules.Question{Seq: d.Seq(), Intent: intent(machine, frameUse, args), Revising: d.Revising()})
	for _, e := range use.Outcome.Effects {
		d.Emit(e)
	}
	return err
}
