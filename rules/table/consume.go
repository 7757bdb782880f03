package table

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"letopis/internal/base/dice"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	targetWord = words.Word("target", "Target", "Цель")

	consumeAction = rules.Action{
		Name:  rules.Consume,
		Group: rules.Possessions,
		Title: text.T("Use an item up", "Использовать предмет"),
		Help: text.T("Use up an item, or one of its charges, for what its on-use gives.",
			"Израсходовать предмет или один его заряд и получить его эффект."),
		Example: text.T("Jazz: consume Laser Grimlock", "Джаз: использовать Лазер Гримлок"),
		Speech: rules.Verbs("consume, use, drink, drank, eat, ate, apply",
			"использует, использую, расходует, выпивать, выпить, выпью, пью, пьет, съедать, съесть, применять").
			Before(targetWord, "on, to, for", "на, для"),
		// It takes no mod=, which would be a player's own addition to their healing.
		Params: rules.Params{
			heldItem(isConsumable, "what to use up", "что израсходовать"),
			{
				Name: targetWord, Type: rules.SheetRef, Operand: true, Help: text.T("whom it is used on; by default oneself", "на ком применить; по умолчанию на себе"),
				Form: &rules.Form{Sheets: rules.Nearby, Title: text.T("On whom", "На ком"), Unset: text.T("Oneself", "На себе")},
			},
			rules.DiceParam,
		},
		Decide: consume,
	}

	notForUse = words.Phrase("not-for-use",
		`"{1}" does nothing when it is used; the GM can give it on-use.KEY=, and drop just throws it away`,
		"предмет «{1}» ничего не даёт; мастер может задать ему «эффект.КЛЮЧ=», а убрать его из анкеты можно действием «выбросить»").
		InForms("“{1}” does nothing when it is used", "предмет «{1}» при использовании ничего не даёт")
	noUseFor  = words.Phrase("no-use-for", `"{2}" would do nothing for {1}: it changes {3}`, "{1}: предмет «{2}» ничего не даст, он меняет другое ({3})")
	cannotPay = words.Phrase("cannot-pay-use",
		`{1} has {4} of {3}, and using "{2}" takes {5}`, "{1}: на предмет «{2}» нужно {5} ({3}), а есть {4}")
)

func isConsumable(_ *rules.Registry, _ *rules.State, _ *rules.Sheet, item rules.Item) bool {
	return item.OnUse != nil
}

// dose is what an item adds to one number.
type dose struct {
	key   rules.Word
	terms []dice.Term
}

func dosesOf(item rules.Item) (doses []dose) {
	for _, key := range slices.Sorted(maps.Keys(item.OnUse)) {
		if terms, err := dice.Parse(item.OnUse[key].Text()); err == nil { // the grammar has let no other through
			doses = append(doses, dose{key, terms})
		}
	}
	return doses
}

// dosesFor leaves out what was written for other kinds of sheet.
func dosesFor(r *rules.Registry, s *rules.Sheet, item rules.Item) []dose {
	fields := r.Fields(s)
	return slices.DeleteFunc(dosesOf(item), func(o dose) bool { return !canChangePerRound(fields, s, o.key) })
}

// bounds are the least and the most that the dice could give.
func (o dose) bounds() (least, most int64) {
	for _, t := range o.terms {
		counted := int64(cmp.Or(max(t.Keep, -t.Keep), t.Count))
		low, high := t.Constant+counted, t.Constant+counted*int64(t.Sides)
		if t.Minus {
			low, high = -high, -low
		}
		least, most = least+low, most+high
	}
	return least, most
}

// isHarmful goes by the dose's middle, so that 1d6-2 is still a cure.
func (o dose) isHarmful(kind *rules.Kind) bool {
	least, most := o.bounds()
	return kind.Harms(o.key, least+most)
}

func (o dose) amount(d *rules.Decision, target *rules.Sheet) (total int64) {
	rolls, constants := rollsOf(o.terms, rules.OnUse.Dot(d.Kind(target).Fields.FirstID(o.key)), d.Intent().Actor)
	if total = constants.Sum(); rolls != nil {
		total = rollAll(d, rolls, constants)
	}
	// The dice never turn a gain into a loss, or a loss into a gain.
	if least, most := o.bounds(); least+most < 0 {
		return min(total, 0)
	}
	return max(total, 0)
}

func consume(d *rules.Decision) error {
	s, target := d.Actor(), cmp.Or(d.Sheet(targetWord), d.Actor())
	item, _ := d.Item(rules.ItemSource)
	doses := dosesFor(d.Registry(), target, item)
	switch {
	case item.OnUse == nil:
		return fault.Refused(notForUse, item.Name)
	case len(doses) == 0 && !target.Blank:
		return fault.Refused(noUseFor, target, item.Name, slices.Sorted(maps.Keys(item.OnUse)))
	}
	h := rules.Handling{Action: rules.Consume, Item: item, Target: target}
	if err := cmp.Or(d.RequireSameScene(s, target), handle(d, h), receive(d, h), requirePrice(d, target, item, doses), useUp(d, item)); err != nil {
		return err
	}
	for _, o := range doses {
		setNumber(d, target, o.key, target.Numbers[o.key]+o.amount(d, target))
	}
	return nil
}

func receive(d *rules.Decision, h rules.Handling) error {
	if treated := d.Kind(h.Target).Treated; treated != nil {
		return treated(d, h.Target, h.Item)
	}
	return nil
}

func useUp(d *rules.Decision, item rules.Item) error {
	if item.HasCharges() {
		return d.SpendCharge(d.Actor(), item)
	}
	d.Discard(d.Actor(), item, 1)
	return requireLoose(d, item, 1)
}

// requirePrice keeps a number that stops at its edge from forgiving the price of what the same item gives.
func requirePrice(d *rules.Decision, s *rules.Sheet, item rules.Item, doses []dose) error {
	gives := slices.ContainsFunc(doses, func(o dose) bool { return !o.isHarmful(d.Kind(s)) })
	for _, o := range doses {
		low, _ := d.Registry().Range(s, o.key)
		least, _ := o.bounds()
		if gives && least < 0 && o.isHarmful(d.Kind(s)) {
			if err := d.Require(s.Numbers[o.key]+least >= low, cannotPay, s, item.Name, o.key, s.Numbers[o.key], -least); err != nil {
				return err
			}
		}
	}
	return nil
}

// rollsOf parts an expression into its dice and its numbers.
func rollsOf(terms []dice.Term, name rules.Word, sheet rules.ID) (rolls []rules.Roll, constants rules.Modifiers) {
	for _, t := range terms {
		if t.Count > 0 {
			// Numbered among the dice only, so an amendment that adds a number keeps every face.
			rolls = append(rolls, rules.Roll{
				Name: name.Dot(rules.Word(strconv.Itoa(len(rolls) + 1))), Label: t.Label, Sheet: sheet,
				Count: t.Count, Sides: t.Sides, Keep: t.Keep, Minus: t.Minus, Summand: true,
			})
			continue
		}
		if t.Minus {
			t.Constant = -t.Constant
		}
		constants = append(constants, rules.Modifier{Source: rules.Constant, Name: t.Label, Value: t.Constant})
	}
	return rolls, constants
}

// rollAll adds the numbers to the last roll.
func rollAll(d *rules.Decision, rolls []rules.Roll, constants rules.Modifiers) (total int64) {
	rolls[len(rolls)-1].Modifiers = constants
	for _, r := range rolls {
		total += d.Roll(r).Total()
	}
	return total
}
