package pilot

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

const (
	standardSkill = 10
	maxSkill      = 100
	ratingStep    = 1000
)

var (
	piloting = words.Word("piloting", "Piloting", "Пилотирование")
	gunnery  = words.Word("gunnery", "Gunnery", "Стрельба")
	trade    = words.Word("trade", "Trade", "Торговля")
	repair   = words.Word("repair", "Repair", "Ремонт", "чинить")
	caution  = words.Word("caution", "Caution", "Осторожность")
	skills   = []rules.Word{piloting, gunnery, trade, repair, caution}

	// shooting is the key of a modifier to Gunnery. Spark's skill has the same Russian
	// name, and a line about an item or a scene could not tell two keys apart.
	shooting   = words.Word("shooting", "Shooting", "Стрельба", "gunnery")
	modifiable = []rules.Word{piloting, shooting, trade, repair, caution}

	skillsGroup = words.Word("skills", "Skills", "Навыки")
	machineWord = words.Word("machine", "Machine", "Машина")

	ratingField = rules.Param{
		Name: words.Word("rating", "Rating", "Рейтинг"), Type: rules.Number, Max: 1_000_000_000, Default: rules.NumberValue(0),
		Help: text.T("each full 1,000 adds 1 to Trade", "каждая полная 1000 даёт +1 к Торговле"),
	}

	noMachine = words.Phrase("no-machine",
		"{1} has no machine; the GM gives one with machine=", "{1}: нет машины; мастер назначает её полем «машина»").
		InForms("{1} has no machine; the GM can give them one", "{1}: нет машины; назначить её может мастер")
	inBattle     = words.Phrase("in-battle", "{1} is in a battle; this has to wait until it ends", "{1} в бою; это придётся отложить до его конца")
	battleGoesOn = words.Phrase("battle-goes-on",
		"{1} has left a battle that goes on in the same scene; this has to wait until it ends", "{1}: покинутый бой ещё идёт в этой же сцене; это придётся отложить до его конца")
)

func skillField(skill rules.Word) rules.Param {
	return rules.Param{
		Name: skill, Type: rules.Number, Max: maxSkill, Default: rules.NumberValue(standardSkill),
		Help: text.T("a skill, to roll at or under on 3d6", "навык: на 3к6 нужно выбросить не больше"),
	}
}

func pilotFields() (fields rules.Params) {
	for _, skill := range skills {
		fields = append(fields, skillField(skill))
	}
	return append(fields, ratingField, rules.Param{
		Name: machineWord, Type: rules.SheetRef, Kinds: machines,
		Help: text.T("the pilot's mech or frame; none is on foot", "мех или фрейм пилота; «нет» — пешком"),
	})
}

func readPilot(st *rules.State, s *rules.Sheet) rules.Reading {
	reading := readSkills(st, s, skills...)
	if m, unused := s.Marks.Latest(freeRepair); unused && m.Owes != "" {
		reading.Notes = append(reading.Notes, rollFirst.With(s))
	}
	return reading
}

func readSkills(st *rules.State, s *rules.Sheet, skills ...rules.Word) (reading rules.Reading) {
	for _, skill := range skills {
		reading.Figures = append(reading.Figures, rules.Summed(skillsGroup, skill, ownSkill(st, s, skill, rules.Base)))
	}
	reading.Figures = append(reading.Figures, rules.Figure{Key: ratingField.Name, Group: rules.Belongings, Value: s.Numbers[ratingField.Name]})
	return reading
}

// ownSkill is a skill as the sheet alone gives it, with its stored number under the name base.
func ownSkill(st *rules.State, s *rules.Sheet, skill, base rules.Word) rules.Modifiers {
	terms := rules.Modifiers{{Source: base, Value: s.Numbers[skill]}}
	if skill == trade {
		terms = terms.Plus(ratingField.Name, s.Numbers[ratingField.Name]/ratingStep)
	}
	return append(terms, modifiersTo(st, s, skill)...)
}

func modifiersTo(st *rules.State, s *rules.Sheet, skill rules.Word) rules.Modifiers {
	if skill == gunnery {
		skill = shooting
	}
	return st.Modifiers(s, skill)
}

// skillOf adds what the pilot's machine does to a skill.
func skillOf(st *rules.State, s *rules.Sheet, skill rules.Word) rules.Modifiers {
	terms, machine := ownSkill(st, s, skill, skill), machineOf(st, s)
	if machine == nil {
		return terms
	}
	// A condition of the scene lies on both sheets, and counts once.
	fromMachine := slices.DeleteFunc(modifiersTo(st, machine, skill), func(m rules.Modifier) bool { return slices.Contains(terms, m) })
	if skill == piloting {
		fromMachine = fromMachine.Plus(lostLimbs, -penaltyForLimbs(st, machine))
	}
	return append(terms, fromMachine.Of(machine)...)
}

// machineOf returns nil for a pilot on foot, and for any other kind of sheet.
func machineOf(st *rules.State, s *rules.Sheet) *rules.Sheet {
	if machine := st.Sheet(s.Traits[machineWord].ID()); s.Kind == pilotKind && machine != nil && !machine.Archived {
		return machine
	}
	return nil
}

// bodyOf is what moves and gets hit: a pilot's machine, or else the sheet itself.
func bodyOf(st *rules.State, s *rules.Sheet) *rules.Sheet {
	if machine := machineOf(st, s); machine != nil {
		return machine
	}
	return s
}

// body is bodyOf for a decision, in which the sheet has to stay current.
func body(d *rules.Decision, s *rules.Sheet) *rules.Sheet {
	found := d.Find(bodyOf(d.State(), s).ID)
	if s.ID == d.Intent().Actor {
		d.ActThrough(found)
	}
	return found
}

func ownMachine(d *rules.Decision) (*rules.Sheet, error) {
	if machineOf(d.State(), d.Actor()) == nil {
		return nil, fault.Refused(noMachine, d.Actor())
	}
	return body(d, d.Actor()), nil
}

// crewOf lists the pilots who are, or are inside, a body.
func crewOf(st *rules.State, body *rules.Sheet) (crew []*rules.Sheet) {
	for _, s := range st.Sheets {
		if s.Kind == pilotKind && !s.Archived && bodyOf(st, s).ID == body.ID {
			crew = append(crew, s)
		}
	}
	return crew
}

// isFighting reports that a pilot's body is in a battle, whichever of it and its crew has the seat.
func isFighting(st *rules.State, pilot *rules.Sheet) bool {
	machine := bodyOf(st, pilot)
	return slices.ContainsFunc(append(crewOf(st, machine), machine), func(s *rules.Sheet) bool { return st.BattleOf(s) != nil })
}

func requireNoSeat(d *rules.Decision) error {
	return d.Require(!isFighting(d.State(), d.Actor()), inBattle, d.Actor())
}

// requirePeace is for repair and trade, which would otherwise fit between leaving a battle and coming back.
func requirePeace(d *rules.Decision) error {
	st, pilot := d.State(), d.Actor()
	if isFighting(st, pilot) {
		return requireNoSeat(d)
	}
	return d.Require(!hasFought(st, pilot), battleGoesOn, pilot)
}

func pilotIsOut(st *rules.State, s *rules.Sheet) bool { return isWrecked(st, bodyOf(st, s)) }
