package pilot

import (
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/frame"
	"letopis/rules/internal/param"
)

var (
	impact = words.Word("impact", "Impact", "Урон от удара")

	amountParam = rules.Param{
		Name: words.Word("amount", "Amount", "Сколько"), Type: rules.Number, Amount: true, Operand: true, Required: true, Min: 1, Max: maxStructure,
		Help: text.T("how much damage", "сколько урона"),
	}
	byParam = rules.Param{
		Name: words.Word("by", "By", "Кем"), Type: rules.SheetRef,
		Help: text.T("who dealt it, for the battle report; by default whoever made the hit", "кто его нанёс, для итогов боя; по умолчанию автор удара"),
		Form: &rules.Form{Title: text.T("Dealt by", "Кто нанёс"), Sheets: rules.Nearby},
	}

	damageAction = rules.Action{
		Name:    damageWord,
		Group:   rules.Harm,
		Help:    text.T("Damage a mech or a pilot on foot, by default for the latest hit that awaits it.", "Нанести урон меху или пешему пилоту; по умолчанию за последний удар, который его ждёт."),
		Example: text.T("damage Atlas 20 segment=la", "урон Атлас 20 сегмент=лр"),
		Speech: rules.Verbs("suffer", "").
			Or("take, took, receive, get, got", "получать, получить, принимать, принять, приму, ловить, словить").OnlyWith(segmentWord, "damage, dmg", "урон, ущерб, дамаг").
			DoneTo(byParam.Name, "deal, dealt, inflict, hit, hurt, damage",
				"наносить, наношу, нанести, нанес, нанесла, нанесено").
			Aside("damage, dmg, points, points of, of, for", "урон, ущерб, дамаг, единицы, очки, ед, на").
			Before("", "to, on", "по, в, на").
			Before(byParam.Name, "from", "от").
			Before(segmentWord, "to, in, on", "в, во, по, на"),
		Subject: rules.Named, Kinds: []rules.Word{mechKind, pilotKind}, GM: true,
		Params: rules.Params{
			amountParam, param.InForm(rules.Form{Unset: text.T("Roll 2d6 for it", "Бросить 2к6")}, segmentOperand("where it lands; by default 2d6 decide", "куда он приходится; по умолчанию решают 2к6")),
			byParam, blowParam, rules.DiceParam,
		},
		Decide: decideDamage,
	}
	impactAction = rules.Action{
		Name:    impact,
		Group:   rules.Harm,
		Help:    text.T("Give a frame the damage of a pilot's ram or melee attack, by default the latest.", "Нанести фрейму урон от тарана или рукопашной атаки пилота; по умолчанию последней."),
		Example: text.T("impact Wasp 3 kinetic", "урон-от-удара Оса 3 кинетический"),
		Speech: rules.Speech{}.Aside("damage, points, of", "урон, единицы, очки").
			Before(byParam.Name, "from", "от").
			Before("", "to, on", "по, в, на"),
		Subject: rules.Named, Kinds: []rules.Word{frame.Kind}, GM: true,
		Params: rules.Params{amountParam, param.Operand(param.Required(frame.DamageType)), byParam, blowParam},
		Decide: decideDamage,
	}

	noSegments  = words.Phrase("no-segments", "{1} has no segments or zones", "{1}: сегментов и зон здесь нет")
	nameFrame   = words.Phrase("name-frame", "{1} is inside {2}; name the frame, with a type of damage", "{1} внутри машины {2}; укажите её саму и тип урона")
	struckIn    = words.Phrase("struck-in", "{1} takes {2} in: {3}", "{1} получает {2} в сегмент: {3}")
	struckFlesh = words.Phrase("struck-flesh", "{1} takes {2} on foot; what that does is the GM's to say", "{1} вне машины и получает {2} урона; последствия определяет мастер")
)

func segmentOperand(en, ru string) rules.Param {
	return rules.Param{Name: segmentWord, Type: rules.Choice, Choices: segments, Operand: true, Help: text.T(en, ru)}
}

// harm is damage on its way to a body.
type harm struct {
	amount     int64
	damageType rules.Word
	// among are the segments that it can strike. None means an unaimed hit.
	among []rules.Word
}

func decideDamage(d *rules.Decision) error {
	target := body(d, d.Actor())
	h := harm{d.Arg(amountParam.Name).Number(), d.Arg(frame.DamageType.Name).Word(), d.Arg(segmentWord).Words()}
	switch {
	case target.Kind == frame.Kind && h.damageType == "":
		return fault.Refused(nameFrame, d.Actor(), target)
	case target.Kind != mechKind && h.among != nil:
		return fault.Refused(noSegments, target)
	}
	attacker, m, err := restOnBlow(d, target, func(rules.Mark) bool { return true })
	if err != nil {
		return err
	}
	if attacker != nil {
		d.Unmark(attacker, m)
	}
	if named := d.Sheet(byParam.Name); named != nil {
		attacker = named
	}
	h.deal(d, attacker, target)
	return nil
}

// deal takes a nil attacker for damage from nobody in particular.
func (h harm) deal(d *rules.Decision, attacker, target *rules.Sheet) {
	d.Fact(damageWord, h.amount)
	if attacker != nil && attacker.Scene == target.Scene {
		d.Tally(body(d, attacker), rules.DamageDealt, h.amount)
	}
	switch target.Kind {
	case frame.Kind:
		frame.Hit(d, target, h.amount, h.damageType)
	case mechKind:
		segment := locate(d, h.among)
		d.Note(struckIn, target, h.amount, segment)
		breakSegment(d, target, segment, h.amount)
	default:
		d.Tally(target, rules.DamageTaken, h.amount)
		d.Note(struckFlesh, target, h.amount)
	}
}

// breakSegment tallies the whole amount, as a frame does, though what goes past 0 is lost.
func breakSegment(d *rules.Decision, mech *rules.Sheet, segment rules.Word, amount int64) {
	d.Add(mech, structure.Dot(segment), -amount)
	d.Tally(mech, rules.DamageTaken, amount)
}
