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
	Pilot client.Sheet
	// Machine is the one that the pilot flies, and Report the entry that ended the latest battle of either.
	Machine *client.Sheet
	Report  *client.Entry
	Ledger  client.Ledger
}

func showWorkshop(v *visit) (err error) {
	if v.outline.Workshops == nil {
		return v.redirect(v.base() + "/ledger")
	}
	var page workshopPage
	id := cmp.Or(v.query("sheet"), v.outline.Workshops[0].Value)
	if page.Workshop, err = v.table.Workshop(v.ctx, id); err != nil {
		return err
	}
	if page.Pilot, err = v.table.Sheet(v.ctx, id, client.Past{}); err != nil {
		return err
	}
	if page.Ledger, err = v.ledger(view.LogQuery{Sheet: id, Limit: recentDeals}); err != nil {
		return err
	}
	fighters := []string{page.Pilot.ID}
	if i := slices.IndexFunc(page.Pilot.Traits, func(t client.Trait) bool { return t.Key == "machine" }); i >= 0 {
		if machine, err := v.table.Sheet(v.ctx, page.Pilot.Traits[i].Value, client.Past{}); err == nil { // a ruling may have removed it
			page.Machine, fighters = &machine, append(fighters, machine.ID)
		}
	}
	if page.Report, err = v.table.LastBattleEnd(v.ctx, fighters); err != nil {
		return err
	}
	return v.render("workshop", page)
}

// ledger puts the newest first, and keeps the deals that rulings have undone.
func (v *visit) ledger(q view.LogQuery) (client.Ledger, error) {
	q.Struck = true
	ledger, err := v.table.Ledger(v.ctx, q)
	slices.Reverse(ledger.Deals)
	return ledger, err
}

func showLedger(v *visit) error {
	before, err := parseSeq(v.query("before"))
	if err != nil {
		return err
	}
	ledger, err := v.ledger(view.LogQuery{Sheet: v.query("sheet"), Before: before})
	if err != nil {
		return err
	}
	return v.render("ledger", ledger)
}
