package spec

import (
	"cmp"
	"slices"
	"strings"

	"letopis/internal/base/formula"
	"letopis/internal/base/sentence"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	forNobody = text.Say(`say whose action this is, as in "for: hero"`, "укажите, чьё это действие, например «for: герой»")
	rollIsKey = text.Say(`{1} has a field or a value "{2}" too, and a modifier would count for both; call the roll something else`,
		"у вида «{1}» есть поле или значение «{2}», и модификатор действовал бы дважды; назовите бросок иначе")
	needsTest = text.Say(`only the last result goes without "when"; add a test, or move this to the end`,
		"без «when» может быть только последний исход; добавьте условие или перенесите исход в конец")
	lastHasTest = text.Say(`the last result is what happens otherwise, so it has no "when"; remove it, or add one more result, such as "miss:"`,
		"последний исход — это «во всех остальных случаях», и «when» у него нет; уберите условие или добавьте ещё исход, например «промах:»")
	noSuchGap     = text.Say(`"{1}" in braces is neither the actor, an argument nor a roll`, "«{1}» в фигурных скобках — не actor, не аргумент и не бросок")
	notTheRollers = text.Say(`a roll by "{1}" reads only that sheet's numbers, written as {1}.NAME; move the rest to the results' tests`,
		"бросок, который делает «{1}», берёт только числа этой анкеты, в виде {1}.НАЗВАНИЕ; остальное перенесите в условия исходов")
	unmet = text.Say("needs {1}", "не выполнено условие {1}")
)

// openAction is an action whose kinds and rolls are known, as conditions need them before its formulas can be read.
type openAction struct {
	scope
	section
	rolls       []*Roll
	formulas    []*node
	effectCount int
}

func (r *reader) openActions(n *node) (all []*openAction) {
	own := slices.Clone(r.game.Kinds)
	verbs := map[*Kind]map[string]*Action{}
	for _, p := range r.entries(n, maxActions, "strike:") {
		a := &Action{Thing: r.thing(p.key), For: own}
		open := &openAction{section: r.section(p.value, ActionKeys...)}
		r.formerly(&a.Thing, open.section["was"])
		if whose := open.section["for"]; !whose.isBlank() {
			a.For = r.kinds(whose)
		} else if own == nil {
			r.Add(a.At, forNobody)
		}
		for _, k := range a.For {
			if verbs[k] == nil {
				verbs[k] = map[string]*Action{}
			}
			index(r, verbs[k], a.Thing, a)
		}
		open.scope = scope{reader: r, kinds: a.For, action: a, needed: map[Need]bool{}}
		open.nameRolls()
		r.game.Actions, all = append(r.game.Actions, a), append(all, open)
	}
	return all
}

func (o *openAction) nameRolls() {
	for _, p := range o.entries(o.section["rolls"], maxParts, "to_hit: 1d20 + str") {
		roll := &Roll{Thing: o.name(p.key)}
		o.rolls, o.formulas = append(o.rolls, roll), append(o.formulas, p.value)
		for _, k := range o.kinds {
			if key := k.keys[text.FoldWord(string(roll.ID))]; key != nil && key.Index >= 0 {
				o.Add(roll.At, rollIsKey, string(k.ID), string(key.ID))
			}
			if !o.afford(1+len(k.Rolls)/8) || slices.Contains(k.Rolls, roll.ID) {
				continue
			}
			if len(k.Rolls) == maxKeys {
				o.Add(roll.At, tooMany, maxKeys)
			} else {
				k.Rolls = append(k.Rolls, roll.ID)
			}
		}
	}
}

func (o *openAction) read() {
	a, s := o.action, o.section
	a.GM, a.Turn, a.Help = o.flag(s["gm"]), o.flag(s["turn"]), o.prose(s["help"]).text()
	o.onlyKeys = true
	o.readArguments(s["args"])
	o.onlyKeys = false
	for _, n := range o.list(s["require"], maxParts) {
		a.Require = append(a.Require, o.readRequirement(n))
	}
	for i, roll := range o.rolls {
		if _, arg := o.argument(string(roll.ID)); arg != nil {
			o.Add(roll.At, givenTwice, string(roll.ID), arg.At.Line)
		}
		o.readRoll(roll, o.formulas[i])
		a.Rolls = append(a.Rolls, roll)
	}
	a.Total = o.namedRoll(s["total"], 0)
	a.Mod = o.namedRoll(s["mod"], a.Total)
	o.readResults(s["results"])
	a.Then = o.effects(s["then"])
	a.Group, a.Says = o.readGroup(s["group"]), o.readHeadline(s["says"])
	a.findDecisive()
}

