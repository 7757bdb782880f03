package age

import (
	"cmp"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

// blow is damage on its way to one character.
type blow struct {
	// by has no sheet if nobody dealt it.
	by     character
	amount int64
	// roll is the entry of the attack that it comes from, if that is not the one being decided.
	roll rules.Seq
	// pierces is what makes it penetrating, if anything does.
	pierces rules.Word
	// ranged lets cover count as armour, less what a Ricochet gets around.
	ranged   bool
	ricochet int64
	// softened is what stunts take off the target's Toughness.
	softened rules.Modifiers
}

var (
	absorbing = words.Word("absorbing", "Absorbed by a condition", "Поглощено состоянием")
	victory   = words.Word("victory", "An opponent taken out", "Противник выведен из строя")

	takes     = words.Phrase("takes", "{1} takes {2} of {3} damage.", "{1} получает урон: {2} из {3}.")
	takesLess = words.Phrase("takes-less", "{1} takes {2} of {3} damage ({4}).", "{1} получает урон: {2} из {3} ({4}).")
	guarded   = words.Phrase("guarded", "{1}: {2} takes {3} of it in place of {4}.", "{1}: {2} принимает на себя {3} урона, закрывая собой союзника ({4}).")
	absorbed  = words.Phrase("absorbed", "{1} is {2}, which absorbs {3} of the {4} left.", "{1}: состояние «{2}» поглощает {3} из оставшихся {4}.")
)

// soak is what the victim's Toughness and armour take off the blow.
func (b blow) soak(victim character) rules.Modifiers {
	tough := append(rules.Modifiers{}.Plus(toughness, max(victim.toughness().Sum(), 0)), b.softened...)
	worn := slices.Concat(rules.Modifiers{}.Plus(armor, victim.Numbers[armor]), victim.modifiers(armor))
	worn = notBelowZero(worn)
	if b.ranged {
		shelter := victim.Numbers[cover] * victim.st.Setting(coverArmor).Number()
		worn = worn.Plus(cover, shelter).Plus(ricochet, -min(b.ricochet, shelter))
	}
	var skipped int64
	if skips := victim.st.Setting(penetration).Word(); b.pierces != "" {
		if skips != armor {
			skipped += tough.Sum()
		}
		if skips != toughness {
			skipped += worn.Sum()
		}
	}
	return slices.Concat(tough, worn).Plus(b.pierces, -skipped)
}

func (b blow) land(d *rules.Decision, victim character) {
	soak := b.soak(victim)
	left := max(b.amount-soak.Sum(), 0)
	if len(soak) == 0 {
		d.Note(takes, victim, left, b.amount)
	} else {
		d.Note(takesLess, victim, left, b.amount, working(soak.Negated()))
	}
	for _, m := range victim.Marks.Of(guardianAngel) {
		for _, guardian := range victim.charactersOf(m.Other) {
			if share := min(left, amountOf(m)); share > 0 && guardian.downed() == "" {
				d.Note(guarded, guardianAngel, guardian, share, victim)
				if m.Traits = worth(amountOf(m) - share); amountOf(m) > 0 {
					d.Mark(victim.Sheet, m)
				} else {
					d.Unmark(victim.Sheet, m)
				}
				left -= share
				b.wear(d, guardian, share)
			}
		}
	}
	b.wear(d, victim, left)
}

// wear spends Fortune, then conditions, on damage that got through.
func (b blow) wear(d *rules.Decision, c character, left int64) {
	d.Tally(c.Sheet, rules.DamageTaken, left)
	if b.by.Sheet != nil {
		d.Tally(b.by.Sheet, rules.DamageDealt, left)
	}
	left += c.shiftFortune(d, cmp.Or(b.roll, d.Seq()), -min(left, max(c.Numbers[fortune]-c.Numbers[reserve], 0)))
	for left > 0 && !c.has(wounded) && !c.has(takenOut) && !c.has(dead) {
		condition := c.become(d, injured).Kind
		die := rollD6(d, absorbing, c.Sheet, 1)
		d.Note(absorbed, c, condition, min(die, left), left)
		left -= die
	}
	if left <= 0 || c.has(takenOut) || c.has(dead) {
		return
	}
	out := c.become(d, takenOut)
	if b.by.Sheet != nil && b.by.ID != c.ID {
		d.Mark(b.by.Sheet, rules.Mark{Kind: victory, Class: rules.OpenRoll, Other: c.ID, Owes: rules.OwesChoice, Until: rules.Expiry{With: out.ID}})
	}
}

// falls reports whether some harm puts the character out of the fight.
func (c character) falls(harm func()) bool {
	wasUp := c.downed() == ""
	harm()
	return wasUp && c.downed() != ""
}

var (
	conditionWord = words.Word("condition", "Condition", "Состояние")
	// usualFates are offered; the rest can be typed.
	usualFates = []rules.Word{unconscious, helpless, restrained, dying}

	nobodyTakenOut = words.Phrase("nobody-taken-out", "{1} has taken out nobody whose condition is still to be picked",
		"{1}: нет выведенного из строя противника, для которого нужно выбрать состояние")
)

var finishAction = rules.Action{
	Name:    words.Word("finish", "Finish", "Исход"),
	Group:   rules.Combat,
	Help:    text.T("Pick the condition of an opponent that you took out.", "Выбрать состояние противника, выведенного вами из строя."),
	Example: text.T("Amos: finish unconscious", "Амос: исход без-сознания"),
	Speech: rules.Verbs("finish off, take out, leave", "добивать, добить, оставлять, оставить, выводить из строя").
		Implying(conditionWord, rules.WordValue(dead), "kill", "убивать, убить, убью").
		Implying(conditionWord, rules.WordValue(unconscious), "", "вырубать, вырубить").
		Before(conditionWord, "as, with, leaving him, leaving her", "как").
		Before(target, "for, on", "для"),
	Params: rules.Params{
		param.Required(param.Operand(param.Choice(conditionWord, slices.DeleteFunc(slices.Clone(imposable), func(w rules.Word) bool { return w == takenOut }),
			"what the opponent is left with", "в каком состоянии остаётся противник"))),

		param.Pinned(sheetOperand(target, characters, "which opponent; by default the latest", "какой противник; по умолчанию последний")),
		rules.FromParam,
	},
	Decide: func(d *rules.Decision) error {
		c, named := actor(d), d.Arg(target).ID()
		fits := func(m rules.Mark) bool { return named.IsZero() || m.Other == named }
		if _, err := d.RestOn(c.Sheet, victory, fits); err != nil {
			return err
		}
		for _, m := range c.Marks.Of(victory).Where(fits) {
			if victims := c.charactersOf(m.Other); victims != nil && m.ID.Entry == d.Arg(rules.FromParam.Name).Entry() {
				d.Pin(target, rules.IDValue(m.Other))
				d.Unmark(c.Sheet, m)
				victims[0].become(d, d.Arg(conditionWord).Word())
				return nil
			}
		}
		return fault.Refused(nobodyTakenOut, c)
	},
}
