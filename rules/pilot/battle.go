package pilot

import (
	"slices"

	"letopis/rules"
	"letopis/rules/frame"
)

// The damage that makes a fight a battle.
const (
	battleDamage   = 100
	infantryDamage = 10
)

var (
	// freeRepair is an open roll on a pilot, from the end of a battle that counts.
	freeRepair = words.Word("free-repair", "Free repair", "Бесплатный ремонт")
	// fought is a memo of a pilot's battle, which outlasts leaving it early.
	fought     = words.Word("fought", "Fought", "Участие в бою")
	owesRepair = words.Word("repair-due", "The free repair roll", "Бросок бесплатного ремонта")
	counts     = words.Word("counts", "Counts for repair", "Даёт право на ремонт")
	skirmish   = words.Word("skirmish", "Does not count for repair", "Не даёт права на ремонт")

	rollFirst = words.Phrase("roll-first",
		"{1} has an unused free repair; it is lost when the next battle begins", "{1}: бесплатный ремонт не использован; он сгорит с началом следующего боя")
	forfeits = words.Phrase("forfeits",
		"{1} forfeits the unused free repair from entry {2}", "{1} теряет неиспользованный бесплатный ремонт из записи {2}")
	countsByDamage = words.Phrase("counts-by-damage",
		"{1} damage in all, of the {2} needed", "всего урона {1} при нужных {2}")
	countsBySlots = words.Phrase("counts-by-slots", "a frame took slot damage, which is enough", "фрейм получил урон по слотам, и этого достаточно")
	doesNotCount  = words.Phrase("does-not-count",
		"only {1} damage in all, of the {2} needed", "всего урона лишь {1} при нужных {2}")
	needsRepair = words.Phrase("needs-repair", "{1} needs repair: {2}", "{1} нуждается в ремонте: {2}")
	partMissing = words.Phrase("part-missing", "{1} −{2}", "{1} −{2}")
)

// joined runs for a pilot and for a machine alike, since either may take the seat.
func joined(d *rules.Decision, s *rules.Sheet) {
	if !slices.Contains(combatants, s.Kind) {
		return
	}
	crew, battle := crewOf(d.State(), s), rules.IDValue(d.Scene(s.Scene).Battle.ID)
	if s.Kind == pilotKind {
		crew = []*rules.Sheet{s}
	}
	for _, pilot := range crew {
		if pilot = d.Find(pilot.ID); foughtIn(pilot, battle.ID()) {
			continue
		}
		noteForfeit(d, pilot)
		drop(d, pilot, freeRepair, fought, receiptLine, aiming, looked)
		if !crewFoughtIn(d.State(), pilot, battle.ID()) {
			forgetRound(d, body(d, pilot))
		}
		// Other keeps the memo off a copy of the pilot.
		d.Mark(pilot, rules.Mark{Kind: fought, Class: rules.Memo, Other: pilot.ID, Traits: rules.Values{fought: battle}})
	}
}

// noteForfeit comes before a free repair is dropped, and speaks only of one that had something to mend.
func noteForfeit(d *rules.Decision, pilot *rules.Sheet) {
	if m, unused := pilot.Marks.Latest(freeRepair); unused && (m.Owes != "" || hasFreeRepair(d.State(), pilot)) {
		d.Note(forfeits, pilot, m.ID.Entry)
	}
}

func foughtIn(pilot *rules.Sheet, battle rules.ID) bool {
	m, _ := pilot.Marks.Latest(fought)
	return m.Traits[fought].ID() == battle
}

func crewFoughtIn(st *rules.State, pilot *rules.Sheet, battle rules.ID) bool {
	return slices.ContainsFunc(crewOf(st, bodyOf(st, pilot)), func(s *rules.Sheet) bool { return foughtIn(s, battle) })
}

