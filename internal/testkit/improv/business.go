package improv

import (
	"slices"

	"letopis/rules"
)

// business takes a step that a sheet's report suggests, or a basket of them. It picks a table
// before a row, or a long list of wares would crowd out the one wreck or mech.
func (p *Player) business(st *rules.State) (rules.Intent, bool) {
	s := Pick(p, slices.DeleteFunc(slices.Clone(st.Sheets), func(s *rules.Sheet) bool { return s.Archived || p.registry.Kind(s.Kind).Report == nil }))
	if s == nil {
		return rules.Intent{}, false
	}
	report := p.registry.Kind(s.Kind).Report(p.registry, st, s)
	groups := [][]rules.Offer{report.Offers}
	for _, table := range report.Tables {
		var offers []rules.Offer
		for _, row := range table.Rows {
			offers = append(offers, row.Offers...)
		}
		groups = append(groups, offers)
	}
	groups = slices.DeleteFunc(groups, func(offers []rules.Offer) bool { return len(offers) == 0 })
	next := func() rules.Intent { return Pick(p, Pick(p, groups)).Intent }
	in := next()
	if report.Basket != nil && p.OneIn(3) {
		var steps []rules.Intent
		for try, size := 0, 1+p.IntN(3); try < 10 && len(steps) < size; try++ {
			if step := next(); report.Basket.Admit(step) == nil {
				steps = append(steps, step)
			}
		}
		if p.OneIn(3) {
			steps = append(steps, report.Basket.Fill(st)...)
		}
		in = rules.Intent{Action: report.Basket.Action, Actor: s.ID, Kind: s.Kind, Steps: steps}
	}
	return in, p.allowed(st, in)
}
