// Package ruletest plays lines and scripts on the pure rules, and checks at each
// line what every action owes the engine. Package script describes the notation.
package ruletest

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/internal/game/line"
	"letopis/internal/testkit/script"
	"letopis/rules"
)

// Run plays a script. Each of its cases is a subtest on a fresh table.
func Run(t *testing.T, source string, games ...rules.Game) {
	t.Helper()
	script.Run(t, source, func(t *testing.T) script.Campaign { return campaign{New(t, games...)} })
}

// Table is a campaign without a log. Dice that a line does not give come from a fixed seed.
type Table struct {
	t        testing.TB
	registry *rules.Registry
	random   *rand.Rand
	player   *script.Player
	// played holds entry n at index n-1. Entry 1 founds the campaign.
	played []rules.Verdict
}

// New starts an empty campaign.
func New(t testing.TB, games ...rules.Game) *Table {
	table := &Table{
		t: t, registry: rules.NewRegistry(games...), random: rand.New(rand.NewPCG(1, 2)),
		played: []rules.Verdict{{State: rules.NewState()}},
	}
	table.player = script.NewPlayer(campaign{table})
	return table
}

// Registry returns the games in play.
func (tb *Table) Registry() *rules.Registry { return tb.registry.For(tb.State()) }

// State returns the present state.
func (tb *Table) State() *rules.State { return tb.played[len(tb.played)-1].State }

// Seq returns the number of the latest entry.
func (tb *Table) Seq() rules.Seq { return rules.Seq(len(tb.played)) }

// Sheet returns a sheet that must exist.
func (tb *Table) Sheet(name string) *rules.Sheet {
	tb.t.Helper()
	s := tb.State().SheetNamed(name)
	require.NotNil(tb.t, s, "there is no sheet %q", name)
	return s
}

// Value returns a sheet's effective value, or 0 if it shows none.
func (tb *Table) Value(sheet string, key rules.Word) int64 {
	tb.t.Helper()
	figure, _ := tb.registry.Read(tb.State(), tb.Sheet(sheet)).Figure(key)
	return figure.Value
}

// Play plays a script that has no case lines. Its labels last until the test ends.
func (tb *Table) Play(source string) {
	tb.t.Helper()
	cases := script.Parse(source)
	require.Empty(tb.t, cases[0].Title, "a script with cases needs ruletest.Run")
	require.NoError(tb.t, tb.player.Play(cases[0].Steps))
}

// Do plays a line that must be accepted.
func (tb *Table) Do(source string) rules.Verdict {
	tb.t.Helper()
	verdict, err := tb.Try(source)
	require.NoError(tb.t, err, source)
	return verdict
}

// Take plays an intent that no line can make, such as a file's.
func (tb *Table) Take(in rules.Intent) (rules.Verdict, error) {
	tb.t.Helper()
	return tb.decide(string(in.Action), in, nil)
}

// maxFollowUps stops a game that owes entries for ever.
const maxFollowUps = 100

// Try plays a line, and then any entries that the table owes by itself. It
// returns the line's own verdict.
func (tb *Table) Try(source string) (rules.Verdict, error) {
	tb.t.Helper()
	l, err := line.Parse(source)
	if err != nil {
		return rules.Verdict{}, err
	}
	command, err := l.Resolve(tb.registry, tb.State())
	if err != nil {
		return rules.Verdict{}, err
	}
	verdict, err := tb.decide(source, command.Intent, command.Dice)
	if err != nil {
		return rules.Verdict{}, err
	}
	for range maxFollowUps {
		in, due := tb.registry.FollowUp(tb.State(), verdict.Outcome.Scene)
		if !due {
			return verdict, nil
		}
		_, err := tb.decide("what follows "+source, in, nil)
		require.NoError(tb.t, err, "what follows %s", source)
	}
	require.FailNow(tb.t, "the entries that follow never end", source)
	return verdict, nil
}

func (tb *Table) decide(source string, in rules.Intent, entered []int64) (rules.Verdict, error) {
	tb.t.Helper()
	before, drew := tb.State(), false
	q := rules.Question{Seq: tb.Seq() + 1, Intent: in, Dice: rules.Dice{
		Loose: entered, LooseSource: rules.Entered,
		Draw: func(roll rules.Roll, _ bool) {
			drew = true
			for i, face := range roll.Faces {
				if face == 0 {
					roll.Faces[i] = 1 + tb.random.IntN(roll.Sides)
				}
			}
		},
	}}
	check := audit{tb.t, tb.registry.For(before), source}
	untouched := check.json(before)
	verdict, err := tb.registry.Decide(before, q)
	if err != nil {
		check.refusal(err, drew)
	} else {
		check.replay(before, verdict)
		check.revision(before, q.Seq, verdict)
		check.words(verdict)
		tb.played = append(tb.played, verdict)
	}
	check.same(untouched, check.json(before), "the old state was changed")
	return verdict, err
}

// campaign lets a script play on a table.
type campaign struct{ table *Table }

func (c campaign) Registry() *rules.Registry { return c.table.Registry() }

func (c campaign) Do(source string) (script.Entry, error) {
	c.table.t.Helper()
	seq := c.table.Seq() + 1
	if _, err := c.table.Try(source); err != nil {
		return script.Entry{}, err
	}
	return c.Entry(seq)
}

func (c campaign) Entry(seq rules.Seq) (script.Entry, error) {
	v, err := c.verdict(seq)
	return script.Entry{Seq: seq, Status: "standing", Intent: v.Intent, Outcome: v.Outcome}, err
}

// State has one view of the past, since nothing here makes a ruling.
func (c campaign) State(at rules.Seq, _ bool) (*rules.State, error) {
	if at == 0 {
		return c.table.State(), nil
	}
	v, err := c.verdict(at)
	return v.State, err
}

func (c campaign) verdict(seq rules.Seq) (rules.Verdict, error) {
	if seq < 1 || seq > c.table.Seq() {
		return rules.Verdict{}, fmt.Errorf("there is no entry %d", seq)
	}
	return c.table.played[seq-1], nil
}
