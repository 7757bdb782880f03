// Package odds works out an action's chances by deciding it once for each way that its dice can
// fall, as far as the rule tells those apart. It knows no game and draws no real die.
package odds

import (
	"context"
	"errors"
	"math/big"

	"letopis/internal/base/chance"
	"letopis/rules"
)

// MaxDecisions is how many ways for the dice to fall are worked through, if each is a quick decision.
const MaxDecisions = 50_000

// Odds is what can come of an action.
type Odds struct {
	// Results add up to 1 with Uncounted, in the order that rising faces reach them. There are
	// none if the action never has a result.
	Results []Chance
	// Rolls are those that the action starts with however the dice fall, without faces.
	// One whose number of dice is itself rolled has a Count of 0.
	Rolls []rules.Roll
	// Min, Max and Mean describe the total of an action that has no result.
	// Mean is nil if it has no total either.
	Min, Max int64
	Mean     *big.Rat
	// Amounts take their place if there is no one total, or it has too many values.
	Amounts []Amount
	// Uncounted is nil if the odds are exact. Otherwise it is the chance of the falls that were left
	// out: any result may be that much likelier, and all else describes only the other falls.
	Uncounted *big.Rat
	// OneOf is how many like rolls the action makes, if the odds are those of one.
	OneOf int
	// TooMany means that the dice can fall in too many ways, and only Rolls is set.
	TooMany bool
	// Steps are those of a crowd, or of the lines that a line holds, that roll. Only Rolls is set beside them.
	Steps []Step
}

// Chance is how likely one result is.
type Chance struct {
	Result rules.Word
	Chance *big.Rat
}

// Of returns the odds of a question, or its refusal. Faces that the question
// gives are kept, and its Draw is never called. It spends the context's budget,
// which may stop it but never changes its answer.
func Of(ctx context.Context, r *rules.Registry, st *rules.State, q rules.Question) (Odds, error) {
	if r = r.For(st); q.Intent.Steps != nil || r.IsCrowd(q.Intent) {
		return ofSteps(ctx, r, st, q)
	}
	return newTree(r, st, q, chance.NewCounter(), MaxDecisions).odds(ctx)
}

func (t *tree) odds(ctx context.Context) (Odds, error) {
	o, err := t.walk(ctx)
	if o.TooMany = errors.Is(err, chance.ErrTooMany); err != nil && !o.TooMany {
		return Odds{}, err
	}
	if !o.TooMany && !t.throws {
		return o, nil
	}
	// The rolls of a formula were recorded with faces that did not count, so the walk has not seen them differ.
	both, err := t.extremes(ctx, o.Results == nil && o.Mean == nil)
	if err != nil {
		return Odds{}, err
	}
	if o.TooMany && t.throws && both.amounts == nil {
		if o, err = t.likeliest(ctx); errors.Is(err, chance.ErrTooMany) {
			o.TooMany = true
		} else if err != nil {
			return Odds{}, err
		}
	}
	if o.TooMany {
		o.Rolls = both.rolls
	}
	o.Rolls, o.OneOf = sharedRolls(both.rolls, o.Rolls), t.oneOf
	return o.with(both.amounts), nil
}
