package table_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/rules"
)

func TestScenes(t *testing.T) {
	run(t, `
case A line that could mean several is refused with their names
scene Bridge Ann
scene Mine Bob Cat
! battle
= error~"Bridge, Mine"
! battle Ann Bob
= error~"Bob is in scene Mine, not in Bridge"
! battle Ann scene=Mine
! battle scene=Main
= error~"nobody to fight"
battle Ann
= arg:scene=Bridge
next
= arg:scene=Bridge
! next scene=Mine
= error~"has no battle"
battle
= arg:scene=Mine arg:sheets=Bob,Cat
! battle
! round
= error~"Bridge, Mine"
! next
! end
! roll 1d6
condition Ann Leak per-round.energy=-10
condition Bob Leak
round scene=Mine
? Ann energy=100
? Bob energy=90

case A sheet that moves gives up its seat
battle
scene Mine Ann
= note~"left Ann"
! Ann: done
! join Ann
! scene Mine Ann
= error~"changes nothing"
scene Main Ann
join Ann

case Renaming
scene Mine Ann
! scene Mine rename=Main
= error~"already a scene"
! scene Mines rename=Pit
= error~"did you mean Mine"
! scene Mine rename=5
! scene 5
scene Основная rename=Camp
scene Mine rename=Pit
roll 1d6 scene=Camp
roll 1d6 scene=Pit
`)
	tb := play(t, "")
	made := tb.Do("scene Mine link=https://forum.example/t/1").Outcome.Scene
	require.Equal(t, made, tb.Do("scene mine Ann").Outcome.Scene)
	require.Equal(t, &rules.Scene{ID: made, Name: "Mine", Link: "https://forum.example/t/1"}, tb.State().Scene(made))
	tb.Do("scene Mine link=none")
	require.Empty(t, tb.State().Scene(made).Link)
}

func TestFreeRolls(t *testing.T) {
	run(t, `
Ann: roll 2к6+5 dice=3,4
= total=12 faces=3,4
roll 4d6kh3-1d4[curse]-2[fog] mod=3 dice=1,2,3,4,2
= total=8 mod:fog=-2 mod:mod=3 arg:scene=Main
roll 2d20kl1 dice=17,5
= total=5
! roll 5+2
= error~"no dice"
! roll 101d6
`)
	tb := play(t, "")
	rolls := tb.Do("Ann: roll 2+1d6[fire]+3+1d8").Outcome.Rolls
	require.Len(t, rolls, 2)
	require.Equal(t, []rules.Word{"roll.1", "roll.2"}, []rules.Word{rolls[0].Name, rolls[1].Name})
	require.Equal(t, "fire", rolls[0].Label)
	require.Equal(t, tb.Sheet("Ann").ID, rolls[1].Sheet)
}