// readRoll keeps another sheet's roll to that sheet's numbers, since its working is headed, and kept secret, as that sheet's.
func (o *openAction) readRoll(roll *Roll, n *node) {
	s := section{"roll": n}
	if n.isMapping() {
		if s = o.reader.section(n, "by", "roll"); s["roll"] == nil {
			o.Add(n.At, needsKey, "roll", "{by: target, roll: 1d20 + target.dex}")
			return
		}
	}
	roll.Formula = o.formula(s["roll"])
	o.link(roll.Formula)
	if by := s["by"]; by != nil {
		roll.By = o.sheet(by.text, func() Place { return by.At })
	}
	isAlien := func(l Link) bool {
		switch l.To {
		case ToNothing, ToTable:
			return false
		case ToArgument:
			arg := o.action.Args[l.Who-1]
			return arg.Type == OneOf && arg.Of != roll.By
		default:
			return l.Who != roll.By
		}
	}
	if roll.By != Actor && slices.ContainsFunc(roll.Formula.Links, isAlien) {
		o.Add(s["roll"].At, notTheRollers, s["by"].text)
	}
}

func (o *openAction) namedRoll(n *node, otherwise int) int {
	if n == nil {
		return otherwise
	}
	i := o.roll(text.FoldWord(n.text))
	if i < 0 {
		o.unknown(n.At, n.text, o.rollNames, noSuchRoll, quoted(n.text))
	}
	return i
}

func (o *openAction) readRequirement(n *node) Requirement {
	s := section{"that": n}
	if n.isMapping() {
		s = o.reader.section(n, "that", "else")
	}
	if s["that"] == nil {
		o.Add(n.At, needsKey, "that", "that: hp > 0")
		return Requirement{}
	}
	that := o.diceless(o.formula(s["that"]))
	o.link(that)
	otherwise := text.T(unmet.In(text.English, quoted(that.Source)), unmet.In(text.Russian, quoted(that.Source)))
	return Requirement{that, cmp.Or(o.prose(s["else"]).text(), otherwise)}
}

func (o *openAction) readResults(n *node) {
	all := o.entries(n, maxParts, "hit:")
	for i, p := range all {
		s := o.reader.section(p.value, "when", "then")
		result := &Result{Thing: o.thing(p.key), When: o.formula(s["when"])}
		if last := i == len(all)-1; last && result.When != nil {
			o.Add(s["when"].At, lastHasTest)
		} else if !last && result.When == nil && (len(s) == len(p.value.pairs) && !p.value.isScalar()) {
			o.Add(result.At, needsTest)
		}
		o.link(result.When)
		result.Then = o.effects(s["then"])
		o.action.Results = append(o.action.Results, result)
	}
}

func (o *openAction) readGroup(n *node) rules.Group {
	names := make([]string, len(rules.Groups))
	for i, group := range rules.Groups {
		names[i] = strings.TrimPrefix(string(group), "group-")
	}
	switch i := slices.Index(names, o.oneOf(n, names...)); {
	case i >= 0:
		return rules.Groups[i]
	case o.action.GM && o.rolls == nil:
		return rules.Upkeep
	case o.action.Turn || (o.rolls != nil && slices.ContainsFunc(o.action.Needs, func(n Need) bool { return n.Changed && n.To == ToKey && n.Who != Actor })):
		return rules.Combat
	default:
		return rules.Checks
	}
}

// readHeadline spells each gap as the chronicle knows it.
func (o *openAction) readHeadline(n *node) text.Text {
	says := o.prose(n)
	if says.en == nil {
		return text.Text{}
	}
	gaps := map[string]string{"actor": "actor", "self": "actor", "сам": "actor", "total": "total"}
	for _, arg := range o.action.Args {
		gaps[text.FoldWord(string(arg.ID))] = string(arg.ID)
	}
	for i, roll := range o.rolls {
		if gaps[text.FoldWord(string(roll.ID))] = string(roll.ID); i == o.action.Total {
			gaps[text.FoldWord(string(roll.ID))] = string(rules.Total)
		}
	}
	respell := func(n *node) string {
		pattern := text.Tidy(n.text)
		for _, gap := range sentence.Gaps(pattern) {
			id, known := gaps[text.FoldWord(gap.Name)]
			if !known {
				o.unknown(n.At, gap.Name, func() []string { return append(append(o.argumentNames(allTypes...)[1:], "actor"), o.rollNames()...) }, noSuchGap, quoted(gap.Name))
			}
			for _, end := range []string{"}", ":", "|"} {
				pattern = strings.ReplaceAll(pattern, "{"+gap.Name+end, "{"+id+end)
			}
		}
		return pattern
	}
	return text.T(respell(says.en), respell(says.ru))
}

// findDecisive goes back from the results, so that the odds tell apart no more than matters to them.
func (a *Action) findDecisive() {
	reads := func(e *Expr) {
		for i, l := range e.Links {
			if l.To == ToRoll {
				a.Rolls[l.Slot].Decisive = true
				a.Rolls[l.Slot].Valued = a.Rolls[l.Slot].Valued || e.Refs[i].Func == formula.Plain
				a.Rolls[l.Slot].Reads.Add(e.Refs[i])
			}
		}
	}
	for _, result := range a.Results {
		if result.When != nil {
			reads(result.When)
		}
	}
	for i, roll := range slices.Backward(a.Rolls) {
		if roll.Decisive = roll.Decisive || (i == a.Total && a.Results == nil); roll.Decisive {
			reads(roll.Formula)
		}
	}
}
