package spark

import (
	"cmp"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	repair  = words.Word("repair", "Repair", "Ремонт")
	patient = words.Word("patient", "Patient", "Пациент")
	nucleon = words.Word("nucleon", "Nucleon", "Нуклеон")

	onlyNucleon = words.Phrase("only-nucleon", "{1} is an actionmaster and can refuel only with nucleon", "{1}: экшенмастер заправляется только нуклеоном")
	noRest      = words.Phrase("no-rest", "{1} cannot rest during a battle", "{1}: во время боя не отдохнуть")
	repairWhat  = words.Phrase("repair-what", "name a system to repair, or health= to restore", "назовите систему для ремонта или укажите здоровье=…").
			InForms("choose a system to repair, or have the GM enter the health to restore",
			"выберите систему для ремонта; восстановить здоровье может мастер")
	nothingWrong = words.Phrase("nothing-wrong", "{1} has no such fault to repair: {2}", "{1}: нет такой неисправности ({2})")
	afterBattle  = words.Phrase("after-battle", "a misfire can be repaired only after the battle", "осечку можно устранить только после боя")
	triedRepair  = words.Phrase("tried-repair", "{1} has already tried a repair this round", "{1}: в этом раунде попытка ремонта уже была")
	onlyViruses  = words.Phrase("only-viruses", "Computing can only remove a virus", "Информатикой можно только удалить вирус")
	roughRepair  = words.Phrase("rough-repair", "The repair holds, but some systems still falter.", "Ремонт удался, но часть систем ещё сбоит.")
)

var healAction = rules.Action{
	Name:    words.Word("heal", "Heal", "Лечение"),
	Group:   rules.Harm,
	Help:    text.T("Regain health without a roll.", "Восстановить здоровье без броска."),
	Example: text.T("Jazz: heal 20", "Джаз: лечение 20"),
	Speech: rules.Verbs("heal", "лечиться, вылечиться, исцеляться").
		Or("recover, regain, restore, gain, get, got, receive",
			"восстанавливать, восполнять, восполнить, пополнять, пополнить, восстановить, получать, получить").OnlyWith("", "hp, health, hit points", "хп, здоровье, жизни").
		DoneTo("", "heal", "лечить, вылечить, подлечить, исцелить").
		DoneTo("", "restore, give, add", "восстановить, вернуть, верни, дать, дай, добавить, добавь").OnlyWith("", "hp, health, hit points", "хп, здоровье, жизни").
		Before("", "to", "").
		Aside("hp, health, points, of, for, by", "хп, здоровье, единицы, очки, ед, на"),
	GM:     true,
	Params: rules.Params{amountOperand(1, "the health regained", "сколько здоровья восстановлено")},
	Decide: func(d *rules.Decision) error {
		c := actor(d)
		if err := c.requireAlive(d); err != nil {
			return err
		}
		d.Add(c.Sheet, health, d.Arg(amount).Number())
		return nil
	},
}

var refuelAction = rules.Action{
	Name:    words.Word("refuel", "Refuel", "Заправка"),
	Group:   rules.Harm,
	Help:    text.T("Regain energy.", "Восполнить энергию."),
	Example: text.T("Jazz: refuel 40", "Джаз: заправка 40"),
	Speech: rules.Verbs("refuel, recharge", "заправляться, заправиться").
		Or("recover, regain, restore, gain, get, got, receive",
			"восстанавливать, восполнять, восполнить, пополнять, пополнить, восстановить, получать, получить").OnlyWith(nucleon, "energy, energon", "энергия, энергон").
		DoneTo("", "refuel, recharge", "заправить, заправь, заправлять").
		DoneTo("", "restore, give, add", "восстановить, вернуть, верни, дать, дай, добавить, добавь").OnlyWith(nucleon, "energy, energon", "энергия, энергон").
		Before("", "to", "").
		Aside("energy, energon, points, of, for, by, with", "энергия, энергон, единицы, очки, ед, на"),
	GM: true,
	Params: rules.Params{
		amountOperand(1, "the energy regained", "сколько энергии восполнено"),
		param.Main(param.Flag(nucleon, "the fuel is nucleon, which an actionmaster needs", "топливом служит нуклеон, нужный экшенмастеру")),
	},
	Decide: func(d *rules.Decision) error {
		c := actor(d)
		if err := firstRefusal(c.requireAlive(d), d.Require(c.companion() != actionmaster || d.Arg(nucleon).Flag(), onlyNucleon, c)); err != nil {
			return err
		}
		d.Add(c.Sheet, energy, d.Arg(amount).Number())
		return nil
	},
}

var restAction = rules.Action{
	Name:    words.Word("rest", "Rest", "Отдых"),
	Group:   rules.Harm,
	Help:    text.T("Spend some quiet hours, which clear exhaustion and restore no energy.", "Провести несколько спокойных часов: истощение проходит, энергия не восполняется."),
	Example: text.T("Prime: rest", "Прайм: отдых"),
	Speech:  rules.Verbs("rest, sleep, take a break", "отдыхать, отдохнуть, отдохну, спать, сплю, спит"),
	Decide: func(d *rules.Decision) error {
		c := actor(d)
		if err := firstRefusal(c.requireAlive(d), d.Require(c.sceneBattle() == nil, noRest, c)); err != nil {
			return err
		}
		d.Set(c.Sheet, exhaustion, 0)
		c.dropBarriers(d)
		// Hours go by, and nobody calls a round to end what was meant to last moments.
		d.Unmark(c.Sheet, c.Marks.Where(func(m rules.Mark) bool {
			fleeting := m.Kind == crying || m.Kind == feint || isPassing(m) || (m.Until.Battle && m.Until.Rounds > 0)
			return fleeting && m.Class == rules.Condition && m.Kind != rules.HomeMade
		})...)
		return nil
	},
}

