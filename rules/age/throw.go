package age

import (
	"slices"

	"letopis/internal/base/dice"
	"letopis/rules"
)

const (
	testDice = 3
	d6       = 6
	// dramaDie is the place of the Drama Die among the three.
	dramaDie = 2
)

var (
	senseWord = words.Word("sense", "Sense", "Чувство")
	senses    = []rules.Word{seeing, hearing}
	// lostSenses are the conditions that take a sense away.
	lostSenses = map[rules.Word]rules.Word{seeing: blinded, hearing: deafened}

	doomedNote = words.Phrase("doomed", "{1} fails whatever the dice show: {2}.", "{1}: провал при любых кубиках — {2}.")
)

// attempt is a test about to be rolled.
type attempt struct {
	by    character
	skill skill
	terms rules.Modifiers
	// systems are those of a vehicle that the terms count already.
	systems []rules.Word
	// doom is what makes it fail whatever the dice show.
	doom rules.Word
	// opposed means that the Drama Die can decide a tie, which the odds must know.
	opposed bool
	// forOrder means that it decides only the order of turns, so the odds need not try its faces.
	forOrder bool
}

func (c character) attempt(s skill) attempt {
	a := attempt{by: c, skill: s, terms: slices.Concat(c.rating(s), c.pain(), c.modifiers(allTests))}
	if s.attacks {
		a = a.plus(c.modifiers(toHit))
	}
	for _, focus := range s.focuses {
		a = a.needing(focus)
	}
	if v, drives := c.driven(); drives && slices.ContainsFunc(s.focuses, func(f rules.Word) bool { return slices.Contains(steer.focuses, f) }) {
		a = a.using(v, handling)
	}
	return a
}

func (a attempt) plus(more ...rules.Modifiers) attempt {
	a.terms = slices.Concat(a.terms, slices.Concat(more...))
	return a
}

func (a attempt) needing(sense rules.Word) attempt {
	if lost, ok := lostSenses[sense]; ok && a.by.has(lost) {
		a.doom = lost
	}
	return a
}

// using counts the damage to a vehicle's system, once.
func (a attempt) using(v vehicle, system rules.Word) attempt {
	if slices.Contains(a.systems, system) {
		return a
	}
	a.systems = append(slices.Clip(a.systems), system)
	if v.hasFailed(system) {
		a.doom = systemDamage.Dot(system)
	}
	return a.plus(v.system(system).Of(v.Sheet))
}

func (a attempt) roll(d *rules.Decision, name rules.Word) throw {
	r := d.Roll(rules.Roll{Name: name, Sheet: a.by.ID, Count: testDice, Sides: d6, ByLastFace: a.opposed, Summand: a.forOrder, Modifiers: a.terms})
	t := throw{by: a.by, ability: a.skill.ability, bonus: a.terms.Sum(), doomed: a.doom != ""}
	for i, face := range r.Faces {
		t.faces[i] = int64(face)
	}
	if t.doomed {
		d.Note(doomedNote, a.by, a.doom)
	}
	return t
}

// throw is a test that has been rolled.
type throw struct {
	by      character
	ability rules.Word
	faces   [testDice]int64
	bonus   int64
	// lift raises the Drama Die. It is part of the bonus too.
	lift   int64
	doomed bool
}

func (t throw) total() int64 { return t.faces[0] + t.faces[1] + t.faces[dramaDie] + t.bonus }

func (t throw) drama() int64 { return t.faces[dramaDie] + t.lift }

func (t throw) doubles() bool {
	return t.faces[0] == t.faces[1] || t.faces[0] == t.faces[dramaDie] || t.faces[1] == t.faces[dramaDie]
}

func (t throw) reaches(tn int64) bool { return !t.doomed && t.total() >= tn }

// stuntPoints are those that the throw gives if it succeeds.
func (t throw) stuntPoints() int64 {
	if t.doubles() {
		return t.drama()
	}
	return 0
}

func resultOf(succeeded bool) rules.Word {
	if succeeded {
		return rules.Success
	}
	return rules.Failure
}

var constantWord = words.Word("constant", "Number", "Число")

// rollDice rolls an expression that was checked when it was entered. The terms go with its last dice.
func rollDice(d *rules.Decision, name rules.Word, s *rules.Sheet, expression string, terms rules.Modifiers) (total int64) {
	parsed, _ := dice.Parse(expression)
	var rolls []rules.Roll
	for _, t := range parsed {
		switch {
		case t.Count > 0:
			rolls = append(rolls, rules.Roll{Name: name, Label: t.Label, Sheet: s.ID, Count: t.Count, Sides: t.Sides, Keep: t.Keep, Minus: t.Minus})
		case t.Minus:
			terms = terms.Plus(constantWord, -t.Constant)
		default:
			terms = terms.Plus(constantWord, t.Constant)
		}
	}
	if rolls == nil {
		return terms.Sum()
	}
	rolls[len(rolls)-1].Modifiers = terms
	for _, r := range rolls {
		total += d.Roll(r).Total()
	}
	return total
}

func rollD6(d *rules.Decision, name rules.Word, s *rules.Sheet, count int64, terms ...rules.Modifier) int64 {
	return d.Roll(rules.Roll{Name: name, Sheet: s.ID, Count: int(count), Sides: d6, Modifiers: terms}).Total()
}

var (
	plainTerm = words.Phrase("term", "{1} {2:+}", "{1} {2:+}")
)

// working spells out a sum that is no part of any roll, such as a Defence.
func working(terms rules.Modifiers) []rules.Message {
	var parts []rules.Message
	for _, m := range terms {
		if m.Name != "" {
			parts = append(parts, plainTerm.With(m.Name, m.Value))
		} else {
			parts = append(parts, plainTerm.With(m.Source, m.Value))
		}
	}
	return parts
}
