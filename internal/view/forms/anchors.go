package forms

import (
	"slices"
	"strconv"

	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/projections"
	"letopis/rules"
)

// neighbours is how far to either side entries are offered for another to go before.
const neighbours = 30

var entryTold = text.Say("#{1} · {2}", "#{1} · {2}")

// chosenAnchor is the entry that a form already has for another to go before, or 0.
func chosenAnchor(q FormQuery, in rules.Intent) rules.Seq {
	for _, sent := range slices.Backward(q.Given[beforeKey]) {
		if seq, err := strconv.ParseInt(sent, 10, 32); err == nil {
			return rules.Seq(seq)
		}
	}
	return in.Args[beforeKey].Entry()
}

// anchors lists the play that an entry could go before, the latest first. Moved is 0 for one that is to be inserted.
func (pr Presenter) anchors(moved, chosen rules.Seq) (options []rules.Option, err error) {
	var places []*projections.Entry
	if moved == 0 {
		places, err = pr.placesToInsert(chosen)
	} else {
		places, err = pr.placesToMove(moved)
	}
	for _, e := range slices.Backward(places) {
		if e.IsPlay() && e.Intent.Action != "" && (e.Status == events.Standing || e.Seq == chosen) {
			options = append(options, rules.Option{Value: rules.EntryValue(e.Seq), Label: new(entryTold.With(e.Seq, pr.Event(e)))})
		}
	}
	return options, err
}

// placesToInsert are the latest entries, and the chosen one however old it is.
func (pr Presenter) placesToInsert(chosen rules.Seq) ([]*projections.Entry, error) {
	places, err := pr.Reader.Latest(projections.Filter{PlayOrder: true, Limit: neighbours})
	listed := slices.ContainsFunc(places, func(e *projections.Entry) bool { return e.Seq == chosen })
	if err != nil || listed || chosen < 1 || chosen > pr.Reader.Head.Seq {
		return places, err
	}
	e, err := ruling.Find(pr.Reader, chosen)
	if err != nil {
		return nil, err
	}
	return slices.Insert(places, 0, e), nil
}

// placesToMove are an entry's neighbours in its scene: after all that it rests on, and up to the first that rests on it.
func (pr Presenter) placesToMove(moved rules.Seq) ([]*projections.Entry, error) {
	e, err := ruling.Find(pr.Reader, moved)
	if err != nil {
		return nil, err
	}
	grounds, err := pr.Reader.Entries(ruling.Grounds(pr.Registry, pr.Names, e.Intent))
	if err != nil {
		return nil, err
	}
	horizon := *e
	horizon.Place += events.PlaceOf(neighbours)
	around, err := pr.Reader.Latest(projections.Filter{Scene: e.Scene, PlayOrder: true, Before: &horizon, Limit: 2 * neighbours})
	var places []*projections.Entry
	passedAny := false
	for _, other := range around {
		tooEarly := slices.ContainsFunc(grounds, func(ground *projections.Entry) bool { return ground.Seq != moved && other.Place <= ground.Place })
		if tooEarly || other.Seq == moved || !other.IsPlay() || other.Status != events.Standing {
			continue
		}
		if other.Place < e.Place || passedAny { // it is before the next one already
			places = append(places, other)
		}
		if passedAny = other.Place > e.Place; passedAny && slices.Contains(ruling.Grounds(pr.Registry, pr.Names, other.Intent), moved) {
			break
		}
	}
	return places, err
}
