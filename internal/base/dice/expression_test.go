package dice_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/dice"
	"letopis/internal/base/fault"
)

func TestParse(t *testing.T) {
	for expression, want := range map[string][]dice.Term{
		"d20":                     {{Count: 1, Sides: 20}},
		" 3D6 + 2 ":               {{Count: 3, Sides: 6}, {Constant: 2}},
		"4d6kh3":                  {{Count: 4, Sides: 6, Keep: 3}},
		"2d20KL":                  {{Count: 2, Sides: 20, Keep: -1}},
		"4К6Л3":                   {{Count: 4, Sides: 6, Keep: 3}},
		"2д20х1":                  {{Count: 2, Sides: 20, Keep: -1}},
		"1к40−2[ густой  туман ]": {{Count: 1, Sides: 40}, {Constant: 2, Minus: true, Label: "густой туман"}},
		"-1d4+-1":                 {{Count: 1, Sides: 4, Minus: true}, {Constant: 1, Minus: true}},
		"100d1000+1000000":        {{Count: 100, Sides: 1000}, {Constant: 1_000_000}},
	} {
		got, err := dice.Parse(expression)
		require.NoError(t, err, expression)
		assert.Equal(t, want, got, expression)
		again, err := dice.Parse(dice.Format(got))
		require.NoError(t, err, expression)
		assert.Equal(t, want, again, expression)
	}
}

func TestParseNamesWhatIsWrong(t *testing.T) {
	const huge = "99999999999999999999999"
	for message, expressions := range map[string][]string{
		"cannot read the dice":    {"d", "3d6*2", "2d6!", "4dF", "1d6+str", "(2)d6", "(1d6+1)[fire]"},
		"cannot read the formula": {"3d", "3d6 2"},
		"empty":                   {"", " "},
		"stops short":             {"3d6+"},
		"not closed":              {"1d6[open"},
		"does not multiply":       {"3d6x2"},
		"100 dice":                {"0d6", "101d6", "60d6+41d6"},
		"a number in a formula":   {huge + "d6"},
		"2 to 1000 sides":         {"d0", "d1", "d1001", "d" + huge},
		"keep from 1 to 4":        {"4d6kh0", "4d6kl5", "4d6kh" + huge},
		"at most 1000000":         {"1000001", "d6-" + huge},
		"at most 20 terms":        {"1" + strings.Repeat("+1", 20)},
	} {
		for _, expression := range expressions {
			_, err := dice.Parse(expression)
			require.ErrorContains(t, err, message, expression)
			assert.True(t, fault.Is(err, fault.CodeInvalid), expression)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"4d6kh3+2[rage]-1d4", "2д20х1−3", "0d0", "d6["} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, expression string) {
		terms, err := dice.Parse(expression)
		if err != nil {
			require.True(t, fault.Is(err, fault.CodeInvalid))
			return
		}
		total := 0
		for _, term := range terms {
			total += term.Count
			require.LessOrEqual(t, term.Sides, dice.MaxSides)
			require.LessOrEqual(t, max(term.Keep, -term.Keep), term.Count)
		}
		require.NotEmpty(t, terms)
		require.LessOrEqual(t, total, dice.MaxDice)
	})
}
