package odds

import (
	"context"
	"math/big"
	"slices"

	"letopis/internal/base/budget"
	"letopis/rules"
)

// isPlainSum reports that an outcome is at most a total of its rolls, so its odds need no second decision.
func isPlainSum(o rules.Outcome) bool {
	return o.Result == "" && !slices.ContainsFunc(o.Rolls, func(r rules.Roll) bool { return !r.Summand })
}

// plainSum works out the range and the mean from the outcome of the lowest faces.
func plainSum(ctx context.Context, p path, lowest rules.Outcome) (Odds, error) {
	if p.seemsWiderThan(MaxDecisions) {
		return Odds{}, errTooMany
	}
	total, totalled := lowest.Facts[rules.Total]
	if !totalled {
		return Odds{Rolls: withoutFaces(lowest.Rolls)}, nil
	}
	o := Odds{Rolls: withoutFaces(lowest.Rolls), Min: total, Max: total, Mean: big.NewRat(total, 1)}
	for _, b := range p {
		mean, err := b.meanKept(ctx)
		if err != nil {
			return Odds{}, err
		}
		rise := mean.Sub(mean, big.NewRat(b.kept(0), 1))
		if b.roll.Minus {
			o.Min -= int64(b.count - 1)
			o.Mean.Sub(o.Mean, rise)
		} else {
			o.Max += int64(b.count - 1)
			o.Mean.Add(o.Mean, rise)
		}
	}
	return o, nil
}

// meanKept adds up, face by face, how many of the kept dice are expected to be that good or better.
func (f *falls) meanKept(ctx context.Context) (*big.Rat, error) {
	roll, all := f.roll, power(f.roll.Sides, f.free)
	keep := roll.Count
	if roll.Keep != 0 {
		keep = min(max(roll.Keep, -roll.Keep), keep)
	}
	// short counts the kept dice that fall short of a face, over all the faces and all the ways.
	short, given := new(big.Int), 0
	for worse := roll.Sides - 1; worse > 0; worse-- {
		if err := budget.Spend(ctx); err != nil {
			return nil, err
		}
		if roll.Keep < 0 {
			given += count(roll.Faces, roll.Sides-worse)
		} else {
			given += count(roll.Faces, worse+1)
		}
		ways, product := power(worse, f.free), new(big.Int) // for just n of the free dice to be good enough
		for n := 0; n <= f.free && given+n < keep; n++ {
			short.Add(short, product.Mul(ways, big.NewInt(int64(keep-given-n))))
			ways.Mul(ways, big.NewInt(int64((f.free-n)*(roll.Sides-worse)))).Quo(ways, big.NewInt(int64((n+1)*worse)))
		}
	}
	mean := new(big.Rat).SetFrac(short, all)
	if roll.Keep < 0 {
		return mean.Add(big.NewRat(int64(keep), 1), mean), nil
	}
	return mean.Sub(big.NewRat(int64(keep*roll.Sides), 1), mean), nil
}
