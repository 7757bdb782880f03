package table_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/rules"
	"letopis/rules/table"
)

// sumOutcome decides a roll as a ruling would, with faces that follow from each die's address.
func sumOutcome(t *testing.T, expression string) string {
	t.Helper()
	verdict, err := rules.NewRegistry(table.Game()).Decide(rules.NewState(), rules.Question{
		Seq: 2, Revising: true,
		Intent: rules.Intent{Action: "roll", Args: rules.Values{"expression": rules.TextValue(expression), "mod": rules.NumberValue(int64(len(expression) % 3))}},
		Dice: rules.Dice{Draw: func(roll rules.Roll, _ bool) {
			for i := range roll.Faces {
				roll.Faces[i] = 1 + (7*i+int(roll.Name[len(roll.Name)-1]))%roll.Sides
			}
		}},
	})
	require.NoError(t, err, expression)
	stored, err := json.Marshal(verdict.Outcome)
	require.NoError(t, err)
	return string(stored)
}

// The file has expressions, each with the outcome that it had before there were formulas. It is never recorded again.
func TestPlainSumsKeepTheirStoredOutcomes(t *testing.T) {
	recorded, err := os.ReadFile("testdata/sums.tsv")
	require.NoError(t, err)
	require.NotEmpty(t, recorded)
	for row := range strings.Lines(string(recorded)) {
		expression, want, _ := strings.Cut(strings.TrimSuffix(row, "\n"), "\t")
		require.Equal(t, want, sumOutcome(t, expression), expression)
	}
}
