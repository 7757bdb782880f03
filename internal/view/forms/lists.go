package forms

import (
	"slices"

	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/projections"
	"letopis/rules"
)

// The arguments of records and rulings whose options are in the roster or the log, where no game can look.
const (
	memberKey rules.Word = "member"
	beforeKey rules.Word = "before"
)

// neighbours is how many entries of play are offered for a moved one to go before.
const neighbours = 30

var entryLine = text.Say("#{1} · {2}", "#{1} · {2}")

// withLists gives those arguments their options.
func (pr Presenter) withLists(declared rules.Params, moved rules.Seq) (rules.Params, error) {
	params := slices.Clone(declared)
	for i, p := range params {
		var options []rules.Option
		switch {
		case p.Name == memberKey:
			for _, m := range pr.Reader.Roster.Members {
				if m.Role != "" && (p.Required || m.Role != events.Spectator) {
					options = append(options, rules.NameOptions(m.Name)...)
				}
			}
		case p.Name == beforeKey && moved != 0:
			var err error
			if options, err = pr.anchors(moved); err != nil {
				return nil, err
			}
		default:
			continue
		}
		form := p.Asking()
		form.Options, form.Open = func(rules.Filling) []rules.Option { return options }, p.Name == beforeKey
		params[i].Form = &form
	}
	return params, nil
}

// anchors lists the play that comes shortly before an entry in its scene, the latest first.
func (pr Presenter) anchors(moved rules.Seq) (options []rules.Option, err error) {
	e, err := ruling.Find(pr.Reader, moved)
	if err != nil {
		return nil, err
	}
	earlier, err := pr.Reader.Latest(projections.Filter{Scene: e.Scene, PlayOrder: true, Before: e, Limit: neighbours})
	for _, other := range slices.Backward(earlier) {
		if other.IsPlay() && other.Status == events.Standing && other.Intent.Action != "" {
			options = append(options, rules.Option{Value: rules.EntryValue(other.Seq), Label: new(entryLine.With(other.Seq, pr.Format(other.Intent)))})
		}
	}
	return options, err
}
