package spark

import (
	"slices"

	"letopis/rules"
)

var (
	attacked = words.Word("attacked", "Hit", "Попадание")
	answered = words.Word("answered", "Answered", "Ответ дан")
	degree   = words.Word("degree", "Degree of success", "Степень успеха")
)

// hit is the open roll that a successful attack leaves on its target.
type hit struct {
	mark   rules.Mark
	total  int64
	result rules.Word
	// undodgeable means that the face was critical, which a Charged Strike's need not be.
	undodgeable bool
	countering  bool
	// helpless and exposed are how the hit found its target. Answering later does not change that.
	helpless, exposed bool

	answered, hurt, injured bool
}

func (h *hit) flags() map[rules.Word]*bool {
	return map[rules.Word]*bool{
		critical: &h.undodgeable, counter: &h.countering, paralysed: &h.helpless, exposed: &h.exposed,
		answered: &h.answered, hurt: &h.hurt, injure: &h.injured,
	}
}

func hitOf(m rules.Mark) hit {
	h := hit{mark: m, total: m.Traits[rules.Total].Number(), result: m.Traits[degree].Word()}
	for key, on := range h.flags() {
		*on = m.Traits[key].Flag()
	}
	return h
}

// answerable ends with the first damage too, since taking it accepts the hit.
func (h hit) answerable() bool { return !h.answered && !h.hurt && !h.injured }

func answerable(m rules.Mark) bool { return hitOf(m).answerable() }

func (h hit) save(d *rules.Decision, s *rules.Sheet) {
	m := h.mark
	m.Kind, m.Class, m.Until, m.Overt = attacked, rules.OpenRoll, battleEnd, true
	m.Traits = rules.Values{rules.Total: rules.NumberValue(h.total), degree: rules.WordValue(h.result)}
	for key, on := range h.flags() {
		if *on {
			m.Traits[key] = rules.FlagValue(true)
		}
	}
	switch {
	case h.hurt || h.injured:
		m.Owes = ""
	case h.answered || h.helpless || isOut(d.State(), s):
		m.Owes = rules.OwesDamage
	default:
		m.Owes = rules.OwesAnswer
	}
	d.Mark(s, m)
}

var fieldBlocks = words.Phrase("field-blocks", "{1}: the force field stops the hit.", "{1}: силовое поле останавливает удар.")

// deliver leaves the hit on its target, unless a force field or a barrier stops it.
func (h hit) deliver(d *rules.Decision, by, at character) {
	if at.is(forceField) && at.injuryOf(generator).severity == "" {
		d.Note(fieldBlocks, at)
		return
	}
	if slices.ContainsFunc(at.Marks.Of(barrier), func(m rules.Mark) bool { return holdBarrier(d, m, by, at) }) {
		return
	}
	h.mark.Other, h.helpless, h.exposed = by.ID, at.isHelpless(), !at.canUse(dodge)
	h.save(d, at.Sheet)
}
