package gamefile_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/gamefile"
	"letopis/internal/game/games"
	"letopis/internal/testkit/ruletest"
	"letopis/rules"
)

// crypt is the test game, with some of its text replaced.
func crypt(t testing.TB, oldNew ...string) string {
	t.Helper()
	source, err := os.ReadFile("testdata/crypt.yaml")
	require.NoError(t, err)
	for i := 0; i < len(oldNew); i += 2 {
		require.Contains(t, string(source), oldNew[i])
	}
	return strings.NewReplacer(oldNew...).Replace(string(source))
}

func add(t *testing.T, table *ruletest.Table, source string) rules.Verdict {
	t.Helper()
	verdict, err := table.Take(gamefile.Intent(source))
	require.NoError(t, err)
	return verdict
}

func inCrypt(t *testing.T) *ruletest.Table {
	t.Helper()
	table := ruletest.New(t, games.Games()...)
	add(t, table, crypt(t))
	table.Play(`
		add искатель Ann МЩ=16
		add ghoul Gob max_hp=30
		item Ann Axe damage=1d8
	`)
	return table
}

func TestASheetIsWorkedOutFromItsFields(t *testing.T) {
	inCrypt(t).Play(`
		? Ann might=16 max_hp=14 hp=14 dread=0 edge=3 guard=13
		adjust Ann might=9
		? Ann max_hp=14 edge=-1 guard=9
		! adjust Ann wit=21
		! add delver Bob wit=0
		adjust Ann hp+=50 dread=3
		? Ann hp=14 wit=6 +shaken
		! clear Ann shaken
		condition Ann Curse max_hp=-4 guard=1
		? Ann hp=10 guard=10
		clear Ann Curse
		? Ann hp=10 max_hp=14
		condition Miasma max_hp=-6
		clear Miasma
		? Ann hp=8
		? Gob hp=24
	`)
}

func TestAnActionRollsChoosesAResultAndHasItsEffects(t *testing.T) {
	inCrypt(t).Play(`
		Ann: smite Gob weapon=Axe dice=2
		= total=9 result=miss mod:edge=3 mod:rank=4
		Ann: сразить Gob weapon=Axe advantage dice=2,3,6
		= total=10 result=hit
		? Gob hp=21
		Ann: smite Gob weapon=Axe mod=-30 dice=20,3,4
		= result=critical
		? Gob hp=11
		Ann: smite Gob dice=19,4
		? Gob hp=4
		! Ann: smite Ann
		adjust Gob hp=0
		? Gob +down
		! Gob: smite Ann
		= error~"Gob is down"
		Gob: smite Ann force dice=1
		= waived~"is down"
		add spark Jazz
		! Ann: smite Jazz
		= error~"has no"
	`)
}

func TestEffectsRunInOrderAndSeeEachOther(t *testing.T) {
	inCrypt(t).Play(`
		item Ann Wand charges=4
		adjust Ann hp=1
		! Ann: drain Gob Wand power=4
		Ann: drain Gob Wand power=2 dice=3,4
		? Gob hp=23 +poisoned -warned
		? Ann hp=8 dread=0
		! Ann: drain Gob Wand power=3
		= error~"needs wand.charges"
		adjust Gob hp=2
		Ann: drain Gob Wand dice=6
		? Ann hp=10 dread=2
		Ann: train wit pace=fast
		= note~"Ann trains Wit: now 13"
		Ann: hone Axe
		Ann: hone Axe
		? Ann hp=14
		adjust Gob hp=30
		Ann: smite Gob weapon=Axe dice=15,1
		? Gob hp=24
		! item Ann Axe damage=1d8+mihgt
		= error~"did you mean might"
		item Ann Axe damage=1d8+might
		Ann: smite Gob weapon=Axe dice=15,1
		? Gob hp=4
	`)
}

