package web

import "letopis/api/client"

// previewed is how far back a dispute may lie for the desk to preview it unasked.
const previewed = 200

func showDesk(req *request) error {
	docket, err := req.campaign.DocketWithin(req.ctx, previewed)
	if err != nil {
		return err
	}
	for i := range docket.Disputes {
		docket.Disputes[i].Entry.Offers = nil
	}
	return req.render("desk", docket)
}

func showHouseRules(req *request) error {
	state, err := req.campaign.State(req.ctx, client.Past{})
	if err != nil {
		return err
	}
	return req.render("rules", state.Settings)
}
