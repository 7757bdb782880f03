package rules

import (
	"errors"
	"slices"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/formula"
)

// maxAmounts is how many formulas one line gives in place of numbers. Each is rehearsed.
const maxAmounts = 20

var (
	rolledAmount = words.Word("rolled-amount", "Rolled amount", "Брошенное число")

	tooManyAmounts = words.Phrase("amount-limit", "a line has at most {1} formulas", "в строке может быть не больше {1} формул")
	neverInRange   = words.Phrase("amount-range", `"{1}" cannot come to a number from {2} to {3}`, "«{1}» не может дать число от {2} до {3}")
	couldComeTo    = words.Phrase("amount-could", `"{1}" could come to {2}, and then: {3}`, "«{1}» может дать {2}, и тогда: {3}")
	amountStops    = words.Phrase("amount-stops", `"{1}" comes to {2}, and counts as {3}`, "«{1}» даёт {2}, засчитано как {3}")
	comesToNothing = words.Phrase("amount-nothing", `"{1}" comes to {2}, so nothing happens`, "«{1}» даёт {2}, поэтому ничего не происходит")
)

// amount is a formula that stands in the place of a number.
type amount struct {
	// key is its argument's, which may be a [Delta].
	key   Word
	throw Throw
	sign  int64
	// could holds what the formula may come to, and allowed what the argument can be.
	could, allowed formula.Span
}

func (a amount) within(n int64) int64 { return max(min(n, a.allowed.High), a.allowed.Low) }

// givenAsFormulas lists the keys of the amounts that are formulas. It is asked of every intent, so it goes by the few arguments.
func (ps Params) givenAsFormulas(args Values) (keys []Word) {
	for key, v := range args {
		if v.strings == nil {
			continue
		}
		if i := ps.index(undelta(key)); i >= 0 && ps[i].IsAmount() {
			keys = append(keys, key)
		}
	}
	slices.SortFunc(keys, func(a, b Word) int { return ps.index(undelta(a)) - ps.index(undelta(b)) })
	return keys
}

func undelta(key Word) Word { return Word(strings.TrimSuffix(string(key), string(Delta("")))) }

// isOfAction is false for the roll of an amount, which no rule has made.
func (r Roll) isOfAction() bool {
	first, _ := r.Name.Cut()
	return first != rolledAmount
}

// decideAction rolls the amounts that are formulas, and lets the action decide as though the line had their numbers.
//
// No refusal may follow a die, so the action is first rehearsed with the least and the most that they could come to.
func (d *Decision) decideAction() error {
	amounts, err := d.amounts()
	if err != nil {
		return err
	}
	if amounts == nil {
		return d.action.Decide(d)
	}
	risk := d.riskOf(amounts)
	if risk != nil && !d.revising && d.wouldDraw(amounts) {
		return risk
	}
	drew, rolled, numbers := d.drew, make([]int64, len(amounts)), make([]int64, len(amounts))
	for i, a := range amounts {
		rolled[i] = d.Throw(a.throw).Value
		numbers[i] = a.within(rolled[i])
	}
	if d.revising { // its faces are known already, and the entry lapses only if they no longer fit
		d.drew = drew
	}
	if risk == nil && d.rehearseWith(amounts, numbers) != nil { // a rule may refuse a number between two that it allows
		numbers = ends(amounts, -1, false)
	}
	return d.decideWith(amounts, rolled, numbers)
}

func (d *Decision) amounts() ([]amount, error) {
	params := d.action.Params
	if d.action.Open != nil && d.intent.Args.hasTexts() {
		params = d.action.AllParams(d.registry, d.State(), d.intent)
	}
	keys := params.givenAsFormulas(d.intent.Args)
	if len(keys) > maxAmounts {
		return nil, fault.Invalid(tooManyAmounts, maxAmounts)
	}
	var all []amount
	for _, key := range keys {
		a, err := d.amount(params[params.index(undelta(key))], key)
		if err != nil {
			return nil, err
		}
		all = append(all, a)
	}
	return all, nil
}

func (vs Values) hasTexts() bool {
	for _, v := range vs {
		if v.strings != nil {
			return true
		}
	}
	return false
}

