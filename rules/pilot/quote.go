package pilot

import (
	"letopis/internal/base/fault"
	"letopis/rules"
)

var (
	noPrice = words.Phrase("no-price", `"{1}" has no list price; the GM gives one with price=`, "у предмета «{1}» нет номинала; мастер задаёт его полем «цена»").
		InForms("“{1}” has no list price; the GM can give it one", "у предмета «{1}» нет номинала; задать его может мастер")
	tooLarge  = words.Phrase("too-large", "{1} at {2} each is more than a deal can be worth, which is {3}", "{1} шт. по {2} — это больше предела сделки, равного {3}")
	tooMany   = words.Phrase("too-many-in-deal", `one deal takes at most {3} of "{1}", not {2}`, "в одной сделке может быть не больше {3} шт. товара «{1}», а здесь {2}")
	atList    = words.Phrase("at-list", `"{1}": {2} × {3} = {4}`, "«{1}»: {2} × {3} = {4}")
	asHaggled = words.Phrase("as-haggled", `"{1}": {2} × {3} {4:+}% = {5}, as haggled in entry {6}`, "«{1}»: {2} × {3} {4:+}% = {5}, по торгу из записи {6}")
)

// goods are what a haggle or a deal is over: the items of one name, or one mech without its equipment.
type goods struct {
	name string
	mech rules.ID
}

func chassisOf(mech *rules.Sheet) goods { return goods{mech.Name, mech.ID} }

// concern goes by a mech's id, since it can be renamed and an item can be its namesake.
func (g goods) concern(m rules.Mark) bool {
	return m.Traits[mechKind].ID() == g.mech && (!g.mech.IsZero() || about(g.name)(m))
}

// label makes a mark one that the goods concern.
func (g goods) label(m rules.Mark) rules.Mark {
	if m.Name = g.name; !g.mech.IsZero() {
		m.Traits = m.Traits.With(mechKind, rules.IDValue(g.mech))
	}
	return m
}

// listPrice is the trader's own for what it stocks or has sold out of in this visit, and otherwise the item's.
func listPrice(st *rules.State, trader *rules.Sheet, item rules.Item) (int64, error) {
	stock, _ := trader.ItemNamed(item.Name)
	if tag := stock.Traits[price]; !tag.IsZero() {
		return tag.Number(), nil
	}
	for _, tag := range []rules.Value{soldOutAt(st, trader, item.Name), item.Traits[price]} {
		if !tag.IsZero() {
			return tag.Number(), nil
		}
	}
	return 0, fault.Refused(noPrice, item.Name)
}

// terms are a deal's figures. Both the workshop's quote and the charge come from them.
type terms struct {
	goods
	qty, each, list int64
	// unpriced is equipment that goes with a mech for nothing, since nobody has given it a price.
	unpriced bool
	// percent is in the pilot's favour, and markup is what that adds to the list price.
	percent, markup int64
	haggle          rules.Mark
	// returned is the part of the deal that completes a round trip.
	returned, rest lot
}

func (t terms) price() int64 { return t.returned.sum + t.rest.sum }

func (t terms) asHaggled(qty int64) lot { return lot{qty, (t.each*qty*(100+t.markup) + 50) / 100} }

func (t terms) isHeldBack() bool { return t.price() != t.asHaggled(t.qty).sum }

func (s side) quote(st *rules.State, pilot, trader *rules.Sheet, item rules.Item, qty int64) (terms, error) {
	each, err := listPrice(st, trader, item)
	if err != nil {
		return terms{}, err
	}
	return s.complete(st, pilot, trader, terms{goods: goods{name: item.Name}, qty: qty, each: each})
}

// complete works out terms that have their goods, their quantity and the list price of one.
func (s side) complete(st *rules.State, pilot, trader *rules.Sheet, t terms) (terms, error) {
	if t.qty > maxDeal {
		return terms{}, fault.Refused(tooMany, t.name, t.qty, maxDeal)
	}
	if t.list = t.each * t.qty; t.list > rules.MaxNumber {
		return terms{}, fault.Refused(tooLarge, t.qty, t.each, rules.MaxNumber)
	}
	t.haggle, _ = haggleOver(pilot, trader, t.goods).Latest(haggled)
	t.percent = t.haggle.Traits[percent].Number()
	t.markup = s.sign * t.percent

	t.returned = s.roundTrip(st, pilot, trader, t.goods, t.qty)
	t.rest = t.asHaggled(t.qty - t.returned.qty)
	if share := t.asHaggled(t.qty).sum - t.rest.sum; s.sign*share < s.sign*t.returned.sum {
		t.returned.sum = share // the pilot gains nothing by it as it is
	}
	return t, nil
}

// waive lets the GM's force lift the limit on a round trip.
func (s side) waive(d *rules.Decision, trader *rules.Sheet, t terms) terms {
	if t.isHeldBack() && d.Arg(rules.ForceParam.Name).Flag() && d.Require(false, s.heldBack, trader, t.returned.qty, t.price()) == nil {
		t.returned, t.rest = lot{}, t.asHaggled(t.qty)
	}
	return t
}

// explain tells how the price came about, and uses up the haggle that had a part in it.
func (s side) explain(d *rules.Decision, trader *rules.Sheet, t terms) {
	if t.haggle.ID.IsZero() {
		d.Note(atList, t.name, t.qty, t.each, t.list)
	} else {
		d.Note(asHaggled, t.name, t.qty, t.each, t.markup, t.asHaggled(t.qty).sum, t.haggle.ID.Entry)
		spendHaggle(d, t.goods, t.haggle)
	}
	if t.isHeldBack() {
		d.Note(s.heldBack, trader, t.returned.qty, t.price())
	}
}
