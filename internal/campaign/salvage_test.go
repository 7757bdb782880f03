package campaign

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/rules"
)

var battlefield = []string{
	"add mech Atlas structure=80 price=900",
	"add mech Locust structure=20 price=300",
	"add pilot Ivan money=5000 machine=Atlas",
	"add pilot Olga money=5000 machine=Locust",
	"add trader Depot",
	"add mech Hunter structure=60 price=700 owner=Depot",
	"item Locust Laser 3 price=300 space=2 segment=ra,la",
	"item Depot Plate 9 price=47 weight=45",
	"damage Locust 20 ct",
}

func TestAPlayerSalvagesAnEnemysWreckButNotAnotherPlayers(t *testing.T) {
	gm := newTable(t)
	gm.do(battlefield...)
	anna, boris := gm.as(gm.invite("Anna", "player")), gm.as(gm.invite("Boris", "player"))
	gm.do("handover Ivan Anna")
	require.Contains(t, encoded(t, anna.basket(false)), "Ivan: salvage Locust Laser")
	anna.do("Ivan: salvage Locust Laser paid")

	gm.do("handover Olga Boris")
	assert.NotContains(t, encoded(t, anna.basket(false)), "Ivan: salvage")
	for _, typed := range []string{"Ivan: salvage Locust Laser", `Ivan: basket "salvage Locust Laser paid"`, "Ivan: prize Locust"} {
		_, err := anna.try(typed)
		assert.True(t, fault.Is(err, fault.CodeForbidden), "%s: %v", typed, err)
	}
	boris.do("Olga: salvage Locust Laser paid")
	gm.do("Ivan: salvage Locust Laser paid")
}

func TestASecretMechCannotBeProbed(t *testing.T) {
	gm := newTable(t)
	gm.do(battlefield...)
	anna := gm.as(gm.invite("Anna", "player"))
	gm.do("handover Ivan Anna", "add mech Boss structure=10 secret", "item Boss Doomgun space=1", "item Boss Sandblaster", "damage Boss 10 ct",
		"add mech Shade structure=10 secret owner=Depot price=1")
	refusal := func(typed string) string {
		_, err := anna.try(typed)
		require.Error(t, err, typed)
		return strings.ReplaceAll(err.Error(), "Shade", "Boss")
	}
	assert.Contains(t, refusal("Ivan: salvage Boss Doomgun"), "secret sheet")
	assert.Equal(t, refusal("Ivan: salvage Boss Doomgun"), refusal("Ivan: salvage Boss Spoon"))
	assert.Contains(t, refusal("Ivan: buy Depot Shade"), "secret sheet")
	assert.Equal(t, refusal("Ivan: buy Depot Shade"), refusal("Ivan: buy Depot Boss"))

	failed := gm.do("Ivan: salvage Boss Sandblaster dice=6,6,6")
	gm.do("Ivan: salvage Boss Doomgun paid")
	seen := encoded(t, anna.show(failed.Seq)) + encoded(t, anna.basket(false))
	assert.Contains(t, seen, "Doomgun", "it is Ivan's now")
	assert.NotContains(t, seen, "Sand")
}

func TestRulingsOnWrecksAndMechs(t *testing.T) {
	gm := newTable(t)
	wrecked := gm.do(battlefield...)
	taken := gm.do("Ivan: salvage Locust Laser dice=3,3,3")
	bought := gm.do("Ivan: buy Depot Hunter")
	moved := gm.do("Ivan: embark Hunter")
	assert.Equal(t, "Ivan buys the mech Hunter from Depot for 700", bought.Headline)

	gm.do(fmt.Sprint("amend ", wrecked.Seq, " amount=19 # it still stood"))
	assert.Equal(t, events.Lapsed, gm.show(taken.Seq).Status)

	gm.do("amend 7 name=Stalker price=650 # as in the thread")
	assert.EqualValues(t, 4350, gm.value("Ivan", rules.Money), "the deal follows the mech, not its name")

	gm.do(fmt.Sprint("void ", bought.Seq, " # it was promised to another"))
	assert.Equal(t, events.Lapsed, gm.show(moved.Seq).Status)
	gm.do("Olga: buy Depot Stalker")
}

// TestRandomRunsAfterABattle is [TestRandomCampaigns] from a field with wrecks and a trader with mechs.
func TestRandomRunsAfterABattle(t *testing.T) {
	accepted := map[string]int{}
	for _, seed := range pilotSeeds(3) {
		s := newSimulation(t, seed)
		for _, typed := range append(battlefield, "copy Locust 2", "copy Hunter 2") {
			_, ok := s.attempt(typed, "")
			require.True(t, ok, typed)
		}
		s.player.BusinessRarity = 2
		for range 200 {
			s.step()
		}
		for _, e := range s.plays() {
			if accepted[string(e.Intent.Action)]++; e.Intent.Args.Has("mech") {
				accepted[string(e.Intent.Action)+"-mech"]++
			}
		}
		s.checkPast()
		s.checkPlayersView()
		s.checkRebuild()
	}
	t.Log(accepted)
	for action := range strings.FieldsSeq("salvage prize embark basket buy-mech sell-mech") {
		assert.Positive(t, accepted[action], "no %s was ever accepted", action)
	}
}

// pilotSeeds are those for which a simulation plays the pilots' game alone.
func pilotSeeds(n int) (seeds []uint64) {
	kinds := allGames.Kinds()
	for seed := 0; len(seeds) < n; seed++ {
		if lead := seed % (len(kinds) + 1); lead < len(kinds) && kinds[lead].Words == allGames.Kind("pilot").Words {
			seeds = append(seeds, uint64(seed))
		}
	}
	return seeds
}

func TestAHaggleOverAMechOffersOnlyADealThatCanBeMade(t *testing.T) {
	for _, obstacle := range []string{"close Depot", "adjust Ivan money=1"} {
		gm := newTable(t)
		gm.do(battlefield...)
		gm.do("Ivan: haggle Depot Hunter")
		offered := func() string {
			state, err := gm.State(t.Context(), Past{})
			require.NoError(t, err)
			return encoded(t, state)
		}
		require.Contains(t, offered(), "Ivan: buy Depot Hunter")
		gm.do(obstacle)
		assert.NotContains(t, offered(), "Ivan: buy Depot Hunter", obstacle)
	}
}
