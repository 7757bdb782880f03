package campaign

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
	"letopis/rules"
)

// Its dice are so large that one which is drawn again will hardly show the same face.
const duel = `game: duel
kinds:
  fencer:
    fields:
      strength: {default: 3}
      hp: {track: 90000, default: 50000}
    items:
      damage: {default: 1d1000}
conditions:
  burn: {per_round: {hp: -1d1000}}
  weak: {modifiers: {strength: -2}}
actions:
  lunge:
    args:
      foe: sheet
      weapon: item
      how: {one_of: [strength], default: strength}
    rolls: {aim: 1d1000 + how}
    then:
      - foe.hp -= weapon.damage
      - let extra = 1d1000
      - hp += extra
      - condition foe weak rounds=1d1000
`

var (
	duelRenames = []string{"strength", "brawn", "hp", "life", "damage", "harm", "burn", "fire", "weak", "feeble", "lunge", "thrust", "aim", "swing", "extra", "more"}
	renamedDuel = edited(edited(duel, duelRenames...),
		"brawn: {d", "brawn: {was: strength, d", "life: {t", "life: {was: hp, t", "harm: {", "harm: {was: damage, ", "fire: {", "fire: {was: burn, ",
		"feeble: {", "feeble: {was: weak, ", "thrust:\n", "thrust:\n    was: lunge\n")
)

func duelling(t *testing.T) *table {
	tb := newTable(t)
	tb.addGame(duel)
	tb.do("add fencer Ann strength=7", "add fencer Bob hp=1d1000+40000", "item Ann Axe damage=1d1000+strength", "item Ann Ring strength=4",
		"item Ann Pot 3 on-use.hp=1d1000", "condition Ann Rage strength=3", `Ann: save Usual "lunge Bob Axe how=strength"`,
		"adjust Bob hp-=1d1000", "condition Ann burn", "round", "Ann: consume Pot", "Ann: lunge Bob Axe", "Ann: roll 1d1000+strength")
	return tb
}

func (tb *table) allFaces() (faces [][]int) {
	for seq := range tb.head() {
		for _, roll := range tb.show(seq + 1).Rolls {
			faces = append(faces, roll.Faces)
		}
	}
	return faces
}

// playsOnRenamed uses all that the old ids are still stored in.
func (tb *table) playsOnRenamed() {
	assert.EqualValues(tb.t, 14, tb.value("Ann", "brawn"))
	ann, bob := tb.value("Ann", "life"), tb.value("Bob", "life")
	tb.do("Ann: thrust Bob Axe dice=1,10,1,1", "Ann: consume Pot dice=100", "round dice=20")
	assert.Equal(tb.t, []int64{ann + 1 + 100 - 20, bob - 10 - 14}, []int64{tb.value("Ann", "life"), tb.value("Bob", "life")})
	tb.do("item Bob Ring", "condition Bob Rage", "item Bob Axe", "Bob: thrust Ann Axe dice=1,10,1,1")
	assert.Equal(tb.t, []int64{10, ann + 81 - 20}, []int64{tb.value("Bob", "brawn"), tb.value("Ann", "life")})
	assert.Contains(tb.t, tb.do("Ann: lunge Bob Axe how=strength").Line, "Ann: thrust Bob Axe how=brawn")
	tb.verify()
}

func TestAFixThatRenamesEverythingKeepsEveryDie(t *testing.T) {
	tb := duelling(t)
	faces, life := tb.allFaces(), tb.value("Bob", "hp")
	fix := tb.fixGame(renamedDuel)
	assert.Empty(t, fix.Warnings)
	assert.Empty(t, fix.Revised)
	assert.Equal(t, []string{"Ann: hp → Life", "Ann: strength → Brawn", "Ann: burn → Fire"}, changesIn(fix)[:3])
	assert.Equal(t, faces, tb.allFaces())
	assert.Equal(t, life, tb.value("Bob", "life"))
	tb.playsOnRenamed()
	assert.Contains(t, tb.previewOf("overturn " + encoded(t, fix.Seq)).Warnings[0], "no longer has: brawn, feeble, fire, harm, thrust")
}

