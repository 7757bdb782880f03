package pilot

import (
	"cmp"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	// mechPin holds the mech that a deal's item turned out to name.
	mechPin = rules.Param{Name: mechKind, Type: rules.SheetRef, Kinds: []rules.Word{mechKind}, Pinned: true, Hidden: true}

	secretMech = words.Phrase("secret-mech",
		"{1} cannot deal in {2} while it is a secret sheet", "{1}: сделка невозможна, пока {2} — тайная анкета")
	mechGone    = words.Phrase("mech-gone", `the mech "{1}" is not in play at this point`, "меха «{1}» в этот момент нет в игре")
	notForSale  = words.Phrase("not-for-sale", "{1} does not sell {2}", "{1} не продаёт машину {2}")
	noMechPrice = words.Phrase("no-mech-price", "{1} has no list price; the GM gives one with price=", "у машины {1} нет номинала; мастер задаёт его полем «цена»").
			InForms("{1} has no list price; the GM can give it one", "у машины {1} нет номинала; задать его может мастер")
	onlyOneMech = words.Phrase("only-one-mech", "there is only one {1}, not {2}", "машина {1} всего одна, а указано {2}")
	lessDamage  = words.Phrase("less-damage", "{1}: {2} off for its damage", "{1}: скидка за повреждения — {2}")
	unloaded    = words.Phrase("unloaded", `{1} keeps {3} of "{2}", which were not mounted`, "{1} оставляет себе неустановленное: «{2}» × {3}")
)

// wareOperand is an item that may be a mech instead. Suits picks the mechs that a form offers.
func wareOperand(items rules.ItemFilter, suits func(rules.Filling, *rules.Sheet) bool, en, ru string) rules.Param {
	p := itemOperand(items, en, ru)
	p.Kinds, p.Form = []rules.Word{mechKind}, &rules.Form{Title: text.T("Item or mech", "Предмет или мех"), Sheets: suits}
	return p
}

func isOnSale(f rules.Filling, mech *rules.Sheet) bool {
	seller := ownerOf(f.State, mech)
	return seller != nil && seller.Kind == traderKind
}

func isActors(f rules.Filling, mech *rules.Sheet) bool {
	return f.Actor != nil && owns(f.State, f.Actor, mech)
}

// tradedMech returns the mech that a deal or a haggle names, or nil. An item of one of the holders goes before it.
func tradedMech(d *rules.Decision, holders ...*rules.Sheet) (*rules.Sheet, error) {
	if !d.Has(mechKind) {
		_, _, err := d.Locate(rules.ItemSource, holders...)
		named := mechNamed(d)
		if err == nil || named == nil {
			return nil, nil
		}
		d.Pin(mechKind, rules.IDValue(named.ID))
	}
	switch mech := d.Sheet(mechKind); {
	case mech == nil || mech.Archived || mech.Offstage:
		return nil, fault.Refused(mechGone, d.Arg(rules.ItemSource).ItemName())
	case mech.Secret: // its price would give away its damage and its equipment
		return nil, fault.Refused(secretMech, d.Actor(), mech)
	default:
		return mech, nil
	}
}

// mechNamed reads a name that no item has answered to. It looks on the whole state, and so
// passes over what a player could only be guessing: an offstage mech, and a secret one's aliases.
func mechNamed(d *rules.Decision) *rules.Sheet {
	ware := d.Arg(rules.ItemSource)
	s := d.State().SheetNamed(ware.ItemName())
	switch {
	case !ware.Equal(rules.ItemValue(rules.Item{Name: ware.ItemName()})): // an item that a ruling has taken away
		return nil
	case s == nil || s.Kind != mechKind || s.Archived || s.Offstage || (s.Secret && !text.Alike(s.Name, ware.ItemName())):
		return nil
	default:
		return s
	}
}

func chassisPrice(mech *rules.Sheet) (int64, error) {
	if n, given := mech.Numbers[price]; given {
		return n, nil
	}
	return 0, fault.Refused(noMechPrice, mech)
}

// mechTerms make a deal in a mech the same as separate deals in its chassis and in each of its items, with
// the damage at just what it costs to repair. So stripping, fitting out or mending it in between gains nothing.
type mechTerms struct {
	chassis   terms
	damage    int64
	equipment []terms
}

// discount never goes past the chassis, or a wreck would be a cheap way to buy what is on it.
func (t mechTerms) discount() int64 { return min(t.damage, t.chassis.price()) }

