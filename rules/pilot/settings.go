package pilot

import (
	"strconv"

	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	byLost      = words.Word("by-lost", "By limbs lost", "По потерянным")
	byRemaining = words.Word("by-remaining", "By limbs remaining", "По оставшимся")
	sameTarget  = words.Word("same-target", "The failed move's target", "Как у манёвра")
	bareSkill   = words.Word("bare-skill", "Piloting alone", "Только навык")
	evenly      = words.Word("evenly", "Evenly", "Поровну")
	weighted    = words.Word("weighted", "As often as unaimed", "Как без прицела")
	hitLocation = words.Word("hit-location", "Hit location", "Попадание на")
)

// The house rules: what the rulebook leaves open.
var (
	wrecking = rules.Param{
		Name: words.Word("wrecking", "Vital segments", "Жизненно важные сегменты"), Type: rules.Choice, Many: true,
		Choices: segments, Default: rules.WordValue(cockpit, ct),
		Help: text.T("the segments that wreck a mech at 0", "сегменты, потеря которых выводит мех из строя"),
	}
	zoneLocation = either(words.Word("zone-location", "Hits within a zone", "Попадания в зоне"), evenly, weighted,
		"how an aimed shot picks among its zone's segments", "как прицельный выстрел выбирает сегмент в своей зоне")
	limbPenalty = either(words.Word("limb-penalty", "Penalty for limbs", "Штраф за конечности"), byLost, byRemaining,
		"(6 − lost) × 2 as written, or (6 − remaining) × 2", "(6 − потерянные) × 2, как в правилах, или (6 − оставшиеся) × 2")
	stabilityTarget = either(words.Word("stability-target", "Stability roll", "Бросок устойчивости"), sameTarget, bareSkill,
		"whether the roll against falling keeps the failed move's modifiers", "сохраняет ли бросок против падения модификаторы проваленного манёвра")
	deadMounts = switchedOn(words.Word("dead-mounts", "Lost segments silence weapons", "Оружие гибнет с сегментом"),
		"a weapon on a segment at 0 cannot fire, and nothing there can be salvaged", "оружие на разрушенном сегменте не стреляет, а с остова оттуда ничего не снять")
	oneAttack = switchedOn(words.Word("one-attack", "One attack a round", "Одна атака за раунд"),
		"in a round each weapon fires once, and a machine makes one close attack", "за раунд каждое орудие стреляет один раз, а машина делает одну атаку вблизи")
	frameBattles = switchedOn(words.Word("frame-battles", "Slot damage makes a battle", "Урон по слотам делает бой"),
		"a fight in which a frame took slot damage counts for repair", "схватка, где фрейм получил урон по слотам, даёт право на ремонт")
	frameRepair = rate(words.Word("frame-repair", "Slot points a success", "Очков слота за успех"), 1,
		"the slot points that each success of the free roll restores", "сколько очков слотов возвращает каждый успех бесплатного ремонта")
	hitPrice = rate(words.Word("hit-price", "Price of a hit", "Цена хита"), 1,
		"the price of repairing one structure hit", "цена ремонта одного хита структуры")
	slotPrice = rate(words.Word("slot-price", "Price of a slot point", "Цена очка слота"), 10,
		"the price of repairing one slot point", "цена ремонта одного очка слота")
	defencePrice = rate(words.Word("defence-price", "Price of armor and shield", "Цена брони и щита"), 10,
		"the price of repairing one point of armor or shield", "цена ремонта одного очка брони или щита")

	// unaimed is the 2d6 table of hit locations, from 2.
	unaimed = locationSettings(ct, ra, ra, rl, rt, ct, lt, ll, la, la, cockpit)

	settings = rules.Params{
		wrecking, zoneLocation, limbPenalty, stabilityTarget, deadMounts, oneAttack, frameBattles, frameRepair, hitPrice, slotPrice, defencePrice,
	}.And(unaimed...)
)

func either(name, standard, other rules.Word, en, ru string) rules.Param {
	return rules.Param{Name: name, Type: rules.Choice, Choices: []rules.Word{standard, other}, Default: rules.WordValue(standard), Help: text.T(en, ru)}
}

func switchedOn(name rules.Word, en, ru string) rules.Param {
	return param.ByDefault(rules.FlagValue(true), param.Flag(name, en, ru))
}

// maxRate keeps the price of a whole machine's repair within rules.MaxNumber.
const maxRate = 100_000

func rate(name rules.Word, standard int64, en, ru string) rules.Param {
	return param.ByDefault(rules.NumberValue(standard), param.Number(name, 0, maxRate, en, ru))
}

func locationSettings(struck ...rules.Word) (table rules.Params) {
	for i, segment := range struck {
		table = append(table, rules.Param{
			Name: hitLocation.Dot(rules.Word(strconv.Itoa(i + 2))), Type: rules.Choice, Choices: segments, Default: rules.WordValue(segment),
			Help: text.T("the segment that an unaimed hit strikes on this 2d6 total", "сегмент, в который приходится неприцельное попадание при этой сумме 2к6"),
		})
	}
	return table
}
