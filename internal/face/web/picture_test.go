package web

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/base/text"
)

func (s *site) picture(name string) picture {
	sheet, err := s.table.Sheet(s.t.Context(), name, client.Past{})
	require.NoError(s.t, err)
	return pictureOf(sheet)
}

func TestTheLadderEndsAtThePowerThatKills(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Prime strength=7 durability=7 agility=7 perception=7 intellect=7", "add spark Drone")
	assert.Equal(t, []rung{{Exhaustion: 1, Next: true}, {Exhaustion: 3}, {Exhaustion: 6}, {Exhaustion: 10, Fatal: true}}, s.picture("Prime").Spark.Ladder)
	for range 3 {
		s.play("Prime: attack Drone melee charged dice=10")
	}
	assert.Equal(t, []rung{
		{Exhaustion: 1, Spent: true}, {Exhaustion: 3, Spent: true}, {Exhaustion: 6, Spent: true}, {Exhaustion: 10, Next: true, Fatal: true},
	}, s.picture("Prime").Spark.Ladder)
}

func TestTheBodyShowsTheWorstOfEachSide(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz", "condition Jazz left-arm.destroyed", "condition Jazz arms.damaged", "condition Jazz stunned")
	p := s.picture("Jazz")
	assert.Equal(t, map[string]tone{"left-arm": bad, "right-arm": poor}, p.Spark.Body)
	require.Len(t, p.Conditions, 1)
	assert.Equal(t, "stunned", p.Conditions[0].ID)
}

func TestAChartStepsThroughEachChange(t *testing.T) {
	steps := []client.Step{{From: 100, To: 100}, {From: 100, To: 50}, {From: 50, To: 0}, {From: 0, To: 75}}
	assert.Equal(t, "M0 0.0V0.0H25.0V50.0H50.0V100.0H75.0V25.0H100.0", chartOf(client.Figure{Max: 100}, steps).Line)
	assert.Empty(t, chartOf(client.Figure{}, steps[:1]).Line)
}

func TestAChanceIsNeverRoundedToACertainty(t *testing.T) {
	for chance, want := range map[float64]string{100: "100%", 99.97: "99,97%", 12.5: "12,5%", 50: "50%", 0.03: "0,03%"} {
		assert.Equal(t, want, percent(chance, text.Russian))
	}
}
