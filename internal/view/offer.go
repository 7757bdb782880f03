package view

import (
	"slices"
	"strings"

	"letopis/internal/base/text"
	"letopis/internal/decide/record"
	"letopis/internal/decide/ruling"
	"letopis/projections"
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

var ifRepeat = text.T("if this was sent twice by mistake", "если это отправлено повторно по ошибке")

// offerToTakeBack is for the author of what looks like a repeat, while nothing has followed it.
func (t *Teller) offerToTakeBack(e *projections.Entry) []Offer {
	if !e.Outcome.MayRepeat() || e.Verb != "" || e.Seq != t.reader.Head.Seq || e.Author.Member != t.member.ID || !t.plays(e.Intent.Actor) {
		return nil
	}
	undo := rules.Intent{Action: record.Undo, Args: rules.Values{ruling.EntryParam().Name: rules.EntryValue(e.Seq)}}
	return []Offer{{
		Sheet: t.sheetName(e.Intent.Actor), Action: undo.Action, Label: t.label(undo.Action), Line: t.format(undo),
		Note: ifRepeat.In(t.lang), Remark: ifRepeat.In(t.lang),
	}}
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
