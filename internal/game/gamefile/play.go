package gamefile

import (
	"cmp"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/formula"
	"letopis/internal/base/text"
	"letopis/internal/game/gamefile/spec"
	"letopis/rules"
)

// play is one action being decided.
type play struct {
	d      *rules.Decision
	game   *spec.Game
	action *spec.Action
	names  diceNames
	// given has the actor first, and then each argument.
	given   []given
	rolls   []formula.Fall
	amounts []int64
	// amountNames has the address of an effect's dice, where that is not their name.
	amountNames map[rules.Word]rules.Word
	// secretRolls and secretAmounts have, for each, a secret sheet whose number went into it.
	secretRolls, secretAmounts []rules.ID
}

// given is what the line has for an argument, or its default.
type given struct {
	sheet  *sheet
	item   rules.Item
	number int64
	option *spec.Option
}

var (
	argumentNeeded = words.Phrase("argument-needed", "this action now needs {1}, which the line does not give", "этому действию теперь нужно «{1}», а в строке этого нет")
	argumentUnfit  = words.Phrase("argument-unfit", "what the line gives for {1} does not suit this action now", "указанное в строке для «{1}» этому действию теперь не подходит")
	notItself      = words.Phrase("not-itself", "{1} must name another sheet than {2}", "в «{1}» нужно указать другую анкету, а не {2}")
	lacksKey       = words.Phrase("lacks-key", `{1} has no "{2}", which this action needs`, "{1}: в анкете нет «{2}», а действию это нужно")
	cannotChange   = words.Phrase("cannot-change", `{1} has no field "{2}" for this action to change`, "{1}: в анкете нет поля «{2}», которое меняет это действие")
)

func (p *play) decide() error {
	if err := p.takeArguments(); err != nil {
		return err
	}
	if err := p.checkNeeds(); err != nil {
		return err
	}
	if err := p.require(); err != nil {
		return err
	}
	p.roll(addresses(p.d, rolledParam, p.names.rolls))
	p.amountNames = addresses(p.d, amountsParam, p.names.amounts)
	p.amounts, p.secretAmounts = make([]int64, p.action.Amounts), make([]rules.ID, p.action.Amounts)
	for _, result := range p.action.Results {
		if result.When == nil || p.throw(rules.Throw{Name: result.ID}, result.When) != 0 {
			p.d.Result(result.ID)
			p.run(result.Then)
			break
		}
	}
	p.run(p.action.Then)
	return nil
}

func (p *play) look(s *rules.Sheet) *sheet {
	return look(p.game.Kind(s.Kind), p.d.Registry(), p.d.State(), s)
}

func (p *play) actor() *sheet { return p.given[spec.Actor].sheet }

// takeArguments trusts nothing of the line, which a mended rule may have outgrown.
func (p *play) takeArguments() error {
	d := p.d
	p.given = make([]given, 1+len(p.action.Args))
	p.given[spec.Actor].sheet = p.look(d.Actor())
	for i, arg := range p.action.Args {
		v, g := d.Arg(arg.ID), &p.given[i+1]
		if v.IsZero() && !arg.Optional {
			return fault.Refused(argumentNeeded, text.Typed(arg.ID))
		}
		fits, err := p.take(arg, v, g)
		if err != nil {
			return err
		}
		if !fits {
			return fault.Refused(argumentUnfit, text.Typed(arg.ID))
		}
	}
	return nil
}

func (p *play) take(arg *spec.Argument, v rules.Value, g *given) (fits bool, err error) {
	d, actor := p.d, p.actor()
	switch arg.Type {
	case spec.Sheet:
		s := cmp.Or(d.Sheet(arg.ID), actor.Sheet)
		if g.sheet = actor; s.ID != actor.ID {
			g.sheet = p.look(s)
		} else if arg.Other {
			return false, fault.Refused(notItself, text.Typed(arg.ID), s)
		}
		return arg.Kinds == nil || slices.Contains(arg.Kinds, s.Kind), d.RequireSameScene(actor.Sheet, s)
	case spec.Item:
		g.item, fits = d.Item(arg.ID)
		return fits || v.IsZero(), d.RequireAtHand(actor.Sheet, g.item)
	case spec.Flag:
		g.number = formula.Truth(v.Flag())
		return v.Texts() == nil, nil
	case spec.Number:
		if g.number = arg.Default; !v.IsZero() {
			g.number = v.Number()
		}
		return v.Texts() == nil && arg.Min <= g.number && g.number <= arg.Max, nil
	default:
		i := int(arg.Default)
		if !v.IsZero() {
			i = p.option(arg, v.Word())
		}
		if i >= 0 {
			g.option = &arg.Options[i]
		}
		return i >= 0, nil
	}
}