func TestConditionsFollowRoundsAndTurns(t *testing.T) {
	inCrypt(t).Play(`
		condition Gob burning
		round dice=3
		? Gob hp=27
		clear Gob burning
		condition Ann Quick initiative=2
		battle Ann Gob dice=1,5
		? Ann +acting
		condition Gob poisoned
		Gob: smite Ann dice=10
		= total=12 result=miss
		Ann: brace
		? Ann guard=16
		! Ann: brace
		leave Ann
		join Ann initiative=9
		! Ann: brace
		round
		? Ann guard=13
		Ann: brace
		round
		round
		? Gob hp=25 -poisoned
		condition poisoned
		Ann: smite Gob dice=2
		= total=7
	`)
}

func TestDiceKeepTheirAddressesWhateverTheResult(t *testing.T) {
	table := inCrypt(t)
	names := func(line string) (all []rules.Word) {
		for _, roll := range table.Do(line).Outcome.Rolls {
			all = append(all, roll.Name)
		}
		return all
	}
	assert.Equal(t, []rules.Word{"to_hit.d20", "hp.target.d8"}, names("Ann: smite Gob weapon=Axe dice=15,1"))
	assert.Equal(t, []rules.Word{"to_hit.d20", "hp.target.d8", "hp.target.d8.2"}, names("Ann: smite Gob weapon=Axe advantage dice=20,1,1,1"))
}

func TestANewVersionKeepsNumbersAndGivesDefaults(t *testing.T) {
	table := inCrypt(t)
	table.Play(`
		add delver Spy offstage
		condition Gob poisoned
		condition Gob burning
		condition Ann Bless wit=2
		adjust Ann wit=15 dread=2
	`)
	_, err := table.Take(gamefile.Intent(crypt(t)))
	require.ErrorContains(t, err, "in play already")

	second := crypt(t, "wit: {default: 10,", "luck: {track: might / 4}\n      mind: {was: wit, default: 10,", "wit", "mind",
		"to_hit: -2", "to_hit: -5", "track: 5", "track: 1", "  burning:\n    per_round: {hp: -1d4}\n", "")
	second = strings.ReplaceAll(second, "mindh", "with")
	verdict := add(t, table, second)
	assert.Equal(t, int64(2), verdict.Outcome.Facts[gamefile.VersionFact])
	for _, e := range verdict.Outcome.Effects {
		assert.Equal(t, e.Sheet == table.Sheet("Spy").ID, e.Secret)
	}
	table.Play(`
		? Ann mind=17 luck=4 dread=1
		? Spy mind=10 luck=2
		? Gob -burning
		Gob: smite Ann dice=2
		= total=1
		adjust Ann mind=3
	`)
	add(t, table, second+"# A version that still has the was leaves the number alone.\n")
	table.Play("? Ann mind=5")
}

func TestAMendedRuleKeepsTheDiceAndTheKeysOfAnOldLine(t *testing.T) {
	table := inCrypt(t)
	smite, adjust := table.Do("Ann: smite Gob dice=9,2"), table.Do("adjust Ann wit+=1")
	add(t, table, strings.ReplaceAll(crypt(t, "  smite:\n", "  bash:\n    was: [hit, smite]\n", "  smite: {", "  bash: {", "to_hit", "aim", "wit: {default: 10,", "mind: {was: wit, default: 10,", "wit", "mind"), "mindh", "with"))
	again := func(v rules.Verdict) rules.Verdict {
		verdict, err := table.Registry().Decide(table.State(), rules.Question{Seq: 99, Intent: v.Intent, Dice: rules.Dice{Given: v.Bound}, Revising: true})
		require.NoError(t, err)
		return verdict
	}
	roll := again(smite).Outcome.Rolls[0]
	assert.Equal(t, []int{9}, roll.Faces)
	assert.Equal(t, rules.Word("aim"), roll.As)
	assert.Equal(t, int64(12), again(adjust).State.SheetNamed("Ann").Numbers["mind"])
}

const forum = `
game: наш-стол
kinds:
  искра:
    fields:
      обаяние: {default: 5, min: 1}
    values:
      напор: обаяние + интеллект
conditions:
  окрылён: {modifiers: {ловкость: 2, обаяние: 1}}
actions:
  отчитать:
    args: {кого: sheet}
    require:
      - {that: energy >= 10, else: не хватает энергии}
    rolls: {речь: 1к40 + напор}
    results:
      успех:
        when: речь >= 21 и не есть(кого, стазис)
        then: [кого.здоровье -= 100, состояние сам окрылён]
      провал:
    then: [energy -= 60]
`

