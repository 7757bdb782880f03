package chance_test

import (
	"context"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/chance"
	"letopis/internal/base/formula"
)

// names has a number, a table, and names that stand for formulas. Those that roll nothing still set dice aside.
type names struct{ t testing.TB }

func (s names) Resolve(ref *formula.Ref) formula.Meaning {
	if source, is := map[string]string{"blade": "1d3+bonus", "ballast": "if(0, 96d2, 0)"}[ref.Key]; is {
		return formula.Meaning{Formula: parse(s.t, source), Scope: s}
	}
	if ref.Func == formula.Table {
		return formula.Meaning{Of: func(n int64) int64 { return n * n % 5 }}
	}
	return formula.Meaning{Value: 2}
}

func parse(t testing.TB, source string) *formula.Formula {
	t.Helper()
	f, err := formula.Parse(source)
	require.NoError(t, err, source)
	return f
}

func throwOf(t testing.TB, source string) chance.Throw {
	return chance.Throw{Formula: parse(t, source), Scope: names{t}}
}

// read writes what a throw reads of a fall.
func read(t chance.Throw, f formula.Fall) string {
	only := func(read bool, n int64) int64 { return n * formula.Truth(read) }
	scores := slices.DeleteFunc(slices.Clone(f.Scores), func(s int64) bool { return !t.Reads.AnyCount && !slices.Contains(t.Reads.Counts, s) })
	slices.Sort(scores)
	return fmt.Sprint(only(!t.Valueless, f.Value), only(t.Reads.Natural, f.Natural), only(t.Reads.Highest, f.Highest), only(t.Reads.Lowest, f.Lowest), scores)
}

// enumerate rolls a throw for every way that its dice can fall, unless there are more than so many.
func enumerate(t chance.Throw, most int, each func(formula.Fall, *big.Rat)) bool {
	type die struct{ face, sides int }
	var free []die
	for range most {
		drawn, all := 0, big.NewInt(1)
		result := t.Formula.Roll(t.Scope, func(index int, thrown *formula.Thrown, n int) {
			var given []int
			if index < len(t.Given) {
				given = t.Given[index]
			}
			for range n {
				if i := len(thrown.Faces); i < len(given) && given[i] != 0 {
					thrown.Faces = append(thrown.Faces, given[i])
					continue
				}
				if drawn == len(free) {
					free = append(free, die{1, thrown.Sides})
				}
				thrown.Faces, drawn = append(thrown.Faces, free[drawn].face), drawn+1
				all.Mul(all, big.NewInt(int64(thrown.Sides)))
			}
		})
		each(result.Fall, new(big.Rat).SetFrac(big.NewInt(1), all))
		for len(free) > 0 && free[len(free)-1].face == free[len(free)-1].sides {
			free = free[:len(free)-1]
		}
		if len(free) == 0 {
			return true
		}
		free[len(free)-1].face++
	}
	return false
}

type chances map[string]*big.Rat

func (c chances) add(key string, p *big.Rat) {
	if c[key] == nil {
		c[key] = new(big.Rat)
	}
	c[key].Add(c[key], p)
}

func chancesOf(t chance.Throw, s *chance.Spread) (all chances, counted *big.Rat) {
	all, counted = chances{}, new(big.Rat)
	for i := range s.Len() {
		p := new(big.Rat).SetFrac(s.Chance(i))
		all.add(read(t, s.Fall(i)), p)
		counted.Add(counted, p)
	}
	return all, counted
}

type writer struct{ *rand.Rand }

func (w writer) pick(from ...string) string { return from[w.IntN(len(from))] }

func (w writer) group(depth int) string {
	count, sides := w.pick("1", "2", "2", "3"), w.pick("2", "3", "4", "F")
	if depth > 0 && w.IntN(4) == 0 {
		count = w.pick("(1d3-1)", "(bonus)", "(1d2!)", "(1d2*3)")
	}
	if depth > 0 && w.IntN(6) == 0 {
		sides = w.pick("(1d3)", "(bonus+1)", "(1d4-2)")
	}
	keep := w.pick("", "", "", "kh1", "kl1")
	if count != "1" {
		keep = w.pick(keep, keep, "kh2", "kl2", "dl1", "dh1")
	}
	explode, success := w.pick("", "", "", "!", "!>=2", "!1"), w.pick("", "", "", ">=2", "<2", "=1")
	if explode == "!" && keep == "" && success != "" {
		explode = "!>=3"
	}
	return count + "d" + sides + w.pick("", "", "", "r1", "ro1", "r2", "ro<=2", "r>=2") + explode + keep + success
}

func (w writer) part(depth int) string {
	if depth == 0 {
		return w.pick(w.group(0), w.group(1), w.group(1), "2", "bonus", "blade")
	}
	a, b := w.part(depth-1), w.part(w.IntN(depth))
	return w.pick(w.group(1), a+" + "+b, a+" - ("+b+")", "("+a+") "+w.pick("*", "/", ">=", "=", "and", "or")+" ("+b+")",
		w.pick("min", "max")+"("+a+", "+b+")", w.pick("abs", "rank", "-", "not ")+"("+a+")", "if("+w.pick("1d2 = 1", "bonus", "1d3 - 2")+", "+a+", "+b+")")
}

