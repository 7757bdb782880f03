package secrecy

import (
	"slices"

	"letopis/events"
	"letopis/rules"
)

func holdsSecret(e rules.Effect) bool { return e.Secret || isNote(e) || carriesSecret(e) }

// carriesSecret reports an effect that holds a whole sheet or item, with a secret part or a GM's note in it.
func carriesSecret(e rules.Effect) bool {
	return (e.Item != nil && e.Item.About.Note != "") || (e.New != nil && e.New.WithoutSecretParts() != e.New)
}

func isNote(e rules.Effect) bool { return e.Op == rules.OpDescribe && e.Key == rules.GMNote }

func (p *play) effects(whole []rules.Effect) (public []rules.Effect) {
	for _, e := range whole {
		if e, shows := p.effect(e); shows {
			public = append(public, e)
		}
	}
	return public
}

// effect keeps what happens to open sheets, so that their players' numbers are always right.
func (p *play) effect(e rules.Effect) (_ rules.Effect, shows bool) {
	switch {
	case e.Secret, isNote(e), e.Op == rules.OpTally, e.Op == rules.OpDefine:
		return e, false
	case e.Op == rules.OpClaim: // the thread shows the faces
		return e, !p.hidesRolls()
	case p.isSecret(e.Subject()):
		return onSecretSheet(e)
	case e.New != nil:
		e.New = p.sheet(e.New)
	case e.Item != nil:
		e.Item = new(*e.Item)
		e.Item.About.Note = ""
	case e.Mark != nil:
		m, shows := p.mark(*e.Mark)
		e.Mark = &m
		return e, shows
	}
	return e, true
}

func onSecretSheet(e rules.Effect) (_ rules.Effect, shows bool) {
	switch e.Op {
	case rules.OpAddSheet, rules.OpShow:
		s := e.New
		e.New = &rules.Sheet{
			ID: s.ID, Kind: s.Kind, Name: s.Name, Scene: s.Scene, Archived: s.Archived, Visits: s.Visits,
			About: rules.Description{Text: s.About.Text}, Secret: true, Blank: true,
		}
	case rules.OpSeat:
		e.Seat = &rules.Seat{Sheet: e.Seat.Sheet, Acted: e.Seat.Acted, Done: e.Seat.Done}
	case rules.OpName: // the rest are its aliases
		e.Value = rules.TextValue(e.Value.Text())
	case rules.OpDescribe: // its own text is written for the players, and its items' are not
		return e, e.ID.IsZero()
	default:
		return e, slices.Contains([]rules.Op{rules.OpMove, rules.OpGuest, rules.OpArchive, rules.OpUnseat, rules.OpTurn}, e.Op)
	}
	return e, true
}

// sheet returns an open sheet as players may know it.
func (p *play) sheet(whole *rules.Sheet) *rules.Sheet {
	public := *whole.WithoutSecretParts()
	marks := public.Marks
	public.Marks = nil
	for _, m := range marks {
		if !keepsDice(m) {
			public.Marks = append(public.Marks, m)
		} else if m, shows := p.mark(m); shows {
			public.Marks = append(public.Marks, m)
		}
	}
	return &public
}

// keepsDice reports a mark in which a game may keep a roll. A condition is there for all to read, as the sheet's numbers are.
func keepsDice(m rules.Mark) bool { return m.Class == rules.OpenRoll || m.Class == rules.Memo }

func (p *play) mark(m rules.Mark) (_ rules.Mark, shows bool) {
	switch {
	case m.Class == rules.OpenRoll && p.veilOf(m.ID.Entry) == events.Secret:
		return m, false
	case p.hidesTraits(m) && !m.Overt:
		m.Traits = nil
	case p.hidesTraits(m), p.whole.Swayed && m.Class == rules.OpenRoll:
		m.Traits = m.Traits.Without(rules.Total)
	}
	return m, true
}
