package frame

import "letopis/rules"

// burdens are the numbers of which more is worse.
func burdens() []rules.Word {
	all := []rules.Word{heat}
	for _, p := range parameters {
		all = append(all, difficulty.Dot(p))
	}
	return append(all, difficulty)
}

// handling is the frame's own action, so it starts its turn.
func handling(d *rules.Decision, s *rules.Sheet, h rules.Handling) error {
	return firstRefusal(requireAble(d, s), Act(d, s), requireSwitchedOn(d, s), requireNear(d, s, h.Target))
}

// treated waits for damage to be placed, which could otherwise go into slots that have just been mended.
func treated(d *rules.Decision, s *rules.Sheet, _ rules.Item) error { return requirePlaced(d, s) }
