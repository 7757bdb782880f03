package pilot_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/testkit/ruletest"
	"letopis/rules"
)

const afterBattle = `
item Ivan Scrap 3 price=35 weight=45
item Atlas Cannon price=400 space=2 segment=ra
battle Ivan
damage Atlas 5 la
damage Atlas 70 ct
damage Atlas 25 ll
end
Ivan: haggle Depot Laser dice=3,4,4,4,5,5
`

func reportOf(tb *ruletest.Table, sheet string) rules.Report {
	s := tb.Sheet(sheet)
	return tb.Registry().Kind(s.Kind).Report(tb.Registry(), tb.State(), s)
}

func tablesOf(report rules.Report) map[rules.Word][]string {
	all := map[rules.Word][]string{}
	for _, table := range report.Tables {
		for _, row := range table.Rows {
			all[table.Name] = append(all[table.Name], text.Arg{List: row.Cells}.In(nil, text.English))
		}
	}
	return all
}

func offersOf(tb *ruletest.Table, sheet string) map[string]string {
	report, notes := reportOf(tb, sheet), map[string]string{}
	offers := report.Offers
	for _, table := range report.Tables {
		for _, row := range table.Rows {
			offers = append(offers, row.Offers...)
		}
	}
	for _, o := range offers {
		written := line.Format(tb.Registry(), tb.State(), o.Intent, text.English)
		if notes[written] = ""; o.Note != nil {
			notes[written] = o.Note.In(text.English)
		}
	}
	return notes
}

func TestWorkshop(t *testing.T) {
	tables := tablesOf(reportOf(play(t, afterBattle), "Ivan"))
	require.Equal(t, map[rules.Word][]string{
		"damaged-parts": {"Centre torso, 70, 70", "Left arm, 5, 5", "Left leg, 25, 25", "Total, 100, 100"},
		"free-repair": {
			"3, 0.5, 63, 37", "4, 1.9, 60, 40", "5, 4.6, 56, 44", "6, 9.3, 51, 49", "7, 16.2, 45, 55",
			"8, 25.9, 37, 63", "9, 37.5, 31, 69", "10, 50.0, 25, 75", "11, 62.5, 17, 83", "12, 74.1, 9, 91",
		},
		"equipment": {"Scrap, Ivan, 3, 0, 5", "Cannon, Atlas, 1, Right arm, 20"},
		"for-sale":  {"Depot, Laser, 2, 1000, 2, 980"},
		"will-buy":  {"Depot, Scrap, 3, 35, 0, 35"},
	}, tables)
}

func TestWorkshopNamesBrokenSystems(t *testing.T) {
	notes := func(tb *ruletest.Table) string {
		return text.Args(reportOf(tb, "Petr").Notes)[0].In(nil, text.English)
	}
	tb := play(t, `
item Wasp Core size="3 Grid"
item Wasp Club size="1 Arm"
Wasp: install Core
Wasp: install Club
break Wasp Club damaged
damage Wasp 4 thermal slots=2,3`)
	require.Equal(t, `Money: 100, Wasp: to work, "Core" needs a point in each of: Grid #2, Wasp: "Club" is damaged, and only the GM can mend it`, notes(tb))
	tb.Play("Petr: repair paid\nbreak Wasp Club destroyed")
	require.Equal(t, `Money: 60, Wasp: "Club" is destroyed, and no repair brings it back`, notes(tb))
}

func TestTheReportLeavesOutAParkedFrame(t *testing.T) {
	tb := play(t, "damage Wasp 1 thermal")
	report := func(lines string) string {
		tb.Play(lines)
		return text.Args(tb.Do("end").Outcome.Notes)[0].In(nil, text.English)
	}
	require.NotContains(t, report("battle Ivan"), "Wasp")
	require.Contains(t, report("battle Petr"), "Wasp needs repair: Armor −1")
	require.Equal(t, 1, strings.Count(report("battle Petr Wasp"), "Wasp needs repair"))
}

