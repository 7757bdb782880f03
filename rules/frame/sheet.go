package frame

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	capacity    = words.Word("capacity", "Heat Capacity", "Теплоёмкость", "ёмкость")
	dissipation = words.Word("dissipation", "Heat Dissipation", "Рассеивание", "рассеивание тепла", "рассеяние")
	heat        = words.Word("heat", "Heat", "Тепло", "нагрев")
	pool        = words.Word("pool", "Successes", "Успехи", "пул")
	difficulty  = words.Word("difficulty", "Difficulty", "Сложность")
)

func fields() rules.Params {
	zero := rules.NumberValue(0)
	var all rules.Params
	for _, p := range parameters {
		all = append(all, param.Required(param.Number(p, 1, maxSlots, "its slots, and the dice of its pool", "число слотов и кубиков в пуле")))
	}
	all = append(all,
		param.Required(param.Number(capacity, 1, maxAmount, "the heat against which the tiers are measured", "порог тепла, от которого считаются уровни перегрева")),
		param.ByDefault(zero, param.Number(dissipation, 0, maxAmount, "the heat shed at the start of each turn", "сколько тепла уходит в начале хода")),
		param.ByDefault(zero, param.Number(arms, 0, maxSlots, "arms and like mounts", "руки и подобные крепления")),
		param.Track(param.ByDefault(zero, param.Number(heat, 0, maxHeat, "the heat it holds now", "текущее тепло"))),
	)
	for _, defence := range defences {
		all = append(all,
			param.Track(param.Number(defence, 0, maxAmount, "the damage it can still stop", "сколько урона ещё поглотит")),
			param.Number(full(defence), 0, maxAmount, "what repair restores it to; at first the same", "до скольки восстанавливает ремонт; вначале столько же"))
	}
	for _, p := range parameters {
		all = append(all, param.Number(difficulty.Dot(p), 0, poolDie,
			"the pilot's lowest face that succeeds; 0 follows the house rule", "наименьшая успешная грань у пилота; 0 — по домашнему правилу"))
	}
	return all
}

// slotFields are for adjust: a new frame has whole slots and no successes.
func slotFields(s *rules.Sheet) rules.Params {
	slots := slotsOf(s, parameters...)
	all := make(rules.Params, 0, len(parameters)+len(slots))
	for _, p := range parameters {
		all = append(all, param.Track(param.Number(pool.Dot(p), 0, maxAmount, "successes left this turn", "успехи, оставшиеся на этот ход")))
	}
	for _, sl := range slots {
		all = append(all, param.Track(param.Number(sl.key(), 0, slotPoints, "points left in the slot", "сколько урона слот ещё выдержит")))
	}
	return all
}

func storedRange(s *rules.Sheet, key rules.Word) (low, high int64, ok bool) {
	switch first, rest := key.Cut(); {
	case rest == "" && slices.Contains(defences, key):
		return 0, s.Numbers[full(key)], true
	case rest == "":
		return 0, 0, false
	case slices.Contains(parameters, first):
		return 0, slotPoints, true
	case first == pool && slices.Contains(parameters, rest): // as in slotFields, which is too slow for each turn
		return 0, maxAmount, true
	case first == pending:
		return 0, rules.MaxNumber, true
	case first == ruinWord:
		return 0, maxRuin, true
	case first == destroyed:
		return 0, 1, true
	default:
		return 0, 0, false
	}
}

// fillDefences takes whichever of a defence and its maximum was left out from the other.
func fillDefences(d *rules.Decision, s *rules.Sheet) error {
	for _, defence := range defences {
		if _, given := s.Numbers[full(defence)]; !given {
			d.Set(s, full(defence), s.Numbers[defence])
		} else if _, given := s.Numbers[defence]; !given {
			d.Set(s, defence, s.Numbers[full(defence)])
		}
	}
	return nil
}

var (
	slotInUse = words.Phrase("slot-in-use",
		`{1} cannot have only {3} in {2}: "{4}" is in number {5}`, "{1}: в «{2}» не может остаться {3}: номер {5} занимает «{4}»")
	sizeInUse = words.Phrase("size-in-use",
		`{1}: "{2}" takes {4} in {3} now, which that size does not allow; uninstall it first`,
		"{1}: «{2}» сейчас занимает в «{3}» {4}, а такой размер этого не допускает; сначала снимите систему")
	typeNeeded = words.Phrase("type-needed", `"{1}" deals damage, so it needs {2}=, one of: {3}`, "«{1}» наносит урон, поэтому нужно указать {2}= (варианты: {3})").
			InForms("“{1}” deals damage, so choose its “{2}”", "«{1}» наносит урон, поэтому выберите «{2}»")
	noOwnValue = words.Phrase("no-own-difficulty",
		"{1} has no {2} of its own to add to; give the number itself", "{1}: своего значения «{2}» нет, прибавлять не к чему; укажите само число")
)

// check also brings the slots in line with a parameter that has been set.
func check(d *rules.Decision, s *rules.Sheet) error {
	for _, p := range parameters {
		key := difficulty.Dot(p)
		if added := d.Arg(rules.Delta(key)).Number(); added > 0 && added == s.Numbers[key] {
			return fault.Refused(noOwnValue, s, key)
		}
	}
	for _, item := range s.Items {
		if err := checkSystem(s, item); err != nil {
			return err
		}
	}
	for _, p := range parameters {
		fitSlots(d, s, p)
	}
	return nil
}

func checkSystem(s *rules.Sheet, item rules.Item) error {
	copies := copiesOf(s, item.Name)
	if item.Traits[sizeWord].IsZero() && len(copies) == 0 {
		return nil // cargo
	}
	sz, err := sizeOf(item)
	if err != nil {
		return err
	}
	if item.Traits[damageWord].Number() > 0 && item.Traits[DamageType.Name].IsZero() {
		return fault.Invalid(typeNeeded, item.Name, text.Typed(DamageType.Name), typed(damageTypes))
	}
	for _, sys := range copies {
		if sz.in(sys.place()) != int64(len(sys.slots)) {
			return fault.Refused(sizeInUse, s, sys.title(), sys.place(), len(sys.slots))
		}
		if last := slices.Max(numbersOf(sys.slots)); last > s.Numbers[sys.place()] {
			return fault.Refused(slotInUse, s, sys.place(), s.Numbers[sys.place()], sys.title(), last)
		}
	}
	return nil
}

// fitSlots makes new slots whole, and those taken away too, in case they come back.
func fitSlots(d *rules.Decision, s *rules.Sheet, parameter rules.Word) {
	for n := int64(1); n <= maxSlots; n++ {
		sl := slot{parameter, n}
		if _, stored := s.Numbers[sl.key()]; stored != (n <= s.Numbers[parameter]) {
			d.Set(s, sl.key(), slotPoints)
			clearRuin(d, s, sl.key())
		}
	}
}

func typed(ws []rules.Word) []text.Typed {
	var all []text.Typed
	for _, w := range ws {
		all = append(all, text.Typed(w))
	}
	return all
}