func TestAFileAddsToABuiltInKind(t *testing.T) {
	table := ruletest.New(t, games.Games()...)
	table.Play("add spark Prime intellect=7 agility=5\nadd spark Bee")
	add(t, table, forum)
	table.Play(`
		? Prime обаяние=5 напор=12
		Prime: отчитать Bee dice=9
		= total=21 result=успех
		? Bee health=0 +stasis
		? Prime energy=40 agility=7 напор=13
		Prime: отчитать Bee dice=40
		= result=провал
	`)
	_, err := table.Try("Prime: отчитать Bee")
	assert.Equal(t, "Prime: не хватает энергии", fault.From(err).Message.In(text.Russian))
}

func TestTheTotalCanBeALaterRoll(t *testing.T) {
	table := ruletest.New(t, games.Games()...)
	dare := "game: g\nkinds: {rogue: }\nactions:\n  dare:\n    rolls: {size: 2, pool: (size)d6, best: highest(pool)}\n    total: best"
	add(t, table, dare)
	table.Play("add rogue Ann\nAnn: dare mod=1 dice=2,5\n= total=6 size=2 pool=7")
	add(t, table, dare+"\n    mod: size")
	table.Play("Ann: dare mod=1 dice=2,5,3\n= total=5 size=3 pool=10")
}

func TestAModifierCannotBeSpent(t *testing.T) {
	table := ruletest.New(t, games.Games()...)
	add(t, table, `game: g
kinds:
  rogue:
    fields: {fate: {default: 1, min: 0}, hp: {track: 5}, stress: {track: 3, default: 0, burden: yes}}
    values: {pride: fate * 2}
actions:
  invoke: {for: [rogue], require: fate > 0, then: fate -= 1}
  boast: {for: rogue, require: pride > 0, then: fate -= 1}
  train: {for: rogue, require: fate > 0, then: fate += 1}
  bleed: {for: rogue, then: hp = hp - 1}
  fire: {for: blank, require: ammo > 0, then: ammo -= 1}`)
	table.Play(`
		add rogue Ann
		item Ann Charm fate=1 hp=2 stress=-1
		Ann: invoke
		! Ann: invoke
		= error~"cannot be spent"
		! Ann: boast
		Ann: train
		adjust Ann hp=2 stress=2
		Ann: bleed
		? Ann hp=3 stress=1
		adjust Ann hp-=1 stress+=1
		? Ann hp=0 stress=3
		add blank Olaf
		track Olaf Ammo 0 max=6
		condition Olaf Lucky ammo=1
		! Olaf: fire
	`)
}

func TestASceneTakesNoConditionThatHasTwoRulesInIt(t *testing.T) {
	table := inCrypt(t)
	add(t, table, "game: g\nkinds: {rogue: {fields: {grit: 9}}}\nconditions: {poisoned: {modifiers: {grit: -5}}}")
	table.Play(`
		add rogue Kit
		! condition poisoned
		= error~"two games in this scene"
		scene Alley Kit
		condition poisoned scene=Alley
		? Kit grit=4
	`)
}

func TestAStoredFileThatCannotBeReadStopsNothing(t *testing.T) {
	table := inCrypt(t)
	table.Play("add spark Jazz")
	st := rules.Apply(table.State(), []rules.Effect{{Op: rules.OpGame, Game: &rules.GameFile{ID: "crypt", Source: "game: [", Hash: "x"}}})
	r := table.Registry()
	assert.Empty(t, r.Read(st, st.SheetNamed("Gob")).Conditions)
	require.NoError(t, r.Try(st, rules.Intent{Action: "archive", Actor: st.SheetNamed("Gob").ID, Kind: "ghoul"}))
	require.NoError(t, r.Try(st, gamefile.Intent(crypt(t))))
}
