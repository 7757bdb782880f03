package table_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/rules"
)

// restOfRound plays next until a new round, and returns whose turn it is now and whose came after.
func (h *history) restOfRound() (names []string) {
	battle := func() *rules.Battle { return h.state.Scenes[0].Battle }
	for round := battle().Round; battle().Round == round; h.do("next") {
		names = append(names, h.state.Sheet(battle().Acting).Name)
	}
	return names
}

// In these tests the first line is entry 5.
func TestARulingOnTheOrderSkipsNobody(t *testing.T) {
	t.Run("an amended initiative", func(t *testing.T) {
		h := newHistory(t, "battle Ann Bob Cat initiative=9,6,3", "next")
		require.Empty(t, h.amend(5, "initiative", rules.NumberValue(9, 3, 6)))
		require.Equal(t, []string{"Bob", "Cat"}, h.restOfRound())
	})
	t.Run("an amended initiative that gives the first turn to one who has not played", func(t *testing.T) {
		h := newHistory(t, "battle Ann Bob Cat initiative=9,6,3", "next")
		require.Empty(t, h.amend(5, "initiative", rules.NumberValue(3, 6, 9)))
		require.Equal(t, []string{"Bob", "Cat"}, h.restOfRound())
		require.Equal(t, []string{"Cat", "Bob", "Ann"}, h.restOfRound())
	})
	t.Run("a first turn that was given back outlasts the next ruling", func(t *testing.T) {
		h := newHistory(t, "add hero Dan", "battle Ann Bob Cat initiative=9,6,3", "next")
		require.Empty(t, h.amend(6, "initiative", rules.NumberValue(3, 6, 9)))
		h.do("away Cat", "join Dan initiative=1", "next")
		require.Empty(t, h.void(8))
		require.Equal(t, []string{"Dan", "Cat"}, h.restOfRound())
	})
	t.Run("an amended initiative before a new round", func(t *testing.T) {
		h := newHistory(t, "battle Ann Bob Cat initiative=9,6,3", "round")
		require.Empty(t, h.amend(5, "initiative", rules.NumberValue(1, 6, 3)))
		require.Equal(t, []string{"Ann", "Bob", "Cat"}, h.restOfRound())
	})
	t.Run("a newcomer amended to below the current place", func(t *testing.T) {
		h := newHistory(t, "battle Ann Bob initiative=9,3", "join Cat initiative=20", "next")
		require.Empty(t, h.amend(6, "initiative", rules.NumberValue(5)))
		require.Equal(t, []string{"Bob", "Cat"}, h.restOfRound())
	})
	t.Run("a newcomer amended to above it keeps the turn that it played", func(t *testing.T) {
		h := newHistory(t, "battle Ann Bob initiative=9,3", "join Cat initiative=5", "next")
		require.Empty(t, h.amend(6, "initiative", rules.NumberValue(20)))
		require.Equal(t, []string{"Cat", "Bob"}, h.restOfRound())
	})
	t.Run("a voided join", func(t *testing.T) {
		h := newHistory(t, "battle Bob Cat", "join Ann", "round", "next")
		require.Equal(t, []rules.Seq{8}, h.void(6))
		require.Equal(t, []string{"Bob", "Cat"}, h.restOfRound())
	})
	t.Run("a voided leave", func(t *testing.T) {
		h := newHistory(t, "battle", "leave Bob", "next")
		require.Empty(t, h.void(6))
		require.Equal(t, []string{"Cat", "Bob"}, h.restOfRound())
	})
	t.Run("a voided away, over several turns", func(t *testing.T) {
		h := newHistory(t, "add hero Dan agility=1", "battle", "away Bob", "next", "next")
		require.Empty(t, h.void(7))
		require.Equal(t, []string{"Dan", "Bob"}, h.restOfRound())
	})
	t.Run("a voided away from before the battle", func(t *testing.T) {
		h := newHistory(t, "away Ann", "battle", "next")
		require.Empty(t, h.void(5))
		require.Equal(t, []string{"Cat", "Ann"}, h.restOfRound())
	})
	t.Run("what a kept turn times has not run out", func(t *testing.T) {
		h := newHistory(t, "battle", "Bob: guard Ann until=start", "away Bob", "next")
		require.Empty(t, h.void(7))
		require.True(t, h.state.SheetNamed("Ann").Marks.Has(guarded))
	})
	t.Run("one who is out until their turn keeps it", func(t *testing.T) {
		h := newHistory(t, "battle Ann Bob Cat initiative=9,6,3", "Ann: guard Cat until=stun", "next")
		require.Empty(t, h.amend(5, "initiative", rules.NumberValue(9, 3, 6)))
		require.Equal(t, []string{"Bob", "Cat"}, h.restOfRound())
	})
	t.Run("an inserted turn is not given again", func(t *testing.T) {
		h := newHistory(t, "battle", "leave Bob", "next")
		require.Empty(t, h.insert(6, "next"))
		require.Empty(t, h.void(6))
		require.Equal(t, []string{"Cat"}, h.restOfRound())
	})
	t.Run("a round that has ended names the turn that it lacks", func(t *testing.T) {
		h := newHistory(t, "battle", "leave Cat", "next", "next")
		last := h.entries[len(h.entries)-1]
		h.entries = h.entries[:len(h.entries)-1]
		require.Empty(t, h.void(6))
		verdict, err := h.registry.Decide(h.state, last)
		require.NoError(t, err)
		require.EqualValues(t, 2, verdict.Outcome.Facts["round"])
		require.Contains(t, notes(verdict)[0], "Round 1 ends before the turn of Cat")
	})
	t.Run("an entry that does not list the turns played", func(t *testing.T) {
		h := newHistory(t, "battle", "leave Bob", "next")
		old := &h.entries[len(h.entries)-1].Intent
		old.Args = old.Args.Without("played")
		require.Empty(t, h.void(6))
		require.Equal(t, []string{"Cat", "Bob"}, h.restOfRound())
	})
}

func TestJoiningAgainGivesNoSecondTurn(t *testing.T) {
	h := newHistory(t, "battle", "next", "leave Ann", "join Ann initiative=1")
	require.Equal(t, []string{"Bob", "Cat"}, h.restOfRound())
	require.Equal(t, []string{"Bob", "Cat", "Ann"}, h.restOfRound())
}
