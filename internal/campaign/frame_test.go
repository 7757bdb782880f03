package campaign

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"letopis/internal/frametest"
	"letopis/internal/improv"
	"letopis/rules"
	"letopis/rules/frame"
)

// TestRandomFrameBattles mixes a fight between two frames with random rulings.
func TestRandomFrameBattles(t *testing.T) {
	reached := map[rules.Word]bool{}
	for seed := range max(*seeds/4, 1) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			s := newSimulation(t, seed)
			s.player = improv.New(allGames, seed, allGames.Kind(frame.Kind))
			for _, typed := range frametest.Opening {
				s.attempt(typed, "")
			}
			for range 2 * *steps {
				if s.head() < 20 || !s.player.OneIn(4) {
					s.attempt(frametest.Line(s.player), "")
				} else {
					reached[s.step()] = true
				}
				st := s.state()
				for _, sheet := range st.Sheets {
					if sheet.Kind == frame.Kind {
						frametest.RequireSound(t, allGames, st, sheet)
						for _, m := range allGames.Read(st, sheet).Conditions {
							reached[m.Kind] = true
						}
					}
				}
			}
			s.checkOracle()
		})
	}
	for _, want := range []rules.Word{"void", "amend", "insert", "reorder", "offline", "destroyed", "disabled", "strained"} {
		assert.True(t, reached[want], "the play never came to %s", want)
	}
}

func TestMechSlotsView(t *testing.T) {
	tb := newTable(t)
	tb.do(
		"add frame Wasp notation=Grid 3 | 1-2: [Laser] | CPU 1 | 1: [Core] | Engines 1 | Psi 1 | Arms 2 | 1: [Club] | Capacity 4 | Armor 1",
		"damage Wasp 4 thermal slots=1,3", "damage Wasp 4 electromagnetic slots=auto",
		"add frame Gone grid=1 cpu=1 engines=1 psi=1 capacity=1", "archive Gone", "add spark Jazz",
	)
	const query = `SELECT sheet, part, slot, points, maximum, destroyed, system, state FROM mech_slots`
	assert.Equal(t, [][]string{
		{"Wasp", "arms", "1", "", "", "0", "Club", ""},
		{"Wasp", "arms", "2", "", "", "0", "", ""},
		{"Wasp", "cpu", "1", "0", "2", "1", "Core", "destroyed"},
		{"Wasp", "engines", "1", "2", "2", "0", "", ""},
		{"Wasp", "grid", "1", "0", "2", "0", "Laser", "failing"},
		{"Wasp", "grid", "2", "2", "2", "0", "Laser", "failing"},
		{"Wasp", "grid", "3", "1", "2", "0", "", ""},
		{"Wasp", "psi", "1", "2", "2", "0", "", ""},
	}, tb.query(query))

	tb.do("add mech Atlas structure=80", "damage Atlas 30 segment=la")
	assert.Len(t, tb.query(query+` WHERE sheet = 'Atlas'`), 8)
	assert.Equal(t, [][]string{{"Atlas", "structure", "la", "50", "80", "0", "", ""}}, tb.query(query+` WHERE kind = 'mech' AND points < maximum`))

	tb.do("void 3 # out of range")
	assert.Equal(t, [][]string{
		{"Wasp", "cpu", "1", "0", "2", "0", "Core", "failing"},
		{"Wasp", "grid", "1", "2", "2", "0", "Laser", ""},
	}, tb.query(query+` WHERE slot = '1' AND part IN ('cpu', 'grid')`))
}
