package age

import (
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	defender     = words.Word("defender", "The defender", "Защитник")
	initiator    = words.Word("initiator", "The initiator", "Зачинщик")
	skipsBoth    = words.Word("both", "Both", "Оба")
	atCapacity   = words.Word("at-capacity", "At or above capacity", "Не меньше ёмкости")
	overCapacity = words.Word("over-capacity", "Above capacity", "Больше ёмкости")
	never        = words.Word("never", "Never", "Никогда")
)

// The house rules: what the rulebook leaves open.
var (
	resistingPoints = param.ByDefault(

		rules.FlagValue(false), param.Flag(words.Word("resisting-points", "Points from resisting", "Очки за сопротивление"),
			"a resisting test gives stunt points", "проверка сопротивления даёт очки приёмов"))

	extraAttackPoints = param.ByDefault(

		rules.FlagValue(false), param.Flag(words.Word("extra-attack-points", "Points from extra attacks", "Очки за дополнительные атаки"),
			"an attack granted by a stunt gives stunt points", "атака, полученная от приёма, даёт очки приёмов"))

	tieWinner = param.ByDefault(

		rules.WordValue(defender), param.Choice(words.Word("tie-winner", "Winner of a full tie", "Победитель при ничьей"), []rules.Word{defender, initiator},
			"who wins an opposed test when totals, Drama Dice and abilities are equal",
			"кто побеждает во встречной проверке, если равны итоги, Кубы Драмы и способности"))

	penetration = param.ByDefault(

		rules.WordValue(skipsBoth), param.Choice(words.Word("penetration", "What penetrating damage skips", "Проникание"), []rules.Word{skipsBoth, toughness, armor},
			"whether penetrating damage skips Toughness, armour or both", "что не уменьшает проникающий урон: Выносливость, броня или оба"))

	startingFortune = param.ByDefault(

		rules.NumberValue(15), param.Number(words.Word("starting-fortune", "Starting Fortune", "Начальная удача"), 0, maxAmount,
			"the Fortune of a new character", "Удача нового персонажа"))

	faceCost = param.ByDefault(

		rules.NumberValue(1), param.Number(words.Word("face-cost", "Cost of a face", "Цена грани"), 0, 10,
			"setting a die to a face costs that face times this in Fortune", "выставить грань кубика стоит столько Удачи, умноженной на грань"))

	dramaCost = param.ByDefault(

		rules.NumberValue(2), param.Number(words.Word("drama-cost", "Cost of the Drama Die", "Цена куба драмы"), 0, 10,
			"how many times more a face of the Drama Die costs", "во сколько раз дороже грань Куба Драмы"))

	fortuneRecovery = diceSetting(words.Word("fortune-recovery", "Recovery of Fortune", "Возврат удачи"), "1d6",
		"the Fortune that returns after a battle, besides Constitution and level", "сколько Удачи возвращается после боя, помимо Телосложения и уровня")

	coverPenalty = param.ByDefault(

		rules.NumberValue(1), param.Number(words.Word("cover-penalty", "Penalty for cover", "Штраф укрытия"), 0, 10,
			"what each point of cover takes from ranged attacks", "штраф к дистанционным атакам за каждый пункт укрытия"))

	coverArmor = param.ByDefault(

		rules.NumberValue(2), param.Number(words.Word("cover-armor", "Armour from cover", "Броня укрытия"), 0, 10,
			"the armour that each point of cover gives against ranged attacks", "броня от дистанционных атак за каждый пункт укрытия"))

	emptyWhen = param.ByDefault(

		rules.WordValue(atCapacity), param.Choice(words.Word("empty-when", "When a firearm empties", "Когда пустеет магазин"), []rules.Word{atCapacity, overCapacity, never},
			"which Drama Die on a miss leaves a firearm empty", "при каком Кубе Драмы промах оставляет огнестрел без патронов"))

	unarmedDamage = diceSetting(words.Word("unarmed-damage", "Unarmed damage", "Урон без оружия"), "1d3",
		"the damage of a punch or a grapple", "урон от удара рукой и в борьбе")
	improvisedDamage = diceSetting(words.Word("improvised-damage", "Improvised damage", "Урон подручным оружием"), "1d6",
		"the damage of an improvised weapon", "урон от подручного оружия")
	firstAidTN = param.ByDefault(

		rules.NumberValue(11), param.Number(words.Word("first-aid-tn", "Target number of first aid", "Сложность первой помощи"), 1, maxTN,
			"the target number for saving the dying", "сложность спасения умирающего"))

	settings = rules.Params{
		resistingPoints, extraAttackPoints, tieWinner, penetration, startingFortune, faceCost, dramaCost, fortuneRecovery,
		coverPenalty, coverArmor, emptyWhen, unarmedDamage, improvisedDamage, firstAidTN,
	}
)

func diceSetting(name rules.Word, initial, en, ru string) rules.Param {
	return rules.Param{Name: name, Type: rules.DiceTerms, Default: rules.TextValue(initial), Help: text.T(en, ru)}
}
