package gamefile

import (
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
		m.Of = s.secretSource()
	case spec.ToAmount:
		m.Source, m.Of = l.Key.ID, s.secretSource()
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

// secretSource is a secret sheet among the arguments, whose numbers an earlier roll or amount may hold.
func (p *play) secretSource() rules.ID {
	for _, g := range p.given[1:] {
		if g.sheet != nil && g.sheet.Secret && g.sheet != p.actor() {
			return g.sheet.ID
		}
	}
	return rules.ID{}
}