func (t mechTerms) price() int64 {
	sum := t.chassis.price() - t.discount()
	for _, e := range t.equipment {
		sum += e.price()
	}
	return sum
}

func (t mechTerms) equipmentList() (sum int64) {
	for _, e := range t.equipment {
		sum += e.list
	}
	return sum
}

func (t mechTerms) list() int64 { return max(t.chassis.list-t.damage, 0) + t.equipmentList() }

func (s side) quoteMech(st *rules.State, pilot, trader, mech *rules.Sheet) (t mechTerms, err error) {
	each, err := chassisPrice(mech)
	if err != nil {
		return t, err
	}
	t.damage = work(damageOf(st, mech)).cost()
	if t.chassis, err = s.complete(st, pilot, trader, terms{goods: chassisOf(mech), qty: 1, each: each}); err != nil {
		return t, err
	}
	for _, item := range mech.Items {
		each, err := listPrice(st, trader, item)
		e := terms{goods: goods{name: item.Name}, qty: item.Qty, each: each, unpriced: err != nil}
		if s == selling {
			e.qty = mountedCopies(mech, item)
		} else { // or a cheap namesake sold into the trader's stock would set the price
			e.each = max(each, item.Traits[price].Number())
		}
		if e.qty == 0 || item.Secret {
			continue
		}
		if e, err = s.complete(st, pilot, trader, e); err != nil {
			return t, err
		}
		t.equipment = append(t.equipment, e)
	}
	if t.list() > rules.MaxNumber {
		return t, fault.Refused(tooLarge, 1, t.list(), rules.MaxNumber)
	}
	return t, nil
}

// requireSeller checks that the mech is the seller's to part with, and that nobody is using it.
func (s side) requireSeller(d *rules.Decision, trader, mech *rules.Sheet) error {
	switch pilot := d.Actor(); {
	case dealQty(d) != 1:
		return fault.Refused(onlyOneMech, mech, dealQty(d))
	case s == buying && !owns(d.State(), trader, mech):
		return fault.Refused(notForSale, trader, mech)
	case s == selling && !owns(d.State(), pilot, mech):
		return fault.Refused(notOwner, pilot, mech)
	case isFighting(d.State(), mech):
		return fault.Refused(inBattle, mech)
	default:
		return requireEmpty(d, mech)
	}
}

func (s side) dealMech(d *rules.Decision, trader, mech *rules.Sheet) error {
	pilot := d.Actor()
	t, err := s.quoteMech(d.State(), pilot, trader, mech)
	if err := cmp.Or(s.requireSeller(d, trader, mech), err); err != nil {
		return err
	}
	t.chassis = s.waive(d, trader, t.chassis)
	s.explain(d, trader, t.chassis)
	s.remember(d, trader, t.chassis)
	if t.discount() > 0 {
		d.Note(lessDamage, mech, t.discount())
	}
	for i, e := range t.equipment {
		t.equipment[i] = s.waive(d, trader, e)
		s.explain(d, trader, t.equipment[i])
		s.remember(d, trader, t.equipment[i])
		if !e.unpriced {
			keepListPrice(d, mech, e.name, e.each)
		}
	}
	buyer, seller := s.parties(pilot, trader)
	if err := cmp.Or(d.Pay(buyer, seller, t.price()), s.unload(d, mech, seller)); err != nil {
		return err
	}
	changeHands(d, mech, buyer)
	if s == buying && machineOf(d.State(), pilot) == nil {
		reseat(d, pilot, rules.IDValue(mech.ID))
		d.Note(climbsIn, pilot, mech)
	}
	s.account(d, terms{goods: chassisOf(mech), qty: 1, list: t.list(), percent: t.chassis.percent, rest: lot{1, t.price()}})
	return nil
}

// unload leaves the seller the money that was kept in the mech, and a pilot the spares too.
func (s side) unload(d *rules.Decision, mech, seller *rules.Sheet) error {
	for _, item := range mech.Items {
		if spare := d.Registry().Loose(mech, item); s == selling && spare > 0 && !item.Secret {
			if err := d.HandOver(mech, seller, item, spare); err != nil {
				return err
			}
			d.Note(unloaded, seller, item.Name, spare)
		}
	}
	return d.Pay(mech, seller, mech.Numbers[rules.Money])
}
