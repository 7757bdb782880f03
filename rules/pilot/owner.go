package pilot

import (
	"cmp"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	owner  = words.Word("owner", "Owner", "Владелец")
	prize  = words.Word("prize", "Prize", "Трофей")
	embark = words.Word("embark", "Embark", "Пересесть")
	// parked is a memo on a frame, which has no owner's field, of the pilot who left it for another machine.
	parked = words.Word("parked", "Parked", "На стоянке")

	ownershipFields = rules.Params{
		param.Number(price, 0, rules.MaxNumber, "its list price when whole and without equipment", "номинальная цена целого меха без снаряжения"),
		{
			Name: owner, Owner: true, Type: rules.SheetRef, Kinds: []rules.Word{pilotKind, traderKind},
			Help: text.T("a pilot, or a trader who sells it; without one it belongs to its only pilot", "пилот или торговец, который его продаёт; если не указан — его единственный пилот"),
		},
	}

	prizeAction = rules.Action{
		Name:  prize,
		Group: rules.Possessions,
		Title: text.T("Take as a prize", "Взять трофеем"),
		Help: text.T("Make a wrecked or abandoned mech the pilot's own, with all that is on it. A player proposes it to the GM.",
			"Отдать пилоту разбитый или брошенный мех со всем, что на нём есть. Игрок предлагает это мастеру."),
		Example: text.T("Ivan: prize Locust", "Иван: трофей Саранча"),
		Speech: rules.Verbs("capture, seize, claim", "захватывать, захватить, захвачу, затрофеить").
			Or("take, took", "брать, беру, берет, взять, забирать, забрать").OnlyWith("", "as a prize, as prize", "трофеем, как трофей, в трофеи").
			Aside("as a prize, as prize", "трофеем, как трофей, в трофеи"),
		GM: true,
		Params: rules.Params{{
			Name: mechKind, Type: rules.SheetRef, Kinds: []rules.Word{mechKind}, Operand: true, Required: true,
			Help: text.T("the mech that is taken", "какой мех становится трофеем"), Form: &rules.Form{Sheets: rules.Nearby},
		}},
		Decide: decidePrize,
	}
	embarkAction = rules.Action{
		Name:  embark,
		Group: rules.Possessions,
		Title: text.T("Change machines", "Пересесть"),
		Help: text.T("Move into another machine that the pilot owns. An unused free repair is lost.",
			"Пересесть в другую свою машину. Неиспользованный бесплатный ремонт сгорает."),
		Example: text.T("Ivan: embark Locust", "Иван: пересесть Саранча"),
		Speech: rules.Verbs("embark, switch, climb, change machines", "пересаживаться, пересаживаюсь, пересяду, пересел, залезать, залезть").
			Before(machineWord, "to, into, in, on", "в, во, на"),
		Params: rules.Params{{
			Name: machineWord, Type: rules.SheetRef, Kinds: machines, Operand: true, Required: true,
			Help: text.T("the machine to move into", "в какую машину пересесть"),
		}},
		Decide: decideEmbark,
	}

	belongsTo   = words.Phrase("belongs-to", "{1} belongs to {2}", "у машины {1} есть владелец: {2}")
	notOwner    = words.Phrase("not-owner", "{1} does not own {2}", "{1} не владеет машиной {2}")
	ownsAlready = words.Phrase("owns-already", "{1} already owns {2}", "{1} уже владеет машиной {2}")
	isManned    = words.Phrase("is-manned", "{2} is sitting in {1}", "в машине {1} сидит {2}")
	climbsOut   = words.Phrase("climbs-out", "{1} leaves {2} and is on foot", "{1} покидает машину {2} и остаётся без машины")
	climbsIn    = words.Phrase("climbs-in", "{1} now pilots {2}", "{1} теперь пилотирует машину {2}")
	stillFought = words.Phrase("still-fought", "a battle goes on around {1}; this has to wait until it ends", "вокруг машины {1} ещё идёт бой; это придётся отложить до его конца")
)

// ownerOf is the owner on record, or nil. One in the archive has no claim.
func ownerOf(st *rules.State, machine *rules.Sheet) *rules.Sheet {
	id := machine.Traits[owner].ID()
	if m, left := machine.Marks.Latest(parked); left && len(crewOf(st, machine)) == 0 {
		id = m.Other
	}
	if s := st.Sheet(id); s != nil && !s.Archived {
		return s
	}
	return nil
}

