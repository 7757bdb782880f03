package odds

import (
	"context"
	"slices"

	"letopis/internal/base/chance"
)

// One in scoutedShare of the decisions may go on finding out whether there are too many.
const scoutedShare = 10

// scout returns chance.ErrTooMany if it can soon prove that. One wide path proves nothing, as it may be
// that of a rare fumble. So it counts the forks of many, trying the earliest rolls' falls first:
// those have the most rolls after them.
func (t *tree) scout(ctx context.Context) error {
	paths, decisions := 1, 0
	var unexplored [][]path // the paths to rolls whose other falls are yet to try, by their length
	explore := func(start path) error {
		p, _, err := t.follow(ctx, start)
		if err != nil {
			return err
		}
		decisions++
		if paths += p[len(start):].forks(); paths > t.most {
			return chance.ErrTooMany
		}
		for depth := len(start); depth < len(p); depth++ {
			if depth == len(unexplored) {
				unexplored = append(unexplored, nil)
			}
			unexplored[depth] = append(unexplored[depth], p[:depth+1])
		}
		return nil
	}
	err := explore(nil)
	for depth := 0; depth < len(unexplored); depth++ {
		for _, p := range unexplored[depth] {
			for taken := 1; taken < p[depth].size() && decisions < t.most/scoutedShare && err == nil; taken++ {
				other := slices.Clone(p)
				other[depth].taken = taken
				err = explore(other)
			}
		}
	}
	return err
}
