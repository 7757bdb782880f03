package campaign

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/testkit/improv"
	"letopis/projections"
	"letopis/rules"
)

// town has one trader with a purse and one without.
var town = []string{
	"add mech Atlas structure=80 weight=2000",
	"add frame Wasp grid=4 cpu=3 engines=3 psi=3 capacity=6 arms=2 armor=2",
	"add pilot Ivan trade=13 repair=13 money=3000 machine=Atlas",
	"add pilot Olga repair=12 money=700 machine=Wasp",
	"add trader Depot trade=12 money=900",
	"add trader Bazaar",
	`item Depot Laser 4 price=333 space=3 size="1 Arm OR 2 CPU"`,
	`item Bazaar Plate 9 price=47 weight=45 size="1 Psi"`,
	"item Ivan Plate 2",
	"item Olga Laser",
}

// TestTradeConservesMoneyAndItems plays battles and their runs, with rulings on all but the
// set-up. The simulation checks at each step that no balance, slot or structure leaves its range.
func TestTradeConservesMoneyAndItems(t *testing.T) {
	accepted := map[rules.Word]int{}
	for seed := range uint64(2) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			s := newSimulation(t, seed)
			for _, typed := range town {
				_, ok := s.attempt(typed, "")
				require.True(t, ok, typed)
			}
			opening := s.head()
			money, items := s.holdings()
			for range 220 {
				typed := s.tradeStep(opening)
				quote, _ := s.send(typed, Request{Preview: true})
				e, ok := s.attempt(typed, "")
				if !ok {
					continue
				}
				accepted[e.Action]++
				if _, priced := e.Facts["price"]; priced {
					require.Equal(t, quote.Facts, e.Facts, "the quote of %q", typed)
				}
				moneyNow, itemsNow := s.holdings()
				require.Equal(t, money, moneyNow, typed)
				require.Equal(t, items, itemsNow, typed)
			}
			s.checkOracle()
			s.checkLedger()
		})
	}
	for _, action := range strings.Fields("haggle buy sell give pay reward repair mount unmount void amend reroll insert reorder rewind overturn") {
		assert.Positive(t, accepted[rules.Word(action)], "no %s was ever accepted", action)
	}
}

// holdings counts all that the sheets hold, and all that standing entries say has left them for the world outside.
func (s *simulation) holdings() (money int64, items map[string]int64) {
	st, items := s.state(), map[string]int64{}
	for _, sheet := range st.Sheets {
		money += sheet.Numbers[rules.Money]
		for _, item := range sheet.Items {
			items[item.Name] += item.Qty
		}
	}
	bazaar := st.SheetNamed("Bazaar").ID
	for _, e := range s.plays() {
		if e.Status != events.Standing {
			continue
		}
		facts, args := e.Outcome.Facts, e.Intent.Args
		switch action, outside := e.Intent.Action, args["trader"].ID() == bazaar; {
		case action == "repair", action == "mount", action == "unmount", action == "buy" && outside:
			money += facts["price"]
		case action == "sell" && outside:
			money -= facts["price"]
		case action == "reward" || action == "pay":
			if action == "pay" && args["to"].ID() == bazaar {
				money += facts["sum"]
			}
			if (action == "reward") != (e.Intent.Actor == bazaar) {
				money -= facts["sum"]
			}
		}
		if slices.ContainsFunc(e.Outcome.Notes, func(m rules.Message) bool { return m.ID == "frame.scrapped" }) {
			items[args[rules.ItemSource].ItemName()]++
		}
	}
	return money, items
}

func (s *simulation) tradeStep(opening rules.Seq) string {
	plays := slices.DeleteFunc(s.plays(), func(e *projections.Entry) bool { return e.Seq <= opening })
	if len(plays) < 10 || !s.player.OneIn(4) {
		return s.tradeLine(s.state())
	}
	recent := func() *projections.Entry { return plays[len(plays)-1-s.player.IntN(min(len(plays), 25))] }
	target := recent()
	then := stored(s.table, func(r *projections.Reader) (*rules.State, error) { return r.Corrected(target.Place - 1) })
	var overturnable rules.Seq
	if old := improv.Pick(s.player, s.oracle.standing()); old != nil {
		overturnable = old.Seq
	}
	return improv.Pick(s.player, []string{
		fmt.Sprint("void ", target.Seq), fmt.Sprint("void ", target.Seq), fmt.Sprint("reroll ", target.Seq),
		fmt.Sprint("amend ", target.Seq, " ", s.player.Amendment(then, target.Intent)),
		fmt.Sprint("amend ", target.Seq, " ", s.player.Amendment(then, target.Intent)),
		fmt.Sprintf(`insert before=%d "%s"`, target.Seq, s.tradeLine(then)),
		fmt.Sprint("reorder ", recent().Seq, " before=", target.Seq),
		fmt.Sprint("rewind ", plays[len(plays)-3].Seq), fmt.Sprint("overturn ", overturnable),
	}) + " # because"
}

