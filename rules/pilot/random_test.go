package pilot_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/testkit/improv"
	"letopis/rules"
	"letopis/rules/pilot"
)

// TestRandomPlay starts from armed machines, which a campaign made at random seldom has.
func TestRandomPlay(t *testing.T) {
	played := map[rules.Word]bool{}
	for seed := range uint64(8) {
		tb := play(t, "item Atlas Cannon range=40 type=kinetic\nitem Locust Gun range=40\nadd trader Bazaar\nclose Bazaar\n")
		r, player := tb.Registry(), improv.New(tb.Registry(), seed, tb.Registry().Kind("pilot"))
		for range 70 {
			typed := player.Line(tb.State())
			played[tb.Do(typed).Intent.Action] = true
			for _, s := range tb.State().Sheets {
				for key, n := range s.Numbers {
					low, high := r.Range(s, key)
					require.True(t, low <= n && n <= high, "after %s, %s has %s = %d", typed, s.Name, key, n)
				}
			}
		}
	}
	for _, action := range pilot.Game().Actions {
		assert.True(t, played[action.Name], "no %s was played", action.Name)
	}
}