// throw leaves only a few dice spare, so that the last of them is reached in few enough ways to try them all.
func (w writer) throw(t *testing.T) (_ chance.Throw, ok bool) {
	source := "(" + w.part(w.IntN(3)) + ")"
	f, err := formula.Parse(source)
	if err != nil {
		return chance.Throw{}, false
	}
	unused := 8 - w.IntN(5)
	for _, g := range f.Groups {
		unused -= g.Count
	}
	throw := throwOf(t, "ballast + ballast + "+source+strings.Repeat(" + if(0, 1d2, 0)", max(unused, 0)))
	if w.IntN(2) == 0 {
		throw.Reads = formula.Reads{Natural: w.IntN(2) == 0, Highest: w.IntN(2) == 0, Lowest: w.IntN(2) == 0, AnyCount: w.IntN(4) == 0, Counts: []int64{-1, 2, 3}[:w.IntN(4)]}
		throw.Valueless = w.IntN(3) == 0
	}
	left := w.IntN(2) * w.IntN(5) // a line gives the first faces
	throw.Formula.Roll(throw.Scope, func(index int, thrown *formula.Thrown, n int) {
		for range n {
			if thrown.Faces = append(thrown.Faces, 1+w.IntN(thrown.Sides)); left > 0 {
				throw.Given, left = append(throw.Given[:index], thrown.Faces), left-1
			}
		}
	})
	return throw, true
}

func TestRandomFormulasAgreeWithRollingEveryWay(t *testing.T) {
	w, exact, bounded := writer{rand.New(rand.NewPCG(16, 1))}, 0, 0
	for range 700 {
		throw, ok := w.throw(t)
		if !ok {
			continue
		}
		throw.Scope = remembered{throw.Scope, map[*formula.Ref]formula.Meaning{}}
		want, mean, values := chances{}, new(big.Rat), []int64{}
		if !enumerate(throw, 1500, func(f formula.Fall, p *big.Rat) {
			want.add(read(throw, f), p)
			mean.Add(mean, p.Mul(p, big.NewRat(f.Value, 1)))
			values = append(values, f.Value)
		}) {
			continue
		}
		about := fmt.Sprintf("%s %+v", throw.Formula.Source, throw.Reads)
		s, err := chance.NewCounter().Spread(t.Context(), throw)
		if err != nil { // with so few dice to spare, every outcome may depend on how many are left
			require.ErrorIs(t, err, chance.ErrTooMany, about)
			require.Greater(t, strings.Count(strings.ReplaceAll(throw.Formula.Source, "if(0, 1d2", ""), "d"), 1, about)
			continue
		}
		got, counted := chancesOf(throw, s)
		// Chances that are each no more than the true one, and that add up to 1, are the true ones.
		for key, p := range got {
			require.Contains(t, want, key, about)
			require.LessOrEqual(t, p.Cmp(want[key]), 0, "%s: %s is %s, not %s", about, key, want[key], p)
		}
		if !counted.IsInt() {
			bounded++
			continue
		}
		exact++
		r, err := chance.NewCounter().Range(t.Context(), throw)
		require.NoError(t, err, about)
		require.Equal(t, fmt.Sprint(slices.Min(values), slices.Max(values), mean, "1/1"), fmt.Sprint(r.Min, r.Max, r.Mean, r.Counted.String()), about)
	}
	assert.Greater(t, exact, 400)
	assert.Greater(t, bounded, 20)
}

// remembered spares the parsing of a name's formula at every roll.
type remembered struct {
	formula.Scope
	known map[*formula.Ref]formula.Meaning
}

func (s remembered) Resolve(ref *formula.Ref) formula.Meaning {
	if _, known := s.known[ref]; !known {
		s.known[ref] = s.Scope.Resolve(ref)
	}
	return s.known[ref]
}

func meanOf(s *chance.Spread) (mean, lost float64) {
	sum, ways := new(big.Int), new(big.Int)
	_, all := s.Chance(0)
	for i := range s.Len() {
		n, _ := s.Chance(i)
		ways.Add(ways, n)
		sum.Add(sum, new(big.Int).Mul(n, big.NewInt(s.Fall(i).Value)))
	}
	mean, _ = new(big.Rat).SetFrac(sum, all).Float64()
	lost, _ = new(big.Rat).SetFrac(new(big.Int).Sub(all, ways), all).Float64()
	return mean, lost
}