// hasFought reports that a pilot's body is in the battle in their scene, or has been.
func hasFought(st *rules.State, pilot *rules.Sheet) bool {
	battle := st.Scene(pilot.Scene).Battle
	return isFighting(st, pilot) || (battle != nil && crewFoughtIn(st, pilot, battle.ID))
}

// tookPart counts whatever had a seat, dealt or took damage, or carried a pilot who did.
func tookPart(st *rules.State, battle *rules.Battle) (sheets []*rules.Sheet) {
	involved := map[rules.ID]bool{}
	for _, s := range st.Sheets {
		if battle.Involves(s.ID) || foughtIn(s, battle.ID) {
			involved[s.ID], involved[bodyOf(st, s).ID] = true, true
		}
	}
	for _, s := range st.Sheets {
		if s.Kind != traderKind && (involved[s.ID] || involved[bodyOf(st, s).ID]) {
			sheets = append(sheets, s)
		}
	}
	return sheets
}

func battleEnded(d *rules.Decision, scene *rules.Scene) {
	sides := tookPart(d.State(), scene.Battle)
	if !slices.ContainsFunc(sides, func(s *rules.Sheet) bool { return s.Kind == pilotKind || s.Kind == mechKind }) {
		return
	}
	for _, s := range sides {
		var parts []rules.Message
		for _, part := range damageOf(d.State(), s) {
			parts = append(parts, partMissing.With(part.name, part.missing))
		}
		// A frame reports its own, unless it only carried a pilot.
		if parts != nil && (s.Kind == mechKind || !scene.Battle.Involves(s.ID)) {
			d.Note(needsRepair, s, parts)
		}
	}
	counted := judgeBattle(d, scene.Battle, sides)
	for _, s := range sides {
		if s.Kind != pilotKind {
			continue
		}
		pilot := d.Find(s.ID)
		if foughtIn(pilot, scene.Battle.ID) {
			drop(d, pilot, fought)
		}
		// One who has since gone into another battle is past the time for it.
		if counted && !pilot.Archived && !pilot.Marks.Has(fought) {
			grantFreeRepair(d, pilot)
		}
	}
}

func judgeBattle(d *rules.Decision, battle *rules.Battle, sides []*rules.Sheet) bool {
	var total, slots int64
	needed := int64(infantryDamage)
	for _, s := range sides {
		total += battle.Tallies[s.ID][rules.DamageTaken]
		slots += battle.Tallies[s.ID][frame.SlotDamage]
		if b := bodyOf(d.State(), s); b.Kind != pilotKind && !b.Traits[infantry].Flag() {
			needed = battleDamage
		}
	}
	switch {
	case total >= needed:
		d.Note(countsByDamage, total, needed)
	case slots > 0 && d.State().Setting(frameBattles).Flag():
		d.Note(countsBySlots)
	default:
		d.Note(doesNotCount, total, needed)
		d.Result(skirmish)
		return false
	}
	d.Result(counts)
	return true
}

// grantFreeRepair makes the table wait for the roll only if there is something to repair.
func grantFreeRepair(d *rules.Decision, pilot *rules.Sheet) {
	drop(d, pilot, freeRepair)
	m := rules.Mark{Kind: freeRepair, Class: rules.OpenRoll, Lasting: true}
	if machine := body(d, pilot); len(freelyRepairable(d.State(), machine)) > 0 || hasUnplacedDamage(machine) {
		m.Owes = owesRepair
		d.Note(rollFirst, pilot)
	}
	d.Mark(pilot, m)
}

func hasFreeRepair(st *rules.State, pilot *rules.Sheet) bool {
	return pilot.Marks.Has(freeRepair) && len(freelyRepairable(st, bodyOf(st, pilot))) > 0
}

// warnOfFreeRepair is for a step that may well lead into the next battle.
func warnOfFreeRepair(d *rules.Decision) {
	if hasFreeRepair(d.State(), d.Actor()) {
		d.Note(rollFirst, d.Actor())
	}
}
