package odds

import (
	"context"
	"errors"
	"math/big"

	"letopis/internal/base/chance"
	"letopis/internal/base/formula"
	"letopis/rules"
)

// Amount is what one formula can come to, with its modifiers.
type Amount struct {
	// Roll is the place of its first dice among the Rolls.
	Roll int
	chance.Range
}

// extreme is what an action rolls when all its dice show their lowest faces, or their highest.
type extreme struct {
	rolls   []rules.Roll
	amounts []Amount
}

// extremes returns what is the same in both. Only an action without a result has amounts.
func (t *tree) extremes(ctx context.Context, withAmounts bool) (both extreme, err error) {
	low, err := t.extreme(ctx, func(rules.Roll) int { return 1 }, withAmounts)
	if err != nil {
		return both, err
	}
	high, err := t.extreme(ctx, func(r rules.Roll) int { return r.Sides }, low.amounts != nil)
	forgetRolledCounts(low.rolls, high.rolls)
	both.rolls = withoutFaces(sharedRolls(low.rolls, high.rolls))
	for i, a := range low.amounts[:min(len(low.amounts), len(high.amounts))] {
		if b := high.amounts[i]; a.Roll != b.Roll || a.Roll >= len(both.rolls) || a.Min != b.Min || a.Max != b.Max || a.Mean.Cmp(b.Mean) != 0 {
			break
		}
		both.amounts = append(both.amounts, a)
	}
	return both, err
}

// forgetRolledCounts makes the count 0 where a formula's earlier dice decide it, as in (1d4)d6.
func forgetRolledCounts(low, high []rules.Roll) {
	for i := 1; i < min(len(low), len(high)); i++ {
		if r := &low[i]; r.Continues() && low[i-1].Aside && firstDice(r) != firstDice(&high[i]) {
			if r.Count = 0; r.Shape != nil {
				r.Shape.First = 0
			}
		}
	}
}

func (t *tree) extreme(ctx context.Context, face func(rules.Roll) int, withAmounts bool) (e extreme, err error) {
	q := t.question
	q.Dice.Draw = func(roll rules.Roll, _ bool) { fillWith(roll, face(roll)) }
	q.Dice.Assume = func(a rules.Assumption) (formula.Fall, bool) {
		if withAmounts && err == nil {
			var r chance.Range
			if r, err = t.counter.Range(ctx, a.Throw); err == nil {
				e.amounts = append(e.amounts, Amount{a.At, r.Plus(chance.Only(a.Plus))})
			}
		}
		return formula.Fall{}, false
	}
	verdict, refusal := t.registry.Decide(t.st, q)
	if e.rolls = verdict.Outcome.Rolls; verdict.Outcome.Result != "" {
		e.amounts = nil
	}
	if err == nil || errors.Is(err, chance.ErrTooMany) {
		err = refusal
	}
	return e, err
}

func (o Odds) with(amounts []Amount) Odds {
	counted := big.NewRat(1, 1)
	for _, a := range amounts {
		if a.Roll < len(o.Rolls) {
			o.Amounts = append(o.Amounts, a)
			counted.Mul(counted, a.Counted)
		}
	}
	if o.Amounts != nil {
		o.TooMany, o.Uncounted = false, uncounted(counted)
	}
	return o
}