func TestAVersionThatRenamesEverythingCarriesItOver(t *testing.T) {
	tb := duelling(t)
	tb.addGame(renamedDuel)
	why, err := tb.Why(t.Context(), "Ann", "brawn")
	require.NoError(t, err)
	var steps [][2]int64
	for _, step := range why.Steps {
		steps = append(steps, [2]int64{step.From, step.To})
	}
	assert.Equal(t, [][2]int64{{7, 7}, {7, 11}, {11, 14}, {14, 14}}, steps)
	tb.playsOnRenamed()
}

func TestDiceFollowAnEffectThatAFixRewrites(t *testing.T) {
	tb := duelling(t)
	faces := tb.allFaces()
	assert.Empty(t, tb.fixGame(edited(duel, "- foe.hp -= weapon.damage", "- let blow = weapon.damage\n      - foe.hp -= blow - 1")).Warnings)
	assert.Equal(t, faces, tb.allFaces())

	diceless := tb.fixGame(edited(duel, "    rolls: {aim: 1d1000 + how}\n", "", "weapon.damage", "1", "= 1d1000", "= 1", "=1d1000", "=1"))
	for _, revised := range diceless.Revised {
		assert.NotContains(t, revised.After.Text, "lapsed")
	}
}

func TestARenameThatSaysTooLittleIsToldOf(t *testing.T) {
	tb := duelling(t)
	careless, err := tb.FixGame(t.Context(), previewing(edited(duel, "damage", "harm", "burn", "fire", "foe", "rival")), "")
	require.NoError(t, err)
	assert.Contains(t, careless.Warnings[0], "no longer has: burn, damage, foe")

	_, err = tb.FixGame(t.Context(), previewing(edited(renamedDuel, "    items:", "      strength: 50\n    items:")), "")
	assert.Contains(t, problemsIn(err)[0].Message, `can both be typed as "strength"`)

	tb.fixGame(renamedDuel)
	tb.do("adjust Bob life-=1d1000")
	forgetful, err := tb.FixGame(t.Context(), previewing(edited(renamedDuel, "life", "vigor", "was: hp", "was: [life, hp]")), "")
	require.NoError(t, err)
	assert.Contains(t, forgetful.Warnings[0], "these entries get other dice")

	added := tb.addGame(edited(renamedDuel, "was: strength, ", ""))
	assert.Contains(t, strings.Join(added.Notes, " "), `"Axe" cannot be used until it is given "Harm" again`)
}

func TestACounterCanBecomeAField(t *testing.T) {
	tb := duelling(t)
	tb.do("track Ann Luck 3", "track Bob Luck 5 secret")
	lucky := edited(duel, "    items:", "      luck: {was: luck, default: 1}\n    items:")
	_, err := tb.AddGame(t.Context(), gameOf(lucky), "")
	assert.Contains(t, problemsIn(err)[0].Message, `Bob has a secret counter "Luck"`)

	tb.do("track Bob Luck remove", "add fencer Cy")
	_, err = tb.FixGame(t.Context(), gameOf(lucky), "from the start")
	assert.Contains(t, problemsIn(err)[0].Message, "turn it into a field in a new version")
	tb.addGame(lucky)
	tb.do("adjust Ann luck-=5")
	assert.Equal(t, []int64{-2, 1}, []int64{tb.value("Ann", "luck"), tb.value("Cy", "luck")})
	assert.Empty(t, tb.state().SheetNamed("Ann").Marks.Of("luck"))
}

