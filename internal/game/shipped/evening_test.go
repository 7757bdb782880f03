package shipped_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/gamefile/spec"
	"letopis/internal/game/games"
	"letopis/internal/game/shipped"
	"letopis/internal/testkit/ruletest"
	"letopis/internal/testkit/script"
	"letopis/rules"
)

func read(t *testing.T, name string) *spec.Game {
	t.Helper()
	game, report := spec.Read(source(t, name), rules.NewRegistry(games.Games()...))
	require.Empty(t, report.Problems())
	return game
}

// reached is what a script has come to, in any of its cases.
type reached struct {
	results  map[rules.Word][]rules.Word
	refusals []string
}

// watched is a table that notes what is reached.
type watched struct {
	table *ruletest.Table
	*reached
}

var errNoPast = errors.New("these scripts check only the present")

func (w watched) Registry() *rules.Registry { return w.table.Registry() }

func (w watched) Entry(rules.Seq) (script.Entry, error) { return script.Entry{}, errNoPast }

func (w watched) State(at rules.Seq, _ bool) (*rules.State, error) {
	if at != 0 {
		return nil, errNoPast
	}
	return w.table.State(), nil
}

func (w watched) Do(line string) (script.Entry, error) {
	v, err := w.table.Try(line)
	if err != nil {
		w.refusals = append(w.refusals, fault.From(err).Message.In(text.English))
		return script.Entry{}, err
	}
	w.results[v.Intent.Action] = append(w.results[v.Intent.Action], v.Outcome.Result)
	return script.Entry{Seq: w.table.Seq(), Intent: v.Intent, Outcome: v.Outcome}, nil
}

func TestAnEveningReachesEveryActionResultAndRefusal(t *testing.T) {
	for _, name := range shipped.Names() {
		t.Run(name, func(t *testing.T) {
			lines, err := os.ReadFile("testdata/" + name + ".txt")
			require.NoError(t, err)
			seen := &reached{results: map[rules.Word][]rules.Word{}}
			script.Run(t, string(lines), func(t *testing.T) script.Campaign {
				if strings.HasSuffix(t.Name(), "/An_evening") { // to show that no game changes a line of another's
					return watched{tableWith(t, shipped.Names()...), seen}
				}
				return watched{tableWith(t, name), seen}
			})
			if t.Failed() {
				return
			}
			for _, a := range read(t, name).Actions {
				assert.NotEmpty(t, seen.results[a.ID], "no line takes %s", a.ID)
				for _, result := range a.Results {
					assert.Contains(t, seen.results[a.ID], result.ID, "of %s", a.ID)
				}
				for _, r := range a.Require {
					met := slices.ContainsFunc(seen.refusals, func(said string) bool { return strings.HasSuffix(said, r.Else.EN) })
					assert.True(t, met, "no line is refused with %q", r.Else.EN)
				}
			}
		})
	}
}
