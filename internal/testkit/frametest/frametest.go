// Package frametest holds what the property tests of frames share, on the pure
// rules and on a whole campaign: lines that reach deep states, and the invariants.
package frametest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/internal/testkit/improv"
	"letopis/rules"
)

// Opening makes two frames with systems of every sort.
var Opening = []string{
	"add frame Wasp notation=Grid 5 | 1-2: [Laser] | 3-5: [Emitter] | CPU 2 | 1: [F][Core] | Engines 3 | 1: [Jet] (1) | 2: [Jet] (2) | Psi 2 | 1: [Nanites]" +
		" | Arms 2 | 1: [Laser] | Armor 3 | Shield 2 | Capacity 5 | Dissipation 1" +
		" | [Laser] Size: 2 Grid OR 1 Arm Cost: 1 Heat: 3 Damage: 3 Thermal Quantity: 3 | [Emitter] Mend: 2 Shield | [Nanites] Heat: 1 Mend: 3",
	"copy Wasp",
	"battle",
}

// Line makes up a line for those frames, which the rules may well refuse. Lines
// from the declarations alone seldom name a slot that exists or a size that parses.
func Line(p *improv.Player) string {
	pick := func(choices string) string { return improv.Pick(p, strings.Fields(choices)) }
	return strings.NewReplacer(
		"SELF", pick("Wasp Wasp-2"), "OTHER", pick("Wasp Wasp-2"), "SYSTEM", pick("Laser Laser Emitter Core Jet Nanites"),
		"PART", pick("grid cpu engines psi"), "TYPE", pick("thermal thermal kinetic electromagnetic paracausal"),
		"SLOTS", pick("auto 1 2 3 5 2,1 1,2,1 5,4,3 3,auto"), "N", fmt.Sprint(1+p.IntN(6)),
	).Replace(improv.Pick(p, []string{
		"damage SELF N TYPE", "damage SELF N TYPE slots=SLOTS", "damage SELF N TYPE slots=SLOTS by=OTHER", "SELF: place slots=SLOTS", "SELF: place",
		"SELF: turn", "SELF: turn", "SELF: turn shutdown=partial online=PART", "round", "SELF: use SYSTEM", "SELF: use SYSTEM OTHER",
		"SELF: install SYSTEM force", "SELF: uninstall SYSTEM force", "SELF: hand OTHER Laser", "mend SELF PART points=N", "mend SELF",
		"break SELF SYSTEM", "mend SELF system=SYSTEM", "adjust SELF heat+=N", "adjust SELF PART=N", "adjust SELF PART.1=0", "item SELF SYSTEM qty-=1",
		"set destruction-points=N", "set destruction-scope=" + pick("any-parameter parameter-at-zero"),
	}))
}

// RequireSound checks a frame against the rulebook's own numbers, and not only against the ranges that the game declares.
func RequireSound(t testing.TB, r *rules.Registry, st *rules.State, s *rules.Sheet) {
	t.Helper()
	reading := r.Read(st, s)
	value := func(key rules.Word) int64 {
		f, _ := reading.Figure(key)
		return f.Value
	}
	for key, n := range s.Numbers {
		low, high := r.Range(s, key)
		require.True(t, low <= n && n <= high, "%s has %s = %d, outside %d..%d", s.Name, key, n, low, high)
	}
	emptied := false
	for _, p := range []rules.Word{"grid", "cpu", "engines", "psi"} {
		var working int64
		for n := range s.Numbers[p] {
			key := p.Dot(rules.Word(fmt.Sprint(n + 1)))
			require.Contains(t, []int64{0, 1, 2}, value(key), "%s %s", s.Name, key)
			require.False(t, value(key) > 0 && value("destroyed."+key) > 0, "%s %s is destroyed and has points", s.Name, key)
			working += min(value(key), 1)
		}
		require.Equal(t, working, value(p), "%s %s", s.Name, p)
		require.Equal(t, value("pending."+p) > 0, s.Marks.Has("pending."+p), "%s: damage waits in %s only with its open roll", s.Name, p)
		emptied = emptied || working == 0
	}
	require.Equal(t, emptied, reading.Conditions.Has("disabled"), s.Name)
	for _, f := range reading.Figures {
		if f.Key == "armor" || f.Key == "shield" {
			require.True(t, 0 <= f.Value && f.Value <= f.Max, "%s has %s %d of %d", s.Name, f.Key, f.Value, f.Max)
		}
	}
	requireSystemsFit(t, s)
}

func requireSystemsFit(t testing.TB, s *rules.Sheet) {
	t.Helper()
	taken, copies := map[string]bool{}, map[string]int64{}
	for _, m := range s.Marks.Of("installed") {
		item, _ := s.ItemNamed(m.Name)
		copies[item.Name]++
		require.LessOrEqual(t, copies[item.Name], item.Qty, "%s has more of %s installed than it holds", s.Name, m.Name)
		place := m.Traits["in"].Word()
		for _, n := range m.Traits["slots"].Numbers() {
			key := fmt.Sprint(place, ".", n)
			require.True(t, 1 <= n && n <= s.Numbers[place] && !taken[key], "%s has %s in %s, which is missing or taken", s.Name, m.Name, key)
			taken[key] = true
		}
	}
}
