package rules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"letopis/internal/base/formula"
)

// Throw is a formula to be rolled. Its names must have been checked, as nothing is refused after a die.
type Throw struct {
	// Name addresses the dice, as a [Roll]'s does. Each group adds its size to it, so that a ruling which
	// brings in other dice leaves these their faces. Numbered adds the group's number instead.
	Name     Word
	Numbered bool
	// As is what it is called, if that is not the first word of its name.
	As    Word
	Sheet ID
	// For is as a [Roll]'s is.
	For     ID
	Formula *formula.Formula
	Scope   FormulaScope
	// Modifiers are added to its value.
	Modifiers Modifiers
	// Reads tells the odds what the rule reads besides the value. Moot tells them that neither
	// the result nor the total depends on the throw.
	Reads formula.Reads
	Moot  bool
	// Shown records the working even of a formula that has no dice, as a roll of none.
	Shown bool
}

// FormulaScope also says how the working lists a name. So must the scope of any formula that a name stands for.
type FormulaScope interface {
	formula.Scope
	// Term has no Value. One without a Source is listed as it is written.
	Term(ref *formula.Ref) Modifier
}

// Shape is what the dice of a formula do besides being added up and kept.
type Shape struct {
	// First is how many of the faces are the first dice. Rerolls come next, and then explosions.
	First    int    `json:"first"`
	Fate     bool   `json:"fate,omitempty"`
	Suffixes string `json:"suffixes,omitempty"`
	// Fates says what became of each die.
	Fates []formula.Fate `json:"fates,omitempty"`
	Value int64          `json:"value"`
}

// The sources of a formula's terms that are not names.
var (
	// Constant is a number. Its Name is its label.
	Constant = words.Word("constant", "Number", "Число")
	// Calculation is a part of a formula that does more than add. Its Name is its label, or else the part as written.
	Calculation = words.Word("calculation", "Calculation", "Расчёт")
)

// Throw rolls a formula and records its dice with their working. A formula in which no dice are written
// leaves no record, unless it is Shown.
func (d *Decision) Throw(t Throw) formula.Fall {
	if d.dice.Assume != nil {
		return d.assume(t)
	}
	return d.throw(t, d.addFaces)
}

// throw takes its faces from add, which lengthens a roll by n dice.
func (d *Decision) throw(t Throw, add func(r *Roll, n int)) formula.Fall {
	first := len(d.outcome.Rolls)
	result := t.Formula.Roll(t.Scope, func(index int, thrown *formula.Thrown, n int) {
		if len(thrown.Faces) == 0 {
			part := "d" + strconv.Itoa(thrown.Sides)
			if t.Numbered {
				part = strconv.Itoa(index + 1)
			}
			d.outcome.Rolls = append(d.outcome.Rolls, d.named(Roll{Name: t.Name.Dot(Word(part)), As: t.As, Sheet: t.Sheet, For: t.For, Sides: thrown.Sides, Joined: index > 0 && !t.Numbered}))
		}
		r := &d.outcome.Rolls[first+index]
		add(r, n)
		thrown.Faces = r.Faces
	})
	if result.Groups == nil && (t.Shown || t.Formula.HasDice()) {
		d.outcome.Rolls = append(d.outcome.Rolls, d.named(Roll{Name: t.Name.Dot(noDice), As: t.As, Sheet: t.Sheet, For: t.For, Faces: []int{}}))
	}
	if rolls := d.outcome.Rolls[first:]; len(rolls) > 0 {
		terms := TermsOf(result.Terms)
		if !t.Numbered { // as the idle branch of an if gives; a free roll has always listed its zeros
			terms = slices.DeleteFunc(terms, func(m Modifier) bool { return m == Modifier{Source: Constant} })
		}
		// A secret that is not simply added would show in the other terms, or in the number of dice.
		secret := slices.ContainsFunc(terms, func(m Modifier) bool { return m.Aside && d.State().isSecret(m.Of) })
		rolls[len(rolls)-1].Modifiers = append(terms, t.Modifiers...)
		for i := range rolls {
			if rolls[i].Secret = secret; result.Groups != nil {
				rolls[i].describe(result.Groups[i])
			}
			d.finish(&rolls[i])
		}
	}
	result.Value = formula.Clamp(result.Value + t.Modifiers.Sum())
	return result.Fall
}

// noDice ends the name of a roll that has only terms.
const noDice Word = "0"

// FreeRoll is the action that rolls any formula, and the name of its numbered throws.
const FreeRoll Word = "roll"

// Continues reports that a roll is of one formula with the roll before it. A free roll's says so by its number.
func (r Roll) Continues() bool {
	r, _ = r.CutSlot()
	first, _ := r.Name.Cut()
	number, _ := strconv.Atoi(string(r.Name[strings.LastIndexByte(string(r.Name), '.')+1:])) // 0 if it has none
	return r.Joined || (first == FreeRoll && number > 1)
}

// hideSwayedThrows hides all the dice of a formula in which a secret part is not simply added.
func hideSwayedThrows(rolls []Roll) {
	hidden := false
	for i := range slices.Backward(rolls) {
		r := &rolls[i]
		hidden = hidden || slices.ContainsFunc(r.Modifiers, func(m Modifier) bool { return m.Aside && m.Secret })
		r.Secret, hidden = r.Secret || hidden, hidden && r.Continues()
	}
}

func (r *Roll) describe(t *formula.Thrown) {
	r.Label, r.Minus, r.Aside = t.Label, t.Minus, t.Aside
	if g := t.Group; g.IsPlain() {
		r.Keep = g.Keep
	} else {
		r.Shape = &Shape{First: t.First, Fate: g.Fate, Suffixes: g.Suffixes(t.Sides), Fates: t.Fates, Value: t.Value}
	}
}

func (st *State) isSecret(id ID) bool {
	s := st.Sheet(id)
	return s != nil && s.Secret
}

// TermsOf lists a formula's terms as a working does. Their scopes must be [FormulaScope]s.
func TermsOf(terms []formula.Term) (all Modifiers) {
	all = slices.Grow(all, len(terms))
	for _, term := range terms {
		if m := termOf(term); !m.Aside || !slices.Contains(all, m) {
			all = append(all, m)
		}
	}
	return all
}

func termOf(term formula.Term) (m Modifier) {
	n := term.Node
	if scope, ok := term.Scope.(FormulaScope); ok && n.Op == formula.Name {
		m = scope.Term(n.Ref)
	}
	switch {
	case n.Op == formula.Number:
		m.Source, m.Name = Constant, n.Label
	case m.Source == "" || n.Label != "":
		m.Source, m.Name = Calculation, cmp.Or(n.Label, n.Text)
	}
	if m.Aside = term.Aside; m.Aside {
		m.Input = term.Value
	} else {
		m.Value = term.Value
	}
	return m
}
