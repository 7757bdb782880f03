package odds

import (
	"cmp"
	"container/heap"
	"context"
	"math"
	"math/big"
	"slices"

	"letopis/internal/base/chance"
)

const (
	// One in likeliestShare of the decisions may go on bounds, once exact odds have proved too many.
	likeliestShare = 2
	// negligible is the chance of a path that is not worth a decision.
	negligible = 1e-13
)

// mostUncounted is where bounds become too wide to be of use.
var mostUncounted = big.NewRat(1, 2)

// lead is a fall that is yet to be tried, at the end of a path.
type lead struct {
	path path
	// before is the chance of reaching its fork, and others are that fork's falls that are left, this one first.
	before float64
	others []weighed
}

type weighed struct {
	fall   int
	chance float64
}

func (l lead) chance() float64 { return l.before * l.others[0].chance }

// leads is a heap with the likeliest on top.
type leads []lead

func (ls *leads) Len() int           { return len(*ls) }
func (ls *leads) Less(i, j int) bool { return (*ls)[i].chance() > (*ls)[j].chance() }
func (ls *leads) Swap(i, j int)      { (*ls)[i], (*ls)[j] = (*ls)[j], (*ls)[i] }
func (ls *leads) Push(l any)         { *ls = append(*ls, l.(lead)) }

func (ls *leads) Pop() (last any) {
	last, *ls = (*ls)[len(*ls)-1], (*ls)[:len(*ls)-1]
	return last
}

func (ls *leads) offer(l lead) {
	if len(l.others) > 0 && l.chance() > negligible {
		heap.Push(ls, l)
	}
}

// likeliest bounds the odds by as many of the likeliest paths as there is time for.
func (t *tree) likeliest(ctx context.Context) (Odds, error) {
	type ending struct {
		path path
		leaf leaf
	}
	var (
		endings []ending
		open    leads
		start   path
	)
	for reached, known := 1.0, map[fork][]weighed{}; ; {
		p, end, err := t.follow(ctx, start)
		if err != nil {
			return Odds{}, err
		}
		end.outcome.Effects = nil
		endings = append(endings, ending{p, end})
		for depth := len(start); depth < len(p); depth++ {
			f := p[depth].fork
			if known[f] == nil {
				if known[f], err = weigh(ctx, f); err != nil {
					return Odds{}, err
				}
			}
			open.offer(lead{p[:depth+1], reached, known[f][1:]})
			reached *= known[f][0].chance
		}
		if len(open) == 0 || len(endings) >= t.most/likeliestShare {
			break
		}
		l := heap.Pop(&open).(lead)
		start, reached = slices.Clone(l.path), l.chance()
		start[len(start)-1].taken = l.others[0].fall
		open.offer(lead{l.path, l.before, l.others[1:]})
	}
	slices.SortFunc(endings, func(a, b ending) int {
		return slices.CompareFunc(a.path, b.path, func(a, b branch) int { return a.taken - b.taken })
	})
	var sum tally
	for _, e := range endings {
		if err := sum.add(ctx, e.path, e.leaf); err != nil {
			return Odds{}, err
		}
	}
	if o := sum.odds(); o.Uncounted == nil || o.Uncounted.Cmp(mostUncounted) <= 0 {
		return o, nil
	}
	return Odds{}, chance.ErrTooMany
}

// weigh lists the lowest fall, which a path takes by itself, and then the others from the likeliest down.
func weigh(ctx context.Context, f fork) ([]weighed, error) {
	if _, ofDice := f.(*falls); ofDice && f.size() > MaxDecisions {
		return nil, chance.ErrTooMany
	}
	falls := make([]weighed, f.size())
	for i := range falls {
		ways, all, err := f.chance(ctx, i)
		if err != nil {
			return nil, err
		}
		top, topShift := leading(ways)
		bottom, bottomShift := leading(all)
		falls[i] = weighed{i, math.Ldexp(top/bottom, topShift-bottomShift)}
	}
	slices.SortStableFunc(falls[1:], func(a, b weighed) int { return cmp.Compare(b.chance, a.chance) })
	return falls, nil
}

// leading returns a number's first digits, and how many binary places follow them.
func leading(n *big.Int) (digits float64, shift int) {
	const exactInAFloat = 53
	shift = max(n.BitLen()-exactInAFloat, 0)
	return float64(new(big.Int).Rsh(n, uint(shift)).Int64()), shift
}
