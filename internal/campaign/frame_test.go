package campaign

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
	"letopis/internal/testkit/frametest"
	"letopis/internal/testkit/improv"
	"letopis/projections"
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

func TestAPlayerSeesWhatASecretFrameHandsOver(t *testing.T) {
	gm := newTable(t)
	anna := gm.as(gm.invite("Anna", "player"))
	gm.do(
		"add frame Wasp grid=1 cpu=1 engines=1 psi=1 capacity=4 arms=2", "handover Wasp Anna",
		"add frame Ghost grid=1 cpu=1 engines=1 psi=1 capacity=4 arms=2 secret",
		`item Ghost Club size="1 Arm"`, `item Ghost Dagger size="1 Arm"`, "Ghost: install Dagger", "Ghost: install Club",
		"Ghost: hand Wasp Club",
	)
	wasp, err := anna.Sheet(t.Context(), "Wasp", Past{})
	require.NoError(t, err)
	assert.Contains(t, wasp.Notation, "Arms: 2\n1: [Club]\n2: [Empty]")
	for seq := rules.Seq(1); seq <= gm.head(); seq++ {
		assert.NotContains(t, encoded(t, anna.show(seq)), "Dagger")
	}
}

// Other games have their own labels for "armor" and "destroyed".
func TestMechsKeepTheirOwnWords(t *testing.T) {
	tb := newTable(t)
	tb.do(town...)
	tb.do(`item Wasp Club size="1 Arm"`, "Wasp: install Club", "battle", "damage Wasp 1 thermal", "break Wasp Club destroyed", "damage Atlas 80 la")
	end := tb.do("end")
	var report []string
	for _, note := range stored(tb, func(r *projections.Reader) (*projections.Entry, error) { return r.Entry(end.Seq) }).Outcome.Notes {
		report = append(report, note.In(text.Russian))
	}
	assert.Subset(t, report, []string{"Atlas выходит из боя с состояниями: Уничтожено: ЛР", "Wasp выходит из боя с состояниями: Уничтожено: Club"})

	workshop, err := tb.Workshop(t.Context(), "Olga")
	require.NoError(t, err)
	assert.Equal(t, []string{"Armor", "1", "10"}, workshop.Tables[0].Rows[0].Cells)
	assert.Contains(t, tb.do("Olga: repair paid").Notes, "Wasp: Armor +1 × 10 = 10")
}
