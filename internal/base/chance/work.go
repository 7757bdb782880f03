package chance

import (
	"context"
	"math/big"

	"letopis/internal/base/budget"
	"letopis/internal/base/formula"
)

// allowance is in steps. A step multiplies two small numbers and adds the product to an entry of a map.
// Work is counted and not timed, so that the same question always has the same answer.
type allowance int

const (
	maxSteps allowance = 1_000_000
	// stepsAtOnce is how many are taken between two looks at the request's budget.
	stepsAtOnce = 2000
	// precision is how many binary places of a chance rough work keeps.
	precision = 50
)

// work is one try at a throw. Once it has failed, its methods return at once, with answers that mean nothing.
type work struct {
	ctx  context.Context //nolint:containedctx // it lasts for one call
	left *allowance
	// unchecked counts the steps since the last look at the budget.
	unchecked int
	err       error
	// rough work may leave outcomes out.
	rough bool

	reads formula.Reads
	place place
	// hungry counts the groups still to come that may roll any number of dice.
	hungry int
}

// affords fails the work before it starts on steps that it could not finish.
func (w *work) affords(steps int) bool {
	if steps > int(*w.left) {
		w.giveUp()
	}
	return w.err == nil
}

func (w *work) spend(steps int) bool {
	if !w.affords(steps) {
		return false
	}
	*w.left -= allowance(steps)
	if w.unchecked += steps; w.unchecked >= stepsAtOnce {
		w.unchecked, w.err = 0, budget.Spend(w.ctx)
	}
	return w.err == nil
}

func (w *work) giveUp() {
	if w.err == nil {
		w.err = ErrTooMany
	}
}

// leaveOut is for an outcome that cannot be followed, which exact work cannot do without.
func (w *work) leaveOut() {
	if !w.rough {
		w.giveUp()
	}
}

// stepsFor is the cost of one product of numbers with so many bits.
func stepsFor(a, b int) int {
	const bitsAStep, squareBitsAStep = 2048, 64 * 64 * 64
	return 1 + (a+b)/bitsAStep + a*b/squareBitsAStep
}

var one = big.NewInt(1)

func number(n int) *big.Int { return big.NewInt(int64(n)) }

func power(base, exponent int) *big.Int { return new(big.Int).Exp(number(base), number(exponent), nil) }

func times(a, b *big.Int) *big.Int { return new(big.Int).Mul(a, b) }
