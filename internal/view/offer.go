package view

import (
	"slices"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/decide/record"
	"letopis/internal/decide/ruling"
	"letopis/projections"
	"letopis/rules"
)

// offersAfter lists the answers to everything that an entry has left open.
func (pr *Presenter) offersAfter(st *rules.State, seq rules.Seq) []client.Offer {
	var all []client.Offer
	for _, s := range st.Sheets {
		for _, m := range s.Marks {
			if m.ID.Entry == seq {
				all = append(all, pr.offers(st, s, m)...)
			}
		}
	}
	return all
}

func (pr *Presenter) offers(st *rules.State, s *rules.Sheet, m rules.Mark) []client.Offer {
	kind := pr.registry.Kind(s.Kind)
	if kind.Offers == nil || m.Class != rules.OpenRoll {
		return nil
	}
	return pr.offered(kind.Offers(st, s, m))
}

var ifRepeat = text.T("if this was sent twice by mistake", "если это отправлено повторно по ошибке")

// offerToTakeBack is for the author of what looks like a repeat, while nothing has followed it.
func (pr *Presenter) offerToTakeBack(e *projections.Entry) []client.Offer {
	if !e.Outcome.MayRepeat() || e.Verb != "" || e.Seq != pr.reader.Head.Seq || e.Author.Member != pr.member.ID || !pr.plays(e.Intent.Actor) {
		return nil
	}
	undo := rules.Intent{Action: record.Undo, Args: rules.Values{ruling.EntryParam().Name: rules.EntryValue(e.Seq)}}
	return []client.Offer{{
		Sheet: pr.sheetName(e.Intent.Actor), Action: undo.Action, Label: pr.label(undo.Action), Line: pr.format(undo),
		Note: ifRepeat.In(pr.lang), Remark: ifRepeat.In(pr.lang),
	}}
}

var alsoGive = text.Say("add {1}", "допишите {1}")

func (pr *Presenter) offered(offers []rules.Offer) []client.Offer {
	var told []client.Offer
	for _, offer := range offers {
		in, words := offer.Intent, pr.registry.Words(offer.Intent)
		action := pr.registry.Action(in.Action, in.Kind)
		if !pr.plays(in.Actor) || (action.GM && !pr.isGM()) {
			continue
		}
		o := client.Offer{Sheet: pr.sheetName(in.Actor), Action: in.Action, Label: words.Label(in.Action, pr.lang), Line: pr.format(in)}
		var blanks, notes []string
		for _, p := range action.Params {
			switch v, given := in.Args[p.Name]; {
			case (p.Required || slices.Contains(offer.Needs, p.Name)) && !given:
				o.Needs, blanks = append(o.Needs, p.Name), append(blanks, words.Spell(p.Name, pr.lang)+"=…")
			case p.Operand && given && p.Type != rules.SheetRef:
				o.Label += " · " + pr.value(words, p, v)
			case p.Type == rules.SheetRef && !p.Hidden && !v.IsZero():
				o.Others = append(o.Others, pr.value(words, p, v))
			}
		}
		if offer.Note != nil {
			o.Remark = offer.Note.In(pr.lang)
			notes = append(notes, o.Remark)
		}
		if blanks != nil {
			notes = append(notes, pr.say(alsoGive, strings.Join(blanks, " ")))
		}
		o.Note = strings.Join(notes, "; ")
		told = append(told, o)
	}
	return told
}
