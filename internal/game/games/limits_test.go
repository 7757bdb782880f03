package games_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/rules"
)

// crowd is a campaign too large for ruletest, which compares whole states at every line.
type crowd struct {
	t   *testing.T
	st  *rules.State
	seq rules.Seq
	// stored makes the lines count as played already, as under a release without the newer limits.
	stored bool
}

func (c *crowd) try(source string) (rules.Outcome, error) {
	c.t.Helper()
	l, err := line.Parse(source)
	require.NoError(c.t, err)
	command, err := l.Resolve(registry, c.st)
	require.NoError(c.t, err)
	v, err := registry.Decide(c.st, rules.Question{Seq: c.seq + 1, Intent: command.Intent, Dice: seededDice(c.seq), Revising: c.stored})
	if err == nil {
		c.st, c.seq = v.State, c.seq+1
	}
	return v.Outcome, err
}

// do plays lines that must be accepted, and must each fit in an entry.
func (c *crowd) do(sources ...string) (last rules.Outcome) {
	c.t.Helper()
	for _, source := range sources {
		var err error
		last, err = c.try(source)
		require.NoError(c.t, err, source)
		body, err := json.Marshal(last)
		require.NoError(c.t, err)
		require.Less(c.t, len(body), events.MaxBodies, source)
		if len(body) > events.MaxMessage {
			var packed bytes.Buffer
			zip := gzip.NewWriter(&packed)
			_, err = zip.Write(body)
			require.NoError(c.t, err)
			require.NoError(c.t, zip.Close())
			require.Less(c.t, packed.Len(), events.MaxMessage, source)
		}
	}
	return last
}

// fullOf makes the most sheets that a campaign can have, each with what a line gives it some times.
func fullOf(t *testing.T, kind, each string, times int, stored bool) *crowd {
	c := &crowd{t: t, st: rules.NewState(), seq: 1, stored: stored}
	c.do("add " + kind)
	for i := range times {
		c.do(fmt.Sprintf(each, i))
	}
	c.do("copy D 49")
	for range 9 {
		c.do("copy D 50")
	}
	require.Len(t, c.st.Sheets, 500)
	c.stored = false
	return c
}

func TestWholeScenesPlayAtTheLimits(t *testing.T) {
	var most strings.Builder
	for i := 2; most.Len() < line.MaxLength-20; i++ {
		fmt.Fprintf(&most, " D-%d", i)
	}
	longest := "condition D " + strings.Repeat("Ж", rules.MaxName-1) + "%d per-round.money=1 rounds=3 new"
	for _, kind := range []string{"spark D", "age D", "pilot D", "mech D structure=80", "frame D grid=20 cpu=20 engines=20 psi=20 capacity=6"} {
		t.Run(kind, func(t *testing.T) {
			fullOf(t, kind, longest, 10, false).do("battle", "next", "round", "end", "round", "battle", "scene Far"+most.String(), "round scene=Far")
		})
	}
}

func TestAScenesConditionsReachEverySheet(t *testing.T) {
	c := fullOf(t, "spark D", "", 0, false)
	for i := range 100 {
		c.do(fmt.Sprintf("condition Smoke%d per-round.money=1 per-round.energy=-1 new", i))
	}
	notes := c.do("round").Notes
	assert.Equal(t, "D: Energy -1 (Smoke0)", notes[0].In(text.English))
	assert.Equal(t, "D-500: Money +100 (all its conditions and items)", notes[len(notes)-1].In(text.English))
	assert.Equal(t, int64(100), c.st.SheetNamed("D-500").Numbers[rules.Money])
}

func TestNothingIsAddedPastTheCampaignsLimit(t *testing.T) {
	c := fullOf(t, "spark D", "item D Flare%d qty=2 rounds=9", 9, false)
	for i := range 499 {
		c.do(fmt.Sprintf("track D-%d Ammo 5", i+2))
	}
	c.do("item D Torch qty=2 rounds=9")
	for _, source := range []string{
		"condition D Rust new", "condition Smoke new", "track D Ammo 5", "item D Fuse rounds=1", "D: give D-2 Torch 1",
		"item D Torch per-round.energy=1 per-round.health=1",
	} {
		_, err := c.try(source)
		assert.True(t, fault.Is(err, fault.CodeRefused), source)
		require.ErrorContains(t, err, "at most 5000", source)
	}
	c.do("item D Rope", "away D-2", "D: give D-2 Flare1 1", "D: give D-2 Torch 2", "item D Flare0 qty=0", "condition D Rust new")
}

func TestAStoredCampaignPastTheLimitPlaysOn(t *testing.T) {
	c := fullOf(t, "spark D", "condition D Rust%d per-round.energy=-1 rounds=2 new", 100, true)
	c.do("battle", "condition D Rust1 rounds=5", "round", "end")
	_, err := c.try("condition Smoke new")
	assert.ErrorContains(t, err, "at most 5000")
}
