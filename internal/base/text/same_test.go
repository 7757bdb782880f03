package text_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
)

func TestSameAgreesWithFold(t *testing.T) {
	names := []string{""}
	for at := 0; len(names) < 400; at++ {
		for _, part := range []string{"е", "Ё", "и", "Й", "\u0306", "\u0308", " ", "k", "\u212a", "'", "’", "\u200b"} {
			names = append(names, names[at]+part)
		}
	}
	for _, a := range names {
		for _, b := range names {
			if text.Same(a, b) != (text.Fold(a) == text.Fold(b)) || text.Alike(a, b) != (text.FoldName(a) == text.FoldName(b)) {
				require.Failf(t, "they disagree", "%+q and %+q", a, b)
			}
		}
	}
}
