package table_test

import (
	"testing"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/testkit/ruletest"
	"letopis/rules"
	"letopis/rules/table"
)

// The tests' own game: a hero with every hook, and a trader with none.
var (
	words = text.BuiltIn("table-test")

	hero    = words.Word("hero", "Hero", "Герой")
	trader  = words.Word("trader", "Trader", "Торговец")
	agility = words.Word("agility", "Agility", "Ловкость")
	charm   = words.Word("charm", "Charm", "Обаяние")
	health  = words.Word("health", "Health", "Здоровье")
	vigour  = words.Word("vigour", "Vigour", "Стойкость")
	energy  = words.Word("energy", "Energy", "Энергия")
	speed   = words.Word("speed", "Speed", "Скорость")
	motto   = words.Word("motto", "Motto", "Девиз")
	guild   = words.Word("guild", "Guild", "Гильдия")
	damage  = words.Word("damage", "Damage", "Урон")
	price   = words.Word("price", "Price", "Цена")
	weight  = words.Word("weight", "Weight", "Вес")
	target  = words.Word("target", "Target", "Цель")
	until   = words.Word("until", "Until", "До")
	gravity = words.Word("gravity", "Gravity", "Тяготение")

	stunned = words.Word("stunned", "Stunned", "Оглушение")
	blinded = words.Word("blinded", "Blinded", "Слепота")
	cursed  = words.Word("cursed", "Cursed", "Проклятие")
	fallen  = words.Word("fallen", "Fallen", "Без сил")
	guarded = words.Word("guarded", "Guarded", "Под защитой")
	leftLeg = words.Word("left-leg", "Left leg", "Левая нога")
	damaged = words.Word("damaged", "Damaged", "Повреждение")
	strike  = words.Word("strike", "Strike", "Удар")
	guard   = words.Word("guard", "Guard", "Защитить")

	hookRan   = words.Phrase("hook", "{1} {2}", "{1} {2}")
	tooHeavy  = words.Phrase("heavy", "too heavy", "слишком тяжело")
	badMotto  = words.Phrase("motto", "no such motto", "такого девиза нет")
	twiceOver = words.Phrase("twice", "cursed twice over", "проклятий уже два")
)

func number(name rules.Word, low, high, standard int64, track bool) rules.Param {
	return rules.Param{Name: name, Type: rules.Number, Min: low, Max: high, Default: rules.NumberValue(standard), Track: track}
}

func noting(hook string) rules.Hook {
	return func(d *rules.Decision, s *rules.Sheet) { d.Note(hookRan, hook, s) }
}

var heroKind = rules.Kind{
	Name: hero,
	Fields: rules.Params{
		number(health, 0, 500, 100, true), number(vigour, 1, 500, 100, false), number(agility, 1, 10, 5, false),
		number(energy, 0, 100, 100, true), {Name: motto, Type: rules.Name},
	},
	Range: func(s *rules.Sheet, key rules.Word) (int64, int64, bool) {
		if key == agility && s.Traits[motto].Text() == "Slow" {
			return 1, 3, true
		}
		return 0, s.Numbers[vigour], key == health
	},
	Modifiable: []rules.Word{agility},
	ItemFields: rules.Params{{Name: damage, Type: rules.DiceTerms}, number(weight, 0, 99, 1, false)},
	Conditions: []rules.Word{stunned, blinded, cursed, leftLeg.Dot(damaged)},
	Read: func(st *rules.State, s *rules.Sheet) rules.Reading {
		terms := append(rules.Modifiers{}.Plus(rules.Base, s.Numbers[agility]), st.Modifiers(s, agility)...)
		reading := rules.Reading{Figures: []rules.Figure{
			rules.Summed("", agility, terms), {Key: speed, Value: 2 * terms.Sum()},
			{Key: health, Value: s.Numbers[health]}, {Key: energy, Value: s.Numbers[energy]},
		}}
		if s.Numbers[health] == 0 {
			reading.Conditions = rules.Marks{{Kind: fallen, Class: rules.Condition}}
		}
		return reading
	},
	Out: func(_ *rules.State, s *rules.Sheet) bool { return s.Numbers[health] == 0 || s.Marks.Has(stunned) },
	Created: func(d *rules.Decision, s *rules.Sheet) error {
		if d.Arg(motto).Text() == "Bad" {
			return fault.Refused(badMotto)
		}
		noting("created")(d, s)
		return nil
	},
	Check: func(_ *rules.Decision, s *rules.Sheet) error {
		load := int64(len(s.Traits[motto].Text()))
		for _, item := range s.Items {
			load += item.Traits[weight].Number() / 2
		}
		if load > 20 {
			return fault.Refused(tooHeavy)
		}
		return nil
	},
	Impose: func(d *rules.Decision, s *rules.Sheet, m rules.Mark) error {
		if m.Kind == cursed && len(s.Marks.Of(cursed)) == 2 {
			return fault.Refused(twiceOver)
		}
		d.Mark(s, m)
		return nil
	},
	Initiative: func(d *rules.Decision, s *rules.Sheet) rules.Seat {
		if s.Traits[motto].Text() == "Lucky" {
			return rules.Seat{Initiative: d.Roll(rules.Roll{Name: agility, Count: 1, Sides: 20}).Total()}
		}
		return rules.Seat{Initiative: s.Numbers[agility]}
	},
	Joined: noting("joined"), RoundEnding: noting("ending"), RoundStarted: noting("started"), TurnStarted: noting("turn"),
	BattleEnding: func(d *rules.Decision, s *rules.Sheet, left bool) {
		if d.State().BattleOf(s) != nil {
			noting(map[bool]string{true: "left", false: "over"}[left])(d, s)
		}
	},
	Expired: func(d *rules.Decision, s *rules.Sheet, _ rules.Mark) { noting("expired")(d, s) },
}

