package pilot

import (
	"letopis/internal/fault"
	"letopis/internal/text"
	"letopis/rules"
)

const (
	percentPerSuccess = 2
	maxPercent        = 25
)

var (
	haggle = words.Word("haggle", "Haggle", "Торг", "торговаться")
	// haggled is an open roll on the pilot, which binds the next deal in an item with a trader.
	haggled  = words.Word("haggled", "Haggled price", "Цена после торга")
	opposing = words.Word("opposing", "The trader's roll", "Бросок торговца")
	even     = words.Word("even", "Even", "При своих")

	haggleAction = rules.Action{
		Name: haggle,
		Help: text.T("Roll Trade against a trader. The result, good or bad, binds the next deal in that item.",
			"Бросить Торговлю против торговца. Итог, удачный или нет, действует на следующую сделку с этим предметом."),
		Example: text.T("Ivan: haggle Depot Laser", "Иван: торг Склад Лазер"),
		Rolls:   true,
		Params:  rules.Params{traderParam, itemOperand(nil, "what to buy or sell", "что купить или продать")},
		Overt:   []rules.Word{percent},
		Decide:  decideHaggle,
	}

	alreadyHaggled = words.Phrase("already-haggled",
		`{1} has already haggled with {2} over "{3}" (entry {4}); that stands until the deal is made or a new visit begins`,
		"{1}: торг за «{3}» ({2}) уже был в записи {4}; он действует до сделки или до нового визита")
	tooManyHaggles = words.Phrase("too-many-haggles",
		"{1} already has {2} haggled prices, which is the limit; make a deal first", "{1}: цен после торга уже {2}, больше нельзя; сначала заключите сделку")
	priceOfOne = text.Say("{1} for one", "{1} за штуку")
)

// haggleOver finds the roll that binds a deal. Without one its zero percent is the list price.
func haggleOver(pilot, trader *rules.Sheet, item string) (rules.Mark, bool) {
	return pilot.Marks.Where(func(m rules.Mark) bool { return m.Other == trader.ID }).Where(about(item)).Latest(haggled)
}

func decideHaggle(d *rules.Decision) error {
	pilot := d.Actor()
	trader, err := counter(d)
	if err != nil {
		return err
	}
	_, item, err := d.Locate(rules.ItemSource, trader, pilot, body(d, pilot))
	if err != nil {
		return err
	}
	if _, err := listPrice(trader, item); err != nil {
		return err
	}
	old, standing := haggleOver(pilot, trader, item.Name)
	if err := d.Require(!standing, alreadyHaggled, pilot, trader, item.Name, old.ID.Entry); err != nil {
		return err
	}
	// Past the limit the oldest would close, and a bad price could be rolled again.
	if open := len(pilot.Marks.Of(haggled)); !standing && open >= rules.MaxOpenRolls {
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
	d.Unmark(pilot, old)
	d.Mark(pilot, rules.Mark{
		Kind: haggled, Class: rules.OpenRoll, Name: item.Name, Other: trader.ID, Lasting: true, Until: rules.Expiry{Visit: true},
		Overt: true, Traits: rules.Values{percent: rules.NumberValue(gain)},
	})
	return nil
}

func haggleOffers(st *rules.State, pilot *rules.Sheet, m rules.Mark) (all []rules.Offer) {
	trader := st.Sheet(m.Other)
	if trader == nil {
		return nil
	}
	if trader.Blank { // its stock and its prices are unknown
		item, held := pilot.ItemNamed(m.Name)
		if held {
			all = append(all, rules.Offer{Intent: dealIntent(sell, pilot, trader, item)})
		}
		return append(all, rules.Offer{Intent: dealIntent(buy, pilot, trader, rules.Item{Name: m.Name})})
	}
	for _, side := range []struct {
		action rules.Word
		holder *rules.Sheet
	}{{buy, trader}, {sell, pilot}} {
		if item, held := side.holder.ItemNamed(m.Name); held {
			if q, err := quote(side.action, pilot, trader, item, 1); err == nil {
				all = append(all, rules.Offer{Intent: dealIntent(side.action, pilot, trader, item), Note: new(priceOfOne.With(q.price))})
			}
		}
	}
	return all
}
