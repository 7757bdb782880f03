package table_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
	"letopis/internal/game/line"
	"letopis/rules"
)

// history keeps pinned intents, so that a test can change one and decide them all again.
type history struct {
	t        *testing.T
	registry *rules.Registry
	state    *rules.State
	entries  []rules.Question
}

func newHistory(t *testing.T, lines ...string) *history {
	h := &history{t: t, registry: rules.NewRegistry(games...), state: rules.NewState()}
	h.do(strings.Split(strings.TrimSpace(cast), "\n")...)
	h.do(lines...)
	return h
}

func (h *history) try(source string) error {
	l, err := line.Parse(source)
	require.NoError(h.t, err)
	command, err := l.Resolve(h.registry, h.state)
	require.NoError(h.t, err)
	seq := rules.Seq(len(h.entries) + 2)
	verdict, err := h.registry.Decide(h.state, rules.Question{Seq: seq, Intent: command.Intent})
	if err == nil {
		h.state, h.entries = verdict.State, append(h.entries, rules.Question{Seq: seq, Intent: verdict.Intent, Revising: true})
	}
	return err
}

func (h *history) do(lines ...string) {
	for _, source := range lines {
		require.NoError(h.t, h.try(source), source)
	}
}

// replay returns the entries that lapse.
func (h *history) replay() (lapsed []rules.Seq) {
	h.state = rules.NewState()
	for _, q := range h.entries {
		verdict, err := h.registry.Decide(h.state, q)
		if err != nil {
			require.True(h.t, fault.Is(err, fault.CodeRefused), "entry %d: %v", q.Seq, err)
			lapsed = append(lapsed, q.Seq)
			continue
		}
		h.state = verdict.State
	}
	return lapsed
}

func (h *history) void(seq rules.Seq) []rules.Seq {
	h.entries = slices.DeleteFunc(h.entries, func(q rules.Question) bool { return q.Seq == seq })
	return h.replay()
}

func (h *history) amend(seq rules.Seq, key rules.Word, v rules.Value) []rules.Seq {
	in := &h.entries[seq-2].Intent
	in.Args = in.Args.With(key, v)
	return h.replay()
}

// insert plays a line before an entry, as entry 100.
func (h *history) insert(before rules.Seq, source string) []rules.Seq {
	later := slices.Clone(h.entries[before-2:])
	h.entries = h.entries[:before-2]
	h.replay()
	h.do(source)
	h.entries[len(h.entries)-1].Seq = 100
	h.entries = append(h.entries, later...)
	return h.replay()
}

func (h *history) value(sheet string, key rules.Word) int64 {
	figure, _ := h.registry.Read(h.state, h.state.SheetNamed(sheet)).Figure(key)
	return figure.Value
}

func (h *history) requireTurn(round int64, sheet string) {
	h.t.Helper()
	battle := h.state.Scenes[0].Battle
	require.Equal(h.t, round, battle.Round)
	require.Equal(h.t, sheet, h.state.Sheet(battle.Acting).Name)
}

