package pilot

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	basket = words.Word("basket", "Basket", "Корзина")
	// A basket states what it took from the purse in all, or what it brought.
	outlay   = words.Word("outlay", "Paid in all", "Всего уплачено")
	proceeds = words.Word("proceeds", "Received in all", "Всего получено")

	// paidWork goes into a basket only for money. The deals and a change of machines never roll.
	paidWork  = []rules.Word{repair, mount, unmount, salvage}
	diceless  = []rules.Word{buy, sell, embark}
	fillTitle = text.Say("Repair what I can afford", "Починить, на сколько хватит")

	basketAction = rules.Action{
		Name:  basket,
		Group: rules.Possessions,
		Help: text.T("Record paid work, purchases and sales as one entry: all of them in order, or none. The workshop fills one.",
			"Записать платные работы, покупки и продажи одной записью: всё по порядку либо ничего. Корзину удобно собирать в мастерской."),
		Example: text.T(`Ivan: basket "repair paid" "buy Depot Laser"`, `Иван: корзина "ремонт платно" "купить Склад Лазер"`),
		Speech:  rules.Verbs("check out", "оформлять, оформить").Aside("", "заказ"),
		Suits:   func(rules.Filling) bool { return false }, // the workshop is its form
		Params:  rules.Params{rules.LinesParam},
		Overt:   []rules.Word{outlay, proceeds},
		Decide:  decideBasket,
	}

	basketSize   = words.Phrase("basket-size", "a basket holds 1 to {1} lines, and this has {2}", "в корзине может быть от 1 до {1} строк, а здесь их {2}")
	basketLine   = words.Phrase("basket-line", "line {1} ({2}) cannot go in a basket: {3}", "строку {1} ({2}) нельзя положить в корзину: {3}")
	notForBasket = words.Phrase("not-for-basket", "a basket takes only these: {1}", "в корзину идёт только это: {1}")
	wouldRoll    = words.Phrase("would-roll",
		"it needs a roll, so its price is not known; roll for it by itself, or add the flag paid",
		"здесь нужен бросок, поэтому цена неизвестна; бросьте отдельно или добавьте «платно»").
		InForms("it needs a roll, so its price is not known; roll for it by itself, or choose the paid work",
			"здесь нужен бросок, поэтому цена неизвестна; бросьте отдельно или выберите платную работу")
	othersLine = words.Phrase("others-line", "a basket is one pilot's, and this line is another's", "корзина у каждого пилота своя, а эта строка чужая")
)

// admit keeps dice out of a basket, so that the total which a pilot confirms is the one that they pay.
func admit(pilot rules.ID, step rules.Intent) error {
	switch {
	case !slices.Contains(paidWork, step.Action) && !slices.Contains(diceless, step.Action):
		return fault.Refused(notForBasket, slices.Concat(paidWork, diceless))
	case step.Actor != pilot:
		return fault.Refused(othersLine)
	case slices.Contains(paidWork, step.Action) && !isPaid(step.Args):
		return fault.Refused(wouldRoll)
	default:
		return nil
	}
}

func decideBasket(d *rules.Decision) error {
	pilot, steps := d.Actor(), d.Intent().Steps
	if len(steps) == 0 || len(steps) > rules.MaxBasket {
		return fault.Invalid(basketSize, rules.MaxBasket, len(steps))
	}
	for i, step := range steps {
		if err := admit(pilot.ID, step); err != nil {
			return fault.Refused(basketLine, i+1, step.Action, fault.From(err).Message)
		}
	}
	before := pilot.Numbers[rules.Money]
	if err := d.TakeSteps(); err != nil {
		return err
	}
	if gain := pilot.Numbers[rules.Money] - before; gain > 0 {
		d.Fact(proceeds, gain)
	} else {
		d.Fact(outlay, -gain)
	}
	return nil
}

func basketOf(pilot *rules.Sheet) *rules.Basket {
	return &rules.Basket{
		Action: basket, FillTitle: fillTitle.With(), Join: joinDeals,
		Admit: func(step rules.Intent) error { return admit(pilot.ID, step) },
		Fill:  func(st *rules.State) []rules.Intent { return affordableRepairs(st, st.Sheet(pilot.ID)) },
	}
}

// joinDeals makes one deal of two in a row, which a haggled price then covers whole.
func joinDeals(first, next rules.Intent) (rules.Intent, bool) {
	same := func(arg rules.Word) bool { return first.Args[arg].Equal(next.Args[arg]) }
	qty := max(first.Args[rules.Qty].Number(), 1) + max(next.Args[rules.Qty].Number(), 1)
	if (first.Action != buy && first.Action != sell) || next.Action != first.Action || next.Actor != first.Actor || qty > maxDeal ||
		!same(traderKind) || !same(rules.ItemSource) || !same(rules.ForceParam.Name) {
		return first, false
	}
	first.Args = first.Args.With(rules.Qty, rules.NumberValue(qty))
	return first, true
}

// affordableRepairs has a line for each part that the money reaches, so that any of them can be taken out again.
// A frame's slots go by their parameter, since there can be more of them than a basket has lines.
func affordableRepairs(st *rules.State, pilot *rules.Sheet) (steps []rules.Intent) {
	damage := work(damageOf(st, bodyOf(st, pilot)))
	within := damage.within(pilot.Numbers[rules.Money])
	var names []rules.Word
	for _, p := range within {
		if name, _ := p.name.Cut(); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	for _, name := range names {
		args := rules.Values{partsWord: rules.WordValue(name), paid: rules.FlagValue(true)}
		if some := within.of(name).points(); some < damage.of(name).points() {
			args[points] = rules.NumberValue(some)
		}
		steps = append(steps, intent(pilot, repair, args))
	}
	return steps
}
