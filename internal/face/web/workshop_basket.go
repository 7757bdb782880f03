package web

import (
	"net/url"
	"slices"
	"strconv"

	"letopis/api/client"
	"letopis/internal/game/line"
)

// basketQuery reads the basket from the address, which is all that keeps it, and applies the button that was pressed.
func (req *request) basketQuery() (q client.BasketQuery, edited bool) {
	sent := req.r.URL.Query()
	q = client.BasketQuery{Lines: sent["basket"], Fill: sent.Has("fill")}
	if i, err := strconv.Atoi(sent.Get("remove")); err == nil && i >= 0 && i < len(q.Lines) {
		q.Lines = slices.Delete(q.Lines, i, i+1)
	}
	q.Lines = slices.DeleteFunc(append(q.Lines, sent["add"]...), func(typed string) bool { return typed == "" })
	return q, q.Fill || sent.Has("remove") || sent.Has("add")
}

// workshopAddress has no button in it, so that a reload or a live update does not press one again.
func (req *request) workshopAddress(sheet string, basket *client.Basket) string {
	query := url.Values{"sheet": {sheet}}
	if basket != nil {
		for _, l := range basket.Lines {
			query.Add("basket", l.Line)
		}
	}
	return req.base() + "/workshop?" + query.Encode()
}

// submitBasket records the basket as it was shown, or shows it as it is now.
func submitBasket(req *request) error {
	if err := req.readForm(); err != nil {
		return err
	}
	l, err := line.Parse(req.r.PostForm.Get("line"))
	if req.record(l, err, req.seenPage().forLine()) {
		return nil
	}
	return showWorkshop(req)
}

// deed is an offer that can be taken up at once, put in the basket, or either.
type deed struct {
	client.Offer
	Now, Basket bool
}

// deedList is the deeds at one anchor of the page.
type deedList struct {
	Anchor string
	All    []deed
}

// Deeds joins the two lists, in which the same offer has the same line.
func (workshopPage) Deeds(anchor string, now, additions []client.Offer) deedList {
	var deeds []deed
	for _, o := range now {
		deeds = append(deeds, deed{Offer: o, Now: true})
	}
	for _, o := range additions {
		if i := slices.IndexFunc(deeds, func(d deed) bool { return d.Line == o.Line }); i >= 0 {
			deeds[i].Basket = true
		} else {
			deeds = append(deeds, deed{Offer: o, Basket: true})
		}
	}
	return deedList{anchor, deeds}
}