// tradeLine may well be refused, which must change nothing either.
func (s *simulation) tradeLine(st *rules.State) string {
	p := s.player
	one := func(words string) string { return improv.Pick(p, strings.Fields(words)) }
	hits := []string{
		fmt.Sprint("damage Atlas ", 20+p.IntN(110)),
		fmt.Sprint("damage Wasp ", 1+p.IntN(4), " ", one("thermal electromagnetic paracausal"), " slots=auto"),
	}
	if st.Scenes[0].Battle != nil {
		return improv.Pick(p, append(hits, "end"))
	}
	pilot, anyone, item := one("Ivan: Olga:"), one("Ivan Olga Atlas Wasp Depot Bazaar"), one("Laser Plate")
	wares, where := one("Depot Bazaar")+" "+item, ""
	if pilot == "Ivan:" {
		where = one("la ra ct")
	}
	return strings.TrimSpace(fmt.Sprintln(improv.Pick(p, [][]any{
		{pilot, "haggle", wares}, {pilot, "buy", wares, 1 + p.IntN(3)}, {pilot, "buy", wares}, {pilot, "sell", wares, 1 + p.IntN(2)},
		{pilot, "give", anyone, item}, {pilot, "pay", anyone, 1 + p.IntN(400)}, {"reward", anyone, 1 + p.IntN(400)},
		{pilot, "repair"}, {pilot, "repair", one("paid affordable budget=25 points=3")},
		{pilot, "mount", item, where, one("paid mod=1")}, {pilot, "unmount", item, one("paid mod=1")},
		{one("battle battle visit")}, {improv.Pick(p, hits)},
	})...))
}

// checkLedger shows that each sheet's rows lead, one from another, to its present balance.
func (s *simulation) checkLedger() {
	for name, opening := range map[string]string{"Ivan": "3000", "Olga": "700", "Depot": "900"} {
		balance := opening
		for _, row := range s.query(`SELECT balance - change, balance FROM ledger WHERE sheet = '` + name + `'`) {
			require.Equal(s.t, balance, row[0], name)
			balance = row[1]
		}
		require.Equal(s.t, fmt.Sprint(s.value(name, rules.Money)), balance, name)
	}
}

func TestTheLedgerFollowsARuling(t *testing.T) {
	tb := newTable(t)
	tb.do(town...)
	talk := tb.do("Ivan: haggle Depot Laser dice=3,3,3,4,4,4").Seq
	tb.do("Ivan: buy Depot Laser 2 # for the left arm", "Ivan: mount Laser la paid", "Ivan: sell Bazaar Plate")
	const rows = `SELECT sheet, action, trader, item, qty, list_price, percent, price, change, balance, note FROM ledger`
	require.Equal(t, [][]string{
		{"Ivan", "buy", "Depot", "Laser", "2", "666", "8", "613", "-613", "2387", "for the left arm"},
		{"Depot", "buy", "Depot", "Laser", "2", "666", "8", "613", "613", "1513", "for the left arm"},
		{"Ivan", "mount", "", "Laser", "", "30", "", "30", "-30", "2357", ""},
		{"Ivan", "sell", "Bazaar", "Plate", "1", "47", "0", "47", "47", "2404", ""},
	}, tb.query(rows))

	tb.do(fmt.Sprint("void ", talk, " # no haggle was declared"))
	ledger, err := tb.Ledger(t.Context(), LogQuery{Sheet: "Ivan"})
	require.NoError(t, err)
	var told [][3]int64
	for _, deal := range ledger.Deals {
		told = append(told, [3]int64{*deal.List, *deal.Price, deal.Balance})
	}
	require.Equal(t, [][3]int64{{666, 666, 2334}, {30, 30, 2304}, {47, 47, 2351}}, told)
}

func TestAPlayerSeesNoEncountersAndNoSecretStock(t *testing.T) {
	gm := newTable(t)
	anna := gm.as(gm.invite("Anna", "player"))
	gm.do(town...)
	gm.do("handover Ivan Anna", `encounters danger "Sandworm", "Sandstorm"`, "add trader Fence secret", "item Fence Sandblaster price=5")
	trip := anna.do("Ivan: travel 10 mod=-20")
	if trip.Result == "great-luck" { // 1 time in 216
		trip = gm.do("Ivan: travel 10 dice=6,6,6")
	}
	require.Contains(t, encoded(t, gm.show(trip.Seq)), "Ivan meets: Sand")

	workshop, err := anna.Workshop(t.Context(), "Ivan")
	require.NoError(t, err)
	seen := encoded(t, workshop)
	require.Contains(t, seen, "Ivan: buy Depot Laser")
	for seq := rules.Seq(1); seq <= gm.head(); seq++ {
		seen += encoded(t, anna.show(seq))
	}
	require.NotContains(t, seen, "Sand")
}
