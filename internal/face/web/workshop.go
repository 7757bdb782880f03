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
	if page.Owner, err = v.table.Sheet(v.ctx, id, client.Past{}); err != nil {
		return err
	}
	if page.Ledger, err = v.ledger(view.LogQuery{Sheet: id, Limit: recentDeals}); err != nil {
		return err
	}
	fighters := []string{page.Owner.ID}
	companion := v.kindOf(page.Owner).Picture.Companion
	if i := slices.IndexFunc(page.Owner.Traits, func(t client.Trait) bool { return t.Key == companion }); i >= 0 {
		if other, err := v.table.Sheet(v.ctx, page.Owner.Traits[i].Value, client.Past{}); err == nil { // a ruling may have removed it
			page.Companion, fighters = &other, append(fighters, other.ID)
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
