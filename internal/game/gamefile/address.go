package gamefile

import (
	"slices"

	"letopis/internal/game/gamefile/spec"
	"letopis/rules"
)

// How an action's dice are addressed, so that they keep their faces when a ruling changes the result or mends the rule.

func pinnedNames(id rules.Word, en, ru string) rules.Param {
	return rules.Param{
		Name: words.Word(id, en, ru), Type: rules.Prose, Many: true, Hidden: true,
		Outdated: func(_, _ rules.Intent) bool { return false },
	}
}

// These pin the names that an action's named rolls, and the dice of its effects, had when it was played.
var (
	rolledParam  = pinnedNames("rolled-as", "Rolled as", "Названия бросков")
	amountsParam = pinnedNames("amounts-as", "Amounts rolled as", "Названия бросков в эффектах")
)

// addresses maps the names that some dice have now to those that they are rolled under. A name that is new takes the
// place of one that is gone, or a fix that renames a roll would roll the whole past afresh.
func addresses(d *rules.Decision, pin rules.Param, names []rules.Word) map[rules.Word]rules.Word {
	if len(names) == 0 {
		return nil
	}
	d.Pin(pin.Name, rules.WordValue(names...))
	played := d.Arg(pin.Name).Words()
	gone := slices.DeleteFunc(slices.Clone(played), func(name rules.Word) bool { return slices.Contains(names, name) })
	var taken map[rules.Word]rules.Word
	for _, name := range names {
		if len(gone) > 0 && !slices.Contains(played, name) {
			if taken == nil {
				taken = map[rules.Word]rules.Word{}
			}
			taken[name], gone = gone[0], gone[1:]
		}
	}
	return taken
}

// purpose is what an effect's formula is for. Its dice are named after that, and never after the result.
type purpose struct {
	formula *spec.Expr
	// name tells apart the dice of one key, or one condition, of different arguments. They are shown as of.
	name, of rules.Word
	// whose is the sheet or the item that has that key or condition.
	whose spec.Who
}

func purposeOf(g *spec.Game, a *spec.Action, effect spec.Effect) purpose {
	on := func(e *spec.Expr, id rules.Word, who spec.Who) purpose {
		if who == spec.Actor {
			return purpose{e, g.FirstID(id).Dot("self"), id, who}
		}
		return purpose{e, g.FirstID(id).Dot(a.Args[who-1].ID), id, who}
	}
	switch e := effect.(type) {
	case *spec.Change:
		if e.Target.To == spec.ToArgument { // a ruling may choose another key
			arg := a.Args[e.Target.Who-1]
			return on(e.Amount, arg.ID, arg.Of)
		}
		return on(e.Amount, e.Target.Key.ID, e.Target.Who)
	case *spec.Marking:
		return on(e.Rounds, e.ID, e.Who)
	case *spec.Let:
		return purpose{e.Amount, e.ID, e.ID, spec.Actor}
	case *spec.Branch:
		return purpose{e.If, testWord, testWord, spec.Actor}
	default:
		return purpose{}
	}
}

// diceNames are those of an action's named rolls, and of its effects that can roll, in the order of the file.
type diceNames struct{ rolls, amounts []rules.Word }

func diceNamesOf(g *spec.Game, a *spec.Action) (names diceNames) {
	for _, roll := range a.Rolls {
		names.rolls = append(names.rolls, roll.ID)
	}
	for effect := range a.Effects {
		if p := purposeOf(g, a, effect); p.formula != nil && p.formula.MayRoll && !slices.Contains(names.amounts, p.name) {
			names.amounts = append(names.amounts, p.name)
		}
	}
	return names
}
