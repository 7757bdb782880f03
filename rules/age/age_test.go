package age_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/game/line"
	"letopis/internal/testkit/ruletest"
	"letopis/rules"
	"letopis/rules/age"
	"letopis/rules/table"
)

func newTable(t *testing.T) *ruletest.Table { return ruletest.New(t, table.Game(), age.Game()) }

// play runs a script. The opening comes before each of its cases.
func play(t *testing.T, opening, script string) {
	t.Helper()
	ruletest.Run(t, opening+script, table.Game(), age.Game())
}

// cast has Defence 10, Toughness 0 and 15 Fortune throughout.
const cast = `
add age Naomi
add age Thug
add age Amos
add age Boss
`

// fight opens Naomi's turn. Four times next comes round to her again.
const fight = cast + "battle Naomi Thug Amos Boss initiative=20,15,10,5\n"

func resolve(t *testing.T, tb *ruletest.Table, source string) rules.Intent {
	t.Helper()
	l, err := line.Parse(source)
	require.NoError(t, err, source)
	command, err := l.Resolve(tb.Registry(), tb.State())
	require.NoError(t, err, source)
	return command.Intent
}

func TestExamplesMeanTheSameInBothLanguages(t *testing.T) {
	tb := newTable(t)
	tb.Play(cast + "add vehicle Rover")
	for en, ru := range map[string]string{"Naomi": "Наоми", "Thug": "Громила", "Amos": "Амос", "Rover": "Ровер"} {
		tb.Do(fmt.Sprintf("alias %s %s", en, ru))
	}
	for _, action := range age.Game().Actions {
		in := resolve(t, tb, action.Example.EN)
		assert.Equal(t, action.Name, in.Action)
		assert.Equal(t, in, resolve(t, tb, action.Example.RU))
	}
}

func TestPlayInRussian(t *testing.T) {
	play(t, "", `
добавить age Наоми точность=2 восприятие=1 ловкость=1 фокусы=пистолеты,Взлом
добавить age Громила телосложение=2 удача=20
предмет Наоми Пистолет класс=пистолет урон=2к6 фокус=пистолеты
состояние Дым ловкость=-1
? Наоми defense=10
Наоми: проверка интеллект взлом сл=12 кубики=2,3,5
= total=12 result=success
Наоми: атака Громила кубики=4,4,6
= total=18 sp=6
Наоми: приём сбить с ног
Наоми: прием жестокий-удар
Наоми: урон кубики=3,4,5
? Громила fortune=9 +prone
`)
}

func order(tb *ruletest.Table) string {
	var names []string
	for _, seat := range tb.State().Scene(rules.FirstScene).Battle.Seats {
		names = append(names, tb.State().Sheet(seat.Sheet).Name)
	}
	return strings.Join(names, " ")
}

func TestInitiativeIsADexterityTest(t *testing.T) {
	tb := newTable(t)
	tb.Play(cast + `
adjust Amos dexterity=2
adjust Boss focuses=initiative
add vehicle Rover
battle Naomi Thug Amos Boss Rover dice=5,5,2,3,3,6,4,4,2,6,6,1
? Boss initiative=15 +acting
? Naomi initiative=12
next
next
next
next
? Boss +acting
`)
	assert.Equal(t, "Boss Thug Amos Naomi Rover", order(tb), "ties go to the Drama Die, then to Dexterity")
}

func TestSheet(t *testing.T) {
	play(t, "", `
case Derived values
add age Amos dexterity=2 constitution=3 armor=1 armor-penalty=1
item Amos Vest armor=3 armor-penalty=2
? Amos defense=12 toughness=3 armor=4 speed=9 fortune=15 accuracy=0

case Fortune never passes its maximum
add age Amos fortune=20
adjust Amos fortune=25
? Amos fortune=20
add age Naomi max-fortune=30
? Naomi fortune=30
add age Thug fortune=3 max-fortune=9
adjust Thug fortune+=9
? Thug fortune=9
set starting-fortune=18
add age Boss
? Boss fortune=18

case What only play brings cannot be set by name
add age Amos
! condition Amos pinned
= error~"only from play"
`)
}

