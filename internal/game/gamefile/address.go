package gamefile

import (
	"cmp"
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

// addresses maps the names that some dice have now to those that they are rolled under. New names take the places of
// as many that are gone, in order, or a fix that renames a roll would roll the whole past afresh.
func addresses(d *rules.Decision, pin rules.Param, names []rules.Word) map[rules.Word]rules.Word {
	if len(names) == 0 {
		return nil
	}
	d.Pin(pin.Name, rules.WordValue(names...))
	played := d.Arg(pin.Name).Words()
	gone, come := without(played, names), without(names, played)
	if len(gone) == 0 || len(gone) != len(come) {
		return nil
	}
	taken := map[rules.Word]rules.Word{}
	for i, name := range come {
		taken[name] = gone[i]
	}
	return taken
}

func without(all, some []rules.Word) []rules.Word {
	return slices.DeleteFunc(slices.Clone(all), func(w rules.Word) bool { return slices.Contains(some, w) })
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
		id, who := e.Target.Key.ID, e.Target.Who
		if e.Target.To == spec.ToArgument { // a ruling may choose another key
			id, who = a.Args[who-1].ID, a.Args[who-1].Of
		}
		p := on(e.Amount, id, who)
		if e.Sign > 0 {
			p.name = p.name.Dot("gain")
		}
		return p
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

// diceNames has those of an action's named rolls, and of its effects that can roll, in the order of the file.
type diceNames struct {
	rolls, amounts []rules.Word
	purposes       map[spec.Effect]purpose
}

// diceNamesOf calls the dice of a let after the first thing that they go to change, so its own name does not matter.
func diceNamesOf(g *spec.Game, a *spec.Action) diceNames {
	names, effects := diceNames{purposes: map[spec.Effect]purpose{}}, slices.Collect(a.Effects)
	for _, roll := range a.Rolls {
		names.rolls = append(names.rolls, roll.ID)
	}
	uses := make([]rules.Word, a.Amounts)
	for _, effect := range slices.Backward(effects) {
		p := purposeOf(g, a, effect)
		use := p.name
		switch e := effect.(type) {
		case *spec.Let:
			use, p.name = uses[e.Slot], cmp.Or(uses[e.Slot], p.name)
		case *spec.Branch:
			use = ""
		}
		names.purposes[effect] = p
		for i := 0; p.formula != nil && use != "" && i < len(p.formula.Links); i++ {
			if l := p.formula.Links[i]; l.To == spec.ToAmount {
				uses[l.Slot] = use
			}
		}
	}
	for _, effect := range effects {
		if p := names.purposes[effect]; p.formula != nil && p.formula.MayRoll && !slices.Contains(names.amounts, p.name) {
			names.amounts = append(names.amounts, p.name)
		}
	}
	return names
}
