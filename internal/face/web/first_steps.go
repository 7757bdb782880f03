package web

import (
	"slices"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/campaign"
	"letopis/internal/view"
	"letopis/internal/view/gamefiles"
	"letopis/internal/view/sheets"
	"letopis/rules"
)

const (
	// newFor is the number of entries after which a GM who has sheets is taken to know the way, with players or without.
	newFor = 100
	// mostToHandOver is how many sheets are offered beside a player. The page of members has them all.
	mostToHandOver = 5
)

// firstSteps lead a GM from an empty campaign to one that can be played. Nothing about them is
// recorded: a step is done when the campaign has what it asks for, however that came about.
type firstSteps struct {
	// Chosen are the games that have sheets and the one that the address names, and Others the rest.
	Chosen, Others []sheets.Game
	// Shipped are the games that one tap would add.
	Shipped []client.Game
	Sheets  int
	// Unseated are those of the Players who have no sheet.
	Players, Unseated []client.Member
	Unplayed          shortlist[view.Option]
}

// firstSteps takes a game whose file was added to be chosen, even before it has a sheet.
func (req *request) firstSteps(setup campaign.Setup) (*firstSteps, error) {
	added, err := req.campaign.Editions(req.ctx)
	steps := &firstSteps{Unplayed: shorten(setup.Unplayed, mostToHandOver)}
	steps.Shipped = slices.DeleteFunc(gamefiles.Shipped(req.engine.Registry(), req.viewer.Lang).Shipped, func(g client.Game) bool { return added.Of(g.ID) != "" })
	for _, game := range setup.Games {
		switch steps.Sheets += game.Sheets; {
		case game.Kinds == nil:
		case game.InPlay() || string(game.Name) == req.query("game") || added.Of(string(game.Name)) != "":
			steps.Chosen = append(steps.Chosen, game)
		default:
			steps.Others = append(steps.Others, game)
		}
	}
	for _, m := range setup.Members {
		if m.Role != events.Player {
			continue
		}
		if steps.Players = append(steps.Players, m); m.Sheets == nil {
			steps.Unseated = append(steps.Unseated, m)
		}
	}
	return steps, err
}

// step is how one of them stands. The next is the first that is not done.
type step struct {
	Number     int
	Done, Next bool
}

// List has the steps in order: a game, its sheets, players, and a sheet for each player.
func (s *firstSteps) List() (list []step) {
	done := []bool{s.Chosen != nil, s.Sheets > 0, s.Players != nil, s.Players != nil && s.Unseated == nil}
	for i := range done {
		list = append(list, step{Number: i + 1, Done: done[i], Next: i == slices.Index(done, false)})
	}
	return list
}

// Left counts the steps that are not done.
func (s *firstSteps) Left() int {
	return len(slices.DeleteFunc(s.List(), func(st step) bool { return st.Done }))
}

// stepsCookie marks a browser in which this campaign's first steps were put away.
func (req *request) stepsCookie() string { return "steps_" + req.outline.ID }

// stepsOfNewGM returns nil unless the viewer is a GM who is still finding the way. They give way to a battle.
func (req *request) stepsOfNewGM() (*firstSteps, error) {
	if req.outline.You.Role != events.GM || req.outline.Damage != "" || req.outline.Archived || req.cookie(req.stepsCookie()) != "" {
		return nil, nil
	}
	setup, err := req.campaign.Setup(req.ctx)
	if err != nil || setup.Fighting {
		return nil, err
	}
	steps, err := req.firstSteps(setup)
	if err != nil || (steps.Sheets > 0 && req.outline.Head.Seq > newFor) {
		return nil, err
	}
	return steps, nil
}

// followSteps shows the steps that are left, or says that the entry just recorded was the last of them.
func (req *request) followSteps(pc *pageContext) error {
	steps, err := req.stepsOfNewGM()
	switch {
	case steps == nil:
	case steps.Left() > 0:
		pc.Steps = steps
	case pc.Done != nil:
		pc.StepsEnded = pc.Done.Action == rules.Word(events.HandedOver)
	}
	return err
}

// stepPages are where the steps send a GM, from the table itself on. Each leads back to them.
var stepPages = []string{"", "/", "/members", "/rules", "/import", "/games"}

func showFirstSteps(req *request) error {
	if req.outline.You.Role != events.GM {
		return access.ErrOnlyGM
	}
	if req.outline.Archived {
		return showArchived(req)
	}
	setup, err := req.campaign.Setup(req.ctx)
	if err != nil {
		return err
	}
	steps, err := req.firstSteps(setup)
	if err != nil {
		return err
	}
	return req.render("start", steps)
}

func hideFirstSteps(req *request) error {
	req.setCookie(req.stepsCookie(), "hidden")
	return req.redirect(req.base())
}