func (d *Decision) amount(p Param, key Word) (amount, error) {
	arg := d.Arg(key).Formula()
	throw, err := d.formula(arg, true)
	if err != nil {
		return amount{}, err
	}
	f := throw.Formula
	throw.Name, throw.As, throw.Shown = rolledAmount.Dot(Params{p}.FirstID(p.Name)), p.Name, true
	a := amount{key: key, throw: throw, sign: 1, could: f.Span(throw.Scope), allowed: formula.Span{Low: max(p.Min, -MaxNumber), High: min(p.Max, MaxNumber)}}
	if key != p.Name {
		a.allowed = formula.Span{Low: -MaxNumber, High: MaxNumber}
	}
	// The dice never turn a loss into a gain, unless they are written to go both ways.
	bothWays := f.Summands()[0].Minus || slices.ContainsFunc(f.Groups, func(g *formula.Group) bool { return g.Fate })
	if key != p.Name && f.HasDice() && !bothWays {
		a.allowed.Low = 0
	}
	if arg.Minus {
		a.sign = -1
	}
	// A name may be too low today and not tomorrow, and its refusal could tell a secret sheet's number.
	if (a.could.High < a.allowed.Low && len(f.Refs) == 0) || a.could.Low > a.allowed.High {
		return a, fault.Invalid(neverInRange, f.Source, a.allowed.Low, a.allowed.High)
	}
	return a, nil
}

// ends gives every amount its most or its least, but the one at odd the other.
func ends(amounts []amount, odd int, most bool) []int64 {
	numbers := make([]int64, len(amounts))
	for i, a := range amounts {
		if numbers[i] = a.within(a.could.Low); most != (i == odd) {
			numbers[i] = a.within(a.could.High)
		}
	}
	return numbers
}

// riskOf returns the refusal that some fall of the dice would meet. The odds are asked only of a line that has none.
func (d *Decision) riskOf(amounts []amount) error {
	if d.dice.Assume != nil {
		return nil
	}
	var risk error
	var at []int64
	passes := false
	for odd := -1; odd < len(amounts) && (odd < 0 || len(amounts) > 1); odd++ {
		for _, most := range []bool{false, true} {
			numbers := ends(amounts, odd, most)
			if err := d.rehearseWith(amounts, numbers); err == nil {
				passes = true
			} else if risk == nil {
				risk, at = err, numbers
			}
		}
	}
	if refusal, coded := errors.AsType[*fault.Error](risk); coded && passes && len(amounts) == 1 {
		return &fault.Error{Code: refusal.Code, Message: couldComeTo.With(amounts[0].throw.Formula.Source, at[0], refusal.Message)}
	}
	return risk
}

func (d *Decision) scratch(dice Dice) *Decision {
	trial := *d
	trial.draft, trial.awaiting, trial.outcome, trial.dice = newDraft(d.State()), nil, Outcome{Scene: d.outcome.Scene}, dice
	trial.bound, trial.badDice, trial.drew = nil, nil, false
	return &trial
}

func (d *Decision) rehearseWith(amounts []amount, numbers []int64) error {
	trial := d.scratch(Dice{Draw: DrawOnes})
	trial.intent.Args = withNumbers(d.intent.Args, amounts, numbers)
	return d.action.Decide(trial)
}

// wouldDraw is false if the line gives every face of its amounts, so that a refusal wastes no die.
func (d *Decision) wouldDraw(amounts []amount) bool {
	dice := d.dice
	dice.Draw = DrawOnes
	trial := d.scratch(dice)
	for _, a := range amounts {
		trial.Throw(a.throw)
	}
	return trial.drew
}

func withNumbers(args Values, amounts []amount, numbers []int64) Values {
	args = writable(args)
	for i, a := range amounts {
		args[a.key] = NumberValue(a.sign * numbers[i])
	}
	return args
}

// decideWith leaves the formulas in the intent, so that a ruling works them out again.
func (d *Decision) decideWith(amounts []amount, rolled, numbers []int64) error {
	given := d.intent.Args
	for i, a := range amounts {
		switch source := a.throw.Formula.Source; {
		case rolled[i] <= 0 && a.allowed.Low > 0 && d.action.Open == nil: // no such line could be typed
			d.Note(comesToNothing, source, rolled[i])
			d.Fact(Total, 0)
			return d.rehearseWith(amounts, numbers)
		case rolled[i] != numbers[i]:
			d.Note(amountStops, source, rolled[i], numbers[i])
		}
	}
	d.intent.Args = withNumbers(given, amounts, numbers)
	err := d.action.Decide(d)
	for _, a := range amounts {
		d.intent.Args = d.intent.Args.With(a.key, given[a.key])
	}
	if _, totalled := d.outcome.Facts[Total]; !totalled && len(amounts) == 1 {
		d.Fact(Total, numbers[0])
	}
	return err
}
