package pilot_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/internal/testkit/ruletest"
	"letopis/rules"
)

// TestNoRoundTripGains plays visits in which two pilots haggle, deal in both directions and hand things
// on. Whenever the trader's stock is back where it was, or one pilot's deals cancel out, nothing is gained.
func TestNoRoundTripGains(t *testing.T) {
	const purse, stock = 1_000_000, 5
	trips, heldBack := 0, 0
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 12))
		pick := func(choices string) string {
			all := strings.Fields(choices)
			return all[random.IntN(len(all))]
		}
		const prices = "1 2 3 7 333 1002"
		tb := ruletest.New(t, games...)
		tb.Play(fmt.Sprintf(`
			add mech Atlas structure=80
			add pilot Ivan trade=%s money=%d machine=Atlas
			add pilot Olga trade=%s money=%[2]d
			add trader Depot
			item Depot Bolt %[4]d price=%s
			item Ivan Bolt 3 price=%s
			item Olga Bolt 3 price=%s
			item Atlas Bolt 3 price=%s segment=none`,
			pick("8 14 30"), purse, pick("8 14 30"), stock, pick(prices), pick(prices), pick(prices), pick(prices)))

		var played []string
		taken, haggles := map[string]int64{}, map[string]int{}
		for range 30 {
			pilot, action, qty := pick("Ivan Olga"), pick("haggle buy buy sell sell give"), 1+random.Int64N(stock)
			typed := fmt.Sprint(pilot, ": ", action, " Depot Bolt ", qty)
			switch action {
			case "haggle":
				typed = pilot + ": haggle Depot Bolt"
			case "give":
				typed = fmt.Sprint(pick("Ivan Olga Atlas"), ": give ", pick("Ivan Olga Atlas"), " Bolt ", qty)
			}
			verdict, err := tb.Try(typed)
			if err != nil {
				continue
			}
			played = append(played, typed)
			switch action {
			case "haggle":
				haggles[pilot]++
				require.Equal(t, 1, haggles[pilot], "seed %d: %q", seed, played)
				continue
			case "give":
				continue
			case "sell":
				qty = -qty
			}
			if slices.ContainsFunc(verdict.Outcome.Notes, func(m rules.Message) bool { return strings.Contains(m.ID, "-no-") }) {
				heldBack++
			}
			if taken[pilot] += qty; taken[pilot] == 0 {
				require.LessOrEqual(t, tb.Value(pilot, rules.Money), int64(purse), "seed %d: %q", seed, played)
			}
			if taken["Ivan"]+taken["Olga"] == 0 {
				trips++
				require.LessOrEqual(t, tb.Value("Ivan", rules.Money)+tb.Value("Olga", rules.Money), int64(2*purse), "seed %d: %q", seed, played)
			}
		}
	}
	require.Greater(t, trips, 40, "too few round trips to show anything")
	require.Greater(t, heldBack, 40, "too few of them would have gained")
}
