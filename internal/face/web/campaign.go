package web

import (
	"slices"

	"letopis/api/client"
	"letopis/internal/view"
	"letopis/internal/view/forms"
	"letopis/rules"
)

// recent is how many entries the campaign's first page shows.
const recent = 15

type campaignPage struct {
	Scenes []scene
	// Mine is what waits for the viewer, and Theirs the rest of what the table waits for.
	Mine     []task
	Theirs   []client.Debt
	Timeline timeline
	Empty    bool
}

type scene struct {
	client.Scene
	Cards    []card
	Archived []client.Sheet
	// Folded hides the cards of a scene that a player is not in.
	Folded bool
}

// card is a sheet at a glance.
type card struct {
	client.Sheet
	Quick []forms.Verb
	// Link leads to the whole sheet, at the same moment.
	Link string
}

// quickActions is how many of a kind's favourite actions fit on a card.
const quickActions = 2

func showCampaign(req *request) error {
	state, err := req.campaign.State(req.ctx, client.Past{})
	if err != nil {
		return err
	}
	waiting, err := req.campaign.Waiting(req.ctx)
	if err != nil {
		return err
	}
	page := campaignPage{Scenes: req.scenesOf(state), Empty: true}
	if page.Timeline, err = req.timeline(view.LogQuery{Limit: recent}, state); err != nil {
		return err
	}
	quick := map[rules.Word][]forms.Verb{}
	for _, s := range page.Scenes {
		for i, c := range s.Cards {
			if page.Empty = false; !c.Mine {
				continue
			}
			if _, known := quick[c.Kind]; !known {
				if quick[c.Kind], err = req.quickVerbs(c.Sheet); err != nil {
					return err
				}
			}
			s.Cards[i].Quick = quick[c.Kind]
			// A GM may act for any sheet, but leaves a player's to them.
			if c.Player == "" || c.Player == req.outline.You.Name {
				page.Mine = append(page.Mine, tasksOf(s.Cards[i], waiting.Debts)...)
			}
		}
	}
	page.Theirs = slices.DeleteFunc(waiting.Debts, func(d client.Debt) bool {
		return slices.ContainsFunc(page.Mine, func(t task) bool { return t.Sheet == d.Sheet && t.Entry == d.Entry })
	})
	return req.render("campaign", page)
}

func (req *request) quickVerbs(sheet client.Sheet) (quick []forms.Verb, err error) {
	verbs, err := req.campaign.Verbs(req.ctx, sheet.ID)
	for _, name := range req.kindOf(sheet).Favourites {
		if i := slices.IndexFunc(verbs, func(verb forms.Verb) bool { return verb.Action == name }); i >= 0 && len(quick) < quickActions {
			quick = append(quick, verbs[i])
		}
	}
	return quick, err
}

// scenesOf puts a player's own scenes first, since a phone shows one at a time.
func (req *request) scenesOf(state client.State) []scene {
	var own, others []scene
	for _, told := range state.Scenes {
		s, mine := scene{Scene: told}, false
		for _, sheet := range told.Sheets {
			if sheet.Archived {
				s.Archived = append(s.Archived, sheet)
				continue
			}
			s.Cards, mine = append(s.Cards, card{Sheet: sheet, Link: req.base() + "/s/" + sheet.ID}), mine || sheet.Mine
		}
		if mine {
			own = append(own, s)
		} else if len(told.Sheets) > 0 || len(state.Scenes) > 1 {
			others = append(others, s)
		}
	}
	for i := range others {
		others[i].Folded = own != nil && others[i].Cards != nil
	}
	return append(own, others...)
}
