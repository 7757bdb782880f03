package rules

import (
	"cmp"
	"maps"
)

var (
	isBound = words.Phrase("is-bound", `{1} cannot part with "{2}"`, "{1}: с предметом «{2}» нельзя расстаться")
	unlike  = words.Phrase("unlike-stacks",
		`{1} has a "{2}" too, with other charges or another use, so the two cannot join one stack`,
		"{1}: предмет «{2}» уже есть, но с другими зарядами или действием, поэтому сложить их вместе нельзя")
)

// Discard takes things out of a stack, the used ones first.
func (d *Decision) Discard(holder *Sheet, item Item, qty int64) {
	d.takeOut(holder, item, qty, item.usedAmong(qty))
}

// usedAmong is how many of the spent charges go with some things, if the used ones go first.
func (i Item) usedAmong(qty int64) int64 { return min(i.Charges.Spent, qty*i.Charges.Each) }

func (d *Decision) takeOut(holder *Sheet, item Item, qty, spent int64) {
	if qty < item.Qty {
		d.AddCharges(holder, item, spent)
	}
	d.AddQty(holder, item, -qty)
}

// parted is what leaves a stack for another sheet. The used things go first, but a trader gets the
// full ones first: buying one and selling it back would otherwise be a reload for nothing.
func (d *Decision) parted(item Item, qty int64, to *Sheet) Item {
	spent := item.usedAmong(qty)
	if d.Kind(to).Bottomless {
		spent, item.Stowed = item.Charges.Spent-item.usedAmong(item.Qty-qty), false
	}
	item.Qty, item.Charges.Spent = qty, spent
	return item
}

// joinedBy is the stack with more things in it. It keeps its own traits, and gains no charge that they lack.
func (i Item) joinedBy(more Item) Item {
	if i.Qty += more.Qty; more.HasCharges() {
		i.Charges.Spent += max(more.Qty*i.Charges.Each-more.ChargesLeft(), 0)
	}
	i.About = Description{Text: cmp.Or(i.About.Text, more.About.Text), Note: cmp.Or(i.About.Note, more.About.Note)}
	return i
}

// takeIn gives a stack that a sheet holds the charges and the description of what it has become.
func (d *Decision) takeIn(holder *Sheet, held, joined Item) {
	d.AddQty(holder, held, joined.Qty-held.Qty)
	d.AddCharges(holder, held, held.Charges.Spent-joined.Charges.Spent)
	describe := func(part Word, was, now string) {
		if was != now {
			d.Emit(Effect{Op: OpDescribe, Sheet: holder.ID, ID: held.ID, Key: part, Value: TextValue(now)})
		}
	}
	describe(PublicText, held.About.Text, joined.About.Text)
	describe(GMNote, held.About.Note, joined.About.Note)
}

// requireFreeToGo keeps a bound item with its holder, and a weak medkit from becoming a strong one by joining its stack.
func (d *Decision) requireFreeToGo(from, to *Sheet, item Item) error {
	stack, held := to.ItemNamed(item.Name)
	ours, theirs := stack.Charges, item.Charges
	ours.Spent, theirs.Spent = 0, 0
	alike := ours == theirs && maps.EqualFunc(stack.OnUse, item.OnUse, Value.Equal)
	return cmp.Or(d.RequireUnbound(from, item), d.Require(!held || alike, unlike, to, stack.Name))
}

// RequireUnbound refuses to take a bound item from its holder, or out of its place there.
func (d *Decision) RequireUnbound(holder *Sheet, item Item) error {
	return d.Require(!item.Bound.Flag(), isBound, holder, item.Name)
}