// owns gives a machine without an owner on record to its only pilot.
func owns(st *rules.State, s, machine *rules.Sheet) bool {
	if onRecord := ownerOf(st, machine); onRecord != nil {
		return onRecord.ID == s.ID
	}
	if s.Traits[machineWord].ID() != machine.ID {
		return false
	}
	return len(crewOf(st, machine)) == 1
}

// requireEmpty refuses a machine with anybody in it but the actor.
func requireEmpty(d *rules.Decision, machine *rules.Sheet) error {
	for _, pilot := range crewOf(d.State(), machine) {
		if err := d.Require(pilot.ID == d.Actor().ID, isManned, machine, pilot); err != nil {
			return err
		}
	}
	return nil
}

// requireQuietField is for work on a machine where it stands.
func requireQuietField(d *rules.Decision, machine *rules.Sheet) error {
	if err := cmp.Or(requirePeace(d), d.RequireSameScene(d.Actor(), machine)); err != nil {
		return err
	}
	return d.Require(d.Scene(machine.Scene).Battle == nil, stillFought, machine)
}

// changeHands turns out every pilot but the new owner. Those in the archive go too, or they would come back inside it.
func changeHands(d *rules.Decision, mech, to *rules.Sheet) {
	for _, s := range d.State().Sheets {
		if s.Kind == pilotKind && s.ID != to.ID && s.Traits[machineWord].ID() == mech.ID {
			reseat(d, d.Find(s.ID), rules.Value{})
			d.Note(climbsOut, s, mech)
		}
	}
	d.SetTrait(mech, owner, rules.IDValue(to.ID))
	if mech.Scene != to.Scene {
		d.Emit(rules.Effect{Op: rules.OpMove, Sheet: mech.ID, Scene: to.Scene})
	}
}

// reseat ends the free repair, which would otherwise mend a bought wreck for resale.
// Failed tries stay with the machine, so that leaving it does not renew them.
func reseat(d *rules.Decision, pilot *rules.Sheet, machine rules.Value) {
	noteForfeit(d, pilot)
	drop(d, pilot, freeRepair)
	if old := machineOf(d.State(), pilot); old != nil {
		for _, m := range pilot.Marks.Of(botched) {
			if _, held := old.ItemNamed(m.Name); held && !old.Marks.Where(about(m.Name)).Has(botched) {
				d.Mark(old, m)
			}
		}
	}
	d.SetTrait(pilot, machineWord, machine)
}

func decidePrize(d *rules.Decision) error {
	pilot, mech := d.Actor(), d.Sheet(mechKind)
	if owns(d.State(), pilot, mech) {
		return fault.Refused(ownsAlready, pilot, mech)
	}
	err := requireQuietField(d, mech)
	if err == nil && !isWrecked(d.State(), mech) {
		err = requireEmpty(d, mech)
	}
	if was := ownerOf(d.State(), mech); err == nil && was != nil {
		err = d.Require(isWrecked(d.State(), mech) && was.Kind != traderKind, belongsTo, mech, was)
	}
	if err != nil {
		return err
	}
	changeHands(d, mech, pilot)
	if damage := work(damageOf(d.State(), mech)); len(damage) > 0 {
		d.Note(stillToPay, mech, damage.cost())
	}
	return nil
}

func decideEmbark(d *rules.Decision) error {
	pilot, machine := d.Actor(), d.Sheet(machineWord)
	old := machineOf(d.State(), pilot)
	if old != nil && old.ID == machine.ID {
		return fault.Refused(isManned, machine, pilot)
	}
	err := d.Require(owns(d.State(), pilot, machine), notOwner, pilot, machine)
	if err := cmp.Or(err, requireQuietField(d, machine), requireEmpty(d, machine)); err != nil {
		return err
	}
	// What was the pilot's only by sitting in it goes on record, so that they can come back.
	switch {
	case old == nil || !owns(d.State(), pilot, old):
	case old.Kind == mechKind:
		d.SetTrait(old, owner, rules.IDValue(pilot.ID))
	default:
		drop(d, old, parked)
		d.Mark(old, rules.Mark{Kind: parked, Class: rules.Memo, Other: pilot.ID})
	}
	drop(d, machine, parked)
	reseat(d, pilot, rules.IDValue(machine.ID))
	return nil
}
