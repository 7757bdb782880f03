package improv

import (
	"slices"

	"letopis/rules"
)

// basket packs a few of a report's offers, which the rules may well refuse together.
func (p *Player) basket(st *rules.State, s *rules.Sheet, basket *rules.Basket, offers []rules.Offer) rules.Offer {
	offers = slices.DeleteFunc(slices.Clone(offers), func(o rules.Offer) bool { return basket.Admit(o.Intent) != nil })
	p.Shuffle(len(offers), func(i, j int) { offers[i], offers[j] = offers[j], offers[i] })
	in := rules.Intent{Action: basket.Action, Actor: s.ID, Kind: s.Kind}
	for _, o := range offers[:min(len(offers), 1+p.IntN(3))] {
		in.Steps = append(in.Steps, o.Intent)
	}
	if p.OneIn(3) {
		in.Steps = append(in.Steps, basket.Fill(st)...)
	}
	return rules.Offer{Intent: in}
}
