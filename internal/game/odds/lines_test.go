package odds_test

import (
	"cmp"
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/game/gamefile"
	"letopis/internal/game/games"
	"letopis/internal/game/line"
	"letopis/internal/game/odds"
	"letopis/internal/testkit/ruletest"
	"letopis/rules"
)

const heist = `
game: heist
kinds:
  rogue:
    fields: {nerve: 2, guard: 12, hp: {track: 30}}
    items: {edge: 1d4}
tables:
  knack: {1: 0, 3: 2}
actions:
  prowl:
    args: {pool: number}
    rolls: {dice: (pool)d6}
    results:
      flawless: {when: "count(dice, 6) > 1"}
      clean: {when: highest(dice) = 6}
      messy: {when: highest(dice) >= 4, then: hp -= 1d4}
      caught:
  stab:
    args: {target: sheet, blade: item}
    rolls: {to_hit: 1d20 + nerve + knack(blade.edge)}
    results:
      critical: {when: natural(to_hit) >= 22, then: target.hp -= 2d2}
      hit: {when: to_hit >= target.guard}
      miss:
  wrestle:
    args: {size: number}
    rolls: {mine: 1d(size) + nerve, theirs: 1d(size)}
    results:
      won: {when: mine > theirs}
      lucky: {when: 1d2 = 1 and mine = theirs}
      lost:
  gamble:
    rolls: {stake: 1d3, luck: (stake)d4kl2, bonus: luck * 2}
    results:
      pair: {when: "count(luck, stake) = 2"}
      rich: {when: bonus + lowest(luck) > 9}
      poor:
  rampage:
    rolls: {mine: 3d10!, theirs: 3d10!}
    results:
      won: {when: mine > theirs}
      lost: {when: mine < theirs}
      tied:
  nap:
    rolls: {sleep: 2d4 + nerve}
    then: hp += 1d4 + sleep
  drink:
    then:
      - let gulp = 1d6 + nerve
      - hp += 1d4 + gulp
`

type asker struct{ *ruletest.Table }

func newAsker(t testing.TB) asker {
	table := ruletest.New(t, games.Games()...)
	_, err := table.Take(gamefile.Intent(heist))
	require.NoError(t, err)
	table.Play("add spark Jazz melee=7\nadd rogue Vex\nadd rogue Moth\nitem Vex Knife")
	return asker{table}
}

func (a asker) question(t testing.TB, typed string) rules.Question {
	l, err := line.Parse(typed)
	require.NoError(t, err, typed)
	command, err := l.Resolve(a.Registry(), a.State())
	require.NoError(t, err, typed)
	return rules.Question{Seq: a.Seq() + 1, Intent: command.Intent, Dice: rules.Dice{Loose: command.Dice, LooseSource: rules.Entered}}
}

func (a asker) odds(t testing.TB, typed string) odds.Odds {
	o, err := odds.Of(t.Context(), a.Registry(), a.State(), a.question(t, typed))
	require.NoError(t, err, typed)
	return o
}

// playEveryWay decides a line in earnest for every face of every die.
func (a asker) playEveryWay(t *testing.T, typed string) (results map[rules.Word]string, mean *big.Rat) {
	type die struct{ face, sides int }
	var free []die
	q, sums, mean := a.question(t, typed), map[rules.Word]*big.Rat{}, new(big.Rat)
	for {
		drawn, all := 0, int64(1)
		q.Dice.Draw = func(roll rules.Roll, _ bool) {
			for i, face := range roll.Faces {
				if face == 0 {
					if drawn == len(free) {
						free = append(free, die{1, roll.Sides})
					}
					roll.Faces[i], drawn, all = free[drawn].face, drawn+1, all*int64(roll.Sides)
				}
			}
		}
		verdict, err := a.Registry().Decide(a.State(), q)
		require.NoError(t, err, typed)
		if result := verdict.Outcome.Result; result != "" {
			sums[result] = new(big.Rat).Add(cmp.Or(sums[result], new(big.Rat)), big.NewRat(1, all))
		}
		mean.Add(mean, big.NewRat(verdict.Outcome.Facts[rules.Total], all))
		for len(free) > 0 && free[len(free)-1].face == free[len(free)-1].sides {
			free = free[:len(free)-1]
		}
		if len(free) == 0 {
			break
		}
		free[len(free)-1].face++
	}
	results = map[rules.Word]string{}
	for result, sum := range sums {
		results[result] = sum.RatString()
	}
	return results, mean
}

