package pilot_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/internal/testkit/ruletest"
	"letopis/rules"
)

// yard is a visit in which two pilots try everything with two mechs and one trader.
type yard struct {
	*ruletest.Table
	*rand.Rand
	played []string
}

func (y *yard) pick(choices string) string {
	all := strings.Fields(choices)
	return all[y.IntN(len(all))]
}

func (y *yard) try(parts ...string) bool {
	typed := strings.Join(parts, " ")
	_, err := y.Try(typed)
	if err == nil {
		y.played = append(y.played, typed)
	}
	return err == nil
}

func newYard(t *testing.T, seed uint64) *yard {
	y := &yard{Table: ruletest.New(t, games...), Rand: rand.New(rand.NewPCG(seed, 15))}
	const prices = "1 7 333 1002"
	y.Play(fmt.Sprintf(`
		add trader Depot
		add mech Atlas structure=80 price=%s
		add mech Hunter structure=80 price=%s owner=Depot
		add pilot Ivan trade=%s repair=14 money=100000 machine=Atlas
		add pilot Olga trade=%s repair=14 money=100000
		item Depot Bolt 2 price=%s space=%s
		item Atlas Bolt 2 price=%s space=%[6]s segment=ra
		item Hunter Bolt 3 price=%[8]s space=%[6]s segment=ra,la
		damage Hunter %[9]s ct
		damage Hunter %[10]s la
		battle Ivan Olga
		damage Olga 100
		end`,
		y.pick(prices), y.pick(prices), y.pick("8 14 30"), y.pick("8 14 30"), y.pick(prices), y.pick("0 0 1"), y.pick(prices), y.pick(prices),
		y.pick("5 80"), y.pick("1 80")))
	return y
}

// act returns the verb of a random line, and whether the rules allowed it.
func (y *yard) act() (string, bool) {
	pilot, mech := y.pick("Ivan: Olga:"), y.pick("Atlas Hunter")
	switch verb := y.pick("buy buy sell sell haggle embark mount unmount salvage repair prize give basket"); verb {
	case "buy", "sell", "haggle":
		return verb, y.try(pilot, verb, "Depot", y.pick("Bolt "+mech+" "+mech))
	case "embark", "prize":
		return verb, y.try(pilot, verb, mech)
	case "mount":
		return verb, y.try(pilot, verb, "Bolt rt")
	case "unmount":
		return verb, y.try(pilot, verb, "Bolt")
	case "salvage":
		return verb, y.try(pilot, verb, mech, "Bolt")
	case "repair":
		return verb, y.try(pilot, verb, y.pick("paid points=30 mod=0"))
	case "basket":
		return verb, y.try(pilot, verb, `"buy Depot `+mech+`" "sell Depot `+y.pick("Bolt Atlas Hunter")+`"`)
	default:
		return verb, y.try(y.pick("Ivan: Olga: Atlas:"), verb, y.pick("Ivan Olga Atlas Hunter"), "Bolt")
	}
}

// holding is what the trader has: which mechs, and how many bolts in stock and on them.
func (y *yard) holding() (mechs string, bolts int64) {
	depot := y.Sheet("Depot")
	for _, s := range y.State().Sheets {
		owned := s.Traits["owner"].ID() == depot.ID
		if stack, _ := s.ItemNamed("Bolt"); owned || s.ID == depot.ID {
			mechs, bolts = mechs+s.Name, bolts+stack.Qty
		}
	}
	return mechs, bolts
}

// closeLoop deals until the trader holds what it began with, if the rules let the pilots get there.
func (y *yard) closeLoop(mechs string, bolts int64) bool {
	for _, pilot := range []string{"Ivan:", "Olga:"} {
		y.try(pilot, "sell Depot Hunter")
		y.try(pilot, "buy Depot Atlas")
	}
	for {
		verb := "buy Depot Bolt"
		switch nowMechs, nowBolts := y.holding(); {
		case nowBolts == bolts:
			return nowMechs == mechs
		case nowBolts < bolts:
			verb = "sell Depot Bolt"
		}
		if !y.try("Ivan:", verb) && !y.try("Olga:", verb) {
			return false
		}
	}
}

// TestNoLoopWithMechsGains searches for a way to end a visit richer while the trader holds what it began with.
// Ivan starts with a free repair, which his whole Atlas has no use for.
func TestNoLoopWithMechsGains(t *testing.T) {
	loops, allowed := 0, map[string]int{}
	for seed := range uint64(60) {
		y := newYard(t, seed)
		mechs, bolts := y.holding()
		for range 3 {
			for range 25 {
				if verb, ok := y.act(); ok {
					allowed[verb]++
				}
			}
			if y.closeLoop(mechs, bolts) {
				loops++
				require.LessOrEqual(t, y.Value("Ivan", rules.Money)+y.Value("Olga", rules.Money), int64(200_000), "seed %d: %q", seed, y.played)
			}
		}
	}
	t.Log(loops, allowed)
	require.Greater(t, loops, 100, "too few loops to show anything")
	for verb := range strings.FieldsSeq("buy sell haggle embark mount unmount salvage repair prize basket") {
		require.Positive(t, allowed[verb], "no %s was ever allowed", verb)
	}
}
