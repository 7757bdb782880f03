package pilot

import (
	"cmp"
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	// bought and sold are memos on a pilot: the visit's deals in one item with one trader.
	bought  = words.Word("bought", "Bought", "Куплено")
	sold    = words.Word("sold", "Sold", "Продано")
	lotSize = words.Word("lot-size", "Size of the lot", "Размер партии")

	paysNoMore = words.Phrase("pays-no-more",
		"{1} takes back {2} for no more than it charged in this visit, so the price is {3}",
		"{1} выкупает {2} шт. не дороже, чем они были проданы в этот визит, поэтому цена — {3}")
	asksNoLess = words.Phrase("asks-no-less",
		"{1} sells back {2} for no less than it paid in this visit, so the price is {3}",
		"{1} возвращает {2} шт. не дешевле, чем они были куплены в этот визит, поэтому цена — {3}")
)

// side is the pilot's side of a deal.
type side struct {
	action rules.Word
	// memo keeps the deals on this side, and undoes those on the other.
	memo, undoes rules.Word
	// sign is that of the money which the pilot gets.
	sign int64
	// heldBack says that a round trip has limited the price.
	heldBack *text.Phrase
}

var (
	buying  = side{buy, bought, sold, -1, asksNoLess}
	selling = side{sell, sold, bought, +1, paysNoMore}
)

// lot is so many things for one sum. It stands for a price of one that need not be whole.
type lot struct{ qty, sum int64 }

func lotOf(m rules.Mark) lot { return lot{m.Traits[lotSize].Number(), m.Traits[price].Number()} }

// compare goes by the price of one.
func (l lot) compare(other lot) int { return cmp.Compare(l.sum*other.qty, other.sum*l.qty) }

// dealsOf returns the memos of one kind that some sheets have of a trader and some goods.
func dealsOf(kind rules.Word, trader *rules.Sheet, g goods, sheets ...*rules.Sheet) (memos rules.Marks) {
	for _, s := range sheets {
		// Players do not see the figures of a secret sheet's deals.
		memos = append(memos, s.Marks.Of(kind).Where(func(m rules.Mark) bool { return m.Other == trader.ID && lotOf(m).qty > 0 && g.concern(m) })...)
	}
	return memos
}

// returnable counts the things whose going this way would complete a round trip for some sheets.
func (s side) returnable(trader *rules.Sheet, g goods, sheets ...*rules.Sheet) (n int64) {
	for _, m := range dealsOf(s.undoes, trader, g, sheets...) {
		n += m.Traits[rules.Qty].Number()
	}
	for _, m := range dealsOf(s.memo, trader, g, sheets...) {
		n -= m.Traits[rules.Qty].Number()
	}
	return max(n, 0)
}

// roundTrip returns how many of qty things go back where they came from in this visit, and the
// sum at which that gains nothing. It counts every pilot's deals, since things can be handed on.
func (s side) roundTrip(st *rules.State, pilot, trader *rules.Sheet, g goods, qty int64) lot {
	qty = min(qty, max(s.returnable(trader, g, pilot), s.returnable(trader, g, st.Sheets...)))
	if qty == 0 {
		return lot{}
	}
	earlier, byPrice := dealsOf(s.undoes, trader, g, st.Sheets...), func(a, b rules.Mark) int { return lotOf(a).compare(lotOf(b)) }
	if s == buying {
		dearest := lotOf(slices.MaxFunc(earlier, byPrice))
		return lot{qty, divideUp(dearest.sum*qty, dearest.qty)}
	}
	cheapest := lotOf(slices.MinFunc(earlier, byPrice))
	return lot{qty, cheapest.sum * qty / cheapest.qty}
}

// remember adds a deal to the pilot's memo, which keeps the quantity in all and the best lot.
func (s side) remember(d *rules.Decision, trader *rules.Sheet, t terms) {
	old, _ := dealsOf(s.memo, trader, t.goods, d.Actor()).Latest(s.memo)
	best := lotOf(old)
	for _, l := range []lot{t.returned, t.rest} {
		if l.qty > 0 && (best.qty == 0 || int64(l.compare(best)) == s.sign) {
			best = l
		}
	}
	traits := rules.Values{
		rules.Qty: rules.NumberValue(old.Traits[rules.Qty].Number() + t.qty), lotSize: rules.NumberValue(best.qty), price: rules.NumberValue(best.sum),
	}
	if !t.unpriced {
		traits[list] = rules.NumberValue(t.each)
	}
	// It is made anew, so that its figures are as secret as the latest deal.
	d.Unmark(d.Actor(), old)
	d.Mark(d.Actor(), t.label(rules.Mark{Kind: s.memo, Class: rules.Memo, Other: trader.ID, Until: rules.Expiry{Visit: true}, Traits: traits}))
}

// soldOutAt is the list price at which a trader last sold an item in this visit, if it did.
func soldOutAt(st *rules.State, trader *rules.Sheet, item string) rules.Value {
	memos := dealsOf(bought, trader, goods{name: item}, st.Sheets...)
	if len(memos) == 0 {
		return rules.Value{}
	}
	return slices.MaxFunc(memos, func(a, b rules.Mark) int { return cmp.Compare(a.ID.Entry, b.ID.Entry) }).Traits[list]
}