func TestLinesAgreeWithPlayingEveryWay(t *testing.T) {
	a := newAsker(t)
	for _, secretPart := range []bool{false, true} {
		if secretPart {
			a.Play("condition Jazz Cursed melee=-1 secret new\ncondition Vex Jinxed to_hit=-1 secret new")
		}
		for _, typed := range []string{
			"roll 3d6 vs=12", "roll 3d6 under=9 mod=2", "roll 4d4ro1dl1 vs=10", "roll (1d3)d4 vs=6", "roll max(1d6,1d6)*2 vs=9", "roll 3d6>=5 vs=2",
			"roll 2d6 vs=2d4+2", "roll 2d4 under=1d8", "Jazz: roll 1d20+melee vs=melee*2", "roll 3d6 vs=12 dice=6", "roll 2d6ro1+1d4 vs=9 dice=1,3",
			"roll (1d3)d6 vs=9 dice=3,2", "roll 1d4 vs=1d6 dice=3", "roll 1d4 vs=100", "roll 1d4*1000000000000 vs=1000000000000 mod=1",
			"roll 4d4kl2-1d4+3", "roll 3dF*2 mod=1", "Jazz: roll 2d6kh1+melee dice=4", "roll if(1d2=1,1d6,2d4)", "Jazz: hurt 2d6+3", "Jazz: hurt 1d4-2",
			"adjust Jazz energy-=1d8", "Vex: prowl 3", "Vex: prowl 3 dice=6", "Vex: stab Moth Knife", "Vex: stab Moth Knife mod=3 dice=9",
			"Vex: wrestle 6", "Vex: gamble", "Vex: nap",
		} {
			o := a.odds(t, typed)
			results, mean := a.playEveryWay(t, typed)
			assert.Equal(t, results, chances(o), typed)
			assert.Nil(t, o.Uncounted, typed)
			if len(results) == 0 {
				assert.Equal(t, mean.String(), fmt.Sprint(o.Mean), typed)
			}
		}
	}
}

func TestLargeRollsHaveExactOdds(t *testing.T) {
	a := newAsker(t)
	for _, typed := range []string{
		"roll 20d6! vs=80", "roll 10d10>=8 vs=3", "roll 10d6+10d8+10d12 vs=80", "roll 4d6r1dl1 vs=15", "roll 5d10!>=10>=8 vs=3", "roll 6d6!kh3 vs=15",
		"roll 100d1000 vs=50000", "roll 10d6! vs=10d6!", "Vex: prowl 30", "Vex: wrestle 100",
	} {
		o, sum := a.odds(t, typed), new(big.Rat)
		for _, c := range o.Results {
			sum.Add(sum, c.Chance)
		}
		assert.Equal(t, "1", sum.RatString(), typed)
		assert.Nil(t, o.Uncounted, typed)
	}
	assert.Equal(t, "1/36", chances(a.odds(t, "roll 1d6! vs=13"))[rules.Success])
	assert.Equal(t, "1/6", chances(a.odds(t, "roll 2d6! vs=23 dice=6,6,4"))[rules.Success], "the last die must explode")
}

func TestRepeatsHaveTheOddsOfOneRoll(t *testing.T) {
	a := newAsker(t)
	o := a.odds(t, "roll 2d6 vs=10 times=3 dice=6,6")
	assert.Equal(t, map[rules.Word]string{rules.Success: "1/6", rules.Failure: "5/6"}, chances(o))
	assert.Equal(t, 3, o.OneOf)
	assert.Len(t, o.Rolls, 3)
	o = a.odds(t, "roll 4d6dl1 times=6")
	assert.Equal(t, "3 18 15869/1296 6", fmt.Sprint(o.Min, o.Max, o.Mean, o.OneOf))
}

