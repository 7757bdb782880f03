package pilot

import (
	"slices"

	"letopis/rules"
	"letopis/rules/frame"
)

// The ids of the frame game's own words. Entries store them, so they never change.
const (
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

func requireEngines(d *rules.Decision, s *rules.Sheet) error {
	if s.Kind != frame.Kind {
		return nil
	}
	return frame.RequireEngines(d, s)
}