// option also knows a field by the id that it had.
func (p *play) option(arg *spec.Argument, chosen rules.Word) int {
	for _, id := range []rules.Word{chosen, p.d.Kind(p.actor().Sheet).Renamed[chosen]} {
		if i := slices.IndexFunc(arg.Options, func(o spec.Option) bool { return o.ID == id }); i >= 0 {
			return i
		}
	}
	return -1
}

// keyOf returns the key that an argument stands for, with its sheet, or else the link itself.
func (p *play) keyOf(l spec.Link) spec.Link {
	if l.To == spec.ToArgument && p.action.Args[l.Who-1].Type == spec.OneOf {
		return spec.Link{To: spec.ToKey, Who: p.action.Args[l.Who-1].Of, Key: p.given[l.Who].option.Key}
	}
	return l
}

// checkNeeds makes sure that every formula will have a value and every effect a number to change.
func (p *play) checkNeeds() error {
	for i, arg := range p.action.Args {
		if arg.Type == spec.OneOf {
			if err := p.checkNeed(spec.Link{To: spec.ToArgument, Who: spec.Who(i + 1)}, false); err != nil {
				return err
			}
		}
	}
	for _, need := range p.action.Needs {
		if err := p.checkNeed(need.Link, need.Changed); err != nil {
			return err
		}
	}
	return nil
}

func (p *play) checkNeed(l spec.Link, changed bool) error {
	if l = p.keyOf(l); l.To == spec.ToItemKey {
		_, _, err := p.actor().itemKey(p.given[l.Who].item, l.Key)
		return err
	}
	s := p.given[l.Who].sheet
	if s.Blank { // it may have a counter of that name
		return nil
	}
	if changed {
		if _, has := s.field(l.Key); !has {
			return fault.Refused(cannotChange, s.Sheet, labelled(p.game, l.Key.ID))
		}
	} else if s.own(l.Key) == nil {
		if _, has := s.figure(l.Key); !has {
			return fault.Refused(lacksKey, s.Sheet, labelled(p.game, l.Key.ID))
		}
	}
	return nil
}

func (p *play) roll(formerNames map[rules.Word]rules.Word) {
	for i, roll := range p.action.Rolls {
		roller := p.given[roll.By].sheet
		t := rules.Throw{Name: roll.ID, Sheet: roller.ID, Reads: roll.Reads, Moot: !roll.Decisive, Modifiers: roller.rollModifiers(roll.ID)}
		// A total may only add up earlier rolls, whose values the odds merely assume.
		t.Shown = i == p.action.Total && !p.d.ForOdds()
		if former, renamed := formerNames[roll.ID]; renamed {
			t.Name, t.As = former, roll.ID
		}
		if i == p.action.Mod {
			t.Modifiers = append(t.Modifiers, p.d.Mod()...)
		}
		onlyTotal := p.action.Results == nil && i == p.action.Total
		p.rolls = append(p.rolls, p.fall(rules.Use{Summand: onlyTotal, Valueless: !onlyTotal && !roll.Valued}, t, roll.Formula))
		if p.secretRolls = append(p.secretRolls, p.secretIn(roll.Formula)); roller.Secret && roller != p.actor() {
			p.secretRolls[i] = roller.ID
		}
		if i == p.action.Total {
			p.d.Fact(rules.Total, p.rolls[i].Value)
		} else if roll.ID != rules.Total {
			p.d.Fact(roll.ID, p.rolls[i].Value)
		}
	}
}

func (p *play) fall(use rules.Use, t rules.Throw, e *spec.Expr) formula.Fall {
	t.Sheet, t.Formula, t.Scope = cmp.Or(t.Sheet, p.actor().ID), e.Formula, playScope{p, e}
	return p.d.ThrowFor(use, t)
}

// throw is for a formula that is no named roll.
func (p *play) throw(t rules.Throw, e *spec.Expr) int64 {
	if !e.MayRoll {
		return p.work(e)
	}
	return p.fall(rules.Use{}, t, e).Value
}

func (p *play) work(e *spec.Expr) int64 { return e.Value(playScope{p, e}) }
