package web

import (
	"slices"

	"letopis/events"
	"letopis/internal/view"
	"letopis/rules"
)

// recent is how many entries the campaign's first page shows.
const recent = 15

type campaignPage struct {
	Scenes []scene
	// Mine is what waits for the viewer, and Theirs what waits for anybody else.
	Mine, Theirs []view.Debt
	Timeline     timeline
	Empty        bool
}

type scene struct {
	view.Scene
	Cards    []card
	Archived []view.Sheet
}

// card is a sheet at a glance.
type card struct {
	view.Sheet
	Quick []view.Verb
	// Link leads to the whole sheet, at the same moment.
	Link string
}

// favourites are the actions that earn a button on a sheet's card, likeliest first.
var favourites = []rules.Word{"attack", "shoot", "turn", "use", "check", "test", "move"}

const quickActions = 2

func showCampaign(v *visit) error {
	state, err := v.table.State(v.ctx, view.Past{})
	if err != nil {
		return err
	}
	waiting, err := v.table.Waiting(v.ctx)
	if err != nil {
		return err
	}
	page := campaignPage{Scenes: v.scenesOf(state), Empty: true}
	if page.Timeline, err = v.timeline(view.LogQuery{Limit: recent}, state); err != nil {
		return err
	}
	for _, debt := range waiting.Debts {
		if v.isMine(debt.Mine, debt.Player) && debt.Offers != nil {
			page.Mine = append(page.Mine, debt)
		} else {
			page.Theirs = append(page.Theirs, debt)
		}
	}
	quick := map[rules.Word][]view.Verb{}
	for _, s := range page.Scenes {
		for i, c := range s.Cards {
			if page.Empty = false; !c.Mine {
				continue
			}
			if _, known := quick[c.Kind]; !known {
				if quick[c.Kind], err = v.quickVerbs(c.ID); err != nil {
					return err
				}
			}
			s.Cards[i].Quick = quick[c.Kind]
		}
	}
	return v.render("campaign", page)
}

// isMine leaves to its player a sheet that a GM could also act for.
func (v *visit) isMine(may bool, player string) bool {
	return may && (v.outline.You.Role != events.GM || player == "" || player == v.outline.You.Name)
}

func (v *visit) quickVerbs(sheet string) (quick []view.Verb, err error) {
	verbs, err := v.table.Verbs(v.ctx, sheet)
	for _, name := range favourites {
		if i := slices.IndexFunc(verbs, func(verb view.Verb) bool { return verb.Action == name }); i >= 0 && len(quick) < quickActions {
			quick = append(quick, verbs[i])
		}
	}
	return quick, err
}

// scenesOf puts a player's own scenes first, since a phone shows one at a time.
func (v *visit) scenesOf(state view.State) []scene {
	var own, others []scene
	for _, told := range state.Scenes {
		s, mine := scene{Scene: told}, false
		for _, sheet := range told.Sheets {
			if sheet.Archived {
				s.Archived = append(s.Archived, sheet)
				continue
			}
			s.Cards, mine = append(s.Cards, card{Sheet: sheet, Link: v.base() + "/s/" + sheet.ID}), mine || sheet.Mine
		}
		if mine {
			own = append(own, s)
		} else if len(told.Sheets) > 0 || len(state.Scenes) > 1 {
			others = append(others, s)
		}
	}
	return append(own, others...)
}
