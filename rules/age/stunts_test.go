package age_test

import (
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/testkit/improv"
	"letopis/internal/testkit/ruletest"
	"letopis/rules"
	"letopis/rules/age"
)

// costs are the rulebook's, in its order.
var costs = []struct{ cases, stunts string }{
	{chaseCases, "punch-it 1+, evasive-maneuver 2, follow-the-leader 2, attack-on-the-move 3, keep-it-steady 3, interference 4, short-cut 5"},
	{generalCases, "adrenaline-rush 1–3, momentum 1–3, duck-and-weave 1–3, take-cover 1–3, guardian-angel 1+, skirmish 1+, whatevers-handy 1, " +
		"group-tactics 2+, double-team 2, injure 2, knock-prone 2, overcome-toughness 2, taunt 2, vicious-blow 2, blockade 3, expose 3, " +
		"lightning-attack 3, shock-and-awe 3, knock-out 4, seize-the-initiative 4, lethal-blow 5, wound 5"},
	{gunCases, "overwatch 1–3, precision-marksmanship 1–4, ricochet 1–3, short-burst 1–3, strafe 1–3, suppressive-fire 1–5, rapid-reload 1, " +
		"efficient-gunner 2+, long-burst 2, pistol-whip 3, called-shot 4, snipers-perch 4, spray-and-pray 5"},
	{grapplingCases, "hinder 1–3, grapple 1, takedown 2, human-shield 3, strangle 3, hostage 4, pin 4, restrain 5"},
	{meleeCases, "parry 1–3, footwork 1+, feint 1, disarm 2, hamstring 3, bind-weapon 3, armor-crush 4, break-weapon 5"},
	{vehicleCases, "system-damage 1–3, penetrate-hull 1+, off-course 2, scuttle 2, shrapnel 2 or 4, hull-breach 3+, slowdown 3, " +
		"disable-drive 4, skewer 4 or 6, rupture 5, disable-engine 6"},
}

func eachStunt(visit func(id, cost, cases string)) {
	for _, group := range costs {
		for row := range strings.SplitSeq(group.stunts, ", ") {
			id, cost, _ := strings.Cut(row, " ")
			visit(id, cost, group.cases)
		}
	}
}

func declaredStunts(tb *ruletest.Table) []rules.Word {
	p, _ := tb.Registry().Action("stunt", "age").Params.Find("stunt")
	return p.Choices
}

func TestEveryStuntHasItsCase(t *testing.T) {
	var ids []rules.Word
	eachStunt(func(id, _, cases string) {
		ids = append(ids, rules.Word(id))
		assert.Regexp(t, "(?m)^case "+id+"( |$)", cases)
	})
	assert.Len(t, ids, 69)
	assert.Equal(t, ids, declaredStunts(newTable(t)))
}

func TestEveryStuntHasItsCostAndItsRowInTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../docs/playing/age.md")
	require.NoError(t, err)
	tb := newTable(t)
	words := tb.Registry().Kind("age").Words
	eachStunt(func(id, cost, _ string) {
		assert.Contains(t, string(manual), "| `"+id+"` | "+words.Label(rules.Word(id), text.Russian)+" | "+cost+" |")
		assert.Equal(t, cost, strings.TrimSpace(strings.Split(age.CostOf(rules.Word(id), text.English), "SP")[0]), id)
	})
}

func TestTheRussianManualListsTheSameStunts(t *testing.T) {
	manual, err := os.ReadFile("../../docs/playing/age.ru.md")
	require.NoError(t, err)
	words := newTable(t).Registry().Kind("age").Words
	var want []string
	eachStunt(func(id, _, _ string) {
		cost, _, _ := strings.Cut(age.CostOf(rules.Word(id), text.Russian), " ОП")
		want = append(want, "| "+words.Label(rules.Word(id), text.Russian)+" | `"+id+"` | "+cost+" |")
	})
	rows := regexp.MustCompile("(?m)^\\| [^|`]+ \\| `[a-z-]+` \\| [^|]+ \\|")
	assert.Equal(t, want, rows.FindAllString(string(manual), -1))
}

// offered gives the note of each stunt on offer to a character.
func offered(tb *ruletest.Table, name string) map[rules.Word]rules.Offer {
	all, s := map[rules.Word]rules.Offer{}, tb.Sheet(name)
	for _, m := range s.Marks.Of("stunt-points") {
		for _, offer := range tb.Registry().Kind(s.Kind).Offers(tb.State(), s, m) {
			all[offer.Intent.Args["stunt"].Word()] = offer
		}
	}
	return all
}

