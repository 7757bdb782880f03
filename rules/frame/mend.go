package frame

import (
	"cmp"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	partWord   = words.Word("part", "Part", "Часть")
	pointsWord = words.Word("points", "Points", "Единицы")
	restored   = words.Word("restored", "Restored", "Восстановлено")

	mendable = slices.Concat(parameters, defences)

	noRepairNow    = words.Phrase("no-repair-in-battle", "{1} cannot be repaired during a battle (house rule {2})", "{1}: во время боя чинить нельзя (домашнее правило «{2}»)")
	nothingToMend  = words.Phrase("nothing-to-mend", "{1} has no such damage to repair", "{1}: таких повреждений нет, чинить нечего")
	slotsNeedPart  = words.Phrase("slots-need-part", "slots are numbered within a parameter: also name one of {1}", "слоты нумеруются внутри параметра: укажите ещё и его ({1})")
	doesNotRepair  = words.Phrase("does-not-repair", `"{1}" repairs nothing, so it takes no part or slots`, "«{1}» ничего не чинит, поэтому часть и слоты не нужны")
	repairsOnly    = words.Phrase("repairs-only", `"{1}" restores only {2}`, "«{1}» восстанавливает только «{2}»")
	onlyFrames     = words.Phrase("repairs-frames", `"{1}" repairs frames, and {2} is not one`, "«{1}» чинит только фреймы, а {2} — не фрейм")
	lostForGood    = words.Phrase("lost-for-good", `{1}: "{2}" is destroyed, and no repair brings it back`, "{1}: система «{2}» уничтожена, ремонт её не вернёт")
	mendItsSlots   = words.Phrase("mend-its-slots", `{1}: "{2}" works again once its slots in {3} are repaired`, "{1}: система «{2}» заработает, когда починят её слоты в «{3}»")
	alreadyBroken  = words.Phrase("already-broken", `{1}: "{2}" is that badly off already ({3})`, "{1}: с системой «{2}» это уже случилось ({3})")
	systemIsBroken = words.Phrase("system-damaged", `{1}: "{2}" is damaged`, "{1}: система «{2}» повреждена")
)

var mendAction = rules.Action{
	Name:  mendWord,
	Group: rules.Harm,
	Help: text.T("Restore a frame's slots, armor or shield, or a damaged system. With nothing named, all its points.",
		"Восстановить слоты, броню, щит или повреждённую систему. Если ничего не указано — все единицы."),
	Example: text.T("mend Wasp grid slots=5,4", "починить Оса энергосеть слоты=5,4"),
	Speech: rules.Speech{}.DoneTo("", "mend, fix, repair", "почини, чинить, отремонтировать").
		Before(pointsWord, "by, for", "на").
		And(inSlots...),
	Subject: rules.Named, GM: true,
	Params: rules.Params{
		param.Operand(param.InForm(rules.Form{Leads: true, Unset: text.T("Everything", "Всё")}, param.Choice(partWord, mendable, "what to restore", "что восстановить"))),
		param.Operand(slotsAmong(slotsToMend, slotNumbers("which slots, in order; by default all", "какие слоты, по порядку; по умолчанию все"))),
		param.Amount(pointsWord, 1, maxAmount, "at most so many points", "не больше стольких единиц"),
		{
			Name: systemParam.Name, Type: rules.ItemRef, SuitsItem: rules.IsFitted, Help: text.T("a system that is damaged in itself", "система, повреждённая сама по себе"),
			Form: &rules.Form{Leads: true},
		},
		copyParam,
	},
	Decide: decideMend,
}

func decideMend(d *rules.Decision) error {
	s, part := d.Actor(), d.Arg(partWord).Word()
	if !d.Arg(systemParam.Name).IsZero() {
		if err := mendSystem(d, s); err != nil || (part == "" && !d.Has(slotsWord)) {
			return err
		}
	}
	return mend(d, s, part, cmp.Or(d.Arg(pointsWord).Number(), rules.MaxNumber))
}

func mendSystem(d *rules.Decision, s *rules.Sheet) error {
	_, sys, err := namedSystem(d, func(sys system) bool { return sys.state == damaged })
	switch {
	case err != nil:
		return err
	case sys.works():
		return fault.Refused(nothingToMend, s)
	case sys.state == offline:
		return fault.Refused(mendItsSlots, s, sys.title(), sys.place())
	}
	sys.become(d, s, offline) // it settles into work if its slots allow
	return firstRefusal(requireRepair(d, s), d.Require(sys.state != destroyed, lostForGood, s, sys.title()))
}

