package web

import (
	"cmp"
	"slices"

	"letopis/api/client"
	"letopis/internal/view"
)

// recentDeals is how much of the ledger a workshop shows.
const recentDeals = 8

type workshopPage struct {
	client.Workshop
	Owner client.Sheet
	// Companion is the sheet drawn beside it, and Report the entry that ended the latest battle of either.
	Companion *client.Sheet
	Report    *client.Entry
	Ledger    client.Ledger
	// Address is the page's own, with its basket. Outdated means that the basket has just been refused for having changed.
	Address  string
	Outdated bool
}

func showWorkshop(req *request) (err error) {
	if req.outline.Workshops == nil {
		return req.redirect(req.base() + "/ledger")
	}
	var page workshopPage
	id := cmp.Or(req.query("sheet"), req.outline.Workshops[0].Value)
	q, edited := req.basketQuery()
	if page.Workshop, err = req.campaign.WorkshopWith(req.ctx, id, q); err != nil {
		return err
	}
	if page.Address, page.Outdated = req.workshopAddress(id, page.Basket), outdated(req.refusal); edited {
		return req.redirect(page.Address)
	}
	if page.Owner, err = req.campaign.Sheet(req.ctx, id, client.Past{}); err != nil {
		return err
	}
	if page.Ledger, err = req.ledger(view.LogQuery{Sheet: id, Limit: recentDeals}); err != nil {
		return err
	}
	fighters := []string{page.Owner.ID}
	companion := req.kindOf(page.Owner).Picture.Companion
	if i := slices.IndexFunc(page.Owner.Traits, func(t client.Trait) bool { return t.Key == companion }); i >= 0 {
		if other, err := req.campaign.Sheet(req.ctx, page.Owner.Traits[i].Value, client.Past{}); err == nil { // a ruling may have removed it
			page.Companion, fighters = &other, append(fighters, other.ID)
		}
	}
	if page.Report, err = req.campaign.LastBattleEnd(req.ctx, fighters); err != nil {
		return err
	}
	return req.render("workshop", page)
}

// ledger puts the newest first, and keeps the deals that rulings have undone.
func (req *request) ledger(q view.LogQuery) (client.Ledger, error) {
	q.Struck = true
	ledger, err := req.campaign.Ledger(req.ctx, q)
	slices.Reverse(ledger.Deals)
	return ledger, err
}

func showLedger(req *request) error {
	before, err := parseSeq(req.query("before"))
	if err != nil {
		return err
	}
	ledger, err := req.ledger(view.LogQuery{Sheet: req.query("sheet"), Before: before})
	if err != nil {
		return err
	}
	return req.render("ledger", ledger)
}
