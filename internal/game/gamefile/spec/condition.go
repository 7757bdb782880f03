package spec

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	notModifiable = text.Say(`no field, value or named roll is called "{1}"`, "нет поля, значения или броска с названием «{1}»")
	derivedEnds   = text.Say(`a condition with "when" lasts as long as that holds; remove "{1}"`, "состояние с «when» длится, пока верно это условие; уберите «{1}»")
	derivedOnBase = text.Say(`a condition with "when" can modify only what the file declares, and "{1}" is built in; set the condition in an action instead`,
		"состояние с «when» может менять только описанное в файле, а «{1}» встроено; накладывайте состояние в действии")
	conditionIsTaken = text.Say(`{1} already has a condition that is typed as "{2}"; give this another name, or keep it to other kinds with "for"`,
		"у вида «{1}» уже есть состояние, которое вводится как «{2}»; назовите это иначе или ограничьте его ключом «for»")
)

// Initiative is the named roll of every kind that has one for it.
const Initiative rules.Word = "initiative"

const maxRounds = 1_000_000

func (r *reader) readConditions(n *node) {
	r.game.conditions = map[string]*Condition{}
	all := r.entries(n, maxConditions, "poisoned:")
	sections := make([]section, len(all))
	for i, p := range all {
		c := &Condition{Thing: r.thing(p.key)}
		r.game.Conditions, sections[i] = append(r.game.Conditions, c), r.section(p.value, ConditionKeys...)
		c.When = r.diceless(r.formula(sections[i]["when"]))
		r.kinds(sections[i]["for"])
		r.formerly(&c.Thing, sections[i]["was"])
		index(r, r.game.conditions, c.Thing, c)
	}
	for i, c := range r.game.Conditions {
		r.readCondition(c, sections[i])
	}
}

func (r *reader) readCondition(c *Condition, s section) {
	c.Mark = rules.Mark{Kind: c.ID, Class: rules.Condition}
	if r.flag(s["hidden"]) {
		c.Mark.Class = rules.Memo
	}
	until := r.oneOf(s["until"], "battle", "turn")
	c.Mark.Until, c.UntilTurn = rules.Expiry{Rounds: r.number(s["rounds"], 0, maxRounds, 0), Battle: until != ""}, until == "turn"
	for _, key := range []string{"rounds", "until"} {
		if c.When != nil && s[key] != nil {
			r.Add(s[key].At, derivedEnds, key)
		}
	}
	perRound := r.entries(s["per_round"], maxParts, "hp: -1")
	amounts := make([]*Expr, len(perRound))
	for i, p := range perRound {
		amounts[i] = r.formula(p.value)
	}
	link := func(kinds ...*Kind) (changes []*Change) {
		names := &scope{reader: r, kinds: kinds}
		names.link(c.When)
		for i, p := range perRound {
			changes = append(changes, &Change{Target: names.changed(whole(p.key)), Sign: 1, Amount: amounts[i]})
			names.link(amounts[i])
		}
		return changes
	}
	kinds := r.kinds(s["for"])
	if s["for"] == nil {
		kinds = slices.DeleteFunc(slices.Clone(r.game.Kinds), func(k *Kind) bool { return !r.passes(func() { link(k) }) })
	}
	if len(kinds) == 0 { // its problems are told as the first kind meets them
		kinds = r.game.Kinds[:min(len(r.game.Kinds), 1)]
	}
	for _, change := range link(kinds...) {
		if n, fixed := change.Amount.Fixed(); !fixed || c.When != nil {
			c.PerRound = append(c.PerRound, change)
		} else if n != 0 {
			c.Mark.Rule.PerRound = c.Mark.Rule.PerRound.With(change.Target.Key.ID, n)
		}
	}
	for _, k := range kinds {
		r.attach(c, k)
	}
	for _, p := range r.entries(s["modifiers"], maxParts, "to_hit: -2") {
		r.readModifier(c, kinds, p)
	}
}

func (r *reader) attach(c *Condition, k *Kind) {
	k.Conditions = append(k.Conditions, c)
	if k.Base == nil {
		return
	}
	for _, spelling := range r.spelt(c.ID) {
		if _, taken := text.Find(slices.Concat(k.Base.Conditions, k.Base.Earned), spelling); taken {
			r.Add(c.At, conditionIsTaken, string(k.ID), spelling)
		}
	}
}

func (r *reader) readModifier(c *Condition, kinds []*Kind, p pair) {
	n, folded, found := r.anyNumber(p.value, 0), text.FoldWord(p.key.text), false
	modify := func(id rules.Word) {
		if found = true; n != 0 {
			c.Mark.Rule.Modifiers = c.Mark.Rule.Modifiers.With(id, n)
		}
	}
	for _, k := range kinds {
		if !r.afford(4 + len(k.Rolls)) {
			return
		}
		for _, roll := range k.NamedRolls() {
			if slices.Contains(r.spelt(roll), folded) {
				modify(roll)
			}
		}
		switch key := k.keys[folded]; {
		case key == nil && k.hasOnlyCounters() && c.When == nil:
			modify(rules.Word(folded))
		case key == nil, key.Index < 0 && (k.Base == nil || !slices.Contains(k.Base.Modifiable, key.ID)):
		case c.When != nil && key.Index < 0:
			r.Add(p.key.At, derivedOnBase, string(key.ID))
		case c.When != nil:
			key.ModifiedBy = append(key.ModifiedBy, c)
			fallthrough
		default:
			modify(key.ID)
		}
	}
	if !found && len(kinds) > 0 {
		r.unknown(p.key.At, p.key.text, func() []string { return strs(kinds[0].Modifiable()) }, notModifiable, quoted(p.key.text))
	}
}

// NamedRolls lists those of its actions, and its initiative.
func (k *Kind) NamedRolls() []rules.Word {
	if k.Initiative == nil || slices.Contains(k.Rolls, Initiative) || k.keys[string(Initiative)] != nil {
		return k.Rolls
	}
	return append(slices.Clip(k.Rolls), Initiative)
}

// Modifiable lists what the file gives the kind that a condition or an item can modify.
func (k *Kind) Modifiable() (ids []rules.Word) {
	for _, key := range k.Keys {
		if !key.Hidden {
			ids = append(ids, key.ID)
		}
	}
	return append(ids, k.NamedRolls()...)
}
