package web

import "letopis/api/client"

// previewed is how far back a dispute may lie for the desk to preview it unasked.
const previewed = 200

func showDesk(v *visit) error {
	docket, err := v.table.DocketWithin(v.ctx, previewed)
	if err != nil {
		return err
	}
	for i := range docket.Disputes {
		docket.Disputes[i].Entry.Offers = nil
	}
	return v.render("desk", docket)
}

func showHouseRules(v *visit) error {
	state, err := v.table.State(v.ctx, client.Past{})
	if err != nil {
		return err
	}
	return v.render("rules", state.Settings)
}
