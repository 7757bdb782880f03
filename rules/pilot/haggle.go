package pilot

import (
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

const (
	percentPerSuccess = 2
	maxPercent        = 25
)

var (
	haggle = words.Word("haggle", "Haggle", "Торг", "торговаться")
	// haggled is an open roll on the pilot, which binds the next deal in an item with a trader.
	haggled = words.Word("haggled", "Haggled price", "Цена после торга")
	// haggleSpent is the memo that the roll becomes with that deal.
	haggleSpent = words.Word("haggle-spent", "Haggled already", "Торг уже был")
	opposing    = words.Word("opposing", "The trader's roll", "Бросок торговца")
	even        = words.Word("even", "Even", "При своих")

	haggleAction = rules.Action{
		Name:  haggle,
		Group: rules.Possessions,
		Help: text.T("Roll Trade against a trader, once a visit for an item. A good result binds the next deal in it, and a bad one every deal.",
			"Бросить Торговлю против торговца, раз за визит на предмет. Удачный итог действует на следующую сделку с ним, неудачный — на все."),
		Example: text.T("Ivan: haggle Depot Laser", "Иван: торг Склад Лазер"),
		Speech: rules.Verbs("haggle, bargain, negotiate",
			"торгуюсь, торгуется, поторговаться, поторгуюсь, сторговаться").
			Before(traderKind, "with, at", "с, со, у, на, в").
			Before(rules.ItemSource, "for, over, about, on", "за, о, об, по, на, насчет, по поводу").
			Aside("price, price of", "цена").
			With(rules.Sole, traderKind),
		Rolls: true,
		Params: rules.Params{
			traderParam,
			wareOperand(nil, func(f rules.Filling, mech *rules.Sheet) bool { return isOnSale(f, mech) || isActors(f, mech) }, "what to buy or sell", "что купить или продать"),
			mechPin,
		},
		Overt:  []rules.Word{percent},
		Decide: decideHaggle,
	}

	alreadyHaggled = words.Phrase("already-haggled",
		`{1} has already haggled with {2} over "{3}" (entry {4}); there is one try until a new visit begins`,
		"{1}: торг за «{3}» ({2}) уже был в записи {4}; до нового визита другой попытки нет")
	tooManyHaggles = words.Phrase("too-many-haggles",
		"{1} already has {2} haggled prices, which is the limit; use a good one in a deal, or wait for a new visit", "{1}: цен после торга уже {2}, больше нельзя; заключите сделку по удачной цене или дождитесь нового визита")
	priceOfOne = text.Say("{1} for one", "{1} за штуку")
)

// haggleOver finds the visit's haggle, whether it still binds a deal or is spent.
func haggleOver(pilot, trader *rules.Sheet, g goods) rules.Marks {
	return pilot.Marks.Where(func(m rules.Mark) bool {
		return (m.Kind == haggled || m.Kind == haggleSpent) && m.Other == trader.ID && g.concern(m)
	})
}

// spendHaggle lets a bad price stand, or a deal in one thing would clear the way for the rest.
func spendHaggle(d *rules.Decision, g goods, m rules.Mark) {
	if m.Traits[percent].Number() >= 0 {
		d.Mark(d.Actor(), g.label(rules.Mark{ID: m.ID, Kind: haggleSpent, Class: rules.Memo, Other: m.Other, Until: m.Until}))
	}
}

// haggledGoods finds what the line names, if it has a price and one of the two could sell it.
func haggledGoods(d *rules.Decision, trader *rules.Sheet) (goods, error) {
	holders := []*rules.Sheet{trader, d.Actor(), body(d, d.Actor())}
	switch mech, err := tradedMech(d, holders...); {
	case err != nil:
		return goods{}, err
	case mech != nil && !owns(d.State(), trader, mech) && !owns(d.State(), d.Actor(), mech):
		return goods{}, fault.Refused(notForSale, trader, mech)
	case mech != nil:
		_, err = chassisPrice(mech)
		return chassisOf(mech), err
	}
	_, item, err := d.Locate(rules.ItemSource, holders...)
	if err == nil {
		_, err = listPrice(d.State(), trader, item)
	}
	return goods{name: item.Name}, err
}

func decideHaggle(d *rules.Decision) error {
	pilot := d.Actor()
	trader, err := counter(d)
	if err != nil {
		return err
	}
	g, err := haggledGoods(d, trader)
	if err != nil {
		return err
	}
	earlier := haggleOver(pilot, trader, g)
	for _, m := range earlier {
		if err := d.Require(false, alreadyHaggled, pilot, trader, g.name, m.ID.Entry); err != nil {
			return err
		}
	}
	// Past the limit the oldest would close, and a bad price could be rolled again.
	if open := len(pilot.Marks.Of(haggled)); !earlier.Has(haggled) && open >= rules.MaxOpenRolls {
		return fault.Refused(tooManyHaggles, pilot, open)
	}
	ours := margin(test(d, trade, nil))
	theirs := margin(rollUnder(d, opposing, trader, skillOf(d.State(), trader, trade)))
	gain := max(min((ours-theirs)*percentPerSuccess, maxPercent), -maxPercent)
	switch d.Fact(percent, gain); {
	case gain > 0:
		d.Result(rules.Success)
	case gain < 0:
		d.Result(rules.Failure)
	default:
		d.Result(even)
	}
	d.Unmark(pilot, earlier...)
	d.Mark(pilot, g.label(rules.Mark{
		Kind: haggled, Class: rules.OpenRoll, Other: trader.ID, Lasting: true, Until: rules.Expiry{Visit: true},
		Overt: true, Traits: rules.Values{percent: rules.NumberValue(gain)},
	}))
	return nil
}

func haggleOffers(st *rules.State, pilot *rules.Sheet, m rules.Mark) (all []rules.Offer) {
	trader := st.Sheet(m.Other)
	if trader == nil {
		return nil
	}
	if mech := st.Sheet(m.Traits[mechKind].ID()); mech != nil {
		return haggledMechOffers(st, pilot, trader, mech)
	}
	if trader.Blank { // its stock and its prices are unknown
		item, held := pilot.ItemNamed(m.Name)
		if held {
			all = append(all, rules.Offer{Intent: dealIntent(sell, pilot, trader, item)})
		}
		return append(all, rules.Offer{Intent: dealIntent(buy, pilot, trader, rules.Item{Name: m.Name})})
	}
	for _, way := range []struct {
		side
		holder *rules.Sheet
	}{{buying, trader}, {selling, pilot}} {
		if item, held := way.holder.ItemNamed(m.Name); held {
			if q, err := way.quote(st, pilot, trader, item, 1); err == nil {
				all = append(all, rules.Offer{Intent: dealIntent(way.action, pilot, trader, item), Note: new(priceOfOne.With(q.price())), Unsure: true})
			}
		}
	}
	return all
}

func haggledMechOffers(st *rules.State, pilot, trader, mech *rules.Sheet) []rules.Offer {
	way := buying
	if owns(st, pilot, mech) {
		way = selling
	}
	t, err := way.quoteMech(st, pilot, trader, mech)
	offers := way.mechOffers(st, pilot, trader, mech, t)
	if err != nil || offers == nil {
		return nil
	}
	offers[0].Unsure = true
	return offers[:1]
}