// mendWith is a system's part in its use, if it has one.
func mendWith(d *rules.Decision, item rules.Item, patient *rules.Sheet) error {
	points, only, part := item.Traits[mendWord].Number(), item.Traits[partWord].Word(), d.Arg(partWord).Word()
	switch {
	case points == 0 && (part != "" || !d.Arg(slotsWord).IsZero()) && !d.Revising():
		return fault.Refused(doesNotRepair, item.Name)
	case points == 0:
		return nil
	case patient.Kind != Kind:
		return fault.Refused(onlyFrames, item.Name, patient)
	case only != "" && part != "" && part != only:
		return fault.Refused(repairsOnly, item.Name, only)
	case item.Traits[damageWord].Number() > 0 && len(partsToMend(patient, cmp.Or(only, part), nil)) == 0:
		return nil // a weapon still fires from a whole frame
	default:
		return mend(d, patient, cmp.Or(only, part), points)
	}
}

func requireRepair(d *rules.Decision, s *rules.Sheet) error {
	return d.Require(!inBattle(d.State(), s) || d.State().Setting(battleRepair).Flag(), noRepairNow, s, text.Typed(battleRepair.Name))
}

// mend restores up to so many points of a part, or of any if that is empty, in the line's slots.
func mend(d *rules.Decision, s *rules.Sheet, part rules.Word, points int64) error {
	named := slotsNumbered(part, d.Arg(slotsWord).Numbers())
	if len(named) > 0 && !slices.Contains(parameters, part) {
		return fault.Invalid(slotsNeedPart, typed(parameters))
	}
	if err := firstRefusal(checkExists(s, named), requireRepair(d, s)); err != nil {
		return err
	}
	var done int64
	for _, missing := range partsToMend(s, part, named) {
		done += d.Add(s, missing, min(points-done, maxAmount))
		if done == points {
			break
		}
	}
	// In a revision the successes and the heat were spent, whether or not the damage is still there.
	if done == 0 && !d.Revising() {
		return fault.Refused(nothingToMend, s)
	}
	d.Fact(restored, done)
	return nil
}

func partsToMend(s *rules.Sheet, part rules.Word, named []slot) []rules.Word {
	var keys []rules.Word
	for _, sl := range named {
		keys = append(keys, sl.key())
	}
	for _, missing := range Damaged(s) {
		if first, _ := missing.Part.Cut(); len(named) == 0 && (part == "" || first == part) {
			keys = append(keys, missing.Part)
		}
	}
	return keys
}

var breakAction = rules.Action{
	Name:  words.Word("break", "Break", "Сломать"),
	Group: rules.Harm,
	Help: text.T("Damage or destroy a system without touching its slots, such as one in the arms.",
		"Повредить или уничтожить систему, не трогая слоты, например предмет в руках."),
	Example: text.T(`break Wasp "Laser Rifle" destroyed`, "сломать Оса «Лазерная винтовка» уничтожено"),
	Speech:  rules.Speech{}.DoneTo("", "break", "ломать, сломай").With(rules.Alone, stateWord).Aside("is, was", ""),
	Subject: rules.Named, GM: true,
	Params: rules.Params{
		systemParam, param.Operand(param.InForm(rules.Form{Options: howBadly}, param.Choice(stateWord, []rules.Word{damaged, destroyed}, "how badly; by default damaged", "насколько сильно; по умолчанию повреждено"))),
		copyParam,
	},
	Decide: decideBreak,
}

func decideBreak(d *rules.Decision) error {
	s, state := d.Actor(), cmp.Or(d.Arg(stateWord).Word(), damaged)
	canWorsen := func(sys system) bool { return sys.state != destroyed && sys.state != state }
	switch _, sys, err := namedSystem(d, canWorsen); {
	case err != nil:
		return err
	case !canWorsen(sys):
		return fault.Refused(alreadyBroken, s, sys.title(), sys.state)
	case state == destroyed:
		destroySystem(d, s, sys)
	default:
		sys.become(d, s, damaged)
		d.Note(systemIsBroken, s, sys.title())
	}
	return nil
}
