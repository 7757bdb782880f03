package recap

import (
	"cmp"
	"slices"

	"letopis/rules"
)

// weights say how much the first moment of each topic matters.
var weights = map[topic]float64{
	boundTopic: 200, topic(rules.TurningPoint): 150, topic(rules.Power): 80, topic(rules.Critical): 70, rulingTopic: 60,
	topic(rules.Injury): 60, topic(rules.Loot): 60, narrationTopic: 55, topic(rules.Wound): 50, topic(rules.Feat): 35, topic(rules.Trade): 20,
}

// fewMoments is how short a recap may be before ordinary rolls fill it out.
const fewMoments = 6

// ByImportance lists the memorable moments, the greatest first. Each further one of a topic
// counts for less, so that twenty criticals do not crowd out the one ruling.
func (r Recap) ByImportance() []*Moment {
	ranked := slices.DeleteFunc(slices.Clone(r.Moments), func(m *Moment) bool { return m.topic == 0 })
	slices.Reverse(ranked) // of equals, the later decided more
	slices.SortStableFunc(ranked, func(a, b *Moment) int { return cmp.Compare(b.size, a.size) })
	worth, seen := map[*Moment]float64{}, map[topic]float64{}
	for _, m := range ranked {
		seen[m.topic]++
		worth[m] = weights[m.topic] / seen[m.topic]
	}
	slices.SortStableFunc(ranked, func(a, b *Moment) int { return cmp.Compare(worth[b], worth[a]) })
	for _, m := range r.Moments {
		if len(ranked) < fewMoments && m.topic == 0 && m.entry.Outcome.Result != "" {
			ranked = append(ranked, m)
		}
	}
	return ranked
}
