package web

import (
	"cmp"

	"letopis/api/client"
	"letopis/events"
	"letopis/rules"
)

// pastPage is one stop of the slider through history. Its Past is zero for the present.
type pastPage struct {
	client.Past
	Stop, Previous, Next, Last rules.Seq
	Notice                     string
	Entry                      client.Entry
	Scenes                     []scene
}

func showPast(req *request) (err error) {
	page := pastPage{Last: req.outline.Head.Seq}
	if page.Past, err = req.past(); err != nil {
		return err
	}
	if page.Entry, err = req.campaign.Entry(req.ctx, page.Last); err != nil {
		return err
	}
	if page.Entry.Action == rules.Word(events.Insert) { // it stands in the past, so the present needs a stop of its own
		page.Last++
	}
	page.Stop = cmp.Or(page.At, page.Last)
	page.Previous, page.Next = max(page.Stop-1, 1), min(page.Stop+1, page.Last)
	if page.Stop == page.Last {
		page.At = 0
	} else if page.Entry, err = req.campaign.Entry(req.ctx, page.At); err != nil {
		return err
	}
	state, err := req.campaign.State(req.ctx, page.Past)
	if err != nil {
		return err
	}
	page.Entry.Offers, page.Notice, page.Scenes = nil, state.Notice, req.scenesOf(state)
	for _, s := range page.Scenes {
		for i, c := range s.Cards {
			if page.At != 0 {
				s.Cards[i].Link = withQuery(c.Link, "at", page.At, "view", req.query("view"))
			}
		}
	}
	return req.render("past", page)
}

func (req *request) past() (client.Past, error) {
	at, err := parseSeq(req.query("at"))
	return client.Past{At: at, AsSeen: req.query("view") == "seen"}, err
}
