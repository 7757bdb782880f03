package web

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/rules"
)

func (s *site) picture(name string) picture {
	sheet, err := s.table.Sheet(s.t.Context(), name, client.Past{})
	require.NoError(s.t, err)
	registry, err := s.table.Rules(s.t.Context())
	require.NoError(s.t, err)
	return pictureOf(sheet, registry.Kind(sheet.Kind).Picture)
}

func TestTheLadderEndsAtThePowerThatKills(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Prime strength=7 durability=7 agility=7 perception=7 intellect=7", "add spark Drone")
	assert.Equal(t, []rung{{Cost: 1, Next: true}, {Cost: 3}, {Cost: 6}, {Cost: 10, Fatal: true}}, s.picture("Prime").Ladder.Rungs)
	for range 3 {
		s.play("Prime: attack Drone melee charged dice=10")
	}
	assert.Equal(t, []rung{
		{Cost: 1, Spent: true}, {Cost: 3, Spent: true}, {Cost: 6, Spent: true}, {Cost: 10, Next: true, Fatal: true},
	}, s.picture("Prime").Ladder.Rungs)
}

func TestTheBodyShowsTheWorstOfEachSide(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz", "condition Jazz left-arm.destroyed", "condition Jazz arms.damaged", "condition Jazz stunned")
	p := s.picture("Jazz")
	assert.Equal(t, map[string]tone{"left-arm": bad, "right-arm": poor}, p.Body.Parts)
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

func TestAnyKindCanDeclareItsPicture(t *testing.T) {
	hp, fear, luck := client.Figure{Key: "hp", Value: 3, Max: 9}, client.Figure{Key: "fear", Value: 2, Max: 6}, client.Figure{Key: "luck", Value: 1}
	hero := client.Sheet{Kind: "hero", Figures: []client.Figure{hp, fear, luck}}
	assert.Equal(t, []client.Figure{hp, fear}, pictureOf(hero, rules.Picture{}).Bars)

	p := pictureOf(hero, rules.Picture{Bars: []rules.Word{"hp", "missing"}, Glance: []rules.Word{"luck"}, Gauge: &rules.Gauge{Value: "fear"}})
	assert.Equal(t, []client.Figure{hp}, p.Bars)
	assert.Equal(t, []client.Figure{luck}, p.Glance)
	assert.Equal(t, []client.Figure{fear, hp}, p.Charted)
	assert.Equal(t, &gauge{Figure: fear, Top: 6}, p.Gauge)
	assert.Equal(t, []group{{Figures: []client.Figure{luck}}}, p.Groups)
}
