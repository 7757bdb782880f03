package table

import (
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	badCharges = words.Phrase("bad-charges", `"{1}" holds 0 to {2} charges, and cannot have {3}`, "у предмета «{1}» может быть от 0 до {2} зарядов, а не {3}")
	noReloads  = words.Phrase("no-reloads", `"{1}" has no charges, so it is never reloaded`, "у предмета «{1}» нет зарядов, перезаряжать нечего")
)

// useParams has on-use for the holder's tracks and counters, and for every kind's, since an item may be used on another sheet.
func useParams(r *rules.Registry, st *rules.State, in rules.Intent) rules.Params {
	params, seen := append(rules.Params{}, rules.UseFields...), paramSet{}
	add := func(fields rules.Params) {
		for i := range fields {
			if field := &fields[i]; (field.Track || field.Name == rules.Money) && !seen[field.Name] {
				seen[field.Name] = true
				params = append(params, rules.Param{Name: rules.OnUse.Dot(field.Name), Type: rules.DiceTerms, Help: onUseHelp, Form: onUseKey})
			}
		}
	}
	add(fieldsOf(r, st, in))
	for _, kind := range r.Kinds() {
		add(kind.Fields)
	}
	return params
}

var onUseHelp = text.T("added when it is consumed: a number, or dice", "прибавляется при использовании: число или кубики")

// onUseKey asks only for what a sheet in play has.
var onUseKey = &rules.Form{Asked: func(f rules.Filling, key rules.Word) bool {
	_, field := key.Cut()
	for _, kind := range kindsMeant(f) {
		if _, declared := kind.Fields.Find(field); declared {
			return true
		}
	}
	_, own := f.Registry.Fields(f.Actor).Find(field)
	return own
}}

// withUse lays the intent's use fields over a stack's own. The stack has the quantity that it will be left with.
func withUse(d *rules.Decision, stack rules.Item, params rules.Params) (rules.Item, error) {
	for _, p := range params {
		switch first, key := p.Name.Cut(); {
		case first != rules.OnUse || !d.Has(p.Name):
		case d.Arg(p.Name).IsZero() || d.Arg(p.Name).Text() == "0":
			stack.OnUse = stack.OnUse.Without(key)
		default:
			stack.OnUse = stack.OnUse.With(key, d.Arg(p.Name))
		}
	}
	if len(stack.OnUse) == 0 {
		stack.OnUse = nil // as it reads back from an entry
	}
	if d.Has(rules.StowedField.Name) {
		stack.Stowed = d.Arg(rules.StowedField.Name).Flag()
	}
	if d.Has(rules.BoundField.Name) {
		stack.Bound = d.Arg(rules.BoundField.Name)
	}
	var err error
	stack.Charges, err = wantedCharges(d, stack)
	return stack, err
}

func wantedCharges(d *rules.Decision, stack rules.Item) (rules.Charges, error) {
	key, each := rules.ChargesField.Name, d.Arg(rules.MaxChargesField.Name).Number()
	set, left := d.Arg(key), stack.ChargesLeft()+d.Arg(rules.Delta(key)).Number()
	switch {
	case d.Has(key) && d.Has(rules.Delta(key)):
		return rules.Charges{}, fault.Invalid(setAndChanged, text.Typed(key))
	case d.Has(key) && set.IsZero():
		return rules.Charges{}, nil
	case d.Has(key):
		left = set.Number() * stack.Qty
		if each == 0 {
			each = max(stack.Charges.Each, set.Number(), 1)
		}
	case each == 0:
		each = stack.Charges.Each
	case !stack.HasCharges():
		left = each * stack.Qty
	case !mentions(d, key):
		left = min(left, each*stack.Qty)
	}
	charges := stack.Charges
	if d.Has(rules.ReloadWithField.Name) {
		charges.With = d.Arg(rules.ReloadWithField.Name).Text()
	}
	if d.Has(rules.FreeReloadField.Name) {
		charges.Free = d.Arg(rules.FreeReloadField.Name).Flag()
	}
	charges.Each, charges.Spent = each, each*stack.Qty-left
	switch {
	case each == 0 && charges != rules.Charges{}:
		return charges, fault.Refused(noReloads, stack.Name)
	case left < 0 || charges.Spent < 0:
		return charges, fault.Refused(badCharges, stack.Name, each*stack.Qty, left)
	default:
		return charges, nil
	}
}

// whenFull keeps what one holder has left out of an item's definition, so that the next one made is full.
func whenFull(def rules.Definition, stack rules.Item) rules.Definition {
	if def.Args.Has(rules.ChargesField.Name) || def.Args.Has(rules.MaxChargesField.Name) {
		def.Args = def.Args.Without(rules.MaxChargesField.Name).Without(rules.ChargesField.Name)
		if stack.HasCharges() {
			def.Args = def.Args.With(rules.ChargesField.Name, rules.NumberValue(stack.Charges.Each))
		}
	}
	if !def.Args.Has(rules.ChargesField.Name) && (def.Args.Has(rules.ReloadWithField.Name) || def.Args.Has(rules.FreeReloadField.Name)) {
		def.Args = def.Args.Without(rules.ReloadWithField.Name).Without(rules.FreeReloadField.Name)
	}
	return def
}
