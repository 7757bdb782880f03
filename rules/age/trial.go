package age

import (
	"maps"
	"slices"

	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	testWord = words.Word("test", "Test", "Проверка")
	tnWord   = words.Word("tn", "Target number", "Сложность", "сл")
	drama    = words.Word("drama", "Drama Die", "Куб Драмы")
	lastRoll = words.Word("last-roll", "A roll that Fortune can change", "Бросок, который может изменить Удача")

	tnParam = param.Main(param.Number(tnWord, 1, maxTN, "the total to reach", "какого итога нужно достичь"))
)

func givenTN(d *rules.Decision, usual int64) int64 {
	if d.Arg(tnWord).IsZero() {
		return usual
	}
	return d.Arg(tnWord).Number()
}

// trial is a throw with what it had to beat. It is remembered, so that Fortune
// can change a die and the trial be concluded again.
type trial struct {
	throw
	tn int64
	// tieDrama is the Drama Die that a total equal to tn needs.
	tieDrama int64
	// other is whom or what it was against or for.
	other rules.ID
	// details are whatever else its purpose needs.
	details rules.Values
}

// purpose says what follows from a trial. It runs again after Fortune changes a die.
type purpose struct {
	name   rules.Word
	follow func(d *rules.Decision, t trial)
	// redo takes the place of follow for a roll that is part of something larger.
	redo func(d *rules.Decision, was, now trial) error
}

func (t trial) succeeded() bool {
	return t.reaches(t.tn) && (t.total() > t.tn || t.drama() >= t.tieDrama)
}

func (t trial) state(d *rules.Decision) {
	d.Result(resultOf(t.succeeded()))
	t.stateTotal(d)
}

func (t throw) stateTotal(d *rules.Decision) {
	d.Fact(rules.Total, t.total())
	d.Fact(drama, t.drama())
}

func (t trial) conclude(d *rules.Decision, p purpose) {
	t.state(d)
	d.Fact(tnWord, t.tn)
	d.Fact(spWord, 0)
	t.remember(d, p.name)
	p.follow(d, t)
}

// The traits of the memo, besides the details.
const (
	purposeKey rules.Word = "purpose"
	facesKey   rules.Word = "faces"
	figuresKey rules.Word = "figures"
)

func (t trial) remember(d *rules.Decision, purpose rules.Word) rules.ID {
	return t.rememberUntil(d, purpose, t.by.untilNextTurn())
}

func (t trial) rememberUntil(d *rules.Decision, purpose rules.Word, until rules.Expiry) rules.ID {
	t.by.forgetRoll(d)
	if t.doomed {
		return rules.ID{}
	}
	traits := rules.Values{}
	maps.Copy(traits, t.details)
	maps.Copy(traits, rules.Values{
		purposeKey: rules.WordValue(purpose), abilityWord: rules.WordValue(t.ability),
		facesKey: rules.NumberValue(t.faces[:]...), figuresKey: rules.NumberValue(t.bonus, t.lift, t.tn, t.tieDrama),
	})
	return d.Mark(t.by.Sheet, rules.Mark{Kind: lastRoll, Class: rules.Memo, Other: t.other, Traits: traits, Until: until}).ID
}

// recall reads what remember wrote. A memo that is veiled has no traits, and reads as zeros.
func (c character) recall(m rules.Mark) trial {
	var figures [4]int64
	copy(figures[:], m.Traits[figuresKey].Numbers())
	t := trial{
		throw: throw{by: c, ability: m.Traits[abilityWord].Word(), bonus: figures[0], lift: figures[1]},
		tn:    figures[2], tieDrama: figures[3], other: m.Other, details: m.Traits,
	}
	copy(t.faces[:], m.Traits[facesKey].Numbers())
	return t
}

// forgetRoll closes the latest roll to Fortune, once something has been built on it.
func (c character) forgetRoll(d *rules.Decision) { d.Unmark(c.Sheet, c.Marks.Of(lastRoll)...) }

// earn gives the stunt points of a success with doubles.
func (t trial) earn(d *rules.Decision, p points) {
	if t.succeeded() {
		p.left += t.stuntPoints()
		p.awes = p.awes || (p.origin == "" && slices.Contains(physical, t.ability))
		p.grant(d, t.by)
	}
}
