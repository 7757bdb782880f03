package fairness

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"letopis/rules"
)

// The expected values come from the closed forms of the distribution for 1, 2 and 5 degrees of freedom.
func TestKnownValues(t *testing.T) {
	for _, c := range []struct {
		tally           Tally
		spread, average float64
	}{
		{Tally{5, 8, 9, 8, 10, 20}, 0.01990522, 0.0028272721}, // χ² = 13.4, z = 2.986
		{Tally{34, 66}, 0.0013742759, 0.0019352064},           // χ² = 10.24, z = 3.1
		{Tally{16, 18, 16, 14, 12, 12}, 0.84914504, 0.223541}, // χ² = 2, z = 1.217
		{Tally{2, 3, 4, 6, 7, 8}, 0.082084999, 0.021536379},   // χ² = 5 in three bars, z = 2.298
	} {
		assert.InEpsilon(t, c.spread, c.tally.spreadChance(), 1e-6, c.tally)
		assert.InEpsilon(t, c.average, c.tally.averageChance(), 1e-6, c.tally)
	}
}

func TestBarsCoverEveryFaceOnce(t *testing.T) {
	assert.Equal(t, []Bar{{1, 2, 3, 8}, {3, 4, 7, 8}, {5, 7, 18, 12}}, Tally{1, 2, 3, 4, 5, 6, 7}.Bars(3))
	assert.Len(t, Tally{1, 2}.Bars(40), 2)
}

func TestTooFewDiceGetNoVerdictHoweverOdd(t *testing.T) {
	found := Judge([]Tally{{0, 0, 0, 0, 0, LeastDice - 1}, {0, 0, 0, 0, 0, LeastDice}})
	assert.Equal(t, Finding{Verdict: TooFew}, found[0])
	assert.Equal(t, Suspect, found[1].Verdict)
	assert.Equal(t, found[1].P, found[1].Adjusted, "a tally that was not tested is no comparison")
}

func TestOnePlayersLuckIsWeighedAgainstTheSizeOfTheTable(t *testing.T) {
	lucky, even := Tally{34, 66}, Tally{50, 50}
	alone := Judge([]Tally{lucky})[0]
	assert.Equal(t, Suspect, alone.Verdict)
	among := Judge(append(slices.Repeat([]Tally{even}, 9), lucky))
	assert.Equal(t, Unusual, among[9].Verdict)
	assert.InEpsilon(t, *alone.P*10, *among[9].Adjusted, 1e-9)
	assert.Equal(t, Fair, among[0].Verdict)
}

func rolled(dice, sides int, face func() int) Tally {
	tally := make(Tally, sides)
	for range dice {
		tally[face()]++
	}
	return tally
}

func TestFairTablesAreRarelyAccused(t *testing.T) {
	const tables, players = 2000, 8
	random := rand.New(rand.NewPCG(1, 1))
	for _, sides := range []int{2, 6, 10, 40, 100} {
		for _, dice := range []int{LeastDice, 75, 400} {
			accused, unusual := 0, 0
			for range tables {
				tallies := make([]Tally, players)
				for i := range tallies {
					tallies[i] = rolled(dice, sides, func() int { return random.IntN(sides) })
				}
				findings := Judge(tallies)
				if slices.ContainsFunc(findings, func(f Finding) bool { return f.Verdict == Suspect }) {
					accused++
				}
				unusual += len(slices.DeleteFunc(findings, func(f Finding) bool { return f.Verdict == Fair }))
			}
			t.Logf("%d d%d: %.2f%% of tables accused, %.1f%% of players unusual", dice, sides, 100.0*float64(accused)/tables, 100.0*float64(unusual)/tables/players)
			// Each bound is the level plus three standard errors of the simulation.
			assert.LessOrEqual(t, float64(accused)/tables, suspectLevel+0.0067, "%d d%d", dice, sides)
			assert.LessOrEqual(t, float64(unusual)/tables/players, unusualLevel+0.0052, "%d d%d", dice, sides)
		}
	}
}

func TestLoadedDiceAreFoundAmongFairOnes(t *testing.T) {
	const tables = 200
	random := rand.New(rand.NewPCG(2, 2))
	d40 := func() int { return random.IntN(40) }
	for name, c := range map[string]struct {
		dice, sides int
		face        func() int
		lean        Lean
	}{
		"the better of two d40":          {100, 40, func() int { return max(d40(), d40()) }, High},
		"the worse of two d40":           {100, 40, func() int { return min(d40(), d40()) }, Low},
		"a d40 that never fumbles":       {400, 40, func() int { return 5 + random.IntN(35) }, ""},
		"a d6 with twice the sixes":      {600, 6, func() int { return min(random.IntN(7), 5) }, ""},
		"a flat d6 that favours 1 and 6": {400, 6, func() int { return min(max(random.IntN(8)-1, 0), 5) }, Uneven},
	} {
		found, described := 0, 0
		for range tables {
			tallies := []Tally{rolled(c.dice, c.sides, c.face)}
			for range 7 {
				tallies = append(tallies, rolled(c.dice, c.sides, func() int { return random.IntN(c.sides) }))
			}
			f := Judge(tallies)[0]
			if f.Verdict == Suspect {
				found++
			}
			if c.lean == "" || f.Lean == c.lean {
				described++
			}
		}
		t.Logf("%s, %d dice: found at %d%% of tables", name, c.dice, 100*found/tables)
		assert.Greater(t, found, tables*9/10, name)
		assert.Greater(t, described, tables*8/10, name)
	}
}

func TestCriticalsGoByEachRollsOwnRange(t *testing.T) {
	var c Criticals
	c.Add(rules.Roll{Count: 1, Sides: 40, Critical: 36, Fumble: 5, Faces: []int{5}})
	c.Add(rules.Roll{Count: 1, Sides: 40, Critical: 31, Fumble: 5, Faces: []int{31}})
	c.Add(rules.Roll{Count: 2, Keep: 1, Sides: 40, Critical: 36, Fumble: 5, Faces: []int{2, 35}})
	c.Add(rules.Roll{Count: 1, Sides: 40, Faces: []int{40}})
	assert.Equal(t, Criticals{
		Rolls: 3, Successes: 1, ExpectedSuccesses: 1.0/8 + 1.0/4 + 15.0/64, Failures: 1, ExpectedFailures: 1.0/8 + 1.0/8 + 1.0/64,
	}, c)
}
