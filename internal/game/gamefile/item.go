package gamefile

import (
	"fmt"
	"slices"
	"strconv"

	"letopis/internal/base/formula"
	"letopis/internal/game/gamefile/spec"
	"letopis/rules"
)

// checkItem refuses a formula that a line gives an item, unless its holder has every name in it.
func (k *kind) checkItem(d *rules.Decision, _ *rules.Sheet) error {
	for _, key := range k.Items {
		if given := d.Arg(key.ID).Text(); given != "" && d.Intent().Action == rules.ItemSource {
			if _, err := k.ItemFormula(given); err != nil {
				return err
			}
		}
	}
	return nil
}

// itemKey is what an item has for a key: a formula, or else a number. The zero Item has the defaults.
func (s *sheet) itemKey(item rules.Item, name spec.KeyName) (*spec.Expr, int64, error) {
	k := s.kind
	key := k.ItemKey(name.Folded)
	switch trait := item.Traits[key.ID]; {
	case key.ID == rules.Qty:
		return nil, item.Qty, nil
	case key.ID == rules.ChargesField.Name && item.HasCharges():
		return nil, item.ChargesLeft(), nil
	case trait.Numbers() != nil:
		return nil, trait.Number(), nil
	case trait.Text() != "" && (slices.Contains(k.Items, key) || holdsDice(k, key)):
		e, err := s.itemFormula(trait.Text())
		return e, 0, err
	default:
		return key.Default, 0, nil
	}
}

// itemFormula parses each once, however often an action's formulas name it.
func (s *sheet) itemFormula(source string) (e *spec.Expr, err error) {
	if e = s.parsed[source]; e == nil {
		if e, err = s.kind.ItemFormula(source); s.parsed == nil {
			s.parsed = map[string]*spec.Expr{}
		}
		s.parsed[source] = e
	}
	return e, err
}

func holdsDice(k *spec.Kind, key *spec.ItemKey) bool {
	if k.Base == nil {
		return false
	}
	field, _ := k.Base.ItemFields.Find(key.ID)
	return field.Type == rules.DiceTerms
}

// changeItem makes one of an item's keys n, or adds n to it with a sign. It leaves alone an item that is gone.
func changeItem(d *rules.Decision, holder *sheet, item rules.Item, name spec.KeyName, sign, n int64) {
	if item.Qty == 0 {
		return
	}
	key := holder.kind.ItemKey(name.Folded)
	e, old, _ := holder.itemKey(item, name) // it was read before the dice
	fixed := e == nil
	if e != nil {
		old, fixed = e.Constant()
	}
	if sign != 0 {
		n = formula.Clamp(old + sign*n)
	}
	switch {
	case key.ID == rules.Qty && n < old:
		d.Discard(holder.Sheet, item, min(old-max(n, 0), d.Registry().Loose(holder.Sheet, item)))
	case key.ID == rules.Qty:
		d.AddQty(holder.Sheet, item, n-old)
	case key.ID == rules.ChargesField.Name:
		setCharges(d, holder.Sheet, item, old, max(n, 0))
	case !fixed && sign != 0:
		setTrait(d, holder.Sheet, item, key.ID, plus(e, n))
	case slices.Contains(holder.kind.Items, key) || holdsDice(holder.kind, key):
		setTrait(d, holder.Sheet, item, key.ID, rules.TextValue(strconv.FormatInt(n, 10)))
	default:
		if field, _ := holder.kind.Base.ItemFields.Find(key.ID); field.Type == rules.Number && !field.Many {
			setTrait(d, holder.Sheet, item, key.ID, rules.NumberValue(max(min(n, field.Max), field.Min)))
		}
	}
}

// setCharges starts counting them in an item that had only the default. A full item takes no more.
func setCharges(d *rules.Decision, holder *rules.Sheet, item rules.Item, old, n int64) {
	if !item.HasCharges() && n != old {
		item.Charges.Each = min(max(old, n), rules.MaxCharges)
		item.Charges.Spent = max(item.Charges.Each-n, 0)
		d.PutItem(holder, item)
		return
	}
	d.AddCharges(holder, item, min(n, item.FullCharges())-item.ChargesLeft())
}

func setTrait(d *rules.Decision, holder *rules.Sheet, item rules.Item, key rules.Word, v rules.Value) {
	if !item.Traits[key].Equal(v) {
		item.Traits = item.Traits.With(key, v)
		d.PutItem(holder, item)
	}
}

// plus adds to a formula's last number, so that it does not grow with each change.
func plus(e *spec.Expr, n int64) rules.Value {
	rest := e.Source
	switch root := e.Root; {
	case (root.Op == formula.Add || root.Op == formula.Subtract) && root.Args[1].Op == formula.Number && root.Args[1].Label == "" && root.Args[0].Label == "" && root.Args[0].Op <= formula.Divide:
		rest, n = root.Args[0].Text, formula.Clamp(n+root.Op.Of2(0, root.Args[1].Value))
	case root.Op == formula.Not || (root.Op > formula.Divide && root.Op < formula.Min):
		rest = "(" + rest + ")"
	}
	if n != 0 {
		rest += fmt.Sprintf("%+d", n)
	}
	if _, err := formula.Parse(rest); err != nil { // it has come to its limit
		rest = e.Source
	}
	return rules.TextValue(rest)
}