func TestTests(t *testing.T) {
	play(t, cast, `
case Ability, focus and the target number
adjust Amos strength=3 focuses=might,Climbing
Amos: test strength might tn=15 dice=2,3,5
= total=15 result=success drama=5 sp=0 mod:might=2
Amos: test strength climbing tn=16 dice=2,3,5
= total=15 result=failure mod:Climbing=2
Amos: test strength swimming dice=2,3,5 mod=-1
= total=12 result=none note~"lacks that focus"

case Any two equal dice give the Drama Die, on a success only
Amos: test strength tn=9 dice=4,1,4
= sp=4
Amos: test strength tn=9 dice=1,5,5
? Amos sp=5
Naomi: test strength tn=9 dice=1,1,6
= result=failure sp=0
? Naomi sp=0

case Lost senses
condition Amos blinded
Amos: test perception seeing tn=3 dice=6,6,6
= result=failure note~Blinded
! Amos: fortune 1 1
Amos: test perception hearing tn=3
= result=success
condition Amos deafened
Amos: test communication tn=3 sense=hearing
= result=failure
item Amos Gun class=pistol damage=2d6
Amos: attack Thug dice=6,6,5
= result=failure
Amos: attack Thug sense=none dice=6,6,5
= result=success

case Opposed: total, Drama Die, ability, then the defender
Amos: contest Thug strength dice=4,4,3,5,2,3
= result=success sp=3
Amos: contest Thug strength dice=1,5,4,5,2,3
= result=success
Amos: contest Thug strength dice=5,2,3,1,5,4
= result=failure
Amos: contest Thug strength dice=5,2,3,2,5,3
= result=failure
set tie-winner=initiator
Amos: contest Thug strength dice=5,2,3,2,5,3
= result=success
adjust Thug dexterity=1
Amos: contest Thug strength against=dexterity dice=5,2,3,1,5,3
= result=failure
set tie-winner=defender
Thug: contest Amos dexterity dice=1,5,3,5,2,3
= result=success
! Amos: contest Amos strength

case Resisting gives no points unless the house says so
Amos: contest Thug strength dice=1,2,3,5,5,4
? Thug sp=0
set resisting-points=yes
Amos: contest Thug strength dice=1,2,3,5,5,4
? Thug sp=4
`)
}

func TestFortune(t *testing.T) {
	play(t, cast, `
case A face costs itself, and double on the Drama Die
Amos: test strength tn=12 dice=1,4,3
Amos: fortune 1 5
= result=success total=12
? Amos fortune=10
! Amos: fortune 2 5
= error~"one die"
Amos: test strength tn=12 dice=2,5,1
Amos: fortune die=3 face=5
= result=success sp=5
? Amos fortune=0
Amos: test strength tn=12 dice=2,5,1
! Amos: fortune 1 6
= error~"has 0 Fortune, and that face costs 6"

case The house prices
set face-cost=2 drama-cost=3
Amos: test strength tn=12 dice=5,5,1
Amos: fortune 3 2
? Amos fortune=3

case A miss becomes a hit, and what the miss did is undone
item Naomi Gun class=pistol damage=1d6 capacity=2
Naomi: attack Thug dice=1,3,4
? Naomi +empty
@luck Naomi: fortune 1 3
= result=success sp=4
? Naomi -empty sp=4
Naomi: stunt vicious-blow
= from=@luck
Naomi: damage dice=2,3
? Thug fortune=10
! Naomi: damage

case A hit is replaced, not doubled
Naomi: attack Thug dice=6,2,3
! Naomi: fortune 1 1
= error~"into a failure"
! Naomi: fortune 1 6
Naomi: fortune 2 3
? Naomi sp=3
Naomi: damage
! Naomi: damage

case Too late after a stunt
Naomi: attack Thug dice=4,4,5
Naomi: stunt knock-prone
! Naomi: fortune 3 6
= error~"before any stunt"

case An opposed test keeps its tie-break
Amos: contest Thug strength dice=1,2,4,5,2,3
Amos: fortune 1 4
= result=success total=10

case Fortune returns after a battle, up to its maximum
adjust Amos fortune=2 constitution=2 level=3
adjust Naomi fortune=14
battle Naomi Thug Amos initiative=3,2,1
leave Amos
? Amos fortune=2
end dice=6,4
? Amos fortune=11
? Naomi fortune=15
`)
}

func TestConditions(t *testing.T) {
	play(t, cast, `
case Injured, wounded, dying
condition Amos injured
? Amos +injured +fatigued -exhausted speed=10 note~"Cannot run"
Amos: test strength dice=3,3,3
= total=8
condition Amos injured
? Amos +wounded -injured +exhausted speed=5
Amos: test strength dice=3,3,3
= total=7
condition Amos injured
? Amos +dying +wounded

case Fatigue and speed
condition Amos fatigued
condition Amos fatigued
? Amos +exhausted -fatigued speed=5
condition Naomi fatigued
condition Naomi injured
? Naomi +exhausted
condition Thug hindered
? Thug speed=5
condition Boss restrained
? Boss speed=0

case The unconscious are prone and helpless, and lose their turns
battle Naomi Thug Amos initiative=3,2,1
condition Thug unconscious
? Thug +prone +helpless
! Thug: attack Amos
= error~"cannot act: Unconscious"
next
? Amos +acting

case The dying lose Constitution at each own turn, even when taken out
battle Naomi Thug initiative=2,1
condition Thug dying
next
? Thug constitution=-1
condition Thug taken-out
next
? Thug constitution=-1
next
? Thug constitution=-2 -dead
next
? Thug constitution=-3 +dead -dying
next
? Thug constitution=-3
! Naomi: attack Thug

case Outside a battle a round stands for a turn, and a battle's end does not
condition Thug dying
round
? Thug constitution=-1
battle Naomi Thug initiative=2,1
end
? Thug constitution=-1
round
? Thug constitution=-2

case First aid
battle Naomi Thug initiative=2,1
! Naomi: first-aid Thug
condition Thug dying
Naomi: first-aid Thug dice=3,3,4
? Thug +dying
Naomi: first-aid Thug dice=3,4,4 force
? Thug -dying +unconscious +wounded
next
? Thug constitution=0
`)
}