func TestOffersAreWhatCanBeBoughtNow(t *testing.T) {
	tb := newTable(t)
	ids := func() []rules.Word { return slices.Collect(maps.Keys(offered(tb, "Naomi"))) }
	tb.Play(stab + "Naomi: stunt lethal-blow")
	assert.ElementsMatch(t, []rules.Word{
		"adrenaline-rush", "momentum", "duck-and-weave", "take-cover", "guardian-angel", "skirmish", "whatevers-handy", "parry", "footwork", "feint",
	}, ids())
	assert.Equal(t, []rules.Word{"target"}, offered(tb, "Naomi")["guardian-angel"].Needs)

	tb = newTable(t)
	tb.Play(cast + "add vehicle Rover hull=2\nNaomi: attack Rover dice=4,4,5")
	assert.NotContains(t, ids(), rules.Word("slowdown"))
	assert.Equal(t, "2 SP: pay the Hull, to open the other vehicle stunts", offered(tb, "Naomi")["penetrate-hull"].Note.In(text.English))
	assert.Equal(t, "1–5 ОП: сдвинуть цель или себя на 2 м за очко", offered(tb, "Naomi")["skirmish"].Note.In(text.Russian))
	tb.Do("Naomi: stunt penetrate-hull")
	assert.Contains(t, ids(), rules.Word("slowdown"))
	assert.NotContains(t, ids(), rules.Word("penetrate-hull"))
	assert.NotContains(t, ids(), rules.Word("disable-drive"))
}

// TestRandomFights mixes made-up lines with rolls that are sure to give points. The table audits
// each line, and whatever is on offer with nothing left to fill in must be accepted.
func TestRandomFights(t *testing.T) {
	windfalls := []string{
		"%s: attack %s weapon=Knife", "%s: attack %s weapon=Pistol", "%s: attack %s weapon=Rifle", "%s: attack %s grappling",
		"%s: attack Rover weapon=Rifle%.0s", "%s: attack Truck weapon=Knife%.0s", "%s: chase%.0s", "%s: test strength tn=9%.0s",
	}
	names, bought := []string{"Naomi", "Thug", "Amos", "Boss"}, map[rules.Word]bool{}
	for seed := range uint64(30) {
		tb := newTable(t)
		tb.Play(fight + "add vehicle Rover\nadd vehicle Truck hull=1\nThug: board Rover operator\nBoss: board Rover\npursuit Naomi Thug Amos Boss goal=60")
		for _, name := range names {
			tb.Play(strings.ReplaceAll("item X Knife class=melee damage=1d6 armor=1 restraint\nitem X Pistol class=pistol\nitem X Rifle class=automatic", "X", name))
		}
		player := improv.New(tb.Registry(), seed)
		for range 10 {
			by := improv.Pick(player, names)
			_, _ = tb.Try(fmt.Sprintf(improv.Pick(player, windfalls), by, improv.Pick(player, names)) + " dice=6,6,6") // by may be down
			for range 3 {
				bought[buyAny(t, tb, player, by, bought)] = true
			}
			tb.Do(player.Line(tb.State()))
		}
	}
	for _, id := range declaredStunts(newTable(t)) {
		assert.True(t, bought[id], "%s was never bought", id)
	}
}

// buyAny prefers a stunt that no fight has seen yet, and returns it if it was accepted.
func buyAny(t *testing.T, tb *ruletest.Table, player *improv.Player, by string, seen map[rules.Word]bool) rules.Word {
	t.Helper()
	if tb.State().SheetNamed(by) == nil || tb.Sheet(by).Archived {
		return ""
	}
	offers := offered(tb, by)
	ids := slices.Sorted(maps.Keys(offers))
	if fresh := slices.DeleteFunc(slices.Clone(ids), func(id rules.Word) bool { return seen[id] }); len(fresh) > 0 {
		ids = fresh
	}
	if ids == nil {
		return ""
	}
	id := improv.Pick(player, ids)
	typed := line.Format(tb.Registry(), tb.State(), offers[id].Intent, text.English)
	for _, key := range offers[id].Needs {
		typed += map[rules.Word]string{"target": " target=" + improv.Pick(player, []string{"Amos", "Boss"}), "tn": " tn=11", "system": " system=handling"}[key]
	}
	if _, err := tb.Try(typed); err != nil {
		require.NotEmpty(t, offers[id].Needs, "%s was on offer: %v", typed, err)
		return ""
	}
	return id
}
