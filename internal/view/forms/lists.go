package forms

import (
	"slices"

	"letopis/events"
	"letopis/rules"
)

// The arguments of records and rulings whose options are in the roster or the log, where no game can look.
const (
	memberKey rules.Word = "member"
	beforeKey rules.Word = "before"
	keepKey   rules.Word = "keep"
	allKey    rules.Word = "all"
)

// withLists gives those arguments their options.
func (pr Presenter) withLists(declared rules.Params, entry rules.Seq, q FormQuery, in rules.Intent) (rules.Params, error) {
	params := slices.Clone(declared)
	for i, p := range params {
		var options []rules.Option
		switch p.Name {
		case memberKey:
			for _, m := range pr.Reader.Roster.Members {
				if m.Role != "" && (p.Required || m.Role != events.Spectator) {
					options = append(options, rules.NameOptions(m.Name)...)
				}
			}
		case beforeKey:
			var err error
			if options, err = pr.anchors(entry, chosenAnchor(q, in)); err != nil {
				return nil, err
			}
		case keepKey:
			if entry == 0 {
				continue
			}
			var err error
			if options, err = pr.keepable(entry, rewindsAll(q, in)); err != nil {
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
