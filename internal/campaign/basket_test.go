package campaign

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/rules"
)

// atTheWorkshop has Anna's Ivan with 500, two plates to sell and 80 hits to mend. Entry 8 priced the laser.
func atTheWorkshop(t *testing.T) (gm, anna *table) {
	gm = newTable(t)
	gm.do("add mech Atlas structure=80", "add pilot Ivan money=500 machine=Atlas", "add trader Depot", "item Ivan Plate 2 price=30",
		"damage Atlas 30 ct", "damage Atlas 50 la", "item Depot Laser 3 price=500 space=3")
	anna = gm.as(gm.invite("Anna", "player"))
	gm.do("handover Ivan Anna")
	return gm, anna
}

func (tb *table) basket(fill bool, lines ...string) client.Workshop {
	tb.t.Helper()
	w, err := tb.WorkshopWith(tb.t.Context(), "Ivan", client.BasketQuery{Lines: lines, Fill: fill})
	require.NoError(tb.t, err)
	return w
}

func (tb *table) movements(sheet string) (all []string) {
	ledger, err := tb.Ledger(tb.t.Context(), LogQuery{Sheet: sheet, Struck: true})
	require.NoError(tb.t, err)
	for _, d := range ledger.Deals {
		all = append(all, fmt.Sprintf("%s %+d = %d %s", d.Action, d.Change, d.Balance, d.Remark))
	}
	return all
}

func TestABasketIsPricedAndRecordedAsOneEntry(t *testing.T) {
	gm, anna := atTheWorkshop(t)
	w := anna.basket(true, "sell Depot Plate", "sell Depot Plate", "buy Depot Laser")
	b := w.Basket
	require.Equal(t, `Ivan: basket "sell Depot Plate 2" "buy Depot Laser" "repair ct paid" "repair la points=30 paid"`, b.Line)
	assert.Equal(t, [3]int64{500, -500, 0}, [3]int64{b.Money, b.Total, b.Balance})
	assert.Empty(t, b.Fill, "no money is left")
	assert.Equal(t, "Money: 0", w.Notes[0])

	head := gm.head()
	e, err := anna.send(b.Line, Request{Expect: b.Expect})
	require.NoError(t, err)
	assert.Equal(t, head+1, gm.head())
	assert.Equal(t, "Ivan settles up at the workshop and pays 500", e.Headline)
	assert.Equal(t, []string{"sell +60 = 560 ", "buy -500 = 60 ", "repair -30 = 30 ", "repair -30 = 0 "}, anna.movements("Ivan"))
	assert.Equal(t, []string{"sell -60 = 0 ", "buy +500 = 0 "}, anna.movements("Depot"))
	assert.EqualValues(t, 60, gm.value("Atlas", "structure.la"))
}

func TestABasketIsHeldToThePricesThatWereShown(t *testing.T) {
	gm, anna := atTheWorkshop(t)
	b := anna.basket(false, "sell Depot Plate", "buy Depot Laser").Basket
	gm.do("item Depot Laser price=510", "item Ivan Plate price=40") // the total is the same
	_, err := anna.send(b.Line, Request{Expect: b.Expect})
	require.ErrorIs(t, err, ErrChanged)

	b = anna.basket(false, "sell Depot Plate", "buy Depot Laser").Basket
	gm.do("add trader Bazaar")
	_, err = anna.send(b.Line, Request{Expect: b.Expect})
	require.NoError(t, err, "an entry about something else changes nothing")
}

func TestABasketShowsEveryImpossibleLine(t *testing.T) {
	gm, anna := atTheWorkshop(t)
	b := anna.basket(false, "repair ct paid", "buy Depot Laser", "fly away", "repair", "sell Depot Plate # cheap", "sell Depot Plate").Basket
	for i, want := range []string{"", "30 short", "fly", "needs a roll", "no note", ""} {
		assert.Contains(t, b.Lines[i].Problem, want)
		assert.Equal(t, want == "", b.Lines[i].Problem == "", b.Lines[i].Line)
	}
	assert.Contains(t, b.Problem, "line 2")
	assert.Empty(t, b.Line+string(b.Expect))

	assert.Contains(t, anna.basket(false, "buy Depot Laser force").Basket.Problem, "only a GM")
	assert.Contains(t, anna.basket(false, slices.Repeat([]string{"repair points=1"}, rules.MaxBasket+1)...).Basket.Problem, "at most 30")
	_, err := anna.WorkshopWith(t.Context(), "Ivan", client.BasketQuery{Lines: make([]string, 1000)})
	assert.True(t, fault.Is(err, fault.CodeInvalid), err)

	boris := gm.as(gm.invite("Boris", "player"))
	assert.Nil(t, boris.basket(false).Basket)
	_, err = boris.WorkshopWith(t.Context(), "Ivan", client.BasketQuery{Fill: true})
	assert.ErrorContains(t, err, "no basket")
}

func TestRulingsReachIntoABasket(t *testing.T) {
	gm, anna := atTheWorkshop(t)
	e := anna.do(`Ivan: basket "sell Depot Plate 2" "buy Depot Laser"`)

	cheaper := gm.do("amend 8 price=400 # a misprint")
	assert.Equal(t, []string{"sell +60 = 560 ", fmt.Sprintf("buy -400 = 160 changed by ruling #%d; in all it was -440", cheaper.Seq)}, anna.movements("Ivan"))

	dearer := gm.do("amend 8 price=600 # another")
	assert.Equal(t, events.Lapsed, gm.show(e.Seq).Status)
	assert.Contains(t, encoded(t, anna.show(e.Seq)), "line 2")
	assert.EqualValues(t, 500, gm.value("Ivan", rules.Money), "the sale has lapsed with it")

	gm.do(fmt.Sprint("overturn ", dearer.Seq, " # it was right"))
	assert.EqualValues(t, 160, gm.value("Ivan", rules.Money))

	void := gm.do(fmt.Sprint("void ", e.Seq, " # the depot was shut"))
	assert.Equal(t, []string{fmt.Sprintf("basket +0 = 0 voided by ruling #%d; it was -440", void.Seq)}, anna.movements("Ivan"))
	gm.verify()
}

func TestTheLedgerHasStepsThatCancelOutAndThoseOfACrowd(t *testing.T) {
	gm, anna := atTheWorkshop(t)
	anna.do(`Ivan: basket "sell Depot Plate" "repair ct paid"`)
	gm.do("add pilot Olga", "reward Ivan, Olga 7")
	assert.Equal(t, []string{"sell +30 = 530 ", "repair -30 = 500 ", "reward +7 = 507 "}, anna.movements("Ivan"))
	assert.Equal(t, []string{"reward +7 = 7 "}, anna.movements("Olga"))
}

func TestABasketTellsNothingOfASecretTrader(t *testing.T) {
	gm, anna := atTheWorkshop(t)
	gm.do("add trader Fence secret money=7777", "item Fence Sandblaster price=5", "item Fence Shiv price=11")
	assert.NotContains(t, encoded(t, anna.basket(true, "buy Fence Shiv")), "Sand")
	assert.Equal(t, anna.basket(false, "buy Fence Shiv").Basket.Lines[0].Change, anna.basket(false, "buy Fence Spoon").Basket.Lines[0].Change)

	e := gm.do(`Ivan: basket "buy Fence Shiv" "repair ct paid"`)
	assert.Equal(t, []string{"buy -11 = 489 ", "repair -30 = 459 "}, anna.movements("Ivan"))
	assert.Equal(t, []string{"buy +11 = 0 "}, anna.movements("Fence"))
	assert.NotContains(t, encoded(t, anna.show(e.Seq)), "778")
}
