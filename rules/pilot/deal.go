package pilot

import (
	"cmp"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

// maxDeal also keeps a price times a quantity within an int64.
const maxDeal = 1_000_000

var (
	buy  = words.Word("buy", "Buy", "Купить")
	sell = words.Word("sell", "Sell", "Продать")

	qtyParam = rules.Param{Name: rules.Qty, Type: rules.Number, Operand: true, Min: 1, Max: maxDeal, Help: text.T("how many; by default one", "сколько; по умолчанию один")}

	dealFacts = []rules.Word{rules.Qty, percent, price}

	buyAction = rules.Action{
		Name:    buy,
		Group:   rules.Possessions,
		Help:    text.T("Buy from a trader, at list price or as haggled.", "Купить у торговца по номиналу или по цене после торга."),
		Example: text.T("Ivan: buy Depot Laser 2", "Иван: купить Склад Лазер 2"),
		Speech: rules.Verbs("buy, bought, purchase", "покупать, куплю, приобретать, закупать, покупка").
			Or("take, get", "брать, беру, берет, взять, возьму").OnlyWith(traderKind, "", "").
			Before(traderKind, "from, at, in, off", "у, на, в, со, с").
			And(trading...),
		Params: rules.Params{traderParam, itemOperand(isStock, "what to buy", "что купить"), qtyParam},
		Overt:  dealFacts,
		Decide: decideBuy,
	}
	sellAction = rules.Action{
		Name:    sell,
		Group:   rules.Possessions,
		Help:    text.T("Sell to a trader, at list price or as haggled. What is mounted must come off first.", "Продать торговцу по номиналу или по цене после торга. Установленное нужно сначала снять."),
		Example: text.T("Ivan: sell Depot Laser", "Иван: продать Склад Лазер"),
		Speech: rules.Verbs("sell, sold", "продавать, продаю, продам, сдавать, сдаю, сдать, продажа").
			Before(traderKind, "to, at", "на, в").
			And(trading...),
		Params: rules.Params{traderParam, itemOperand(isSpare, "what to sell: the pilot's, or a spare on the machine", "что продать: предмет пилота или запасной на машине"), qtyParam},
		Overt:  dealFacts,
		Decide: decideSell,
	}

	noPrice = words.Phrase("no-price", `"{1}" has no list price; the GM gives one with price=`, "у предмета «{1}» нет номинала; мастер задаёт его полем «цена»").
		InForms("“{1}” has no list price; the GM can give it one", "у предмета «{1}» нет номинала; задать его может мастер")
	outOfStock = words.Phrase("out-of-stock", `{1} has no "{2}" in stock`, "{1}: предмета «{2}» нет в наличии")
	tooLarge   = words.Phrase("too-large", "{1} at {2} each is more than a deal can be worth, which is {3}", "{1} шт. по {2} — это больше предела сделки, равного {3}")
	atList     = words.Phrase("at-list", `"{1}": {2} × {3} = {4}`, "«{1}»: {2} × {3} = {4}")
	asHaggled  = words.Phrase("as-haggled", `"{1}": {2} × {3} {4:+}% = {5}, as haggled in entry {6}`, "«{1}»: {2} × {3} {4:+}% = {5}, по торгу из записи {6}")

	tooFewSpares = words.Phrase("too-few-spares",
		`{1} has only {3} of "{2}" and {4} has {5} to spare, not {6} in all`, "{1}: предметов «{2}» всего {3}, и запасных на машине {4} ещё {5}, а нужно {6}")
)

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
	each, list int64
	// percent is in the pilot's favour, and markup is what that adds to the list price.
	percent, markup int64
	haggle          rules.Mark
	// returned is the part of the deal that completes a round trip.
	returned, rest lot
}

func (t terms) price() int64 { return t.returned.sum + t.rest.sum }

func (t terms) asHaggled(qty int64) lot { return lot{qty, (t.each*qty*(100+t.markup) + 50) / 100} }

func (s side) quote(st *rules.State, pilot, trader *rules.Sheet, item rules.Item, qty int64) (t terms, err error) {
	if t.each, err = listPrice(st, trader, item); err != nil {
		return t, err
	}
	if t.list = t.each * qty; t.list > rules.MaxNumber {
		return t, fault.Refused(tooLarge, qty, t.each, rules.MaxNumber)
	}
	t.haggle, _ = haggleOver(pilot, trader, item.Name).Latest(haggled)
	t.percent = t.haggle.Traits[percent].Number()
	t.markup = s.sign * t.percent

	t.returned = s.roundTrip(st, pilot, trader, item.Name, qty)
	t.rest = t.asHaggled(qty - t.returned.qty)
	if share := t.asHaggled(qty).sum - t.rest.sum; s.sign*share < s.sign*t.returned.sum {
		t.returned.sum = share // the pilot gains nothing by it as it is
	}
	return t, nil
}

