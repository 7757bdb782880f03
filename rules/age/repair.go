package age

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

const repairTN = 13

var (
	drive  = words.Word("drive", "Drive", "Привод")
	engine = words.Word("engine", "Engine", "Двигатель")

	// patchable are the parts that an emergency repair can cover, the gravest first.
	patchable = []rules.Word{engine, drive, handling, speed, weaponsSystem, sensors}

	nothingToPatch = words.Phrase("nothing-to-patch", "{1} has no such damage that an emergency repair could cover", "{1}: такого повреждения, которому помог бы аварийный ремонт, нет")
	nothingToMend  = words.Phrase("nothing-to-mend", "{1} has no such damage", "{1}: такого повреждения нет")
	patchHolds     = words.Phrase("patch-holds", "{1}: {2} holds for {3} {3|round|rounds}; the damage itself stays.", "{1}: {2} продержится {3} {3|раунд|раунда|раундов}; само повреждение остаётся.")
)

// damageTo returns the kind of mark that damage to a part leaves.
func damageTo(part rules.Word) rules.Word {
	switch part {
	case engine:
		return disableEngine
	case drive:
		return disableDrive
	case speed:
		return slowdown
	case hullWord:
		return hullBreach
	default:
		return systemDamage.Dot(part)
	}
}

var emergencyRepair = purpose{name: words.Word("repair", "Repair", "Ремонт"), follow: func(d *rules.Decision, t trial) {
	if s, part := t.by.find(t.other), t.details[systemWord].Word(); s != nil && t.succeeded() {
		for _, damage := range s.Marks.Of(damageTo(part)) {
			d.Unmark(s, s.Marks.Of(patched).Where(func(m rules.Mark) bool { return m.Until.With == damage.ID })...)
			d.Mark(s, rules.Mark{Kind: patched, Class: rules.Condition, Until: rules.Expiry{Rounds: t.drama(), With: damage.ID}})
			d.Note(patchHolds, s, part, t.drama())
		}
	}
	t.earn(d, points{})
}}

var repairAction = rules.Action{
	Name: emergencyRepair.name, Rolls: true,
	Group: rules.Harm,
	Help: text.T("An emergency repair: Intelligence (Engineering) at 13 lifts one damage for as many rounds as the Drama Die shows.",
		"Аварийный ремонт: Интеллект (Инженерия) со сложностью 13 снимает одно повреждение на столько раундов, сколько выпало на Кубе Драмы."),
	Example: text.T("Naomi: repair Rover drive", "Наоми: ремонт Ровер привод"),
	Speech: rules.Verbs("repair, fix, mend",
		"чинить, починить, ремонтировать, ремонтирует, отремонтировать, починка").
		Before(target, "on, of, in", "у, на, в").
		And(againstNumber...),
	Params: rules.Params{
		param.Required(param.InForm(rules.Form{Leads: true}, sheetOperand(target, vehicles, "which vehicle", "какой транспорт"))),
		param.Pinned(param.Operand(param.InForm(rules.Form{Unset: text.T("The gravest", "Самое тяжёлое")}, param.Choice(systemWord, patchable, "by default the gravest damage", "по умолчанию самое тяжёлое повреждение")))), tnParam,
	},
	Decide: func(d *rules.Decision) error {
		c := actor(d)
		v := c.vehicle(d.Sheet(target))
		if i := slices.IndexFunc(patchable, func(part rules.Word) bool { return v.suffers(damageTo(part)) }); i >= 0 {
			d.Pin(systemWord, rules.WordValue(patchable[i]))
		}
		part := d.Arg(systemWord)
		if err := c.act(d, c.isNear(v.Sheet), v.isWhole(), must(v.Marks.Has(damageTo(part.Word())), nothingToPatch, v),
			c.try(d, emergencyRepair.name)); err != nil {
			return err
		}
		t := c.attempt(skillOf(intelligence, engineering)).plus(d.Mod()).roll(d, testWord)
		trial{throw: t, tn: givenTN(d, repairTN), other: v.ID, details: rules.Values{systemWord: part}}.conclude(d, emergencyRepair)
		return nil
	},
}

var mendable = append(slices.Clone(patchable), hullWord)

var overhaulAction = rules.Action{
	Name:    words.Word("overhaul", "Overhaul", "Восстановить"),
	Group:   rules.Harm,
	Help:    text.T("Repair a vehicle for good, in whole or in part.", "Полностью отремонтировать транспорт или одну его часть."),
	Example: text.T("overhaul Rover hull", "восстановить Ровер корпус"),
	Speech:  rules.Speech{}.DoneTo("", "overhaul, restore", "восстанови, восстанавливать"),
	Subject: rules.Named, Kinds: vehicles, GM: true,
	Params: rules.Params{param.Operand(param.InForm(rules.Form{Unset: text.T("Everything", "Всё")}, param.Choice(systemWord, mendable, "by default everything", "по умолчанию всё")))},
	Decide: func(d *rules.Decision) error {
		v, parts := deciding(d).vehicle(d.Actor()), d.Arg(systemWord).Words()
		var damage rules.Marks
		if parts == nil {
			parts, damage = mendable, v.Marks.Of(outOfControl)
		}
		for _, part := range parts {
			damage = append(damage, v.Marks.Of(damageTo(part))...)
		}
		d.Unmark(v.Sheet, damage...)
		return refusal(d, v.isWhole(), must(damage != nil, nothingToMend, v))
	},
}
