package rules

import (
	"math/big"

	"letopis/internal/base/fault"
)

// AnyHolder is the Holder of an item argument that the action finds with [Decision.Locate].
const AnyHolder Word = "*"

// Price is the item field that holds the list price of one, in the games that have trade.
const Price Word = "price"

var (
	cannotAfford = words.Phrase("cannot-afford",
		"{1} has {2} and cannot pay {3}: {4} short", "{1}: денег {2}, а заплатить нужно {3}; не хватает {4}")
	purseFull = words.Phrase("purse-full",
		"{1} has {2} and cannot take {3} more: the limit is {4}", "{1}: денег уже {2}, ещё {3} не поместится; предел — {4}")
	toItself = words.Phrase("to-itself", "{1} is on both sides of this; name another sheet", "{1} здесь с обеих сторон; укажите другую анкету")
	tooFew   = words.Phrase("too-few", `{1} has only {3} of "{2}", not {4}`, "{1}: предметов «{2}» всего {3}, а нужно {4}")
	isFitted = words.Phrase("is-fitted",
		`{1}: "{2}" is mounted or installed ({3} of {4}); take it off first`, "{1}: предмет «{2}» установлен ({3} из {4}); сначала снимите его")
	stackFull = words.Phrase("stack-full",
		`{1} has {3} of "{2}" and cannot take {4} more: the limit is {5}`, "{1}: предметов «{2}» уже {3}, ещё {4} не поместится; предел — {5}")
	secretStack = words.Phrase("secret-stack",
		`{1} has a secret "{2}", which these would vanish into; unveil it first`, "{1}: есть тайный предмет «{2}», и эти слились бы с ним; сначала рассекретьте его")
	holdFull = words.Phrase("hold-full", "{1} already has {2} different items, which is the limit", "{1}: разных предметов уже {2}, больше нельзя")
)

// Purse returns a sheet's money. It is not counted for a sheet that can pay any sum.
func (r *Registry) Purse(s *Sheet) (money int64, counted bool) {
	money, stored := s.Numbers[Money]
	return money, stored || !r.Kind(s.Kind).Bottomless
}

// Loose counts the things in a stack that can change hands.
func (r *Registry) Loose(s *Sheet, item Item) int64 {
	if fitted := r.Kind(s.Kind).Fitted; fitted != nil {
		return max(item.Qty-fitted(s, item), 0)
	}
	return item.Qty
}

// IsLoose is the [ItemFilter] of stacks that have something to hand over.
func IsLoose(r *Registry, _ *State, holder *Sheet, item Item) bool { return r.Loose(holder, item) > 0 }

// IsFitted is the [ItemFilter] of stacks that have something mounted or installed.
func IsFitted(r *Registry, _ *State, holder *Sheet, item Item) bool {
	return r.Loose(holder, item) < item.Qty
}

// Pay moves a sum, whole or not at all. A nil sheet is the world outside the campaign.
func (d *Decision) Pay(from, to *Sheet, sum int64) error {
	if from != nil && to != nil && from.ID == to.ID {
		return fault.Refused(toItself, from)
	}
	if err := d.changePurse(from, -sum); err != nil {
		return err
	}
	return d.changePurse(to, sum)
}

func (d *Decision) changePurse(s *Sheet, delta int64) error {
	if s == nil {
		return nil
	}
	s = d.Find(s.ID)
	money, counted := d.registry.Purse(s)
	switch low, high := d.registry.Range(s, Money); {
	case !counted:
	case money+delta < low:
		return fault.Refused(cannotAfford, s, money, -delta, low-money-delta)
	case money+delta > high:
		return fault.Refused(purseFull, s, money, delta, high)
	default:
		d.Add(s, Money, delta)
	}
	return nil
}

// CanHandOver gives the refusal that [Decision.HandOver] would give for the numbers
// or for the receiver, so that a rule can ask before it rolls.
func (d *Decision) CanHandOver(from, to *Sheet, item Item, qty int64) error {
	if err := d.checkAmounts(from, to, item, qty); err != nil || d.Kind(to).Check == nil {
		return err
	}
	arriving, receiver := d.arriving(to, item, qty), *to
	receiver.Items = put(to.Items, arriving, func(held Item) bool { return held.Name == arriving.Name })
	return d.Kind(to).Check(d, &receiver)
}

