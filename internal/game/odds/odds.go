// Package odds works out an action's exact chances by deciding it once for each
// way that its dice can fall. It knows no game and draws no real die.
package odds

import (
	"context"
	"errors"
	"math/big"

	"letopis/rules"
)

// MaxDecisions is how many ways for the dice to fall are worked through.
const MaxDecisions = 50_000

// Odds is what can come of an action.
type Odds struct {
	// Results add up to 1, in the order that rising faces reach them. There are
	// none if the action never has a result.
	Results []Chance
	// Rolls are those that the action starts with however the dice fall, without faces.
	Rolls []rules.Roll
	// Min, Max and Mean describe the total of an action that has no result.
	// Mean is nil if it has no total either.
	Min, Max int64
	Mean     *big.Rat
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

// errTooMany stops the work. It never leaves the package.
var errTooMany = errors.New("too many ways")

// Of returns the odds of a question, or its refusal. Faces that the question
// gives are kept, and its Draw is never called. It spends the context's budget,
// which may stop it but never changes its answer.
func Of(ctx context.Context, r *rules.Registry, st *rules.State, q rules.Question) (Odds, error) {
	if r = r.For(st); q.Intent.Steps != nil || r.IsCrowd(q.Intent) {
		return ofSteps(ctx, r, st, q)
	}
	return within(ctx, r, st, q, MaxDecisions)
}

func within(ctx context.Context, r *rules.Registry, st *rules.State, q rules.Question, mostDecisions int) (o Odds, err error) {
	t := &tree{registry: r, st: st, question: q, most: mostDecisions, known: map[shape]*falls{}}
	p, lowest, err := t.follow(ctx, nil)
	if err != nil {
		return Odds{}, err
	}
	if isPlainSum(lowest) {
		o, err = plainSum(ctx, p, lowest)
	} else {
		o, err = t.walk(ctx, p, lowest)
	}
	if !errors.Is(err, errTooMany) {
		return o, err
	}
	q.Dice.Draw = func(roll rules.Roll, _ bool) { fillWith(roll, roll.Sides) }
	highest, err := r.Decide(st, q)
	if err != nil {
		return Odds{}, err
	}
	return Odds{Rolls: withoutFaces(sharedRolls(lowest.Rolls, highest.Outcome.Rolls)), TooMany: true}, nil
}
