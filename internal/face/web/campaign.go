package web

import (
	"slices"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/view"
	"letopis/internal/view/forms"
)

// recent is how many entries the campaign's first page shows.
const recent = 15

type campaignPage struct {
	Scenes  []scene
	Waiting waiting
	// Proposals are the viewer's own or, for a GM, all that are open.
	Proposals []client.Proposal
	Counters  []client.Proposal
	Timeline  timeline
	Empty     bool
	// Unseated means that the viewer is a player who has no sheet to act for.
	Unseated bool
	// Chats name the services that the viewer may not know they can play in.
	Chats []string
}

type scene struct {
	client.Scene
	Cards    []card
	Archived []client.Sheet
	// Folded hides the cards of a scene that is closed, or that a player is not in.
	Folded bool
}

// TurnIsOver reports a battle that can only wait for the GM to open the next turn.
func (s scene) TurnIsOver() bool {
	return slices.ContainsFunc(s.Cards, func(c card) bool { return c.Seat != nil && c.Seat.Acting && !c.Seat.Due })
}

// HasCrowd reports that the viewer may act for several of its sheets.
func (s scene) HasCrowd() bool {
	return len(slices.DeleteFunc(slices.Clone(s.Cards), func(c card) bool { return !c.Mine })) > 1 && !s.Closed
}

// card is a sheet at a glance.
type card struct {
	client.Sheet
	Quick []forms.Verb
	// Crowd is the id of the form that its box belongs to, if it can act together with others.
	Crowd string
	// Link leads to the whole sheet, at the same moment.
	Link string
}

// quickActions is how many of a kind's favourite actions fit on a card.
const quickActions = 2

func showCampaign(req *request) error {
	table, err := req.campaign.Table(req.ctx)
	if err != nil {
		return err
	}
	page := campaignPage{Scenes: req.scenesOf(table.State), Empty: true, Unseated: req.outline.You.Role == events.Player}
	if page.Timeline, err = req.timeline(view.LogQuery{Limit: recent}, table.State); err != nil {
		return err
	}
	for _, s := range page.Scenes {
		for i, c := range s.Cards {
			if c.Mine && s.HasCrowd() {
				s.Cards[i].Crowd = "crowd-" + s.ID
			}
			page.Empty, page.Unseated = false, page.Unseated && !c.Mine
			s.Cards[i].Quick = req.quickVerbs(c.Sheet, table.Verbs[c.ID])
		}
	}
	if req.outline.Archived { // nobody is waited for, and nothing is about to come
		page.Unseated = false
		return req.render("campaign", page)
	}
	page.Counters, page.Chats = table.Counters, req.chatHint()
	page.Proposals = slices.DeleteFunc(table.Proposals, func(p client.Proposal) bool { return !p.Mine && req.outline.You.Role != events.GM })
	page.Waiting = waitingIn(page.Scenes, table.Debts, req.outline.You)
	return req.render("campaign", page)
}

// showArchived stands in for a page that is only for adding to the campaign.
func showArchived(req *request) error { return req.render("archived", nil) }

// quickVerbs picks a kind's favourites among what one sheet of it can do now.
func (req *request) quickVerbs(sheet client.Sheet, verbs []forms.Verb) (quick []forms.Verb) {
	for _, name := range req.kindOf(sheet).Favourites {
		if i := slices.IndexFunc(verbs, func(verb forms.Verb) bool { return verb.Action == name }); i >= 0 && len(quick) < quickActions {
			quick = append(quick, verbs[i])
		}
	}
	return quick
}

// scenesOf puts a player's own scenes first, since a phone shows one at a time.
func (req *request) scenesOf(state client.State) []scene {
	var own, others, closed []scene
	for _, told := range state.Scenes {
		s, mine := scene{Scene: told}, false
		for _, sheet := range told.Sheets {
			if sheet.Archived {
				s.Archived = append(s.Archived, sheet)
				continue
			}
			s.Cards, mine = append(s.Cards, card{Sheet: sheet, Link: req.base() + "/s/" + sheet.ID}), mine || sheet.Mine
		}
		if s.Folded = told.Closed; s.Folded {
			closed = append(closed, s)
		} else if mine || slices.ContainsFunc(told.Guests, func(g client.Guest) bool { return g.Mine }) {
			own = append(own, s)
		} else if len(told.Sheets) > 0 || len(state.Scenes) > 1 {
			others = append(others, s)
		}
	}
	for i := range others {
		others[i].Folded = own != nil && others[i].Cards != nil
	}
	return slices.Concat(own, others, closed)
}
