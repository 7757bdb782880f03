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

// task is something that waits for the viewer: an open roll, or the card of a sheet that owes its post.
type task struct {
	client.OpenRoll
	Sheet string
	Card  *card
}

// tasksOf leaves out what another's roll left open and nothing waits for, such as an injury from an old hit.
func tasksOf(c card, debts []client.Debt) (tasks []task) {
	for _, open := range c.Open {
		if open.Offers != nil && (open.Owes != "" || open.Other == "") {
			tasks = append(tasks, task{OpenRoll: open, Sheet: c.Name})
		}
	}
	for _, debt := range debts {
		if debt.Sheet == c.Name && debt.Owes == owesPost && c.Player != "" {
			tasks = append(tasks, task{OpenRoll: client.OpenRoll{Owes: debt.OwesLabel, Entry: debt.Entry}, Sheet: c.Name, Card: &c})
		}
	}
	return tasks
}

const owesPost = "post-due"
