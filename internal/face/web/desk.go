package web

import (
	"cmp"
	"slices"

	"letopis/api/client"
)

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
	// Rival proposals for one entry stand together, where the first of them would.
	slices.SortStableFunc(docket.Disputes, func(a, b client.Dispute) int {
		return cmp.Compare(a.Entry.OpenDisputes[0].Opened.Seq, b.Entry.OpenDisputes[0].Opened.Seq)
	})
	return req.render("desk", docket)
}
