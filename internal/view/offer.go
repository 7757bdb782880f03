package view

import (
	"slices"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/rules"
)

// Offers lists the answers to one of a sheet's open rolls.
func (pr *Presenter) Offers(st *rules.State, s *rules.Sheet, m rules.Mark) []client.Offer {
	kind := pr.Registry.Kind(s.Kind)
	if kind.Offers == nil || m.Class != rules.OpenRoll {
		return nil
	}
	return pr.Offered(kind.Offers(st, s, m))
}

var alsoGive = text.Say("add {1}", "допишите {1}")

// Offered tells those of the offers that the viewer may take.
func (pr *Presenter) Offered(offers []rules.Offer) []client.Offer {
	var told []client.Offer
	for _, offer := range offers {
		in, words := offer.Intent, pr.Registry.Words(offer.Intent)
		action := pr.Registry.Action(in.Action, in.Kind)
		if !pr.Plays(in.Actor) || (action.GM && !pr.IsGM()) {
			continue
		}
		o := client.Offer{Sheet: pr.SheetName(in.Actor), Action: in.Action, Label: words.Label(in.Action, pr.Lang), Line: pr.Format(in)}
		var blanks, notes []string
		for _, p := range action.Params {
			switch v, given := in.Args[p.Name]; {
			case (p.Required || slices.Contains(offer.Needs, p.Name)) && !given:
				o.Needs, blanks = append(o.Needs, p.Name), append(blanks, words.Spell(p.Name, pr.Lang)+"=…")
			case p.Operand && given && p.Type != rules.SheetRef:
				o.Label += " · " + pr.Value(words, p, v)
			case p.Type == rules.SheetRef && !p.Hidden && !v.IsZero():
				o.Others = append(o.Others, pr.Value(words, p, v))
			}
		}
		if offer.Note != nil {
			o.Remark = pr.Message(*offer.Note)
			notes = append(notes, o.Remark)
		}
		if blanks != nil {
			notes = append(notes, pr.Say(alsoGive, strings.Join(blanks, " ")))
		}
		o.Note = strings.Join(notes, "; ")
		told = append(told, o)
	}
	return told
}
