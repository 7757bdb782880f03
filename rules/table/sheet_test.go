package table_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/rules"
)

func TestAdd(t *testing.T) {
	run(t, `
case Fields, defaults and the kind's hooks
добавить герой «Чёрный Лёд» ловкость=7
= note~created
? "черный лед" agility=7 health=100 money=0
add hero Frail vigour=40
? Frail health=40
! add hero Dan motto=Bad
= error~"no such motto"
! add hero Dan motto=Abcdefghijklmnopqrstuvwxyz
= error~"too heavy"
! add hero Dan motto=Slow agility=4
= error~"from 1 to 3, and would be 4"
! add hero Dan agility=11
! add trader Depot
! add heor Dan
= error~"did you mean hero"

case A name is taken in any spelling, and must be usable in a line
alias Ann Ёж
! add hero ANN
= error~"taken by Ann"
! add hero еж
! add hero 12
= error~"as a number"
! add hero "−3"
! add hero "12.1"
! add hero "#2"
! add hero "none"
! add hero "Нет"
`)
	tb := play(t, "scene Mine\nadd trader Depot guild=Miners scene=Mine")
	require.Equal(t, rules.Numbers{health: 100, vigour: 100, agility: 9, energy: 100, rules.Money: 0}, tb.Sheet("Ann").Numbers)
	require.Empty(t, tb.Sheet("Depot").Numbers)
	require.Equal(t, "Miners", tb.Sheet("Depot").Traits[guild].Text())
	require.Equal(t, tb.State().SceneNamed("Mine").ID, tb.Sheet("Depot").Scene)
	require.Equal(t, rules.FirstScene, tb.Do("add hero Dan").Outcome.Scene)
}

func TestAdjust(t *testing.T) {
	run(t, `
case Absolute and relative
adjust Ann agility=4 money+=50
adjust Ann agility+=2 money-=20 for=2
? Ann agility=6 money=30

case A track stops at its edge, and anything else is refused
adjust Ann health-=130
= note~"stops at 0"
? Ann health=0
adjust Ann health=9000
? Ann health=100
! adjust Ann agility+=2
= error~"from 1 to 10, and would be 11"
! adjust Ann money-=1
adjust Ann money=1000000000000
! adjust Ann money+=1000000000000

case A track follows its maximum
adjust Ann health=150 vigour=200
? Ann health=150
adjust Ann vigour=60
? Ann health=60

case Refusals
! adjust Ann
= error~"name a field"
! adjust Ann agility=none
! adjust Ann motto=Abcdefghijklmnopqrstuvwxyz
= error~"too heavy"
! adjust Ann money+=1 for=99
= code=unknown
add trader Depot guild=Miners
! adjust Depot guild=none
`)
	tb := play(t, "add trader Depot guild=Miners\nadjust Depot money=0\nadjust Ann motto=Onward")
	require.Contains(t, tb.Sheet("Depot").Numbers, rules.Money)
	require.Equal(t, "Onward", tb.Sheet("Ann").Traits[motto].Text())
	tb.Do("adjust Ann motto=none")
	require.Empty(t, tb.Sheet("Ann").Traits)
	require.Equal(t, []rules.Effect{{Op: rules.OpNumber, Sheet: tb.Sheet("Ann").ID, Key: health, N: -30}},
		tb.Do("adjust Ann health=70").Outcome.Effects)
}

func TestHousekeeping(t *testing.T) {
	run(t, `
case Renaming and aliases
alias Ann A
alias Ann Annie
A: roll 1d6
! alias Bob a
! alias Ann Ann
! rename Bob Annie
! rename Bob Bob
! rename Bob 7
rename Bob BOB
rename Ann Annie
? A agility=9
add hero Ann
! alias Annie Annie remove
= error~"no alias"
alias Annie A remove
add hero A

case The archive
battle
archive Ann
= note~"left Ann"
! Ann: roll 1d6
! archive Ann
! join Ann
! add hero Ann
unarchive Ann
! unarchive Ann
! leave Ann
Ann: roll 1d6

case Copies are numbered, and carry what is the original's own
item Ann Sword 2
track Ann Ammo 3
condition Ann Rust agility=-1
battle
Bob: strike Ann
Bob: guard Ann until=battle
away Ann
add hero Ann-3
copy Ann count=2
? Ann-2 agility=8 ammo=3 item:Sword=2 +Rust -guarded -away -open:strike
adjust Ann-4 health=1
clear Ann-4 Rust
? Ann-2 health=100 +Rust
? Ann health=100 +Rust
copy Ann-2
? Ann-5 agility=8
! leave Ann-5
! copy Ann count=51
`)
	tb := play(t, "add hero "+strings.Repeat("x", rules.MaxName))
	_, err := tb.Try("copy " + strings.Repeat("x", rules.MaxName))
	require.ErrorContains(t, err, "1 to 60 characters, and this has 62")
}

func TestSettings(t *testing.T) {
	tb := play(t, "! set\n= error~gravity\n! set gravity=6")
	require.True(t, tb.Do("set gravity=4 auto-round").Outcome.Scene.IsZero())
	require.Equal(t, rules.Values{gravity: rules.NumberValue(4), "auto-round": rules.FlagValue(true)}, tb.State().Settings)
	tb.Do("set gravity=none")
	require.Equal(t, rules.NumberValue(2), tb.State().Settings[gravity])
}

func TestLimits(t *testing.T) {
	for _, limit := range []struct {
		line    string
		room    int
		refusal string
	}{
		{"copy Ann count=50 # %d", 9, "at most 500 sheets, and this would make 503"},
		{"scene Room%d", 99, "at most 100 scenes"},
		{"item Ann Thing%d", 200, "200 different items"},
		{"condition Ann Mood%d", 100, "100 conditions and counters"},
		{"condition Mood%d", 100, "100 conditions and counters"},
		{"track Ann Count%d", 100, "100 conditions and counters"},
		{"alias Ann Nick%d", 10, "at most 10 aliases"},
	} {
		t.Run(limit.line, func(t *testing.T) {
			h := newHistory(t)
			for i := range limit.room {
				h.do(fmt.Sprintf(limit.line, i))
			}
			require.ErrorContains(t, h.try(fmt.Sprintf(limit.line, limit.room)), limit.refusal)
		})
	}
	t.Run("add", func(t *testing.T) {
		h := newHistory(t)
		for range 10 {
			h.do("copy Ann count=49")
		}
		h.do("copy Ann count=6", "add hero Last")
		require.ErrorContains(t, h.try("add hero More"), "at most 500 sheets, and this would make 501")
	})
	t.Run("definitions", func(t *testing.T) {
		h := newHistory(t)
		for i := range 1000 {
			h.state.Definitions = append(h.state.Definitions, rules.Definition{Action: "item", Name: fmt.Sprint("Thing", i)})
		}
		h.do("item Ann Ring agility=1")
		require.Len(t, h.state.Definitions, 1000)
		require.EqualValues(t, 10, h.value("Ann", agility))
	})
}
