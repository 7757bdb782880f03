package spark

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	hurt         = words.Word("hurt", "Hurt", "Урон")
	injure       = words.Word("injure", "Injure", "Травма")
	amount       = words.Word("amount", "Amount", "Сколько")
	systemWord   = words.Word("system", "System", "Система")
	severityWord = words.Word("severity", "Severity", "Тяжесть")

	injurable  = slices.Concat(systems, []rules.Word{arms, legs, optics, audio})
	placeParam = rules.Param{
		Name: place, Type: rules.Choice, Choices: []rules.Word{torso, leftArm, rightArm, leftLeg, rightLeg},
		Help: text.T("where the fuel line runs", "где проходит топливная магистраль"),
		Form: &rules.Form{Main: true, Title: text.T("Where it runs", "Где проходит")},
	}

	notAWeapon = words.Phrase("not-a-weapon", "weapon= is only for a fault of a weapon", "оружие указывают, только если неисправно именно оно").
			InForms("choose a weapon only if it is the weapon that is faulty", "оружие выбирают, только если неисправно именно оно")
	alreadyHurt = words.Phrase("already-hurt", "the hit in entry {1} has already done its damage", "попадание из записи {1} уже нанесло урон")
)

func amountOperand(least int64, en, ru string) rules.Param {
	return rules.Param{Name: amount, Type: rules.Number, Amount: true, Operand: true, Required: true, Min: least, Max: maxAmount, Help: text.T(en, ru)}
}

var hurtAction = rules.Action{
	Name:    hurt,
	Group:   rules.Harm,
	Title:   text.T("Take damage", "Получить урон"),
	Help:    text.T("Lose health, by default to the latest hit that has done no damage yet.", "Потерять здоровье; по умолчанию от последнего попадания, ещё не нанёсшего урона."),
	Example: text.T("Grimlock: hurt 30", "Гримлок: урон 30"),
	Speech: rules.Verbs("take, took, suffer", "").
		Or("receive, get, got", "получать, получить, принимать, принять, приму, ловить, словить").OnlyWith("", "damage, dmg", "урон, ущерб, дамаг").
		DoneTo(rules.FromParam.Name, "deal, dealt, inflict, hit, hurt, damage",
			"наносить, наношу, нанести, нанес, нанесла, нанесено").
		Aside("damage, dmg, points, points of, of, for", "урон, ущерб, дамаг, единицы, очки, ед, на").
		Before("", "to, on", "по, в, на").
		Or("lose, lost", "терять, потерять").OnlyWith("", "hp, health, hit points", "хп, здоровье, жизни").
		DoneTo("", "", "снять, сними, списать, спиши").OnlyWith("", "hp, health, hit points", "хп, здоровье, жизни").
		Before("", "", "с, со"),
	Params: rules.Params{amountOperand(0, "the health lost", "сколько здоровья потеряно"), rules.FromParam},
	Decide: decideHurt,
}

func decideHurt(d *rules.Decision) error {
	s := d.Actor()
	m, err := restOnHit(d, s, func(h hit) bool { return h.hurt })
	if err != nil {
		return err
	}
	var attacker *rules.Sheet
	if m != nil {
		h := hitOf(*m)
		if err := d.Require(!h.hurt, alreadyHurt, m.ID.Entry); err != nil {
			return err
		}
		h.hurt, attacker = true, d.Find(m.Other)
		h.save(d, s)
	}
	wound(d, s, attacker, d.Arg(amount).Number())
	return nil
}

// restOnHit finds the hit that harm comes from. If every hit has been used for such harm, the entry says so.
func restOnHit(d *rules.Decision, s *rules.Sheet, used func(hit) bool) (*rules.Mark, error) {
	unused := func(m rules.Mark) bool { return !used(hitOf(m)) }
	m, err := d.RestOn(s, attacked, unused)
	if hits := s.Marks.Of(attacked); m == nil && len(hits) > 0 && !slices.ContainsFunc(hits, unused) {
		d.NoteRepeat(hits[len(hits)-1])
	}
	return m, err
}

// wound takes health and counts it for the battle report. The attacker may be nil.
func wound(d *rules.Decision, s, attacker *rules.Sheet, n int64) {
	lost := -d.Add(s, health, -n)
	d.Tally(s, rules.DamageTaken, lost)
	if attacker != nil && attacker.ID != s.ID && attacker.Scene == s.Scene {
		d.Tally(attacker, rules.DamageDealt, lost)
	}
}

var injureAction = rules.Action{
	Name:    injure,
	Group:   rules.Harm,
	Title:   text.T("Take an injury", "Получить травму"),
	Help:    text.T("Have a system damaged or destroyed, by default by the latest hit that has injured nothing yet.", "Повредить или уничтожить систему; по умолчанию последним попаданием, ещё не нанёсшим травмы."),
	Example: text.T("Hound: injure left-leg damaged", "Хаунд: травма левая-нога повреждена"),
	Speech: rules.Verbs("suffer, get, got", "получать, получить").OnlyWith(severityWord, "", "").
		DoneTo("", "injure", "травмировать").
		Implying(severityWord, rules.WordValue(destroyed), "lose, lost", "терять, потерять, лишиться, лишаться").
		With(rules.Alone, severityWord).
		Before(systemWord, "to, in, of", "в").
		Aside("is, was, are", ""),
	Params: rules.Params{
		{
			Name: systemWord, Type: rules.Choice, Choices: injurable, Operand: true, Required: true, Help: text.T("the system hit", "пострадавшая система"),
			Form: &rules.Form{Leads: true},
		},
		{Name: severityWord, Type: rules.Choice, Choices: []rules.Word{damaged, destroyed}, Operand: true, Required: true, Help: text.T("how badly", "насколько сильно")},
		placeParam,
		{Name: weaponWord, Type: rules.ItemRef, Help: text.T("which weapon, if it is an item", "какое оружие, если оно есть среди предметов")},
		rules.FromParam,
	},
	Decide: decideInjure,
}

func decideInjure(d *rules.Decision) error {
	s, system := d.Actor(), d.Arg(systemWord).Word()
	where, err := whereabouts(d, system == weaponWord)
	if err != nil {
		return err
	}
	m, err := restOnHit(d, s, func(h hit) bool { return h.injured })
	if err != nil {
		return err
	}
	if m != nil {
		h := hitOf(*m)
		h.injured = true
		h.save(d, s)
	}
	for _, side := range sides(system) {
		inflict(d, s, side, d.Arg(severityWord).Word(), where)
	}
	return nil
}

// whereabouts starts a mark with the line's in= and weapon=.
func whereabouts(d *rules.Decision, aboutWeapon bool) (rules.Mark, error) {
	item, named := d.Item(weaponWord)
	m, in := rules.Mark{Name: item.Name}, d.Arg(place)
	switch {
	case named && !aboutWeapon:
		return m, fault.Invalid(notAWeapon)
	case in.IsZero():
	case d.Arg(systemWord).Word() != fuelLine:
		return m, fault.Invalid(onlyFor, text.Typed(place), fuelLine)
	default:
		m.Traits = rules.Values{place: in}
	}
	return m, nil
}
