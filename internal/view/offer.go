package view

import (
	"slices"
	"strings"

	"letopis/internal/text"
	"letopis/rules"
)

// offersAfter lists the answers to everything that an entry has left open.
func (t *Teller) offersAfter(st *rules.State, seq rules.Seq) []Offer {
	var all []Offer
	for _, s := range st.Sheets {
		for _, m := range s.Marks {
			if m.ID.Entry == seq {
				all = append(all, t.offers(st, s, m)...)
			}
		}
	}
	return all
}

func (t *Teller) offers(st *rules.State, s *rules.Sheet, m rules.Mark) []Offer {
	kind := t.registry.Kind(s.Kind)
	if kind.Offers == nil || m.Class != rules.OpenRoll {
		return nil
	}
	return t.offered(kind.Offers(st, s, m))
}

var alsoGive = text.Say("add {1}", "допишите {1}")

func (t *Teller) offered(offers []rules.Offer) []Offer {
	var told []Offer
	for _, offer := range offers {
		in, words := offer.Intent, t.registry.Words(offer.Intent)
		action := t.registry.Action(in.Action, in.Kind)
		if !t.plays(in.Actor) || (action.GM && !t.isGM()) {
			continue
		}
		o := Offer{Sheet: t.sheetName(in.Actor), Action: in.Action, Label: words.Label(in.Action, t.lang), Line: t.format(in)}
		var blanks, notes []string
		for _, p := range action.Params {
			switch v, given := in.Args[p.Name]; {
			case (p.Required || slices.Contains(offer.Needs, p.Name)) && !given:
				o.Needs, blanks = append(o.Needs, p.Name), append(blanks, words.Spell(p.Name, t.lang)+"=…")
			case p.Operand && given && p.Type != rules.SheetRef:
				o.Label += " · " + t.value(words, p, v)
			case p.Type == rules.SheetRef && !p.Hidden && !v.IsZero():
				o.Others = append(o.Others, t.value(words, p, v))
			}
		}
		if offer.Note != nil {
			o.Remark = offer.Note.In(t.lang)
			notes = append(notes, o.Remark)
		}
		if blanks != nil {
			notes = append(notes, t.say(alsoGive, strings.Join(blanks, " ")))
		}
		o.Note = strings.Join(notes, "; ")
		told = append(told, o)
	}
	return told
}
