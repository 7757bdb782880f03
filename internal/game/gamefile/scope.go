package gamefile

import (
	"cmp"

	"letopis/internal/base/formula"
	"letopis/internal/game/gamefile/spec"
	"letopis/rules"
)

// playScope reads one of an action's formulas.
type playScope struct {
	*play
	expr *spec.Expr
}

func (s playScope) Resolve(ref *formula.Ref) formula.Meaning {
	switch l := s.keyOf(s.expr.Links[ref.Index]); l.To {
	case spec.ToRoll:
		return partOf(s.rolls[l.Slot], ref.Func)
	case spec.ToAmount:
		return formula.Meaning{Value: s.amounts[l.Slot]}
	case spec.ToArgument:
		if option := s.given[l.Who].option; option != nil {
			return formula.Meaning{Value: option.Value}
		}
		return formula.Meaning{Value: s.given[l.Who].number}
	case spec.ToItemKey:
		e, n, _ := s.actor().itemKey(s.given[l.Who].item, l.Key) // it was read before the dice
		if e == nil {
			return formula.Meaning{Value: n}
		}
		return formula.Meaning{Formula: e.Formula, Scope: sheetScope{s.actor(), e}}
	default:
		return s.given[l.Who].sheet.answer(ref, &l)
	}
}

func partOf(fall formula.Fall, part formula.Func) formula.Meaning {
	switch part {
	case formula.Natural:
		return formula.Meaning{Value: fall.Natural}
	case formula.Highest:
		return formula.Meaning{Value: fall.Highest}
	case formula.Lowest:
		return formula.Meaning{Value: fall.Lowest}
	case formula.Count:
		return formula.Meaning{Of: fall.Count}
	default:
		return formula.Meaning{Value: fall.Value}
	}
}

func (s playScope) Term(ref *formula.Ref) (m rules.Modifier) {
	switch l := s.keyOf(s.expr.Links[ref.Index]); l.To {
	case spec.ToRoll:
		if ref.Func == formula.Plain {
			m.Source = s.action.Rolls[l.Slot].ID
		}
		m.Of = s.secretRolls[l.Slot]
	case spec.ToAmount:
		m.Source, m.Of = l.Key.ID, s.secretAmounts[l.Slot]
	case spec.ToArgument:
		if m.Source = s.action.Args[l.Who-1].ID; s.given[l.Who].option != nil {
			m.Source = s.given[l.Who].option.ID
		}
	case spec.ToItemKey:
		if item := s.given[l.Who].item; item.Name != "" {
			m = item.Modifier(0)
			m.Via = l.Key.ID
		} else {
			m.Source = l.Key.ID
		}
	default:
		of := s.given[l.Who].sheet
		if m = of.term(ref, &l); of != s.actor() {
			m.Of = of.ID
		}
	}
	return m
}

// secretIn returns a secret sheet among the arguments whose number a formula reads, if only through an earlier one.
func (p *play) secretIn(e *spec.Expr) (secret rules.ID) {
	for _, l := range e.Links {
		switch l = p.keyOf(l); l.To {
		case spec.ToRoll:
			secret = cmp.Or(secret, p.secretRolls[l.Slot])
		case spec.ToAmount:
			secret = cmp.Or(secret, p.secretAmounts[l.Slot])
		case spec.ToKey, spec.ToCondition, spec.ToSheet:
			if s := p.given[l.Who].sheet; s.Secret && s != p.actor() {
				secret = cmp.Or(secret, s.ID)
			}
		default:
		}
	}
	return secret
}
