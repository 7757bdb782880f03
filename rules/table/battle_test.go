package table_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/rules"
	"letopis/rules/table"
)

func TestBattles(t *testing.T) {
	run(t, `
case Turns go down the order and into a new round
! next
! end
! round
! join Ann
battle Cat Bob Ann
= round=1
? Ann +acting
! battle
= error~"already has a battle"
next
? Bob +acting
next
next
= round=2
? Ann +acting

case Initiative from the line, and a late start
! battle Ann Bob initiative=1
= error~"2 sheets, 1 number"
battle Ann Bob Cat initiative=1,2,2 round=7
? Bob +acting
round
= round=8 arg:ordinal=1
end
= note~"ended in round 8"
? Bob -acting

case Initiative from the kind's dice
adjust Cat motto=Lucky
battle dice=15
? Cat +acting

case Who is out is skipped
away Ann
! away Ann
adjust Bob health=0
battle
? Cat +acting
back Ann
! back Ann
next
= round=2
? Ann +acting
away Ann
away Cat
next
= round=3 arg:opens=none

case One who joins above the current place waits
add hero Dan
battle Bob Cat
join Ann
= note~"joined Ann"
! join Ann
join Dan initiative=4
? Bob +acting
next
? Dan +acting
next
next
? Ann +acting

case The acting sheet leaves
battle Bob Cat
next
leave Cat
! leave Cat
join Ann
next
= round=2

case The end closes open rolls and reports
battle
Ann: strike Bob
Ann: strike Bob
Bob: strike Ann
condition Ann Rust
end
= note~"Ann — Damage dealt: 14, Damage taken: 7" note~"over Cat"
? Bob -open:strike -open:damage
? Ann +Rust

case The GM closes an open roll
@first Ann: strike Bob
@second Ann: strike Cat
close @first
? Bob -open:strike
? Cat +open:strike
! close @first
close @second on=Cat
? Cat -open:strike
? Ann +open:damage
`)
}

func TestExpiry(t *testing.T) {
	run(t, `
battle

case At the start of a turn
Ann: guard Cat until=start
next
next
? Cat +guarded
next
= note~"expired Cat"
? Cat -guarded

case At the end of a turn
Bob: guard Cat until=end
next
? Cat +guarded
next
? Cat -guarded

case At the end of the next turn
Ann: guard Cat until=next-end
round
? Cat +guarded
next
? Cat -guarded

case A turn that goes by still counts
Bob: guard Ann until=next-end
away Cat
Cat: guard Bob until=start
round
? Ann -guarded
? Bob -guarded

case A sheet that was out until its turn takes that turn
Ann: guard Bob until=stun
next
? Bob +acting -stunned

case With the battle, which a turn implies
Ann: guard Ann until=battle
Ann: guard Bob until=start
Bob: guard Cat until=end
end
? Ann -guarded
? Bob -guarded
? Cat -guarded

case With a seat
Ann: guard Ann until=battle
Ann: guard Bob until=start
Ann: guard Cat until=battle
Bob: strike Ann
leave Ann
? Ann -guarded +open:strike
? Bob -guarded
? Cat +guarded

case With the battle, in another scene
scene Mine Cat
Ann: guard Cat until=start
end
? Cat -guarded

case With another mark
condition Ann Zeal rounds=1
Ann: guard Bob until=with
round
? Bob -guarded
`)
}

func TestOrderOfHooks(t *testing.T) {
	tb := play(t, "scene Mine Cat\ncondition Bob Leak per-round.energy=-1 rounds=1")
	require.Equal(t, []string{"joined Ann", "joined Bob", "turn Ann"}, notes(tb.Do("battle Ann Bob")))
	require.Equal(t, []string{
		"turn Bob", "ending Ann", "ending Bob", "Bob: Energy -1 (Leak)", "expired Bob", "started Ann", "started Bob", "turn Ann",
	}, notes(tb.Do("round")))

	tb.Play("condition Cat Zeal rounds=1\n! round\n= error~\"Main, Mine\"")
	require.Equal(t, []string{"ending Cat", "expired Cat", "started Cat"}, notes(tb.Do("round scene=Mine")))
	tb.Play("! round scene=Mine\n= error~\"nothing in it counts rounds\"")
}

func TestAutomaticRounds(t *testing.T) {
	tb := play(t, "! Ann: done\nbattle Ann Bob\n! Cat: done\nAnn: done\n! Ann: done\nBob: done")
	round := func() int64 { return tb.State().Scenes[0].Battle.Round }
	require.EqualValues(t, 1, round(), "the setting is off")

	tb.Play("set auto-round=yes\nround\nAnn: done")
	require.EqualValues(t, 2, round())
	tb.Play("Bob: done")
	require.EqualValues(t, 3, round())
	tb.Play("Ann: done\naway Bob")
	require.EqualValues(t, 4, round())
	tb.Play("away Ann")
	require.EqualValues(t, 4, round(), "nobody is left to play")
}

func TestWaiting(t *testing.T) {
	tb := play(t, "")
	require.Empty(t, table.Waiting(tb.Registry(), tb.State()))

	tb.Play("battle\nround\nAnn: strike Cat\nAnn: done\naway Cat")
	bob, cat := tb.Sheet("Bob"), tb.Sheet("Cat")
	require.Equal(t, []table.Debt{
		{Scene: rules.FirstScene, Sheet: bob.ID, Owes: "post-due", Since: 6},
		{Scene: rules.FirstScene, Sheet: cat.ID, Owes: rules.OwesAnswer, Since: 7, Mark: cat.Marks[0]},
	}, table.Waiting(tb.Registry(), tb.State()))

	tb.Play("archive Cat\nBob: done")
	require.Empty(t, table.Waiting(tb.Registry(), tb.State()))
}
