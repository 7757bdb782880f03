package rules

import (
	"cmp"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// What a sheet can do with its items, in any game.
var (
	Consume = words.Word("consume", "Consume", "Использовать", "израсходовать", "употребить")
	Stow    = words.Word("stow", "Stow", "Убрать")
	Equip   = words.Word("equip", "Equip", "Достать", "надеть", "экипировать")
	Drop    = words.Word("drop", "Drop", "Выбросить")
	Reload  = words.Word("reload", "Reload", "Перезарядить", "перезарядка")

	Handlings = []Word{Consume, Reload, Stow, Equip, Drop}
)

// Handling is one of those, as it is put to [Kind.Handling].
type Handling struct {
	Action Word
	Item   Item
	// Target is the sheet that a consumed item works on.
	Target *Sheet
}

// MaxCharges is the most that one thing can hold.
const MaxCharges = 1_000_000

// Charges are the uses that a stack's things hold. The zero Charges never run out.
type Charges struct {
	// Each is what one thing holds when it is full.
	Each int64 `json:"each"`
	// Spent counts for the whole stack, whose things are emptied one after another.
	Spent int64 `json:"spent,omitempty"`
	// With is the item of which a reload takes one. Free means that a reload takes nothing.
	With string `json:"with,omitempty"`
	Free bool   `json:"free,omitempty"`
}

// HasCharges reports whether uses of the item are counted.
func (i Item) HasCharges() bool { return i.Charges.Each > 0 }

// FullCharges is what the whole stack holds when none is spent.
func (i Item) FullCharges() int64 { return i.Qty * i.Charges.Each }

// ChargesLeft counts for the whole stack.
func (i Item) ChargesLeft() int64 { return max(i.FullCharges()-i.Charges.Spent, 0) }

// IsEmpty reports that the item had charges, and has none left.
func (i Item) IsEmpty() bool { return i.HasCharges() && i.ChargesLeft() == 0 }

// Restores reports whether consuming the item adds to a number, and does not take from it.
func (i Item) Restores(key Word) bool {
	return i.OnUse.Has(key) && !strings.HasPrefix(text.PlainMinus(i.OnUse[key].Text()), "-")
}

// Worn is what the item does to its holder now, which is nothing while it is stowed.
func (i *Item) Worn() Rule {
	if i.Stowed {
		return Rule{}
	}
	return i.Rule
}

var (
	isStowed  = words.Phrase("is-stowed", `{1} has "{2}" stowed, and must equip it first`, "{1}: предмет «{2}» убран, сначала его нужно достать")
	noCharges = words.Phrase("no-charges", `{1}: "{2}" has no charges left`, "{1}: у предмета «{2}» кончились заряды")
)

// RequireAtHand refuses to use an item that is stowed.
func (d *Decision) RequireAtHand(holder *Sheet, item Item) error {
	return d.Require(!item.Stowed, isStowed, holder, item.Name)
}

// Discharge is for the item that an attack is made with: it must be at hand, and spends a charge if it
// has them. It may refuse, so it comes before the dice. The zero Item passes.
func (d *Decision) Discharge(holder *Sheet, item Item) error {
	return cmp.Or(d.RequireAtHand(holder, item), d.SpendCharge(holder, item))
}

// SpendCharge runs up no debt for a use that the GM forced.
func (d *Decision) SpendCharge(holder *Sheet, item Item) error {
	d.AddCharges(holder, item, -min(item.ChargesLeft(), 1))
	return d.Require(!item.IsEmpty(), noCharges, holder, item.Name)
}

// AddCharges changes what is left in a stack.
func (d *Decision) AddCharges(holder *Sheet, item Item, delta int64) {
	if delta != 0 {
		d.Emit(Effect{Op: OpCharges, Sheet: holder.ID, ID: item.ID, N: delta})
	}
}

// SetStowed puts a stack away or takes it out.
func (d *Decision) SetStowed(holder *Sheet, item Item, stowed bool) {
	if item.Stowed != stowed {
		d.Emit(Effect{Op: OpStow, Sheet: holder.ID, ID: item.ID, N: FlagValue(stowed).Number()})
	}
}

var (
	isFull   = words.Phrase("is-full", `{1}: "{2}" has no spent charges to reload`, "{1}: у предмета «{2}» нет потраченных зарядов")
	noRefill = words.Phrase("no-refill",
		`"{1}" has nothing to be reloaded with; the GM can refill it, or give it reload-with= or free-reload`,
		"предмет «{1}» нечем перезарядить; мастер может пополнить заряды либо задать ему «боеприпас=» или «даровая-перезарядка»").
		InForms("“{1}” has nothing to be reloaded with; the GM can refill it, or say what reloads it",
			"предмет «{1}» нечем перезарядить; мастер может пополнить заряды или указать боеприпас")
	noAmmo = words.Phrase("no-ammo", `{1} has no "{3}" to reload "{2}" with`, "{1}: чтобы перезарядить «{2}», нужен предмет «{3}»")
)

// Refill reloads one thing of a stack. What that takes comes from its holder, or else from the actor.
func (d *Decision) Refill(holder *Sheet, item Item) error {
	if item.Charges.Spent == 0 {
		return fault.Refused(isFull, holder, item.Name)
	}
	d.AddCharges(holder, item, item.usedAmong(1))
	if item.Charges.Free || item.Charges.With == "" {
		return d.Require(item.Charges.Free, noRefill, item.Name)
	}
	for _, s := range []*Sheet{holder, d.Actor()} {
		if ammo, held := s.ItemNamed(item.Charges.With); held && ammo.ID != item.ID && !ammo.Bound.Flag() && d.registry.Loose(s, ammo) > 0 {
			d.Discard(s, ammo, 1)
			return nil
		}
	}
	return d.Require(false, noAmmo, holder, item.Name, item.Charges.With)
}

// Reserved refuses what the rules allow only a GM to send, because a player would gain by it unfairly.
func (r *Registry) Reserved(st *State, in Intent) error {
	r = r.For(st)
	for i := range r.games {
		if reserved := r.games[i].Reserved; reserved != nil {
			if err := reserved(r, st, in); err != nil {
				return err
			}
		}
	}
	return nil
}