// arriving is the receiver's stack as a hand-over leaves it. A new one has no id yet.
func (d *Decision) arriving(to *Sheet, item Item, qty int64) Item {
	item = d.parted(item, qty, to)
	if stack, held := to.ItemNamed(item.Name); held {
		// A trader's price is its own, whatever it takes in.
		if ours, theirs := stack.Traits[Price], item.Traits[Price]; !ours.IsZero() && !theirs.IsZero() && !d.Kind(to).Bottomless {
			stack.Traits = stack.Traits.With(Price, NumberValue(meanPrice(ours.Number(), stack.Qty, theirs.Number(), qty)))
		}
		return stack.joinedBy(item)
	}
	item.ID, item.Traits = ID{}, d.registry.portable(item.Traits)
	return item
}

// meanPrice rounds down, so that two stacks are worth no more for being joined.
func meanPrice(price, qty, otherPrice, otherQty int64) int64 {
	rise := new(big.Int).Mul(big.NewInt(otherPrice-price), big.NewInt(otherQty))
	return price + rise.Div(rise, big.NewInt(qty+otherQty)).Int64()
}

func (d *Decision) checkAmounts(from, to *Sheet, item Item, qty int64) error {
	switch loose := d.registry.Loose(from, item); {
	case from.ID == to.ID:
		return fault.Refused(toItself, from)
	case qty > item.Qty:
		return fault.Refused(tooFew, from, item.Name, item.Qty, qty)
	case qty > loose:
		return fault.Refused(isFitted, from, item.Name, item.Qty-loose, item.Qty)
	}
	switch stack, held := to.ItemNamed(item.Name); {
	case held && stack.Secret && !item.Secret:
		return fault.Refused(secretStack, to, stack.Name)
	case held && stack.Qty+qty > MaxNumber:
		return fault.Refused(stackFull, to, stack.Name, stack.Qty, qty, MaxNumber)
	case !held && len(to.Items) >= MaxItems:
		return fault.Refused(holdFull, to, len(to.Items))
	default:
		return d.requireFreeToGo(from, to, item)
	}
}

// HandOver moves things from a stack, all of them or none. They join the
// receiver's stack of that name, if it has one, and take its traits, but for
// the [Price], which becomes their mean.
func (d *Decision) HandOver(from, to *Sheet, item Item, qty int64) error {
	from, to = d.Find(from.ID), d.Find(to.ID)
	if err := d.checkAmounts(from, to, item, qty); err != nil {
		return err
	}
	d.takeOut(from, item, qty, d.parted(item, qty, to).Charges.Spent)
	if stack := d.arriving(to, item, qty); stack.ID.IsZero() {
		stack.ID = d.NewID()
		d.PutItem(to, stack)
	} else {
		held, _ := to.ItemNamed(item.Name)
		if !held.Traits[Price].Equal(stack.Traits[Price]) {
			repriced := stack
			repriced.Charges, repriced.About = held.Charges, held.About
			d.PutItem(to, repriced)
		}
		d.takeIn(to, held, stack)
	}
	for _, s := range []*Sheet{from, to} {
		if check := d.Kind(s).Check; check != nil {
			if err := check(d, s); err != nil {
				return err
			}
		}
	}
	return nil
}

// portable asks every kind, since a trader's stack may have any kind's fields.
func (r *Registry) portable(traits Values) Values {
	for _, kind := range r.kinds {
		for _, field := range kind.ItemFields {
			if field.Local && traits.Has(field.Name) {
				traits = traits.Without(field.Name)
			}
		}
	}
	return traits
}

// Locate finds the first of some sheets that holds the item an argument names,
// and pins the item in its holder's spelling. Any but the first sheet may be nil.
func (d *Decision) Locate(name Word, holders ...*Sheet) (*Sheet, Item, error) {
	var names []string
	for _, s := range holders {
		if s == nil {
			continue
		}
		if item, held := s.Item(d.Arg(name)); held {
			if !d.revising {
				d.intent.Args = d.intent.Args.With(name, ItemValue(item))
			}
			return s, item, nil
		}
		for _, item := range s.Items {
			names = append(names, item.Name)
		}
	}
	typed := d.Arg(name).ItemName()
	return nil, Item{}, fault.Suggesting(fault.Refused(notHeld, holders[0], typed), typed, names)
}
