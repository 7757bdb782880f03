package age

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	pricedNote = text.Say("{1}: {2}", "{1}: {2}")
	pointsHeld = text.Say("{1} stunt {1|point|points}", "{1} {1|очко|очка|очков} приёмов")
	spendFirst = text.Say("unspent stunt points are lost", "непотраченные очки приёмов сгорят")
	foesFate   = text.Say("The fate of a beaten foe", "Судьба побеждённого")
)

func awaits(_ *rules.Sheet, open rules.Mark) *rules.Message {
	switch {
	case open.Kind == pointsWord && open.Traits.Has(spWord): // a secret roll shows none
		return new(pointsHeld.With(pointsOf(open).left))
	case open.Kind == victory:
		return new(foesFate.With())
	default:
		return nil
	}
}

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
			if p := c.price(stunt, &roll); p.hurdles() == nil {
				o := offer(stuntWord, rules.Values{stuntWord: rules.WordValue(stunt.name)})
				o.Note, o.Needs = new(pricedNote.With(p.affordable().message(), stunt.description())), p.missing()
				o.Unsure = slices.Equal(o.Needs, []rules.Word{target})
				if amounts := p.affordable().within(roll.left); len(amounts) > 1 {
					o.Amount, o.Amounts = spWord, amounts
				}
				all = append(all, o)
			}
		}
	case hitWord:
		if open.Owes != "" {
			o := offer(damageWord, nil)
			if slices.ContainsFunc(s.Marks.Of(pointsWord), func(m rules.Mark) bool { return m.ID.Entry == open.ID.Entry }) {
				o.Note = new(spendFirst.With())
			}
			all = append(all, o)
		}
	case extraAttackWord:
		o := offer(attackWord, other)
		if other == nil {
			o.Needs = []rules.Word{target}
		}
		_, hasSame := c.ItemNamed(open.Traits[weaponWord].Text())
		o.Unsure = hasSame || len(c.weapons()) < 2 // otherwise the weapon is still to be chosen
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