func TestEveryQuoteEqualsItsCharge(t *testing.T) {
	const brokenFrame = "item Petr Drill size=\"1 Arm\" weight=20 price=7\ndamage Wasp 4 thermal slots=3,2\n"
	quoted := 0
	for _, c := range []struct{ pilot, script string }{
		{"Ivan", afterBattle}, {"Ivan", afterBattle + "adjust Ivan money=72"}, {"Petr", brokenFrame}, {"Petr", brokenFrame + "adjust Petr money=25"},
	} {
		for written, note := range offersOf(play(t, c.script), c.pilot) {
			tb := play(t, c.script)
			before := tb.Value(c.pilot, rules.Money)
			price, charged := tb.Do(written).Outcome.Facts["price"]
			moved := tb.Value(c.pilot, rules.Money) - before
			require.Equal(t, price, max(moved, -moved), written)
			if charged {
				quoted++
				require.Regexp(t, fmt.Sprintf("^costs %d$|^%[1]d for one$| for %[1]d$", price), note, written)
			}
		}
	}
	require.Equal(t, 8+7+6+6, quoted)
}

func TestOffersAreOnlyWhatCanBeDone(t *testing.T) {
	tb := play(t, afterBattle+"adjust Ivan money=10\nIvan: mount Scrap ct dice=6,6,6")
	offers := offersOf(tb, "Ivan")
	require.Equal(t, "restores 10 of 100 for 10", offers["Ivan: repair affordable"])
	for written := range offers {
		require.NotRegexp(t, `buy|haggle Depot Laser|repair ct|mount Scrap \w+$`, written)
	}
	tb.Do("close Depot")
	require.NotContains(t, tablesOf(reportOf(tb, "Ivan")), rules.Word("for-sale"))
	tb.Do("battle Ivan")
	require.Empty(t, offersOf(tb, "Ivan"))
}

func TestReceipt(t *testing.T) {
	tb := play(t, afterBattle+`
Ivan: repair dice=3,3,4
Ivan: repair ll paid
Ivan: repair paid
Ivan: buy Depot Laser
Ivan: mount Laser la paid
Ivan: unmount Cannon dice=1,1,1
Ivan: sell Depot Cannon
Ivan: sell Depot Scrap 2`)
	require.Equal(t, []string{
		"Free repair, Atlas, 25, 0", "Repair, Atlas, 75, -75", "Buy, Laser, 1, -980", "Mount, Laser, 1, -30",
		"Unmount, Cannon, 1, 0", "Sell, Cannon, 1, +400", "Sell, Scrap, 2, +70", "Total, , , -615",
	}, tablesOf(reportOf(tb, "Ivan"))["receipt"])
	require.Equal(t, int64(5000-615), tb.Value("Ivan", rules.Money))

	for _, anew := range []string{"visit", "battle Ivan"} {
		tb.Play("Ivan: buy Depot Scrap\n" + anew)
		require.Empty(t, tablesOf(reportOf(tb, "Ivan"))["receipt"], anew)
	}
}

func TestALongReceiptStillAddsUp(t *testing.T) {
	var script strings.Builder
	for i := range 53 {
		fmt.Fprintf(&script, "item Ivan Bolt%d price=2\nIvan: sell Depot Bolt%[1]d\n", i)
	}
	receipt := tablesOf(reportOf(play(t, script.String()), "Ivan"))["receipt"]
	require.Equal(t, []string{"Sell, Bolt49, 1, +2", "Sell, , 3, +6", "Total, , , +106"}, receipt[49:])
}

func TestHagglesAreLimited(t *testing.T) {
	var script strings.Builder
	for i := range rules.MaxOpenRolls {
		fmt.Fprintf(&script, "item Depot Bolt%d price=2\nIvan: haggle Depot Bolt%[1]d\n", i)
	}
	play(t, script.String()+"! Ivan: haggle Depot Laser\n= error~\"already has 20\"")
}

func TestShopWindow(t *testing.T) {
	report := reportOf(play(t, "item Depot Relic\nclose Depot"), "Depot")
	require.Equal(t, []string{"Laser, 2, 1000"}, tablesOf(report)["for-sale"])
	require.Equal(t, `Depot is closed, Depot can pay any sum, "Relic" has no list price; the GM gives one with price=`,
		text.Args(report.Notes)[0].In(nil, text.English))
}
