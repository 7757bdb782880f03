package pilot

import (
	"cmp"

	"letopis/rules"
)

const (
	aimValue        = +1
	weavingValue    = -1
	adjacentValue   = +2
	pointBlankValue = -2
	personSize      = 1
)

var (
	adjacent    = words.Word("adjacent", "Distance 1", "Расстояние 1")
	sameHex     = words.Word("same-hex", "Distance 0", "Расстояние 0")
	doubleRange = words.Word("double-range", "Up to double range", "До двойной дальности")
	tripleRange = words.Word("triple-range", "Up to triple range", "До тройной дальности")
	crowded     = words.Word("crowded", "Weapons on one segment", "Оружие на одном сегменте")
	targetSize  = words.Word("target-size", "Target size", "Размер цели")

	shooterStances = modifierTable{{running, -2}, {jumping, -3}, {reversing, -2}, {prone, -3}}
	// reaches are by the multiple of a weapon's range, from 2.
	reaches = modifierTable{{doubleRange, -2}, {tripleRange, -5}}

	targetProne   = row{words.Word("target-prone", "Target prone", "Цель лежит"), -4}
	targetSitting = row{words.Word("target-sitting", "Target sitting", "Цель сидит"), -2}
	targetRunning = words.Word("target-running", "Target running", "Цель бежит")
	targetWeaving = words.Word("target-weaving", "Target weaving", "Цель петляет")
)

// shooterTerms come from what the shooter did this round and the last.
func shooterTerms(st *rules.State, pilot, shooter *rules.Sheet, weapon rules.Item) rules.Modifiers {
	terms := shooterStances.terms(func(stance rules.Word) bool { return is(st, shooter, stance) })
	for _, m := range pilot.Marks.Of(aiming).Where(about(weapon.Name)) {
		if m.Until.Rounds == 1 { // it was made in the round before this one
			return append(terms, m.Modifier(aimValue))
		}
	}
	return terms
}

// distanceTerms needs a distance within triple range.
func distanceTerms(weapon rules.Item, distance int64) (terms rules.Modifiers) {
	switch multiple := divideUp(distance, weapon.Traits[rangeWord].Number()); {
	case distance == 0 && !weapon.Traits[pointBlank].Flag():
		return terms.Plus(sameHex, pointBlankValue)
	case distance == 1:
		return terms.Plus(adjacent, adjacentValue)
	case multiple > 1:
		return terms.Plus(reaches[multiple-2].name, reaches[multiple-2].value)
	default:
		return nil
	}
}

func crowdingTerm(weapons int64) (terms rules.Modifiers) {
	if weapons < 2 {
		return nil
	}
	return terms.Plus(crowded, -weapons)
}

func targetTerms(st *rules.State, target *rules.Sheet) rules.Modifiers {
	terms := rules.Modifiers{}.Plus(targetSize, sizeOf(target)-standardSize)
	switch {
	case is(st, target, prone):
		terms = terms.Plus(targetProne.name, targetProne.value)
	case is(st, target, sitting):
		terms = terms.Plus(targetSitting.name, targetSitting.value)
	}
	if is(st, target, running) {
		allowance := classes.value(cmp.Or(target.Traits[class].Word(), medium))
		terms = terms.Plus(targetRunning, -max(runningSpeed(st, target)-allowance, 0))
	}
	return append(terms.Of(target), weavingTerm(st, target)...)
}

// weavingTerm applies to every attack, shot or not.
func weavingTerm(st *rules.State, target *rules.Sheet) rules.Modifiers {
	if !is(st, target, weaving) {
		return nil
	}
	return rules.Modifiers{}.Plus(targetWeaving, weavingValue).Of(target)
}

func sizeOf(s *rules.Sheet) int64 {
	switch {
	case isMech(s):
		return s.Numbers[sizeWord]
	case s.Kind == pilotKind:
		return personSize
	default:
		return standardSize
	}
}

// runningSpeed falls back on the round's hexes for a machine with no speed on its sheet.
func runningSpeed(st *rules.State, s *rules.Sheet) int64 {
	if m, _ := s.Marks.Latest(running); isOldCover(m) {
		return m.Traits[speed].Number()
	}
	if terms, known := speedOf(st, s); known {
		return terms.Sum()
	}
	return hexesMoved(s)
}
