package web

import (
	"slices"

	"letopis/internal/view/sheets"
)

type houseRulesPage struct {
	// Shown are the games in play and those that the address asks for. Others are only named.
	Shown, Others []sheets.Game
}

func showHouseRules(req *request) error {
	games, err := req.campaign.Games(req.ctx)
	if err != nil {
		return err
	}
	var page houseRulesPage
	var shared []sheets.Game
	for _, game := range games {
		switch {
		case len(game.Settings) == 0:
		case game.Kinds == nil:
			shared = append(shared, game)
		case string(game.Name) == req.query("game"):
			page.Shown = slices.Insert(page.Shown, 0, game)
		case game.InPlay():
			page.Shown = append(page.Shown, game)
		default:
			page.Others = append(page.Others, game)
		}
	}
	page.Shown = append(page.Shown, shared...)
	return req.render("rules", page)
}
