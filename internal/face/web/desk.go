package web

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