func TestASecretIsNotProbedByTakingAnActionBack(t *testing.T) {
	tb := newTable(t)
	tb.addGame(duel + `  feint:
    args: {foe: sheet}
    rolls: {pool: 2, best: (pool)d6, lead: best - foe.strength, spare: 1d6 + lead}
  stare:
    args: {foe: sheet}
    results: {cowed: {when: strength > foe.strength}, unmoved: }
`)
	anna := tb.as(tb.invite("Anna", "player"))
	tb.do("add fencer Ann", "add fencer Bob", "add fencer Boss secret", "assign Ann Anna")
	anna.do("Ann: stare Bob", "undo", "Ann: stare Boss")
	anna.fails(fault.CodeForbidden, "undo", "touched a secret")

	rolls := anna.do("Ann: feint Boss").Rolls[1:] // after the working of the total
	assert.Equal(t, []any{rules.Word("best.d6"), 2}, []any{rolls[0].Name, len(rolls[0].Faces)}, "her own dice rest on no secret")
	assert.NotContains(t, encoded(t, rolls[1].Modifiers), `"Lead"`)
}

func TestARenameOfARenameKeepsTheNumbers(t *testing.T) {
	twice := edited(renamedDuel, "brawn", "power", "was: strength", "was: [strength, brawn]", "life", "vigor", "was: hp", "was: [hp, life]")
	for name, rename := range map[string]func(*table){
		"in a fix":     func(tb *table) { tb.addGame(renamedDuel); assert.Empty(t, tb.fixGame(twice).Warnings) },
		"in a version": func(tb *table) { tb.addGame(renamedDuel); tb.addGame(twice) },
		"skipping one": func(tb *table) { tb.addGame(twice) },
		"and back again": func(tb *table) {
			tb.fixGame(renamedDuel)
			tb.fixGame(edited(duel, "hp: {", "hp: {was: [hp, life], "))
			tb.addGame(twice)
		},
	} {
		tb := duelling(t)
		faces, life := tb.allFaces(), tb.value("Bob", "hp")
		rename(tb)
		assert.Equal(t, []any{faces, life, int64(14)}, []any{tb.allFaces(), tb.value("Bob", "vigor"), tb.value("Ann", "power")}, name)
	}
}

func TestARenameReachesItemsWhoeverHoldsThem(t *testing.T) {
	tb := duelling(t)
	tb.do("add trader Shop", "add spark Jazz", "item Shop Belt 2 strength=5 damage=7")
	tb.addGame(renamedDuel)
	life := tb.value("Ann", "life")
	tb.do("Shop: give Bob Belt", "Shop: give Jazz Belt", "Bob: thrust Ann Belt dice=1,1,1")
	assert.Equal(t, []int64{life - 7, 3 - 2 + 5, 5 + 5}, []int64{tb.value("Ann", "life"), tb.value("Bob", "brawn"), tb.value("Jazz", "strength")})
}

func TestDiceOfALetGoWithWhatTheyChange(t *testing.T) {
	const effects = "      - foe.hp -= weapon.damage\n      - let extra = 1d1000\n      - hp += extra\n"
	tb := duelling(t)
	ann, bob := tb.value("Ann", "hp"), tb.value("Bob", "hp")
	fix := tb.fixGame(edited(duel, effects, "      - let spare = 1d1000\n      - let b = 1d1000\n      - let a = weapon.damage\n      - let c = a\n      - hp += b\n      - foe.hp -= c\n"))
	assert.Empty(t, fix.Warnings)
	assert.Equal(t, []int64{ann, bob}, []int64{tb.value("Ann", "hp"), tb.value("Bob", "hp")})

	unsure, err := tb.FixGame(t.Context(), previewing(edited(duel, "aim: 1d1000", "luck: 1d1000, swing: 1d1000")), "")
	require.NoError(t, err)
	assert.Contains(t, unsure.Warnings[0], "get other dice")
}

func TestOnlyALossThatMattersIsToldOf(t *testing.T) {
	tb := duelling(t)
	spare := tb.fixGame(edited(duel, "    items:", "      luck: 1\n    items:", "actions:", "actions:\n  idle: {}"))
	assert.Empty(t, tb.previewOf("overturn "+encoded(t, spare.Seq)).Warnings)

	tb.addGame(renamedDuel)
	assert.Contains(t, tb.fixGame(edited(renamedDuel, "was: hp, ", "")).Warnings[0], "no longer has: hp")
}