var exactly = []struct {
	source    string
	low, high int64
	mean      float64
}{
	{"20d6!", 20, 1200, 20 * 3.5 * 6 / 5},
	{"10d10>=8", 0, 10, 3},
	{"10d6+10d8+10d12", 30, 260, 35 + 45 + 65},
	{"(1d4)d6", 1, 24, 2.5 * 3.5},
	{"4d6r1dl1", 3, 18, 16 - (1 + (625+256+81+16+1)/625.0)},
	{"5d10!>=10>=8", 0, 200, 5 * 0.3 / 0.9},
	{"1d6!kh1", 1, 6, 3.5},
	{"max(1d20,1d20)*2", 2, 40, 2 * 13.825},
	{"5d10!>=9", 5, 2000, 5 * 5.5 / 0.8},
	{"30d100-30d100", -2970, 2970, 0},
	{"100d1000+5", 105, 100_005, 50_055},
	{"40d10r5", 40, 400, 40 * 50.0 / 9},
	{"2d6ro1+1d8ro1", 3, 20, 2*(3.5/6+20.0/6) + 4.5/8 + 35.0/8},
}

func TestLargeFormulasAreExact(t *testing.T) {
	for _, c := range exactly {
		s, err := chance.NewCounter().Spread(t.Context(), throwOf(t, c.source))
		require.NoError(t, err, c.source)
		mean, lost := meanOf(s)
		assert.Zero(t, lost, c.source)
		assert.InDelta(t, c.mean, mean, 1e-9, c.source)
		assert.Equal(t, []int64{c.low, c.high}, []int64{s.Fall(0).Value, s.Fall(s.Len() - 1).Value}, c.source)
	}
}

func TestTheBestThreeOfExplodingDice(t *testing.T) {
	s, err := chance.NewCounter().Spread(t.Context(), throwOf(t, "6d6!kh3"))
	require.NoError(t, err)
	_, lost := meanOf(s)
	assert.Zero(t, lost)
	// There are fewer than three sixes if the sixth other face comes after 0, 1 or 2 of them: (5/6)⁶ × (1 + 6/6 + 21/36).
	assert.Equal(t, big.NewRat(15625*93, 46656*36), new(big.Rat).SetFrac(s.Around(18).Chance(0)))
}

func TestGroupsThatShareTheSpareDiceAreBoundedClosely(t *testing.T) {
	for source, want := range map[string]float64{"1d6!+1d8!": 4.2 + 4.5*8/7, "20d6!-10d6!": 42, strings.Repeat("1d6!+", 9) + "1d6!": 42, "10d10r1!": 60 + 10*5.5/0.9/9} {
		s, err := chance.NewCounter().Spread(t.Context(), throwOf(t, source))
		require.NoError(t, err, source)
		mean, lost := meanOf(s)
		assert.Positive(t, lost, source)
		assert.Less(t, lost, 1e-9, source)
		assert.InDelta(t, want, mean, 1e-6, source)
	}
}

func TestOnlyWhatIsReadTellsOutcomesApart(t *testing.T) {
	pool := throwOf(t, "10d6")
	pool.Reads, pool.Valueless = formula.Reads{Highest: true, Counts: []int64{6}}, true
	s, err := chance.NewCounter().Spread(t.Context(), pool)
	require.NoError(t, err)
	assert.Equal(t, 5+10, s.Len())
}

var hardest = []string{
	"100d1000kh50", "50d1000*50d1000", "50d1000+50d999", "100d1000!>=2", "100d1000r<=999!>=2dl1", "(1d200)d(1d1000)", "((1d200)d1000)d1000!",
	"1d1000*1d1000*1d1000", strings.Repeat("1d1000!*", 99) + "1d1000!", "100d1000" + strings.Repeat("+1", 490), "100d6r1!>=5kh50", "(1d100)d6!",
	strings.Repeat("1d997!+", 99) + "1d2!", "100d100dl1", "1d1000!",
}

func TestTheHardestFormulasAnswerOrGiveUp(t *testing.T) {
	for _, source := range hardest[:4] {
		_, err := chance.NewCounter().Spread(t.Context(), throwOf(t, source))
		require.ErrorIs(t, err, chance.ErrTooMany, source)
	}
	r, err := chance.NewCounter().Range(t.Context(), throwOf(t, "50d1000kh1+50d999"))
	require.NoError(t, err)
	assert.Equal(t, []int64{51, 50_950}, []int64{r.Min, r.Max})
}

func TestWorkStopsWithItsClient(t *testing.T) {
	ctx, leave := context.WithCancel(t.Context())
	leave()
	_, err := chance.NewCounter().Spread(ctx, throwOf(t, "20d6!"))
	assert.ErrorIs(t, err, context.Canceled)
}

func BenchmarkSpread(b *testing.B) {
	sources := slices.Clone(hardest)
	for _, c := range exactly {
		sources = append(sources, c.source)
	}
	for _, source := range append(sources, "6d6!kh3", "max(1d8!,1d6!)") {
		throw := throwOf(b, source)
		b.Run(source[:min(len(source), 24)], func(b *testing.B) {
			for b.Loop() {
				if _, err := chance.NewCounter().Spread(b.Context(), throw); err != nil {
					require.ErrorIs(b, err, chance.ErrTooMany)
					b.ReportMetric(1, "gave-up")
				}
			}
		})
	}
}
