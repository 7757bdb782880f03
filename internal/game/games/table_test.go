package games_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"letopis/internal/base/text"
	"letopis/internal/game/games"
	"letopis/internal/testkit/ruletest"
)

func TestWhatIsOwedOutlastsASeat(t *testing.T) {
	ruletest.Run(t, `
add spark A
add spark B
battle A B
@hit A: attack B shooting dice=30

case A move to another scene and back
scene Other B
scene Main B
B: hurt 10
= from=@hit

case Leaving the battle
leave B
leave A
B: hurt 10
= from=@hit

case The archive
archive B
unarchive B
B: hurt 10
= from=@hit
`, games.Games()...)
}

func TestInABattleOnlyThoseWhoCanActGive(t *testing.T) {
	ruletest.Run(t, `
add spark Jazz money=5
add spark Hound
add frame Wasp grid=2 cpu=2 engines=2 psi=2 capacity=6 money=5
add mech Atlas structure=10
add pilot Ivan machine=Atlas money=5
battle Jazz Hound Wasp Ivan

case Spark
condition Jazz paralysed
! Jazz: pay Hound 5
= error~"paralysed"
Jazz: pay Hound 1 force
end
Jazz: pay Hound 4

case A frame that is shut down
Wasp: turn shutdown=full
! Wasp: pay Hound 5
= error~"shut down"

case A pilot in a wreck
Ivan: pay Hound 1
damage Atlas 10 ct
! Ivan: pay Hound 1
= error~"wreck"
`, games.Games()...)
}

func TestACounterWithNoTopIsACurrency(t *testing.T) {
	ruletest.Run(t, `
add spark A
track A XP 12
track A Ammo 2 max=6

case What cannot be paid for is not had
! adjust A shooting+=1 xp-=20
= error~"8 too few"
! track A XP value-=13
adjust A shooting+=1 xp-=12
? A xp=0 shooting=6

case The GM can waive the rest
adjust A shooting+=1 xp-=20 force
= waived~"8 too few"
? A xp=0 shooting=6

case A counter with a top stops at its edge
adjust A ammo-=5
? A ammo=0
`, games.Games()...)
}

func TestAnItemSaysWhatItsHolderCannotUse(t *testing.T) {
	table := ruletest.New(t, games.Games()...)
	table.Play("add spark Jazz\nadd age Amos\nadd trader Depot")
	notes := func(typed string) (all []string) {
		for _, note := range table.Do(typed).Outcome.Notes {
			all = append(all, note.In(text.English))
		}
		return all
	}
	assert.Empty(t, notes("item Jazz Visor perception=1 bonus=2"))
	assert.Empty(t, notes("item Depot Axe skill=melee bonus=2 price=5"), "a trader's stock is for others")
	for typed, want := range map[string]string{
		"item Jazz Blaster damage=30":  "damage= does nothing for Jazz",
		"item Jazz Gloves dexterity=1": "dexterity= does nothing for Jazz",
		"item Amos Axe":                "bonus= does nothing for Amos",
	} {
		assert.Contains(t, strings.Join(notes(typed), "\n"), want)
	}
}

func TestAMisspeltChoiceAmongManyGetsOnlyItsSuggestion(t *testing.T) {
	table := ruletest.New(t, games.Games()...)
	table.Do("add age Amos")
	_, err := table.Try("Amos: stunt knok-prone")
	assert.EqualError(t, err, `stunt cannot be "knok-prone"; did you mean knock-prone?`)
}
