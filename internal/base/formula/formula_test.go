package formula_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/formula"
)

// names has str at 3, any table doubling, and axe standing for a formula.
type names struct{}

func (names) Resolve(ref *formula.Ref) formula.Meaning {
	switch {
	case ref.Arg != nil:
		return formula.Meaning{Of: func(n int64) int64 { return 2 * n }}
	case ref.Key == "axe":
		f, _ := formula.Parse("1d8 + str")
		return formula.Meaning{Formula: f, Scope: names{}}
	default:
		return formula.Meaning{Value: 3}
	}
}

func rollWith(t *testing.T, source string, faces ...int) formula.Result {
	t.Helper()
	f, err := formula.Parse(source)
	require.NoError(t, err, source)
	r := f.Roll(names{}, func(_ int, thrown *formula.Thrown, n int) {
		require.GreaterOrEqual(t, len(faces), n, source)
		thrown.Faces, faces = append(thrown.Faces, faces[:n]...), faces[n:]
	})
	assert.Empty(t, faces, source)
	return r
}

func TestValuesAndTheirWorking(t *testing.T) {
	for _, c := range []struct {
		source string
		faces  []int
		want   int64
	}{
		{"4d6k3", []int{1, 4, 5, 6}, 15}, {"4d6d1", []int{1, 4, 5, 6}, 15}, {"4d6dh1", []int{1, 4, 5, 6}, 10},
		{"4К6Л3", []int{1, 4, 5, 6}, 15}, {"2к20х", []int{7, 4}, 4}, {"d%", []int{100}, 100}, {"4dF+2", []int{1, 1, 2, 3}, 1},
		{"2d6!", []int{6, 2, 6, 1}, 15}, {"2d6ro<=2", []int{1, 5, 2}, 7}, {"1d6r1", []int{1, 1, 4}, 4},
		{"2d6r1!kh2", []int{1, 3, 6, 1}, 9}, {"5d10>=8", []int{8, 7, 10, 1, 9}, 3}, {"3d10!>=10>=8", []int{10, 3, 8, 9}, 3},
		{"2d6 >= 8", []int{4, 4}, 1}, {"1d20>=str", []int{3}, 1}, {"4dF>0", []int{3, 3, 2, 1}, 2},
		{"(2d6+6)*5", []int{3, 4}, 65}, {"(1d4-4)/2", []int{1}, -2}, {"-1 / 2", nil, -1}, {"7 / 0", nil, 0}, {"2×3−1", nil, 5},
		{"max(1d4-3,1)", []int{1}, 1}, {"мин(4, 2, 3) + модуль(-2)", nil, 4}, {"10 - (1d6 - 2[fog])", []int{5}, 7},
		{"if(str > 2, 1d6, 1d8) + 1", []int{6}, 7}, {"not no and (yes or 1d2)", []int{1}, 1},
		{"(str - 1)d10", []int{4, 5}, 9}, {"(str - 3)d10", nil, 0}, {"2d(str - 2)", nil, 2}, {"(1d4)d6", []int{2, 3, 4}, 7},
		{"axe + axe", []int{2, 5}, 13}, {"axe * 2", []int{2}, 10}, {"training(1d4) - Other.сила", []int{4}, 5},
	} {
		r := rollWith(t, c.source, c.faces...)
		assert.Equal(t, c.want, r.Value, c.source)
		var sum int64
		for _, term := range r.Terms {
			sum += term.Value * formula.Truth(!term.Aside)
		}
		for _, g := range r.Groups {
			sum += g.Value * formula.Truth(!g.Aside) * (1 - 2*formula.Truth(g.Minus))
		}
		assert.Equal(t, c.want, sum, "the working of %s", c.source)
	}
}

func TestWhatARuleReadsOfARoll(t *testing.T) {
	r := rollWith(t, "4d6kh3 - 1d4 + str", 6, 1, 6, 3, 2)
	assert.Equal(t, []int64{16, 13, 6, 2, 2}, []int64{r.Value, r.Natural, r.Highest, r.Lowest, r.Count(6)})
}

func TestAFormulaAlwaysEnds(t *testing.T) {
	assert.Equal(t, formula.MaxValue, rollWith(t, "1000000000000 * 1000000000000 + 5").Value)
	assert.Equal(t, -formula.MaxValue, rollWith(t, "-1000000000000 * 1000000000000").Value)
	for _, source := range []string{"1d6! + 50d6", "1d6r<=6", "(1000000)d6!"} {
		f, err := formula.Parse(source)
		require.NoError(t, err)
		drawn := 0
		f.Roll(nil, func(_ int, thrown *formula.Thrown, n int) {
			for drawn += n; n > 0; n-- {
				thrown.Faces = append(thrown.Faces, 6)
			}
		})
		assert.Equal(t, formula.MaxDice, drawn, source)
	}
}

func TestRefusalsSayWhereAndWhy(t *testing.T) {
	for source, want := range map[string]struct {
		at  int
		why string
	}{
		"2к6х2": {3, "2к6*2"}, "2d6x2": {3, "2d6*2"}, "1d6 +": {5, "stops short"}, "(1 + 2": {0, "not closed"}, "1.5 * 2": {0, "whole"},
		"сила + ?": {7, `at "?"`}, "1 < 2 < 3": {6, `"and"`}, "if(1, 2)": {0, "if(test, a, b)"}, "natural(1d20)": {0, "natural(roll)"},
		"101d6": {0, "100 dice"}, "60d6+60d6": {5, "100 dice"}, "1d1": {2, "sides"}, "2d6kh3": {3, "keep"}, "2d6dl2": {3, "drop"},
		"4d6kh3dl1": {6, "repeats"}, "1d6r": {3, "which faces"}, "1d6!=3": {3, "two things"}, "": {0, "empty"}, "2[fog": {1, "not closed"},
		"a => 4": {3, "write >="}, "a =< 4": {3, "or <="}, "8 — сила": {2, "long dash"}, "a && b": {2, `"and"`}, "сила * 1,5": {8, "* 3 / 2"},
		"2k6": {1, `with "d"`}, "макс(1к стрельба!, 1к6!)": {6, "1d(strength)"}, "1dsize": {1, "1d(strength)"}, "d size": {2, "1d(strength)"},
		"2 к6": {2, "(strength)d6"}, "8 х сила": {2, "write *"}, "лучший из(а, б)": {7, "min, max"}, "best(a, b)": {0, "min, max"},
		"защита врага": {7, "foe.guard"}, "1d6,2d6": {3, "3d6+2"},
		strings.Repeat("(", 33) + "1" + strings.Repeat(")", 33): {33, "32 levels"},
		strings.Repeat("1+", 500) + "1":                         {1000, "1000 characters"},
	} {
		_, err := formula.Parse(source)
		refusal, ok := errors.AsType[*formula.Error](err)
		require.True(t, ok, source)
		assert.Contains(t, refusal.Error(), want.why, source)
		assert.Equal(t, want.at, refusal.At, source)
	}
	_, err := formula.ParseRecorded("2к6х2")
	require.NoError(t, err)
	_, err = formula.Parse(strings.Repeat("(", 32) + "1" + strings.Repeat(")", 32))
	require.NoError(t, err)
}