func dealIntent(action rules.Word, pilot, trader *rules.Sheet, item rules.Item) rules.Intent {
	return intent(pilot, action, rules.Values{traderKind: rules.IDValue(trader.ID), rules.ItemSource: rules.ItemValue(item)})
}

func isStock(_ *rules.Registry, _ *rules.State, holder *rules.Sheet, _ rules.Item) bool {
	return holder.Kind == traderKind
}

func isSpare(r *rules.Registry, _ *rules.State, holder *rules.Sheet, item rules.Item) bool {
	return holder.Kind != traderKind && r.Loose(holder, item) > 0
}

func decideBuy(d *rules.Decision) error {
	trader, err := counter(d)
	if err != nil {
		return err
	}
	_, item, err := d.Locate(rules.ItemSource, trader)
	if err != nil {
		var stock []string
		for _, other := range trader.Items {
			stock = append(stock, other.Name)
		}
		name := d.Arg(rules.ItemSource).ItemName()
		return fault.Suggesting(fault.Refused(outOfStock, trader, name), name, stock)
	}
	return buying.deal(d, trader, trader, item)
}

func decideSell(d *rules.Decision) error {
	trader, err := counter(d)
	if err != nil {
		return err
	}
	holder, item, err := d.Locate(rules.ItemSource, d.Actor(), body(d, d.Actor()))
	if err != nil {
		return err
	}
	if holder.ID == d.Actor().ID {
		if item, err = addSpares(d, item); err != nil {
			return err
		}
	}
	return selling.deal(d, trader, holder, item)
}

// addSpares makes up from the machine what the pilot's own stack lacks for a sale.
func addSpares(d *rules.Decision, own rules.Item) (rules.Item, error) {
	pilot, machine, lacking := d.Actor(), body(d, d.Actor()), dealQty(d)-own.Qty
	spares, held := machine.ItemNamed(own.Name)
	switch loose := d.Registry().Loose(machine, spares); {
	case lacking <= 0 || !held || machine.ID == pilot.ID:
		return own, nil
	case loose < lacking:
		return own, fault.Refused(tooFewSpares, pilot, own.Name, own.Qty, machine, loose, dealQty(d))
	}
	err := d.HandOver(machine, pilot, spares, lacking)
	own, _ = pilot.ItemNamed(own.Name)
	return own, err
}

func dealQty(d *rules.Decision) int64 { return cmp.Or(d.Arg(rules.Qty).Number(), 1) }

// deal moves the goods from their holder and the money the other way, in one entry.
func (s side) deal(d *rules.Decision, trader, holder *rules.Sheet, item rules.Item) error {
	pilot, qty := d.Actor(), dealQty(d)
	t, err := s.quote(d.State(), pilot, trader, item, qty)
	buyer, seller, heldBack := pilot, trader, asksNoLess
	if s == selling {
		buyer, seller, heldBack = trader, pilot, paysNoMore
	}
	whole := t.asHaggled(qty)
	if t.price() != whole.sum && d.Arg(rules.ForceParam.Name).Flag() {
		err = d.Require(false, heldBack, trader, t.returned.qty, t.price())
		t.returned, t.rest = lot{}, whole
	}
	if err := cmp.Or(d.HandOver(holder, buyer, item, qty), err, d.Pay(buyer, seller, t.price())); err != nil {
		return err
	}
	d.Fact(rules.Qty, qty)
	d.Fact(list, t.list)
	d.Fact(percent, t.percent)
	d.Fact(price, t.price())
	if t.haggle.ID.IsZero() {
		d.Note(atList, item.Name, qty, t.each, t.list)
	} else {
		d.Note(asHaggled, item.Name, qty, t.each, t.markup, whole.sum, t.haggle.ID.Entry)
		spendHaggle(d, t.haggle)
	}
	if t.price() != whole.sum {
		d.Note(heldBack, trader, t.returned.qty, t.price())
	}
	keepListPrice(d, trader, item.Name, t.each)
	s.remember(d, trader, item.Name, t)
	bill(d, charge{step: s.action, name: item.Name, qty: qty, sum: -s.sign * t.price()})
	return nil
}

// keepListPrice stops a pilot from setting a trader's price by selling into its empty stock.
func keepListPrice(d *rules.Decision, trader *rules.Sheet, item string, each int64) {
	if stock, held := trader.ItemNamed(item); held && !stock.Traits[price].Equal(rules.NumberValue(each)) {
		stock.Traits = stock.Traits.With(price, rules.NumberValue(each))
		d.PutItem(trader, stock)
	}
}
