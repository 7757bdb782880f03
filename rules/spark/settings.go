package spark

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	byValue    = words.Word("value", "Value", "Значение")
	byModifier = words.Word("modifier", "Modifier", "Модификатор")
	noEffect   = words.Word("no-effect", "No effect", "Без последствий")
	wholeRound = words.Word("whole-round", "The whole round", "Весь раунд")
	openHits   = words.Word("open-hits", "Open hits", "Открытые попадания")
	replaces   = words.Word("replaces", "Replaces", "Заменяет")
	adds       = words.Word("adds", "Adds", "Добавляется")
)

// The house rules: what the rulebook leaves open.
var (
	computingPair = rules.Param{
		Name: words.Word("computing-pair", "Attributes of Computing", "Характеристики информатики"), Type: rules.Choice,
		Choices: attributePairs(), Default: rules.WordValue(intellect.Dot(perception)),
		Help: text.T("the two attributes that bear on Computing", "две характеристики, влияющие на Информатику"),
	}
	agilityPerAttack = rules.Param{
		Name: words.Word("agility-per-attack", "Agility per attack", "Ловкость на атаку"), Type: rules.Number,
		Min: 1, Max: maxScore, Default: rules.NumberValue(3),
		Help: text.T("the points of Agility that give one attack a round", "сколько баллов Ловкости дают одну атаку за раунд"),
	}
	leastAttacks = rules.Param{
		Name: words.Word("least-attacks", "Minimum attacks", "Минимум атак"), Type: rules.Number,
		Max: 10, Default: rules.NumberValue(1),
		Help: text.T("the attacks a round that even the lowest Agility gives", "сколько атак за раунд даёт даже самая низкая Ловкость"),
	}
	sneakBonus = rules.Param{
		Name: words.Word("sneak-bonus", "Sneak attack bonus", "Бонус скрытной атаки"), Type: rules.Choice,
		Choices: []rules.Word{byValue, byModifier}, Default: rules.WordValue(byValue),
		Help: text.T("whether a sneak attack adds the value of Stealth or its modifier", "что прибавляет скрытная атака: значение Скрытности или её модификатор"),
	}
	zeroHealth = rules.Param{
		Name: words.Word("zero-health", "Zero health", "Ноль здоровья"), Type: rules.Choice,
		Choices: []rules.Word{stasis, dead, noEffect}, Default: rules.WordValue(stasis),
		Help: text.T("what becomes of a character with no health", "что происходит с персонажем, когда кончается здоровье"),
	}
	zeroEnergy = rules.Param{
		Name: words.Word("zero-energy", "Zero energy", "Ноль энергии"), Type: rules.Choice,
		Choices: []rules.Word{drained, stasis}, Default: rules.WordValue(drained),
		Help: text.T("what becomes of a character with no energy", "что происходит с персонажем, когда кончается энергия"),
	}
	barrierScope = rules.Param{
		Name: words.Word("barrier-scope", "Scope of a barrier", "Действие барьера"), Type: rules.Choice,
		Choices: []rules.Word{wholeRound, openHits}, Default: rules.WordValue(wholeRound),
		Help: text.T("whether a barrier stands until the round ends or stops only the hits already made",
			"стоит ли барьер до конца раунда или останавливает только уже нанесённые удары"),
	}
	torsoFuel = rules.Param{
		Name: words.Word("torso-fuel", "Fuel system of the torso", "Топливная система туловища"), Type: rules.Choice,
		Choices: []rules.Word{replaces, adds}, Default: rules.WordValue(replaces),
		Help: text.T("whether the penalties of a destroyed fuel system in the torso replace those of damaged legs or add to them",
			"заменяют ли штрафы за уничтоженную топливную систему туловища штрафы за повреждённые ноги или добавляются к ним"),
	}

	settings = rules.Params{computingPair, agilityPerAttack, leastAttacks, sneakBonus, zeroHealth, zeroEnergy, barrierScope, torsoFuel}
)

func attributePairs() []rules.Word {
	var pairs []rules.Word
	for i, later := range attributes {
		for _, earlier := range attributes[:i] {
			pairs = append(pairs, words.Pair(later, earlier))
		}
	}
	return pairs
}
