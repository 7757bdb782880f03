package campaign

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/rules"
)

func TestABoundIsNeverToldAsExact(t *testing.T) {
	tb := newTable(t)
	tb.do("add spark Jazz", "add spark Prime", "roll max(1d8!,1d6!) vs=4 dice=1,2")
	success := client.Chance{Result: rules.Success, Label: "Success", Percent: 81.24, AtMost: 81.26, Bounds: "81.24–81.26%"} // it is 13/16
	for _, typed := range []string{"roll max(1d8!,1d6!) vs=4", "reroll 4 # again"} {
		odds := tb.previewOf(typed).Odds
		assert.True(t, odds.Bounded, typed)
		assert.Equal(t, success, odds.Results[1], typed)
		assert.Contains(t, odds.Note, "not exact", typed)
	}
	crowd := tb.previewOf("Jazz, Prime: roll max(1d8!,1d6!) vs=4").Odds
	require.Len(t, crowd.Steps, 1)
	assert.True(t, crowd.Bounded && crowd.Steps[0].Bounded)
	assert.Equal(t, success, crowd.Steps[0].Results[1])

	sum := tb.previewOf("roll 1d6!+1d8!").Odds
	assert.True(t, sum.Bounded)
	assert.Contains(t, sum.Note, "on average 9.34; this is not exact")
}

func TestThePreviewOfAFormulaCanBeConfirmed(t *testing.T) {
	tb := newTable(t)
	tb.do("add spark Jazz")
	for typed, note := range map[string]string{
		"roll 20d6!":                          "from 20 to 1200, on average 84",
		"roll (1d4)d6+1":                      "from 2 to 25, on average 9.75",
		"roll 4d6dl1 times=6":                 "from 3 to 18, on average 12.24; this is for one roll of the 6",
		"Jazz: hurt 2d6+3 dice=6":             "from 10 to 15, on average 12.5",
		"adjust Jazz health-=2d4 energy-=1d8": "Health: from 2 to 8, on average 5; Energy: from 1 to 8, on average 4.5",
	} {
		odds := tb.previewOf(typed).Odds
		assert.Equal(t, note, odds.Note, typed)
		assert.False(t, odds.Bounded, typed)
		_, err := tb.send(typed, Request{Expect: odds.Digest})
		require.NoError(t, err, typed)
	}
	assert.Equal(t, "?d6", tb.previewOf("roll (1d4)d6").Rolls[1].Dice)
}
