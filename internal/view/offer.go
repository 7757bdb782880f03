package view

import (
	"cmp"
	"slices"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

// Offers lists the answers to one of a sheet's open rolls.
func (pr *Presenter) Offers(st *rules.State, s *rules.Sheet, m rules.Mark) []client.Offer {
	kind := pr.Registry.Kind(s.Kind)
	if kind.Offers == nil || m.Class != rules.OpenRoll {
		return nil
	}
	offers := kind.Offers(st, s, m)
	ofCrowd := isOneOfSeveral(st, s, m)
	for i, o := range offers { // a game names the entry, which for a crowd may not say enough
		if o.Intent.Args[rules.FromParam.Name].Entry() == m.ID.Entry && ofCrowd {
			offers[i].Intent.Args = o.Intent.Args.With(rules.FromParam.Name, m.ExactRef())
		}
	}
	told := pr.Offered(slices.DeleteFunc(offers, func(o rules.Offer) bool { return o.Unsure && pr.Plays(o.Intent.Actor) && !pr.canWork(st, o) }))
	for i, o := range told {
		for _, party := range []string{s.Name, pr.SheetName(m.Other)} {
			if ofCrowd && party != "" && party != o.Sheet && !slices.Contains(o.Others, party) { // or each hit's would read the same
				told[i].Others = append(o.Others, party)
			}
		}
	}
	return told
}

// isOneOfSeveral reports that an entry has left another such roll on the same sheet, or against the same one.
func isOneOfSeveral(st *rules.State, holder *rules.Sheet, m rules.Mark) bool {
	return slices.ContainsFunc(st.Sheets, func(s *rules.Sheet) bool {
		return slices.ContainsFunc(s.Marks, func(other rules.Mark) bool {
			return other.ID.Entry == m.ID.Entry && other.ID != m.ID && other.Kind == m.Kind && (s.ID == holder.ID || other.Other == m.Other)
		})
	})
}

// canWork tries an offer on the rules, with each sheet of the scene in turn if it needs one.
func (pr *Presenter) canWork(st *rules.State, o rules.Offer) bool {
	actor := st.Sheet(o.Intent.Actor)
	passes := func(in rules.Intent) bool {
		err := pr.Registry.Try(st, in)
		return err == nil || actor.Blank || IsOfStandIns(st, err)
	}
	if o.Needs == nil {
		return passes(o.Intent)
	}
	p, _ := pr.Registry.Action(o.Intent.Action, o.Intent.Kind).Params.Find(o.Needs[0])
	suits, filling := p.Asking().Sheets, rules.Filling{Registry: pr.Registry, State: st, Actor: actor, Args: o.Intent.Args}
	return slices.ContainsFunc(st.Sheets, func(s *rules.Sheet) bool {
		if s.Scene != actor.Scene || s.Archived || (p.Kinds != nil && !slices.Contains(p.Kinds, s.Kind)) || (suits != nil && !s.Blank && !suits(filling, s)) {
			return false
		}
		in := o.Intent
		in.Args = in.Args.With(p.Name, rules.IDValue(s.ID))
		return passes(in)
	})
}

// IsOfStandIns reports a refusal that names only secret sheets, of which a player's state has stand-ins. It may be false of the real ones.
func IsOfStandIns(st *rules.State, refusal error) (secret bool) {
	for _, arg := range fault.From(refusal).Message.Args {
		if arg.Sheet == "" {
			continue
		}
		id, _ := rules.ParseID(arg.Sheet) // a bad id finds no sheet
		sheet := st.Sheet(id)
		if secret = sheet != nil && sheet.Blank; !secret {
			return false
		}
	}
	return secret
}

// isOutOfPlay reports an intent that the rules would refuse, as a sheet in it has been archived since or its scene closed.
func isOutOfPlay(st *rules.State, action *rules.Action, in rules.Intent) bool {
	if actor := st.Sheet(in.Actor); actor != nil && action.Subject == rules.Acting && st.Scene(actor.Scene).Closed {
		return true
	}
	named := []rules.ID{in.Actor}
	for i := range action.Params {
		if p := &action.Params[i]; p.Type == rules.SheetRef {
			named = append(named, in.Args[p.Name].IDs()...)
		}
	}
	return slices.ContainsFunc(named, func(id rules.ID) bool { s := st.Sheet(id); return s != nil && s.Archived })
}

var alsoGive = text.Say("add {1}", "допишите {1}")

// Offered tells those of the offers that the viewer may take.
func (pr *Presenter) Offered(offers []rules.Offer) []client.Offer {
	var told []client.Offer
	for _, offer := range offers {
		in, words := offer.Intent, pr.Registry.Words(offer.Intent)
		action := pr.Registry.Action(in.Action, in.Kind)
		onlyGMGives := slices.ContainsFunc(offer.Needs, func(key rules.Word) bool { p, _ := action.Params.Find(key); return p.GM })
		if !pr.Plays(in.Actor) || ((action.GM || onlyGMGives) && !pr.IsGM()) || isOutOfPlay(pr.Now, action, in) {
			continue
		}
		label := cmp.Or(action.TitleFor(pr.Now.Sheet(in.Actor)).In(pr.Lang), words.Label(in.Action, pr.Lang))
		o := client.Offer{Sheet: pr.SheetName(in.Actor), Action: in.Action, Label: label, Line: pr.Format(in), Amount: offer.Amount, Amounts: offer.Amounts}
		var blanks, notes []string
		for _, p := range action.Params {
			switch v, given := in.Args[p.Name]; {
			case (p.Required || slices.Contains(offer.Needs, p.Name)) && !given:
				o.Needs, blanks = append(o.Needs, p.Name), append(blanks, words.Spell(p.Name, pr.Lang)+"=…")
			case p.Operand && !p.Many && given && p.Type != rules.SheetRef:
				o.Label += " · " + pr.Value(words, p, v)
			case p.Type == rules.SheetRef && !p.Hidden && !v.IsZero():
				o.Others = append(o.Others, pr.Value(words, p, v))
			case p.Type == rules.Flag && v.Flag(): // offers that differ at all must read differently
				o.Label += " · " + words.Label(p.Name, pr.Lang)
			case given && !p.Hidden && p.Type != rules.EntryRef:
				o.Label += " · " + words.Label(p.Name, pr.Lang) + ": " + pr.Value(words, p, v)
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
