package line_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
	"letopis/internal/game/gamefile"
	"letopis/internal/game/games"
	"letopis/internal/game/line"
	"letopis/internal/testkit/ruletest"
	"letopis/rules"
)

// grasping has ids that are, or start with, what built-in games spell their own words as.
const grasping = `
game: grasping
kinds:
  knight:
    fields: {сила: 1, hp: {track: 9}, dex: 1}
    items: {speed: 0, цена: 0}
  spark:
    fields: {pride: 0}
actions:
  attack_roll: {for: knight, then: dex += 1}
  round_trip: {for: knight, then: dex += 1}
  scene_change: {for: knight, then: dex += 1}
  атака: {for: knight, then: dex += 1}
  swing: {for: knight, then: dex += 1}
  check: {for: knight, then: dex += 1}
  swing_wide: {for: knight, then: dex += 1}
  hurt_pride: {for: spark, then: pride += 1}
  spot_roll: {for: spark, then: pride += 1}
names:
  dex: {ru: Ловкость}
  check: {en: [Check, peer]}
  swing: {en: [Swing, hide]}
`

func intentOf(t *testing.T, tb *ruletest.Table, typed string) rules.Intent {
	t.Helper()
	l, err := line.Parse(typed)
	require.NoError(t, err, typed)
	command, err := l.Resolve(tb.Registry(), tb.State())
	require.NoError(t, err, typed)
	return command.Intent
}

func graspingTable(t *testing.T) *ruletest.Table {
	tb := ruletest.New(t, games.Games()...)
	tb.Play("add spark Jazz\nadd spark Roll\nadd trader Olga")
	return tb
}

func addKnight(t *testing.T, tb *ruletest.Table) {
	_, err := tb.Take(gamefile.Intent(grasping))
	require.NoError(t, err)
	tb.Play("add knight Ann")
}

func TestALineMeansTheSameAfterAFileIsAdded(t *testing.T) {
	tb, before := graspingTable(t), map[string]rules.Intent{}
	for _, typed := range []string{
		"Jazz: attack Roll melee", "attack Roll Jazz melee", "Jazz: атака Roll стрельба", "scene Change", "Jazz: hide", "Jazz: spot Roll",
		"Jazz, Roll: атака Jazz стрельба",
		"item Jazz Belt сила=1 ловкость=2 цена=5", "item Jazz Kit on-use.hp=5", "item Olga Belt сила=1 speed=3 цена=5 on-use.hp=5",
		"condition Fog сила=-1 ловкость=-1 per-round.hp=-1",
	} {
		before[typed] = intentOf(t, tb, typed)
	}
	addKnight(t, tb)
	for typed, meant := range before {
		assert.Equal(t, meant, intentOf(t, tb, typed), typed)
	}
}

func TestAFilesWordsWorkForItsOwnKinds(t *testing.T) {
	tb := graspingTable(t)
	addKnight(t, tb)
	for typed, action := range map[string]rules.Word{
		"Ann: attack roll": "attack_roll", "attack roll Ann": "attack_roll", "Ann: round trip": "round_trip", "Ann: атака": "атака",
		"Ann: peer": "check", "Ann: swing wide": "swing_wide", "Ann: swing": "swing", "Ann: hide": "swing", "Jazz: hurt pride": "hurt_pride", "Jazz: spot-roll": "spot_roll",
	} {
		assert.Equal(t, action, intentOf(t, tb, typed).Action, typed)
	}
	for typed, key := range map[string]rules.Word{
		"item Ann Belt сила=1": "сила", "item Ann Belt ловкость=1": "dex", "item Ann Belt цена=1": "цена", "item Ann Kit on-use.hp=1": "on-use.hp",
		"condition Fog dex=-1": "dex", "condition Fog knight.сила=-1": "сила",
	} {
		in := intentOf(t, tb, typed)
		assert.Contains(t, in.Args, key, typed)
		for _, lang := range []text.Lang{text.English, text.Russian} {
			assert.Equal(t, in, intentOf(t, tb, line.Format(tb.Registry(), tb.State(), in, lang)), typed)
		}
	}
}

func TestAFilesKeyTakesASpellingThatNoSheetInPlayHas(t *testing.T) {
	tb := ruletest.New(t, games.Games()...)
	addKnight(t, tb)
	tb.Play("condition Fog сила=-1 ловкость=2\n? Ann сила=0 dex=3")
}

func TestAFilesSpellingOfAnIdIsForItsOwnKinds(t *testing.T) {
	tb := graspingTable(t)
	addKnight(t, tb)
	tb.Play("! Jazz: peer perception\n= error~\"that is for: knight\"")
}
