package entries

import (
	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/projections"
)

var (
	insertedBefore = text.Say("inserted before #{1}", "вставлена перед #{1}")
	movedBefore    = text.Say("moved before #{1}", "переставлена перед #{1}")
)

// tellFate says which rulings have moved a play entry or voided it.
func (pr Presenter) tellFate(told *client.Entry, e *projections.Entry) error {
	if e.Ruling != nil {
		told.Placement = &client.Placement{By: e.Seq, Before: e.Ruling.Before, Label: pr.Say(insertedBefore, e.Ruling.Before)}
	}
	if e.Place == events.PlaceOf(e.Seq) && e.Status != events.Voided {
		return nil
	}
	mentions, err := pr.Reader.Entries(e.MentionedBy)
	for _, later := range mentions {
		switch r := later.Ruling; {
		case r == nil || later.Target != e.Seq || later.OverturnedBy != 0:
		case r.Verb == events.Void:
			told.VoidedBy = later.Seq
		case r.Verb == events.Reorder:
			told.Placement = &client.Placement{By: later.Seq, Before: r.Before, Label: pr.Say(movedBefore, r.Before)}
		}
	}
	return err
}
