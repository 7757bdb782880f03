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
		Help:    text.T("Buy an item or a mech from a trader, at list price or as haggled.", "Купить у торговца предмет или мех по номиналу или по цене после торга."),
		Example: text.T("Ivan: buy Depot Laser 2", "Иван: купить Склад Лазер 2"),
		Speech: rules.Verbs("buy, bought, purchase", "покупать, куплю, приобретать, закупать, покупка").
			Or("take, get", "брать, беру, берет, взять, возьму").OnlyWith(traderKind, "", "").
			Before(traderKind, "from, at, in, off", "у, на, в, со, с").
			And(trading...),
		Params: rules.Params{traderParam, wareOperand(isStock, isOnSale, "what to buy: an item or a mech", "что купить: предмет или мех"), qtyParam, mechPin},
		Overt:  dealFacts,
		Decide: decideBuy,
	}
	sellAction = rules.Action{
		Name:  sell,
		Group: rules.Possessions,
		Help: text.T("Sell an item or a mech to a trader, at list price or as haggled. What is mounted goes with its mech, or must come off first.",
			"Продать торговцу предмет или мех по номиналу или по цене после торга. Установленное уходит вместе с мехом, иначе его нужно сначала снять."),
		Example: text.T("Ivan: sell Depot Laser", "Иван: продать Склад Лазер"),
		Speech: rules.Verbs("sell, sold", "продавать, продаю, продам, сдавать, сдаю, сдать, продажа").
			Before(traderKind, "to, at", "на, в").
			And(trading...),
		Params: rules.Params{
			traderParam, wareOperand(isSpare, isActors, "what to sell: the pilot's item or mech, or a spare on the machine", "что продать: предмет или мех пилота либо запасной предмет на машине"),
			qtyParam, mechPin,
		},
		Overt:  dealFacts,
		Decide: decideSell,
	}

	outOfStock = words.Phrase("out-of-stock", `{1} has no "{2}" in stock`, "{1}: предмета «{2}» нет в наличии")

	tooFewSpares = words.Phrase("too-few-spares",
		`{1} has only {3} of "{2}" and {4} has {5} to spare, not {6} in all`, "{1}: предметов «{2}» всего {3}, и запасных на машине {4} ещё {5}, а нужно {6}")
)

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
	if mech, err := tradedMech(d, trader); err != nil {
		return err
	} else if mech != nil {
		return buying.dealMech(d, trader, mech)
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
	if mech, err := tradedMech(d, d.Actor(), body(d, d.Actor())); err != nil {
		return err
	} else if mech != nil {
		return selling.dealMech(d, trader, mech)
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
	// Swapping an empty one for the trader's full one would be a reload for nothing.
	if err := d.Require(!item.HasCharges() || item.ChargesLeft() >= min(dealQty(d), item.Qty)*item.Charges.Each, notFull, trader, item.Name); err != nil {
		return err
	}
	return selling.deal(d, trader, holder, item)
}

var notFull = words.Phrase("not-full",
	`{1} buys "{2}" only with all its charges; reload it first`, "{1} покупает «{2}» только с полным зарядом; сначала перезарядите")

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
	t = s.waive(d, trader, t)
	buyer, seller := s.parties(pilot, trader)
	if err := cmp.Or(d.HandOver(holder, buyer, item, qty), err, d.Pay(buyer, seller, t.price())); err != nil {
		return err
	}
	s.explain(d, trader, t)
	keepListPrice(d, trader, item.Name, t.each)
	s.remember(d, trader, t)
	s.account(d, t)
	return nil
}

func (s side) parties(pilot, trader *rules.Sheet) (buyer, seller *rules.Sheet) {
	if s == selling {
		return trader, pilot
	}
	return pilot, trader
}

// account states a deal's figures for the ledger, and puts it on the receipt.
func (s side) account(d *rules.Decision, t terms) {
	d.Fact(rules.Qty, t.qty)
	d.Fact(list, t.list)
	d.Fact(percent, t.percent)
	d.Fact(price, t.price())
	bill(d, charge{step: s.action, name: t.name, qty: t.qty, sum: -s.sign * t.price()})
}

// keepListPrice stops a pilot from setting a trader's price by selling into its empty stock.
func keepListPrice(d *rules.Decision, trader *rules.Sheet, item string, each int64) {
	if stock, held := trader.ItemNamed(item); held && !stock.Traits[price].Equal(rules.NumberValue(each)) {
		stock.Traits = stock.Traits.With(price, rules.NumberValue(each))
		d.PutItem(trader, stock)
	}
}