func TestBoundsHoldTheTrueChance(t *testing.T) {
	a := newAsker(t)
	within := func(o odds.Odds, result rules.Word, want *big.Rat, width float64) {
		t.Helper()
		require.NotNil(t, o.Uncounted)
		least, _ := new(big.Rat).SetString(chances(o)[result])
		assert.LessOrEqual(t, least.Cmp(want), 0)
		assert.GreaterOrEqual(t, least.Add(least, o.Uncounted).Cmp(want), 0)
		uncounted, _ := o.Uncounted.Float64()
		assert.Less(t, uncounted, width)
	}
	within(a.odds(t, "roll max(1d8!,1d6!) vs=4"), rules.Success, big.NewRat(13, 16), 1e-12)
	exact, _ := new(big.Rat).SetString(chances(a.odds(t, "roll 3d10! vs=3d10!"))[rules.Failure])
	within(a.odds(t, "Vex: rampage"), "lost", exact, 1e-4)
}

func TestEachAmountHasARange(t *testing.T) {
	a := newAsker(t)
	ranges := func(typed string) (all []string) {
		for _, amount := range a.odds(t, typed).Amounts {
			all = append(all, fmt.Sprint(amount.Min, amount.Max, amount.Mean))
		}
		return all
	}
	assert.ElementsMatch(t, []string{"1 8 9/2", "3 9 6/1"}, ranges("adjust Jazz energy-=1d8 health-=2d4+1"))
	assert.Equal(t, []string{"100 100000 50050/1"}, ranges("Jazz: hurt 100d1000"))
	assert.Equal(t, []string{"3 8 11/2"}, ranges("Vex: drink"), "the second depends on the first")
}

func TestOnlyTheWorkingThatNoDieChangesIsShown(t *testing.T) {
	a := newAsker(t)
	assert.Len(t, a.odds(t, "Vex: nap").Rolls, 1)
	assert.Len(t, a.odds(t, "roll 1d(1d4+1)").Rolls, 1)
	assert.Zero(t, a.odds(t, "roll (1d4)d6").Rolls[1].Count)
	assert.Equal(t, 4, a.odds(t, "roll 4d6r1!").Rolls[0].Count)
	best := a.odds(t, "roll max(1d20,1d20)*2+3").Rolls
	require.Len(t, best, 2)
	assert.Equal(t, int64(3), best[1].Modifiers.Sum())
}

func BenchmarkOdds(b *testing.B) {
	a := newAsker(b)
	for _, typed := range []string{
		"roll 20d6!", "roll 20d6! vs=80", "roll 10d6! vs=10d6!", "roll 100d1000 vs=100d1000", "roll 1d1000*1d1000*1d1000 vs=9", "roll (1d200)d(1d1000)",
		"roll 100d1000!>=2 vs=9", "roll 100d1000kh50 vs=9", "roll 1d1000!" + strings.Repeat("+1", 240) + " vs=1d1000!" + strings.Repeat("+1", 240) + " times=20",
		"roll 100d6r1 vs=100d6r1 times=20", "Jazz: hurt 10d1000", "Jazz: hurt 1d1000*1d1000", "Jazz: hurt 5d1000" + strings.Repeat("+1", 490),
		"Vex: prowl 10", "Vex: prowl 200", "Vex: wrestle 100", "Vex: wrestle 1000", "Vex: rampage",
	} {
		b.Run(typed[:min(len(typed), 32)], func(b *testing.B) {
			for b.Loop() {
				if o := a.odds(b, typed); o.TooMany {
					b.ReportMetric(1, "gave-up")
				} else if o.Uncounted != nil {
					uncounted, _ := o.Uncounted.Float64()
					b.ReportMetric(uncounted, "uncounted")
				}
			}
		})
	}
}