var (
	weaponFaults = []rules.Word{weaponWord, brokenWeapon, misfire}
	repairable   = slices.Concat(injurable, []rules.Word{brokenWeapon, misfire, hurtArm, virus, brokenTools, brokenPicks})
)

var repairAction = rules.Action{
	Name: repair, Rolls: true,
	Group: rules.Harm,
	Help: text.T("Check Mechanics to repair a system or restore health. A minor success leaves a destroyed system damaged.",
		"Проверкой Механики починить систему или восстановить здоровье. При малом успехе уничтоженная система остаётся повреждённой."),
	Example: text.T("Ratchet: repair Hound left-leg health=20", "Рэтчет: ремонт Хаунд левая-нога здоровье=20"),
	Speech: rules.Verbs("repair, fix, mend, patch up, heal, treat",
		"чинить, починить, ремонтировать, ремонтирует, отремонтировать, лечить, вылечить, подлечить, латать, подлатать, починка").
		Before(health, "for, by", "на").
		After(health, "hp, points", "хп, единицы, очки").
		Before(skillWord, "with, using", "с, через").
		Before(patient, "on, of, for", "у").
		With(rules.Bare, health),
	Params: rules.Params{
		param.Required(param.InForm(rules.Form{Leads: true, Sheets: livingOrSelf}, sheetOperand(patient, "who is repaired", "кого чинят"))),
		{
			Name: systemWord, Type: rules.Choice, Choices: repairable, Operand: true, Help: text.T("the system, or what a mishap left", "система или последствие критического провала"),
			Form: &rules.Form{Leads: true, Options: patientsFaults},
		},
		{
			Name: health, Type: rules.Number, GM: true, Min: 1, Max: maxAmount, Help: text.T("the health that a success restores", "сколько здоровья вернёт успех"),
			Form: &rules.Form{Main: true},
		},
		{Name: skillWord, Type: rules.Choice, Choices: []rules.Word{mechanics, computing}, Help: text.T("Computing can remove a virus too", "вирус можно удалить и Информатикой")},
		placeParam,
		{Name: weaponWord, Type: rules.ItemRef, Holder: patient, Help: text.T("which of the patient's weapons", "какое оружие пациента")},
		specialityParam,
	},
	Decide: decideRepair,
}

func decideRepair(d *rules.Decision) error {
	c, p := actor(d), view(d.State(), d.Sheet(patient))
	system, restored := d.Arg(systemWord).Word(), d.Arg(health).Number()
	skill := cmp.Or(d.Arg(skillWord).Word(), mechanics)
	where, err := whereabouts(d, slices.Contains(weaponFaults, system))
	faults := p.faults(system, where)
	switch {
	case err != nil:
		return err
	case system == "" && restored == 0:
		return fault.Invalid(repairWhat)
	case skill == computing && (system != virus || restored > 0):
		return fault.Invalid(onlyViruses)
	case system != "" && len(faults) == 0:
		return fault.Refused(nothingWrong, p, system)
	}
	fighting := p.sceneBattle() != nil
	if fighting && system == weaponWord && len(faults) > len(faults.Of(misfire)) {
		faults = faults.Where(func(m rules.Mark) bool { return m.Kind != misfire })
	}
	// The weapon on the line is the patient's, so the roll is not made with it.
	a := c.attemptAt(skill, weapon{})
	if err := firstRefusal(
		c.requireReach(d, p.Sheet), c.requireFitFor(d, skill), c.requireUsable(d, repair), p.requireAlive(d), a.specialise(d, d.Arg(speciality).Text()),
		d.Require(!faults.Has(misfire) || !fighting, afterBattle), d.Require(!c.did(repair, c.ID), triedRepair, c),
	); err != nil {
		return err
	}
	t := a.roll(d, repair)
	a.conclude(d, t.result, p.ID)
	c.remember(d, repair, c.ID)
	if !t.succeeded() {
		return nil
	}
	d.Add(p.Sheet, health, restored)
	d.Unmark(p.Sheet, faults...)
	if t.result == minorSuccess {
		d.Note(roughRepair)
		for _, m := range faults {
			if injured, severity := m.Kind.Cut(); severity == destroyed {
				inflict(d, p.Sheet, injured, damaged, rules.Mark{Name: m.Name, Traits: m.Traits})
			}
		}
	}
	return nil
}

// faults lists the marks that repairing a system removes. A line that names no
// weapon or place means them all.
func (c character) faults(system rules.Word, where rules.Mark) rules.Marks {
	kinds := append(sides(system), system)
	if system == weaponWord {
		kinds = weaponFaults
	}
	return c.Marks.Where(func(m rules.Mark) bool {
		kind, _ := m.Kind.Cut()
		return m.Class == rules.Condition && slices.Contains(kinds, kind) &&
			(where.Name == "" || sameName(m.Name, where.Name)) && (placeOf(where) == "" || placeOf(where) == placeOf(m))
	})
}
