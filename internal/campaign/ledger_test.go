package campaign

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/view/post"
	"letopis/rules"
)

// market has Anna's pilot Ivan, a trader with a purse and one without. Its head is entry 8.
func market(t *testing.T) (gm, anna *table) {
	gm = newTable(t)
	anna = gm.as(gm.invite("Anna", "player"))
	gm.do("add pilot Ivan trade=13 money=5000", "add trader Depot trade=12 money=900", "add trader Bazaar trade=12",
		"item Depot Laser 4 price=1000", "item Bazaar Plate 9 price=100", "handover Ivan Anna")
	return gm, anna
}

// ledger writes each deal as its entry, sheet, change, balance, markup and remark.
func (tb *table) ledger(q LogQuery) (rows []string) {
	ledger, err := tb.Ledger(tb.t.Context(), q)
	require.NoError(tb.t, err)
	for _, d := range ledger.Deals {
		row := fmt.Sprintf("#%d %s %+d", d.Seq, d.Sheet, d.Change)
		if !d.NoBalance {
			row += fmt.Sprint(" =", d.Balance)
		}
		if d.Markup != nil && *d.Markup != 0 {
			row += fmt.Sprintf(" %+d%%", *d.Markup)
		}
		rows = append(rows, strings.TrimSpace(row+" "+d.Remark))
	}
	return rows
}

func (tb *table) postOf(seq rules.Seq) string {
	written, err := tb.Post(tb.t.Context(), post.Entries{First: seq}, post.Options{Format: client.PlainText, Origin: "https://dice.example"}, Everyone)
	require.NoError(tb.t, err)
	return written.Text
}

const haggleWon, haggleLost = " dice=3,3,2,4,4,4", " dice=4,4,5,3,2,2" // by 5, which is 10%

func TestTheLedgersPercentIsWhatHappenedToThePrice(t *testing.T) {
	for _, c := range []struct{ dice, deal, want string }{
		{haggleWon, "buy", "#11 Ivan -90 =4910 -10%"}, {haggleLost, "buy", "#11 Ivan -110 =4890 +10%"},
		{haggleWon, "sell", "#11 Ivan +110 =5110 +10%"}, {haggleLost, "sell", "#11 Ivan +90 =5090 -10%"},
	} {
		gm, _ := market(t)
		gm.do("item Ivan Plate", "Ivan: haggle Bazaar Plate"+c.dice, "Ivan: "+c.deal+" Bazaar Plate")
		assert.Equal(t, []string{c.want}, gm.ledger(LogQuery{}))
	}

	gm, _ := market(t)
	gm.do("Ivan: buy Bazaar Plate", "Ivan: haggle Bazaar Plate"+haggleWon, "Ivan: sell Bazaar Plate")
	assert.Equal(t, "#11 Ivan +100 =5000", gm.ledger(LogQuery{})[1], "a round trip gets nothing of the haggle")
}

func TestTheLedgerAndThePostMarkWhatARulingDidToADeal(t *testing.T) {
	gm, anna := market(t)
	gm.do("Ivan: haggle Depot Laser"+haggleWon, "Ivan: buy Depot Laser", "Ivan: buy Bazaar Plate", "void 9 # nobody haggled")
	assert.Equal(t, []string{
		"#10 Ivan -1000 =4000 changed by ruling #12; it was -900", "#10 Depot +1000 =1900 changed by ruling #12; it was +900", "#11 Ivan -100 =3900",
	}, anna.ledger(LogQuery{}))
	assert.Regexp(t, `Ruling #12 .*Price 900 → 1000.* nobody haggled`, anna.postOf(10))
	assert.NotContains(t, anna.postOf(11), "Ruling", "only its balance moved")

	gm.do("overturn 12 # he did")
	assert.Equal(t, "#10 Ivan -900 =4100 -10%", anna.ledger(LogQuery{})[0])

	gm.do("amend 3 money=500 # he was poorer")
	assert.Equal(t, []string{"#11 Ivan -100 =400"}, anna.ledger(LogQuery{}), "a program that sums the deals gets only those that stand")
	assert.Equal(t, []string{"#10 Ivan +0 lapsed by ruling #14; it was -900", "#11 Ivan -100 =400"}, anna.ledger(LogQuery{Sheet: "Ivan", Struck: true}))
	assert.Contains(t, anna.postOf(10), "(lapsed)")

	gm.do("void 11 # nor that")
	assert.Equal(t, []string{"#11 Bazaar +0 voided by ruling #15; it was +100"}, anna.ledger(LogQuery{Sheet: "Bazaar", Struck: true}))
}

