package pilot

import (
	"cmp"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/frame"
)

var (
	salvage   = words.Word("salvage", "Salvage", "Разобрать", "разбор")
	wreckWord = words.Word("wreck", "Wreck", "Остов")

	salvageAction = rules.Action{
		Name:  salvage,
		Group: rules.Possessions,
		Title: text.T("Salvage", "Снять с остова"),
		Help: text.T("Take an item from a wreck: free on a Repair roll, or paid. After a failure nobody rolls for it again in this visit.",
			"Снять предмет с разбитой машины: бесплатно броском Ремонта или за деньги. После неудачи в этот визит за него уже никто не бросает."),
		Example: text.T("Ivan: salvage Locust Laser", "Иван: разобрать Саранча Лазер"),
		Speech: rules.Verbs("salvage, loot, scavenge", "разбирать, разберу, скручивать, скрутить, свинчивать, свинтить, выламывать, выломать").
			Or("take, strip, pull", "снимать, снять, сниму, забирать, забрать").OnlyWith(wreckWord, "", "").
			Before(wreckWord, "from, off, out of", "с, со, из, у").
			Before(rules.ItemSource, "for", "на, ради").
			And(forMoney...),
		Rolls: true,
		Params: rules.Params{
			{
				Name: wreckWord, Type: rules.SheetRef, Kinds: machines, Operand: true, Required: true,
				Help: text.T("a wrecked mech or a disabled frame", "разбитый мех или выведенный из строя фрейм"),
				Form: &rules.Form{Leads: true, Sheets: func(f rules.Filling, s *rules.Sheet) bool {
					return rules.Nearby(f, s) && isHulk(f.Registry, f.State, s)
				}},
			},
			{Name: rules.ItemSource, Type: rules.ItemRef, Holder: wreckWord, Operand: true, Required: true, Help: text.T("what to take", "что снять")},
			{
				Name: rules.Qty, Type: rules.Number, Operand: true, Min: 1, Max: maxDeal,
				Help: text.T("how many spares, for one roll; what is mounted comes off one at a time", "сколько запасных, одним броском; установленное снимают по одному"),
			},
			paidFitting,
		},
		TakesFrom: wreckAndCrew,
		Decide:    decideSalvage,
	}

	notAWreck  = words.Phrase("not-a-wreck", "{1} is not a wreck, so there is nothing to salvage", "машина {1} не разбита, разбирать её нельзя")
	oneAtATime = words.Phrase("one-at-a-time",
		`{1} has {3} of "{2}" as spares, not {4}; what is mounted comes off one at a time`, "{1}: запасных предметов «{2}» — {3}, а нужно {4}; установленное снимают по одному")
	beyondSalvage = words.Phrase("beyond-salvage", `{1}: "{2}" is broken or built in, and cannot be salvaged`, "{1}: система «{2}» повреждена или несъёмная, снять её нельзя")
)

// isHulk reports that a machine of either kind can be salvaged.
func isHulk(r *rules.Registry, st *rules.State, s *rules.Sheet) bool {
	return isWrecked(st, s) || (s.Kind == frame.Kind && r.Read(st, s).Conditions.Has(frameDisabled))
}

// wreckAndCrew stands in for the owner of a wreck that has none on record.
func wreckAndCrew(st *rules.State, in rules.Intent) []*rules.Sheet {
	wreck, pilot := st.Sheet(in.Args[wreckWord].ID()), st.Sheet(in.Actor)
	if wreck == nil || pilot == nil || owns(st, pilot, wreck) {
		return nil
	}
	return append(crewOf(st, wreck), wreck)
}

func decideSalvage(d *rules.Decision) error {
	pilot, wreck, qty := d.Actor(), d.Sheet(wreckWord), dealQty(d)
	item, _ := d.Item(rules.ItemSource)
	err := cmp.Or(d.Require(isHulk(d.Registry(), d.State(), wreck), notAWreck, wreck), requireQuietField(d, wreck))
	if other := ownerOf(d.State(), wreck); err == nil && other != nil {
		err = d.Require(other.ID == pilot.ID, belongsTo, wreck, other)
	}
	if err != nil {
		return err
	}
	detach, err := planSalvage(d, wreck, item, qty)
	if err != nil {
		return err
	}
	// The pilot's room is asked for as if the item had come off already.
	freed := item
	freed.Traits = item.Traits.Without(segmentWord)
	if err := d.CanHandOver(&rules.Sheet{ID: wreck.ID, Kind: wreck.Kind, Name: wreck.Name}, pilot, freed, qty); err != nil {
		return err
	}
	// A failure stays on the wreck, so that it does not matter who tries next.
	if done, err := fit(d, item, qty, append([]*rules.Sheet{wreck}, crewOf(d.State(), wreck)...)...); !done || err != nil {
		return err
	}
	detach()
	d.Fact(rules.Qty, qty)
	item, _ = wreck.ItemNamed(item.Name)
	return d.HandOver(wreck, pilot, item, qty)
}

// planSalvage takes a mounted copy that has survived before it takes a spare.
func planSalvage(d *rules.Decision, wreck *rules.Sheet, item rules.Item, qty int64) (detach func(), err error) {
	spare, mounts := d.Registry().Loose(wreck, item), mountsOf(item)
	i := slices.IndexFunc(mounts, func(at rules.Word) bool { return !isDeadMount(d.State(), wreck, at) })
	strip, works := frame.Strip(d, wreck, item)
	switch {
	case qty == 1 && works:
		return strip, nil
	case qty == 1 && i >= 0:
	case qty <= spare:
		return func() {}, nil
	case qty > 1:
		return nil, fault.Refused(oneAtATime, wreck, item.Name, spare, qty)
	case wreck.Kind == frame.Kind:
		return nil, fault.Refused(beyondSalvage, wreck, item.Name)
	default:
		i, err = 0, d.Require(false, mountGone, wreck, item.Name, mounts)
	}
	return func() { setMounts(d, wreck, item, slices.Concat(mounts[:i], mounts[i+1:])) }, err
}
