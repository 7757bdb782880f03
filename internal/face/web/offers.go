package web

import (
	"slices"
	"strings"

	"letopis/api/client"
)

// mostOffers of one action are laid out. More, such as a list of stunts, fold under the action's name.
const mostOffers = 4

// offerRun is one sheet's offers of one action.
type offerRun struct {
	// Whose is set where the sheet changes, if the offers are for several.
	Whose  string
	Folded string
	Offers []client.Offer
}

func offerRuns(offers []client.Offer) (runs []offerRun) {
	several := slices.ContainsFunc(offers, func(o client.Offer) bool { return o.Sheet != offers[0].Sheet })
	for i, o := range offers {
		if newSheet := i == 0 || o.Sheet != offers[i-1].Sheet; newSheet && several {
			runs = append(runs, offerRun{Whose: o.Sheet})
		} else if newSheet || o.Action != offers[i-1].Action {
			runs = append(runs, offerRun{})
		}
		runs[len(runs)-1].Offers = append(runs[len(runs)-1].Offers, o)
	}
	for i, run := range runs {
		if len(run.Offers) > mostOffers {
			runs[i].Folded, _, _ = strings.Cut(run.Offers[0].Label, " · ")
			for j, o := range run.Offers {
				run.Offers[j].Label = strings.TrimPrefix(o.Label, runs[i].Folded+" · ")
			}
		}
	}
	return runs
}
