package rules_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/rules"
)

func TestApplyLeavesTheOldStateAlone(t *testing.T) {
	before := twoHeroes()
	after := rules.Apply(before, []rules.Effect{
		{Op: rules.OpNumber, Sheet: ann, Key: "health", N: -5},
		{Op: rules.OpQty, Sheet: ann, ID: rope.ID, N: 1},
		{Op: rules.OpName, Sheet: ann, Value: rules.TextValue("Anna", "A")},
		{Op: rules.OpScene, Scene: rules.FirstScene, Value: rules.TextValue("Camp", "")},
	})
	require.Equal(t, twoHeroes(), before)
	require.Same(t, before.Sheet(bob), after.Sheet(bob))
	require.EqualValues(t, 45, after.SheetNamed("a").Numbers["health"])
	require.EqualValues(t, 3, after.Sheet(ann).Items[0].Qty)
	require.Nil(t, after.SceneNamed("main"))
}

func TestApplyPassesOverWhatDoesNotExist(t *testing.T) {
	require.Equal(t, twoHeroes(), rules.Apply(twoHeroes(), []rules.Effect{
		{Op: rules.OpNumber, Sheet: gone, Key: "health", N: 1},
		{Op: rules.OpMove, Sheet: ann, Scene: gone},
		{Op: rules.OpQty, Sheet: ann, ID: gone, N: 1},
		{Op: rules.OpRound, Scene: rules.FirstScene, N: 2},
		{Op: rules.OpAddSheet, New: &rules.Sheet{ID: gone, Scene: gone}},
	}))
}

func TestReseatingKeepsTheTurn(t *testing.T) {
	scene := rules.FirstScene
	st := rules.Apply(twoHeroes(), []rules.Effect{
		{Op: rules.OpBattle, Scene: scene, ID: gone, N: 3},
		{Op: rules.OpSeat, Scene: scene, Seat: &rules.Seat{Sheet: ann, Initiative: 5}},
		{Op: rules.OpSeat, Scene: scene, Seat: &rules.Seat{Sheet: bob, Initiative: 5}},
		{Op: rules.OpTurn, Scene: scene, Sheet: ann},
		{Op: rules.OpSeat, Scene: scene, Seat: &rules.Seat{Sheet: bob, Initiative: 5, Tiebreak: 1}},
	})
	require.Equal(t, &rules.Battle{ID: gone, First: 3, Round: 3, Since: gone.Entry, Acting: ann, Seats: []rules.Seat{
		{Sheet: bob, Initiative: 5, Tiebreak: 1}, {Sheet: ann, Initiative: 5, Acted: true},
	}}, st.Scene(scene).Battle)
}

func TestValuesAsStored(t *testing.T) {
	for stored, v := range map[string]rules.Value{
		`[]`: {}, `-3`: rules.NumberValue(-3), `[1,2]`: rules.NumberValue(1, 2), `"7"`: rules.TextValue("7"),
		`"[x]"`: rules.TextValue("[x]"), `["2","12.1"]`: rules.IDValue(ann, rules.ID{Entry: 12, Part: 1}),
	} {
		data, err := json.Marshal(v)
		require.NoError(t, err)
		require.Equal(t, stored, string(data))
		var back rules.Value
		require.NoError(t, json.Unmarshal(data, &back))
		require.Equal(t, v, back)
	}
}