var traderKind = rules.Kind{
	Name: trader,
	Fields: rules.Params{
		{Name: guild, Type: rules.Name, Required: true}, {Name: rules.Money, Type: rules.Number, Max: rules.MaxNumber},
	},
	Modifiable: []rules.Word{charm},
	ItemFields: rules.Params{{Name: price, Type: rules.Number, Max: 1000}},
	Conditions: []rules.Word{blinded},
}

var targetParam = rules.Param{Name: target, Type: rules.SheetRef, Operand: true, Required: true}

// strikeAction leaves an open roll that owes an answer, and one that owes nothing.
var strikeAction = rules.Action{Name: strike, Params: rules.Params{targetParam}, Decide: func(d *rules.Decision) error {
	d.Mark(d.Sheet(target), rules.Mark{Kind: strike, Class: rules.OpenRoll, Other: d.Actor().ID, Owes: rules.OwesAnswer})
	d.Mark(d.Actor(), rules.Mark{Kind: damage, Class: rules.OpenRoll})
	d.Tally(d.Actor(), rules.DamageDealt, 7)
	d.Tally(d.Sheet(target), rules.DamageTaken, 7)
	return nil
}}

// guardAction marks its target until something happens to the actor.
var guardAction = rules.Action{
	Name: guard, Params: rules.Params{targetParam, {Name: until, Type: rules.Name}},
	Decide: func(d *rules.Decision) error {
		actor, m := d.Actor(), rules.Mark{Kind: guarded, Class: rules.Condition}
		switch d.Arg(until).Text() {
		case "start":
			m.Until.TurnStart = actor.ID
		case "end":
			m.Until.TurnEnd = actor.ID
		case "next-end":
			m.Until.TurnStart, m.Until.TurnEnd = actor.ID, actor.ID
		case "battle":
			m.Until.Battle = true
		case "with":
			m.Until.With = d.State().Conditions(actor)[0].ID
		case "stun":
			m.Kind, m.Until.TurnStart = stunned, d.Sheet(target).ID
		}
		d.Mark(d.Sheet(target), m)
		return nil
	},
}

var games = []rules.Game{table.Game(), {
	Words: words, Kinds: []rules.Kind{heroKind, traderKind}, Actions: []rules.Action{strikeAction, guardAction},
	Settings: rules.Params{number(gravity, 1, 5, 2, false)},
}}

// cast is entries 2 to 4. The three go in this order in a battle.
const cast = `
add hero Ann agility=9
add hero Bob agility=6
add hero Cat agility=3
`

func run(t *testing.T, script string) {
	t.Helper()
	ruletest.Run(t, cast+script, games...)
}

func play(t *testing.T, script string) *ruletest.Table {
	t.Helper()
	tb := ruletest.New(t, games...)
	tb.Play(cast + script)
	return tb
}

func notes(v rules.Verdict) []string {
	var all []string
	for _, note := range v.Outcome.Notes {
		all = append(all, note.In(text.English))
	}
	return all
}
