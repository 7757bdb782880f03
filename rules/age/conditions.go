package age

import (
	"slices"

	"letopis/rules"
)

var (
	injured     = words.Word("injured", "Injured", "Потрёпан")
	wounded     = words.Word("wounded", "Wounded", "Ранен")
	dying       = words.Word("dying", "Dying", "При смерти")
	dead        = words.Word("dead", "Dead", "Мёртв")
	takenOut    = words.Word("taken-out", "Taken out", "Выведен из строя")
	fatigued    = words.Word("fatigued", "Fatigued", "Утомлён")
	exhausted   = words.Word("exhausted", "Exhausted", "Изнурён")
	hindered    = words.Word("hindered", "Hindered", "Стеснён")
	prone       = words.Word("prone", "Prone", "Лёжа")
	restrained  = words.Word("restrained", "Restrained", "Скован")
	helpless    = words.Word("helpless", "Helpless", "Беспомощен")
	unconscious = words.Word("unconscious", "Unconscious", "Без сознания")
	blinded     = words.Word("blinded", "Blinded", "Ослеплён")
	deafened    = words.Word("deafened", "Deafened", "Оглох")

	imposable = []rules.Word{
		injured, wounded, dying, dead, takenOut, fatigued, exhausted, hindered, prone, restrained, helpless, unconscious, blinded, deafened,
	}
	earned = []rules.Word{defend, empty, disarmed, pinnedDown, hostage, inChase, crashed, aboardWord, operator}
)

const (
	injuredPenalty = -1
	woundedPenalty = -2
)

func hasCondition(st *rules.State, s *rules.Sheet, kind rules.Word) bool {
	return s.Marks.Has(kind) || st.Scene(s.Scene).Marks.Has(kind)
}

func (c character) has(kind rules.Word) bool { return hasCondition(c.st, c.Sheet, kind) }

// is counts the conditions that others bring with them.
func (c character) is(kind rules.Word) bool {
	switch {
	case c.has(kind):
		return true
	case kind == fatigued:
		return c.has(injured) && !c.is(exhausted)
	case kind == exhausted:
		return c.has(wounded) || (c.has(injured) && c.has(fatigued))
	case kind == prone, kind == helpless:
		return c.has(unconscious)
	default:
		return false
	}
}

// pain is the penalty to tests: a wound's takes the place of an injury's.
func (c character) pain() rules.Modifiers {
	conditions := c.st.Conditions(c.Sheet)
	if m, ok := conditions.Latest(wounded); ok {
		return rules.Modifiers{m.Modifier(woundedPenalty)}
	}
	if m, ok := conditions.Latest(injured); ok {
		return rules.Modifiers{m.Modifier(injuredPenalty)}
	}
	return nil
}

// downed names what keeps the character from all actions, if anything does.
func (c character) downed() rules.Word {
	for _, kind := range []rules.Word{dead, takenOut, unconscious, helpless} {
		if c.has(kind) {
			return kind
		}
	}
	return ""
}

func isOut(st *rules.State, s *rules.Sheet) bool { return reading(st).character(s).downed() != "" }

var (
	cannotAct = words.Phrase("cannot-act", "{1} cannot act: {2}", "{1} не может действовать: {2}")
	onlyFree  = words.Phrase("only-free", "{1} is pinned, and has only free actions until the end of the next turn",
		"{1} в удержании: до конца следующего хода доступны только действия без затрат")
	onlyEscape = words.Phrase("only-escape", "{1} is tied up and can only try to escape", "{1} в оковах: доступно лишь действие «вырваться»")
	cannotMove = words.Phrase("cannot-move", "{1} has Speed 0", "{1}: Скорость равна 0")
)

func (c character) isUp() hurdles { return need(c.downed() == "", cannotAct, c, c.downed()) }

func (c character) isUnpinned() hurdles {
	return append(c.isUp(), need(!c.has(pinnedDown), onlyFree, c)...)
}

func (c character) isUntied() hurdles { return need(len(c.bonds()) == 0, onlyEscape, c) }

func (c character) canMove() hurdles { return need(c.speed().Sum() > 0, cannotMove, c) }

// act is the start of every action that is not free.
func (c character) act(d *rules.Decision, more ...hurdles) error {
	alertCaptors(d, c)
	return refusal(d, c.isUnpinned(), c.isUntied(), slices.Concat(more...))
}

func impose(d *rules.Decision, s *rules.Sheet, m rules.Mark) error {
	deciding(d).character(s).afflict(d, m)
	return nil
}

// afflict puts a condition on the character, or the worse one that it makes with those already there.
func (c character) afflict(d *rules.Decision, m rules.Mark) rules.Mark {
	switch {
	case (m.Kind == injured || m.Kind == wounded) && c.has(wounded):
		m.Kind = dying
	case m.Kind == injured && c.has(injured):
		m.Kind = wounded
	case m.Kind == fatigued && c.Marks.Has(fatigued):
		m.Kind = exhausted
	}
	if old, ok := c.Marks.Latest(m.Kind); ok && old.Until == (rules.Expiry{}) && old.Other == m.Other {
		return old // whatever ends with it must stay
	}
	// What lasts only some rounds does not cure the milder condition.
	if milder, ok := supersedes[m.Kind]; ok && m.Until.Rounds == 0 {
		d.Unmark(c.Sheet, c.Marks.Of(milder)...)
	}
	return renew(d, c.Sheet, m)
}

var supersedes = map[rules.Word]rules.Word{wounded: injured, exhausted: fatigued, dead: dying}

func (c character) become(d *rules.Decision, kind rules.Word) rules.Mark {
	return c.afflict(d, rules.Mark{Kind: kind})
}
