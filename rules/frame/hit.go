package frame

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	kinetic         = words.Word("kinetic", "Kinetic", "Кинетический", "кинетического", "кинетика")
	electromagnetic = words.Word("electromagnetic", "Electromagnetic", "Электромагнитный", "электромагнитного", "em", "эм")
	thermal         = words.Word("thermal", "Thermal", "Термальный", "термального")
	paracausal      = words.Word("paracausal", "Paracausal", "Паракаузальный", "паракаузального")

	damageTypes = []rules.Word{kinetic, electromagnetic, thermal, paracausal}
	struckBy    = map[rules.Word]rules.Word{kinetic: engines, electromagnetic: cpu, thermal: grid, paracausal: psi}

	pending    = words.Word("pending", "Damage to place", "Нераспределённый урон")
	amountWord = words.Word("amount", "Amount", "Сколько")

	stopped    = words.Phrase("stopped", "{1}: {2} stops {3}", "{1}: {2} поглощает {3}")
	getsInside = words.Phrase("gets-inside", "{1}: {3} damage reaches {2}", "{1}: в параметр «{2}» проходит урон: {3}")
)

// DamageType declares the type of a weapon's or a hit's damage, as an item's field or an argument.
var DamageType = param.Choice(words.Word("type", "Damage type", "Тип", "тип урона"), damageTypes,
	"the type of damage: kinetic strikes Engines, electromagnetic CPU, thermal Grid, paracausal Psi",
	"тип урона: кинетический бьёт по Двигателям, электромагнитный по ЦПУ, термальный по Энергосети, паракаузальный по Пси")

// SlotDamage is the battle tally of the damage that reached a frame's slots.
var SlotDamage = words.Word("slot-damage", "Damage to slots", "Урон по слотам")

// Hit deals damage of one of [DamageType]'s choices to a frame: its shield and
// armour stop what they can, and the rest waits for the player to place it. It
// tallies the whole amount as taken; the caller tallies what was dealt.
func Hit(d *rules.Decision, target *rules.Sheet, amount int64, damageType rules.Word) {
	d.Tally(target, rules.DamageTaken, amount)
	for _, defence := range defences {
		if n := -d.Add(target, defence, -amount); n > 0 {
			amount -= n
			d.Note(stopped, target, defence, n)
		}
	}
	penetrate(d, d.Find(target.ID), struckBy[damageType], amount)
}

func penetrate(d *rules.Decision, s *rules.Sheet, parameter rules.Word, amount int64) {
	if amount <= 0 {
		return
	}
	d.Tally(s, SlotDamage, amount)
	d.Note(getsInside, s, parameter, amount)
	if len(hullOf(d.State(), s, parameter).exposed()) == 0 {
		d.Note(nowhereToGo, s, parameter, amount)
		return
	}
	// One mark a parameter, so that no number of hits pushes another's out. It is
	// made anew, so that the latest hit is the entry that offers the slots.
	d.Add(s, pending.Dot(parameter), amount)
	d.Unmark(s, s.Marks.Of(pending.Dot(parameter))...)
	d.Mark(s, rules.Mark{Kind: pending.Dot(parameter), Class: rules.OpenRoll, Owes: rules.OwesChoice, Lasting: true})
}

// waiting is the damage to a parameter that has yet to be placed.
func waiting(s *rules.Sheet, parameter rules.Word) int64 { return s.Numbers[pending.Dot(parameter)] }

// firstWaiting returns a parameter with damage to place, if there is one.
func firstWaiting(s *rules.Sheet) (rules.Word, bool) {
	i := slices.IndexFunc(parameters, func(p rules.Word) bool { return waiting(s, p) > 0 })
	return parameters[max(i, 0)], i >= 0
}

var placeFirst = words.Phrase("place-first",
	`{1} must first place {3} damage in {2}: write "{1}: {4}"`,
	"{1}: сначала нужно распределить урон ({3}) по слотам параметра «{2}»; напишите «{1}: {4}»").
	InForms("{1} must first place {3} damage in {2}", "{1}: сначала распределите урон ({3}) в параметре «{2}»")

func requirePlaced(d *rules.Decision, s *rules.Sheet) error {
	parameter, waits := firstWaiting(s)
	return requireAsSubmitted(d, !waits, placeFirst, s, parameter, waiting(s, parameter), text.Typed(placeWord))
}

// requireAsSubmitted passes in a revision. Damage or heat that a ruling let through was
// not there to be dealt with, and must not undo all that the frame did afterwards.
func requireAsSubmitted(d *rules.Decision, ok bool, refusal *text.Phrase, args ...any) error {
	return d.Require(ok || (d.Revising() && !d.Arg(rules.ForceParam.Name).Flag()), refusal, args...)
}