func TestAPostMarksARulingThatLeftTheResultAlone(t *testing.T) {
	gm, _ := seated(t)
	gm.do("adjust Jazz money=30", "amend 6 money=20 # a slip")
	assert.Regexp(t, `Ruling #7 .*before it: Jazz: Money 0 → 30`, gm.postOf(6))
}

func TestATraderWithoutAPurseHasItsDeals(t *testing.T) {
	gm, anna := market(t)
	gm.do("add trader Fence money=7301 secret", "item Fence Relic price=5",
		"Ivan: buy Bazaar Plate 2", "Ivan: buy Depot Laser", "Ivan: sell Bazaar Plate", "Ivan: pay Bazaar 7", "Ivan: buy Fence Relic")
	assert.Equal(t, []string{"#11 Bazaar +200", "#13 Bazaar -100", "#14 Bazaar +7"}, anna.ledger(LogQuery{Sheet: "Bazaar"}))
	assert.Equal(t, []string{"#15 Fence +5"}, anna.ledger(LogQuery{Sheet: "Fence"}))
	assert.Equal(t, []string{"#15 Fence +5 =7306"}, gm.ledger(LogQuery{Sheet: "Fence"}))

	page, err := anna.Ledger(t.Context(), LogQuery{Sheet: "Bazaar", Limit: 2})
	require.NoError(t, err)
	require.Len(t, page.Deals, 2)
	assert.Equal(t, []string{"#11 Bazaar +200"}, anna.ledger(LogQuery{Sheet: "Bazaar", Limit: 2, Before: page.Earlier}))
}

func TestAGMIsToldWhenSecretsAreLeftOut(t *testing.T) {
	gm, anna := market(t)
	gm.do("add trader Fence money=50 secret", "Ivan: pay Depot 1")
	omitted := func(tb *table, sheet string, audience Audience) bool {
		file, err := tb.CSV(t.Context(), client.CSVQuery{Table: client.LedgerTable, Sheet: sheet}, "https://dice.example", audience)
		require.NoError(t, err)
		return file.SecretsOmitted
	}
	assert.False(t, omitted(gm, "", Everyone), "no row is secret yet")
	gm.do("reward Fence 5", "Fence: roll 1d6")
	assert.True(t, omitted(gm, "", Everyone))
	assert.False(t, omitted(gm, "Ivan", Everyone))
	assert.False(t, omitted(gm, "", GMOnly))
	assert.False(t, omitted(anna, "", Everyone))

	report, err := gm.Fairness(t.Context(), client.FairnessQuery{}, Everyone)
	require.NoError(t, err)
	assert.True(t, report.SecretsOmitted)
}

func TestAWorkshopsBattleIsOneThatItsPilotFought(t *testing.T) {
	tb := newTable(t)
	tb.do(town...)
	endOf := func(sheets ...string) rules.Seq {
		end, err := tb.LastBattleEnd(t.Context(), sheets)
		require.NoError(t, err)
		if end == nil {
			return 0
		}
		return end.Seq
	}
	ivans := tb.do("battle Ivan", "Olga: buy Bazaar Plate force", "end").Seq
	assert.Zero(t, endOf("Olga", "Wasp"))
	olgas := tb.do("battle Wasp", "end").Seq
	tb.do("scene Far Ivan")
	assert.Equal(t, ivans, endOf("Ivan", "Atlas"))
	assert.Equal(t, olgas, endOf("Olga", "Wasp"))
	tb.do(fmt.Sprint("void ", olgas, " # it goes on"))
	assert.Zero(t, endOf("Olga", "Wasp"))
}
