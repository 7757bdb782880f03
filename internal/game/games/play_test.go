package games_test

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
	"letopis/internal/game/games"
	"letopis/internal/game/line"
	"letopis/internal/game/odds"
	"letopis/internal/testkit/ruletest"
	"letopis/rules"
)

func TestFormattedLinesPlayTheSameCampaign(t *testing.T) {
	for _, lang := range []text.Lang{text.English, text.Russian} {
		typed, formatted := ruletest.New(t, games.Games()...), ruletest.New(t, games.Games()...)
		for _, source := range []string{
			"add spark «Чёрный Лёд» agility=8 specialities=swords", "add spark Drone", "copy Drone 2",
			"scene Mine черный лед Drone", "battle черный лед Drone", "item Drone Visor perception=1",
			`track Drone "Spare parts" 3`, "adjust Drone spare-parts-=1 money+=5", "set auto-round=no",
			"condition Drone Rust agility=-2 per-round.energy=-5 rounds=2", "condition Smoke perception=-1 scene=Mine",
			"черный лед: attack Drone melee charged mod=20", "Drone: hurt 10 from=none", "Drone: injure left leg damaged",
			"roll Drone 2d6 + 1 [long shot]", "round", "clear Drone Rust", "end",
		} {
			before := typed.State()
			want := typed.Do(source)
			written := line.Format(registry, before, want.Intent, lang)
			assert.Equal(t, want.Outcome, formatted.Do(written).Outcome, written)
		}
	}
}

func TestOddsOfASparkCheck(t *testing.T) {
	table := ruletest.New(t, games.Games()...)
	table.Do("add spark Jazz")
	l, err := line.Parse("Jazz: check melee mod=3")
	require.NoError(t, err)
	check, err := l.Resolve(registry, table.State())
	require.NoError(t, err)
	o, err := odds.Of(t.Context(), registry, table.State(), rules.Question{Seq: 3, Intent: check.Intent})
	require.NoError(t, err)
	assert.Equal(t, odds.Chance{Result: "critical-failure", Chance: big.NewRat(5, 40)}, o.Results[0])
	assert.Equal(t, odds.Chance{Result: rules.Failure, Chance: big.NewRat(12, 40)}, o.Results[1])
	assert.Equal(t, int64(3), o.Rolls[0].Modifiers.Sum())
}

func TestASheetsFieldsAreSpeltAsItsGameSpellsThem(t *testing.T) {
	table := ruletest.New(t, games.Games()...)
	for _, c := range [][2]string{
		{"add spark Jazz melee=8", "ближний-бой=8"},
		{"adjust Jazz melee=7", "ближний-бой=7"},
		{"add mech Atlas structure=80 class=heavy", "класс=тяжёлый"},
	} {
		before := table.State()
		assert.Contains(t, line.Format(registry, before, table.Do(c[0]).Intent, text.Russian), c[1])
	}
}