// In these tests the first line is entry 5.
func TestRevisedTurns(t *testing.T) {
	t.Run("a voided turn shifts no other", func(t *testing.T) {
		h := newHistory(t, "battle", "next", "next")
		require.Empty(t, h.void(6))
		h.requireTurn(1, "Cat")
		require.True(t, h.state.Scenes[0].Battle.Seats[1].Acted)
	})
	t.Run("a voided round does not tick, and later ones keep their numbers", func(t *testing.T) {
		h := newHistory(t, "battle", "condition Ann Leak per-round.energy=-10", "round", "round", "next")
		require.Empty(t, h.void(7))
		h.requireTurn(3, "Bob")
		require.EqualValues(t, 90, h.value("Ann", energy))
	})
	t.Run("a turn opens its round if nothing else does", func(t *testing.T) {
		h := newHistory(t, "battle", "round", "next")
		require.Empty(t, h.void(6))
		h.requireTurn(2, "Bob")
	})
	t.Run("what has already begun lapses", func(t *testing.T) {
		h := newHistory(t, "battle", "next", "round", "next")
		require.Equal(t, []rules.Seq{6, 7}, h.insert(6, "round"))
		h.requireTurn(2, "Bob")

		h = newHistory(t, "battle", "next", "next")
		require.Equal(t, []rules.Seq{6}, h.insert(6, "next"))
		h.requireTurn(1, "Cat")
	})
	t.Run("rounds count from the battle's first", func(t *testing.T) {
		h := newHistory(t, "battle", "round", "next")
		require.Empty(t, h.amend(5, "round", rules.NumberValue(7)))
		h.requireTurn(8, "Bob")
	})
	t.Run("a round stays with its battle, or with none", func(t *testing.T) {
		h := newHistory(t, "battle", "end", "battle", "round")
		require.Equal(t, []rules.Seq{7, 8}, h.void(6))

		h = newHistory(t, "battle", "end", "battle", "next")
		require.Equal(t, []rules.Seq{7, 8}, h.void(6))

		h = newHistory(t, "condition Ann Zeal rounds=5", "battle", "end", "round")
		require.Equal(t, []rules.Seq{8}, h.void(7))
	})
	t.Run("a battle goes on without a removed sheet", func(t *testing.T) {
		h := newHistory(t, "battle Ann Bob Cat initiative=9,1,5", "round", "next", "next", "round", "next", "next")
		require.Equal(t, []rules.Seq{7, 10}, h.void(4))
		h.requireTurn(3, "Bob")

		h = newHistory(t, "battle Ann Bob Cat initiative=9,1,5", "round")
		require.Empty(t, h.void(2))
		h.requireTurn(2, "Cat")
	})
	t.Run("a battle takes in nobody new, and nobody who is elsewhere", func(t *testing.T) {
		h := newHistory(t, "battle")
		require.Empty(t, h.insert(5, "add hero Dan"))
		require.Len(t, h.state.Scenes[0].Battle.Seats, 3)

		h = newHistory(t, "battle")
		require.Empty(t, h.insert(5, "scene Mine Ann"))
		h.requireTurn(1, "Bob")
	})
}

func TestRevisedDefaults(t *testing.T) {
	t.Run("a reuse outlives its definition", func(t *testing.T) {
		h := newHistory(t, "condition Ann Rust agility=-2", "condition Bob Rust", "item Ann Ring agility=1", "item Cat Ring")
		require.Empty(t, h.void(5))
		require.Empty(t, h.void(7))
		require.EqualValues(t, 4, h.value("Bob", agility))
		require.EqualValues(t, 4, h.value("Cat", agility))
	})
	t.Run("a reuse does not undo an amended definition", func(t *testing.T) {
		h := newHistory(t, "condition Ann Rust agility=-2", "condition Bob Rust")
		require.Empty(t, h.amend(5, agility, rules.NumberValue(-1)))
		h.do("condition Cat Rust")
		require.EqualValues(t, 4, h.value("Bob", agility))
		require.EqualValues(t, 2, h.value("Cat", agility))
	})
	t.Run("an earlier definition adds nothing", func(t *testing.T) {
		h := newHistory(t, "condition Bob Rust")
		require.Empty(t, h.insert(5, "condition Ann Rust agility=-2"))
		require.EqualValues(t, 6, h.value("Bob", agility))
	})
	t.Run("copies keep their names and ids", func(t *testing.T) {
		h := newHistory(t, "condition Ann Rust", "copy Ann", "copy Ann 2", "adjust Ann-4 health=1")
		require.Empty(t, h.void(5))
		require.Empty(t, h.void(6))
		require.Equal(t, []string{"Ann", "Bob", "Cat", "Ann-3", "Ann-4"}, h.state.SheetNames())
		require.EqualValues(t, 1, h.value("Ann-4", health))
	})
	t.Run("a move follows its scene, not the name", func(t *testing.T) {
		h := newHistory(t, "scene Mine", "scene Mine rename=Pit", "scene Pit Ann")
		require.Empty(t, h.void(6))
		require.Equal(t, h.state.SceneNamed("Mine").ID, h.state.SheetNamed("Ann").Scene)

		h = newHistory(t, "scene Mine", "scene Pit", "scene Pit Ann")
		require.Empty(t, h.amend(7, "name", rules.TextValue("Mine")))
		require.Equal(t, h.state.SceneNamed("Mine").ID, h.state.SheetNamed("Ann").Scene)
	})
	t.Run("a change to a counter lapses with it, but a compensation stands alone", func(t *testing.T) {
		h := newHistory(t, "track Ann Ammo 5", "adjust Ann ammo-=1", "adjust Ann money+=5 for=5")
		require.Equal(t, []rules.Seq{6}, h.void(5))
		require.EqualValues(t, 5, h.value("Ann", rules.Money))
	})
}
