package frame

import (
	"slices"
	"strconv"

	"letopis/rules"
)

const (
	slotPoints = 2
	poolDie    = 6

	maxSlots   = 20 // in a parameter, and of arms
	maxSystems = 5 * maxSlots
	maxRuin    = 10
	maxAmount  = 1000
	maxHeat    = 100_000
)

var (
	grid    = words.Word("grid", "Grid", "Энергосеть", "энергосети")
	cpu     = words.Word("cpu", "CPU", "ЦПУ")
	engines = words.Word("engines", "Engines", "Двигатели", "engine", "двигатель", "двигателя", "двигателей")
	psi     = words.Word("psi", "Psi", "Пси", "пси-усилитель", "пси-усилителя")
	arms    = words.Word("arms", "Arms", "Руки", "arm", "рука", "рук", "руке")
	armor   = words.Word("armor", "Armor", "Броня", "armour")
	shield  = words.Word("shield", "Shield", "Щит", "shields", "щиты")

	ruinWord  = words.Word("ruin", "Toward destruction", "Разрушение")
	destroyed = words.Word("destroyed", "Destroyed", "Уничтожено")

	parameters = []rules.Word{grid, cpu, engines, psi}
	places     = []rules.Word{grid, cpu, engines, psi, arms}
	// defences are in the order that they stop damage.
	defences = []rules.Word{shield, armor}
)

// slot is one numbered slot of a parameter, or one arm. An arm has no points.
type slot struct {
	place  rules.Word
	number int64
}

func (sl slot) key() rules.Word { return sl.keys().points }

// slotKeys are the keys of a slot's numbers.
type slotKeys struct{ points, ruin, destroyed rules.Word }

func (sl slot) spellKeys() slotKeys {
	key := sl.place.Dot(numeral(sl.number))
	return slotKeys{key, ruinWord.Dot(key), destroyed.Dot(key)}
}

// usualKeys are spelt once, since every reading asks for each slot's several times.
var usualKeys = func() [][maxSlots]slotKeys {
	all := make([][maxSlots]slotKeys, len(places))
	for i, place := range places {
		for n := range int64(maxSlots) {
			all[i][n] = slot{place, n + 1}.spellKeys()
		}
	}
	return all
}()

func (sl slot) keys() slotKeys {
	if i := slices.Index(places, sl.place); i >= 0 && sl.number >= 1 && sl.number <= maxSlots {
		return usualKeys[i][sl.number-1]
	}
	return sl.spellKeys()
}

func (sl slot) points(s *rules.Sheet) int64 { return s.Numbers[sl.key()] }

// ruin is the damage taken past 0 that has not yet destroyed the slot.
func (sl slot) ruin(s *rules.Sheet) int64 { return s.Numbers[sl.keys().ruin] }

func (sl slot) isDestroyed(s *rules.Sheet) bool { return s.Numbers[sl.keys().destroyed] > 0 }

func (sl slot) works(s *rules.Sheet) bool { return sl.place == arms || sl.points(s) > 0 }

func numeral(n int64) rules.Word { return rules.Word(strconv.FormatInt(n, 10)) }

func numerals(slots []slot) []rules.Word {
	var all []rules.Word
	for _, sl := range slots {
		all = append(all, numeral(sl.number))
	}
	return all
}

// slotCount is bounded, since an imported sheet has not been through the fields' limits.
func slotCount(s *rules.Sheet, place rules.Word) int64 {
	return max(min(s.Numbers[place], maxSystems), 0)
}

func slotsOf(s *rules.Sheet, places ...rules.Word) []slot {
	var slots []slot
	for _, place := range places {
		count := slotCount(s, place)
		slots = slices.Grow(slots, int(count))
		for n := range count {
			slots = append(slots, slot{place, n + 1})
		}
	}
	return slots
}

func slotsNumbered(place rules.Word, numbers []int64) []slot {
	var slots []slot
	for _, n := range numbers {
		slots = append(slots, slot{place, n})
	}
	return slots
}

func numbersOf(slots []slot) []int64 {
	var numbers []int64
	for _, sl := range slots {
		numbers = append(numbers, sl.number)
	}
	return numbers
}

func where[T any](all []T, match func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(v T) bool { return !match(v) })
}

// working is a parameter's effective value.
func working(s *rules.Sheet, parameter rules.Word) (count int64) {
	for n := range slotCount(s, parameter) {
		if (slot{parameter, n + 1}).works(s) {
			count++
		}
	}
	return count
}

func isDisabled(s *rules.Sheet) bool {
	return slices.ContainsFunc(parameters, func(p rules.Word) bool { return working(s, p) == 0 })
}

// full is the key of what armour or a shield is repaired up to.
func full(defence rules.Word) rules.Word { return defence.Dot(rules.Maximum) }
