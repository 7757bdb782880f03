package table_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	gameList "letopis/internal/game/games"
	"letopis/internal/testkit/ruletest"
	"letopis/rules"
)

func TestSavedLines(t *testing.T) {
	withRealGames(t, `
add spark Jazz
add spark Foe
Jazz: save "Long shot" "attack Foe shooting mod=-2"

case It is read as if it were typed, with what is added
Jazz: press long shot dice=30
= total=28
press Jazz button="Long shot" aim=part dice=30
= total=23
Jazz: save Fire "attack skill=shooting"
! Jazz: press Fire
Jazz: press Fire Foe dice=25
= total=25

case It may name its sheet, and outlasts a new name
track Jazz Ammo 6
Jazz: save Tick "adjust Jazz ammo-=1"
Jazz: save Hide "Jazz: check stealth"
Jazz: press Tick
? Jazz ammo=5
rename Jazz Meister
Meister: press Hide

case Only its own play can be saved
! Jazz: save Loop "press Long shot"
! Jazz: save Nest "save X feint"
! Jazz: save Theirs "Foe: hurt 50"
! Jazz: save Loaded "check stealth dice=40"
! Jazz: save Typo "atack Foe"
= code=unknown error~attack

case It is replaced and forgotten
Jazz: save "LONG SHOT" "hurt 5"
Jazz: press Long shot
? Jazz health=95
Jazz: forget "long shot"
! Jazz: press Long shot
= code=unknown
`)
}

func TestSavedLinesHaveLimits(t *testing.T) {
	tb := ruletest.New(t, gameList.Games()...)
	tb.Play("add spark Jazz")
	tb.Play(`! Jazz: save Long "narrate «` + strings.Repeat("я", rules.MaxSavedLength) + `»"` + "\n= error~300")
	for i := range rules.MaxSavedLines {
		tb.Play(fmt.Sprintf("Jazz: save B%d feint", i))
	}
	tb.Play("! Jazz: save More feint\n= error~limit\nJazz: save B0 rest")
	require.Len(t, tb.Sheet("Jazz").Lines, rules.MaxSavedLines)
}
