package age

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

var pricedNote = text.Say("{1}: {2}", "{1}: {2}")

func offers(st *rules.State, s *rules.Sheet, open rules.Mark) []rules.Offer {
	c := reading(st).character(s)
	offer := func(action rules.Word, args rules.Values) rules.Offer {
		args = args.With(rules.FromParam.Name, rules.EntryValue(open.ID.Entry))
		return rules.Offer{Intent: rules.Intent{Action: action, Actor: s.ID, Kind: s.Kind, Args: args}}
	}
	var other rules.Values
	if !open.Other.IsZero() {
		other = rules.Values{target: rules.IDValue(open.Other)}
	}
	var all []rules.Offer
	switch open.Kind {
	case pointsWord:
		roll := pointsOf(open)
		for _, stunt := range stunts {
			if p := c.price(stunt, &roll); p.hurdles() == nil && p.hasSomebodyToName() {
				o := offer(stuntWord, rules.Values{stuntWord: rules.WordValue(stunt.name)})
				o.Note, o.Needs = new(pricedNote.With(p.affordable().message(), stunt.description())), p.missing()
				all = append(all, o)
			}
		}
	case hitWord:
		if open.Owes != "" {
			all = append(all, offer(damageWord, nil))
		}
	case extraAttackWord:
		o := offer(attackWord, other)
		o.Unsure = other != nil && len(c.weapons()) < 2
		if granted, ok := stuntNamed(extraAttack{open}.stunt()); ok {
			o.Note = new(pricedNote.With(granted.name, granted.description()))
		}
		all = append(all, o)
	case victory:
		for _, fate := range usualFates {
			all = append(all, offer(finishAction.Name, other.With(conditionWord, rules.WordValue(fate))))
		}
	}
	return all
}

// affordable narrows the stunt's cost to what the points left can pay.
func (p purchase) affordable() cost {
	c := p.stunt.cost
	if p.stunt.name == penetrateHull {
		return exactly(p.sp)
	}
	most := p.roll.left - (p.roll.left-c.least)%c.step
	if c.most == 0 || most < c.most {
		c.most = most
	}
	if c.most > c.least+c.step && c.step > 1 {
		return p.stunt.cost
	}
	return c
}

// hasSomebodyToName is false for a stunt that needs another character, in a scene that has none for it.
func (p purchase) hasSomebodyToName() bool {
	s := p.stunt
	if s.names.least == 0 || s.names.orSelf {
		return true
	}
	return slices.ContainsFunc(p.by.st.Sheets, func(other *rules.Sheet) bool {
		isTaken := other.ID == p.by.ID || (s.on != 0 && other.ID == p.roll.target) // a stunt on the target needs a third
		return other.Kind == ageKind && !other.Archived && other.Scene == p.by.Scene && !isTaken
	})
}
