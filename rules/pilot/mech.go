package pilot

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

const (
	maxStructure = 1_000_000
	maxWeight    = 1_000_000
	maxHexes     = 1000
	standardSize = 3
)

var (
	cockpit  = words.Word("cockpit", "Cockpit", "Кабина")
	ct       = words.Word("ct", "Centre torso", "ЦТ", "center torso", "центральный торс")
	lt       = words.Word("lt", "Left torso", "ЛТ", "левый торс")
	rt       = words.Word("rt", "Right torso", "ПТ", "правый торс")
	la       = words.Word("la", "Left arm", "ЛР", "левая рука")
	ra       = words.Word("ra", "Right arm", "ПР", "правая рука")
	ll       = words.Word("ll", "Left leg", "ЛН", "левая нога")
	rl       = words.Word("rl", "Right leg", "ПН", "правая нога")
	segments = []rules.Word{cockpit, ct, lt, rt, la, ra, ll, rl}

	structure = words.Word("structure", "Structure", "Структура")
	weight    = words.Word("weight", "Weight", "Вес")
	speed     = words.Word("speed", "Speed", "Скорость")
	sizeWord  = words.Word("size", "Size", "Размер")
	class     = words.Word("class", "Class", "Класс")
	infantry  = words.Word("infantry", "Infantry", "Пехота")
	medium    = words.Word("medium", "Medium", "Средний")

	wrecked   = words.Word("wrecked", "Wrecked", "Разбит")
	destroyed = words.Word("destroyed", "Destroyed", "Уничтожено")

	// classes give how much of its speed a running target does not get as cover.
	classes = modifierTable{{words.Word("light", "Light", "Лёгкий"), 3}, {medium, 2}, {words.Word("heavy", "Heavy", "Тяжёлый"), 1}}
)

func mechFields() rules.Params {
	fields := rules.Params{
		{Name: structure, Type: rules.Number, Required: true, Min: 1, Max: maxStructure, Help: text.T("the hits of each whole segment", "хиты каждого целого сегмента")},
		param.Number(weight, 0, maxWeight, "its full weight, which sets the damage of a fall", "полный вес; от него зависит урон при падении"),
		param.Number(speed, 0, maxHexes, "the most hexes in a round; without it, any", "наибольшее число гексов за раунд; если не указано — любое"),
		{
			Name: sizeWord, Type: rules.Number, Min: 1, Max: 8, Default: rules.NumberValue(standardSize),
			Help: text.T("as a target: 1 is a person, 8 a bus", "размер цели: 1 — человек, 8 — автобус"),
		},
		{
			Name: class, Type: rules.Choice, Choices: classes.names(), Default: rules.WordValue(medium),
			Help: text.T("how hard it is to hit when it runs", "насколько трудно попасть по нему на бегу"),
		},
		param.Flag(infantry, "a squad on foot, whose battles count from 10 damage", "пеший отряд: его бои засчитываются от 10 урона"),
	}.And(limbFields...).And(ownershipFields...)
	for _, segment := range segments {
		left := param.Number(structure.Dot(segment), 0, maxStructure, "the hits left in the segment", "сколько хитов осталось в сегменте")
		left.Track = true
		fields = append(fields, left, param.Number(rules.Maximum.Dot(segment), 0, maxStructure,
			"the segment's whole structure, where it differs from the rest", "полная структура сегмента, если она отличается от остальных"))
	}
	return fields
}

func hitsLeft(s *rules.Sheet, segment rules.Word) int64 { return s.Numbers[structure.Dot(segment)] }

func wholeHits(s *rules.Sheet, segment rules.Word) int64 {
	if own := s.Numbers[rules.Maximum.Dot(segment)]; own > 0 {
		return own
	}
	return s.Numbers[structure]
}

func structureRange(s *rules.Sheet, key rules.Word) (low, high int64, ok bool) {
	if first, segment := key.Cut(); first == structure && segment != "" {
		return 0, wholeHits(s, segment), true
	}
	return 0, s.Numbers[limbs], key == lostLimbs
}

func buildMech(d *rules.Decision, s *rules.Sheet) error {
	for _, segment := range segments {
		if d.Arg(structure.Dot(segment)).IsZero() {
			d.Set(s, structure.Dot(segment), wholeHits(s, segment))
		}
	}
	return nil
}

// isMech is false for the stand-in of a secret mech, whose zeros mean nothing.
func isMech(s *rules.Sheet) bool { return s.Kind == mechKind && !s.Blank }

func isWrecked(st *rules.State, s *rules.Sheet) bool {
	return isMech(s) && slices.ContainsFunc(st.Setting(wrecking).Words(), func(segment rules.Word) bool { return hitsLeft(s, segment) == 0 })
}

// mechIsOut lets a seated pilot take the turn for both.
func mechIsOut(st *rules.State, s *rules.Sheet) bool {
	return isWrecked(st, s) || slices.ContainsFunc(crewOf(st, s), func(pilot *rules.Sheet) bool { return st.BattleOf(pilot) != nil })
}

func readMech(st *rules.State, s *rules.Sheet) (reading rules.Reading) {
	suffers := func(condition rules.Word, does bool) {
		if does {
			reading.Conditions = append(reading.Conditions, rules.Mark{Kind: condition, Class: rules.Condition})
		}
	}
	suffers(wrecked, isWrecked(st, s))
	suffers(immobile, isImmobile(s))
	for _, segment := range segments {
		reading.Figures = append(reading.Figures,
			rules.Figure{Key: structure.Dot(segment), Group: structure, Value: hitsLeft(s, segment), Max: wholeHits(s, segment)})
		suffers(destroyed.Dot(segment), hitsLeft(s, segment) == 0)
	}
	if terms, known := speedOf(st, s); known {
		reading.Figures = append(reading.Figures, rules.Summed(machineWord, speed, terms))
	}
	for _, key := range []rules.Word{weight, sizeWord, limbs, price} {
		if n, given := s.Numbers[key]; given {
			reading.Figures = append(reading.Figures, rules.Figure{Key: key, Group: machineWord, Value: n})
		}
	}
	if lost := limbsLost(s); lost > 0 {
		reading.Figures = append(reading.Figures, rules.Figure{Key: lostLimbs, Group: machineWord, Value: lost},
			rules.Figure{Key: limbPenalty.Name, Group: machineWord, Value: -penaltyForLimbs(st, s)})
	}
	return reading
}

func structureKeys() (keys []rules.Word) {
	for _, segment := range segments {
		keys = append(keys, structure.Dot(segment))
	}
	return keys
}
