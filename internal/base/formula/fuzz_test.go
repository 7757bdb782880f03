package formula_test

import (
	"errors"
	"math/rand/v2"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
	"letopis/internal/base/formula"
)

func FuzzFormula(f *testing.F) {
	for i, seed := range []string{
		"4d6kh3+2[rage]-1d4", "2к6х2", "3d10!>=10>=8", "2d6ro<=2dl1", "4dF!>0", "(str)d(1d8)!kh2", "if(1d2 = 1, axe, -axe) / (1d3-2)",
		"max(1d4-3,1)*abs(4dF)", "has(self, x) and not D2.y", "#12.1.str+floor(d%/3)", "1d6!kh1>3", "1d6>3!", "(200)d6r<6+100d6", "t(1d4)[x]",
	} {
		f.Add(seed, uint64(i))
	}
	f.Fuzz(func(t *testing.T, source string, seed uint64) {
		parsed, err := formula.ParseRecorded(source)
		if err != nil {
			refusal, placed := errors.AsType[*formula.Error](err)
			require.True(t, placed && fault.Is(err, fault.CodeInvalid))
			require.LessOrEqual(t, refusal.At, utf8.RuneCountInString(source))
			return
		}
		random := rand.New(rand.NewPCG(seed, 0))
		result := parsed.Roll(names{}, func(_ int, thrown *formula.Thrown, n int) {
			for range n { // the edges of a die are where the faults are
				thrown.Faces = append(thrown.Faces, []int{1, thrown.Sides, 1 + random.IntN(thrown.Sides)}[random.IntN(3)])
			}
		})
		span := parsed.Span(names{})
		require.True(t, -formula.MaxValue <= span.Low && span.Low <= result.Value && result.Value <= span.High && span.High <= formula.MaxValue,
			"%d is outside %v", result.Value, span)
		dice := 0
		for _, thrown := range result.Groups {
			dice += len(thrown.Faces)
			require.Len(t, thrown.Fates, len(thrown.Faces))
			again, err := formula.Parse("(1)d6" + thrown.Group.Suffixes(thrown.Sides))
			require.NoError(t, err)
			require.Equal(t, thrown.Group.Success, again.Groups[0].Success, "the suffixes read back")
		}
		if len(parsed.Refs) == 0 {
			require.LessOrEqual(t, dice, formula.MaxDice)
		}
	})
}
