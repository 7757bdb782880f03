package age

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

const (
	maxAbility = 20
	maxAmount  = 1000
	maxTN      = 100
	maxCover   = 3
	maxMetres  = 1_000_000
)

// The keys of a character's sheet.
var (
	accuracy      = words.Word("accuracy", "Accuracy", "Точность")
	communication = words.Word("communication", "Communication", "Общение")
	constitution  = words.Word("constitution", "Constitution", "Телосложение")
	dexterity     = words.Word("dexterity", "Dexterity", "Ловкость")
	fighting      = words.Word("fighting", "Fighting", "Ближний бой")
	intelligence  = words.Word("intelligence", "Intelligence", "Интеллект")
	perception    = words.Word("perception", "Perception", "Восприятие")
	strength      = words.Word("strength", "Strength", "Сила")
	willpower     = words.Word("willpower", "Willpower", "Сила воли")
	abilities     = []rules.Word{accuracy, communication, constitution, dexterity, fighting, intelligence, perception, strength, willpower}
	// physical are the abilities whose tests can be feats that awe.
	physical = []rules.Word{constitution, dexterity, strength}

	focuses      = words.Word("focuses", "Focuses", "Фокусы")
	level        = words.Word("level", "Level", "Уровень")
	fortune      = words.Word("fortune", "Fortune", "Удача")
	maxFortune   = words.Word("max-fortune", "Maximum Fortune", "Максимум удачи")
	reserve      = words.Word("reserve", "Fortune held back", "Резерв")
	armor        = words.Word("armor", "Armour", "Броня")
	armorPenalty = words.Word("armor-penalty", "Armour penalty", "Штраф брони")
	cover        = words.Word("cover", "Cover", "Укрытие")
	chaseTotal   = words.Word("chase-total", "Chase total", "Итог погони")
)

// The keys that only rules change.
var (
	defense     = words.Word("defense", "Defence", "Защита")
	toughness   = words.Word("toughness", "Toughness", "Выносливость")
	speed       = words.Word("speed", "Speed", "Скорость")
	allTests    = words.Word("checks", "All checks", "Проверки", "tests")
	toHit       = words.Word("to-hit", "Own attacks", "Свои атаки")
	incoming    = words.Word("incoming", "Incoming attacks", "Атаки по персонажу")
	damageBonus = words.Word("damage-bonus", "Damage bonus", "Бонус урона")

	modifiable = slices.Concat(abilities,
		[]rules.Word{defense, toughness, armor, armorPenalty, speed, allTests, toHit, incoming, damageBonus})
)

func characterFields() rules.Params {
	zero := rules.NumberValue(0)
	track := func(p rules.Param) rules.Param {
		p.Track = true
		return p
	}
	var fields rules.Params
	for _, key := range abilities {
		fields = append(fields, param.ByDefault(zero, param.Number(key, -maxAbility, maxAbility, "an ability", "способность")))
	}
	return append(fields,
		rules.Param{Name: focuses, Type: rules.Name, Many: true, Choices: knownFocuses, Help: text.T("each adds 2 to its tests", "каждый даёт +2 к своим проверкам")},
		param.ByDefault(rules.NumberValue(1), param.Number(level, 1, 100, "adds to the Fortune that returns after a battle", "прибавляется к Удаче, которая возвращается после боя")),
		param.Number(maxFortune, 0, maxAmount, "by default the Fortune that the sheet starts with", "по умолчанию равен начальной Удаче"),
		track(param.Number(fortune, 0, maxAmount, "absorbs damage and changes dice", "поглощает урон и меняет кубики")),
		param.Number(reserve, 0, maxAmount, "the Fortune that damage may not take", "Удача, которую не тратит урон"),
		param.Number(armor, 0, maxAmount, "subtracted from damage", "вычитается из урона"),
		param.Number(armorPenalty, 0, maxAmount, "subtracted from Speed", "вычитается из Скорости"),
		param.Number(cover, 0, maxCover, "the rating of the cover in use", "рейтинг занятого укрытия"),
		track(param.Number(chaseTotal, 0, maxGoal+maxAmount, "progress in a chase", "продвижение в погоне")),
	)
}

func fortuneRange(s *rules.Sheet, key rules.Word) (low, high int64, ok bool) {
	return 0, s.Numbers[maxFortune], key == fortune
}

// fillFortune lets either of Fortune and its maximum stand for the other.
func fillFortune(d *rules.Decision, s *rules.Sheet) error {
	now := d.Arg(fortune)
	switch {
	case !d.Arg(maxFortune).IsZero():
	case now.IsZero():
		d.Set(s, maxFortune, d.State().Setting(startingFortune).Number())
	default:
		d.Set(s, maxFortune, now.Number())
	}
	if now.IsZero() {
		d.Set(s, fortune, s.Numbers[maxFortune])
	}
	return nil
}
