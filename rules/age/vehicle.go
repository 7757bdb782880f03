package age

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

const (
	maxHull = 20
	// worstPenalty is the most that a system can be damaged, and where it fails outright.
	worstPenalty = -3
)

var (
	hullWord      = words.Word("hull", "Hull", "Корпус")
	systemWord    = words.Word("system", "System", "Система")
	handling      = words.Word("handling", "Handling", "Управление")
	sensors       = words.Word("sensors", "Sensors", "Сенсоры")
	weaponsSystem = words.Word("weapons", "Weapons", "Вооружение")
	systems       = []rules.Word{handling, sensors, weaponsSystem}

	slow     = words.Word("slow", "Slow", "Медленная")
	standard = words.Word("standard", "Standard", "Обычная")
	// speedClasses are numbered from 1.
	speedClasses = []rules.Word{
		slow, standard, words.Word("fast", "Fast", "Быстрая"),
		words.Word("very-fast", "Very fast", "Очень быстрая"), words.Word("extreme", "Extreme", "Предельная"),
	}

	outOfControl = words.Word("out-of-control", "Out of control", "Потеря контроля")
	destroyed    = words.Word("destroyed", "Destroyed", "Уничтожен")
	patched      = words.Word("patched", "Emergency repair", "Аварийный ремонт")

	vehicleFields = rules.Params{
		param.ByDefault(rules.NumberValue(0), param.Number(hullWord, 0, maxHull, "the stunt points that it takes to get through", "сколько очков приёмов нужно, чтобы его пробить")),
		param.ByDefault(rules.NumberValue(baseScore), param.Number(defense, 0, maxTN, "the target number of attacks on it", "сложность атак по нему")),
		param.ByDefault(rules.WordValue(standard), param.Choice(speed, speedClasses, "its speed class", "категория скорости")),
	}
	vehicleModifiable = slices.Concat([]rules.Word{hullWord, defense, incoming}, systems)
	vehicleConditions = []rules.Word{outOfControl, helpless, destroyed}
	vehicleDamage     = []rules.Word{systemDamage, hullBreach, slowdown, disableDrive, disableEngine}

	isDestroyed = words.Phrase("is-destroyed", "{1} is destroyed", "{1}: транспорт уничтожен")
	noPower     = words.Phrase("no-power", "{1} has only emergency power", "{1}: осталось только аварийное питание")
)

// vehicle is a sheet of kind vehicle.
type vehicle struct {
	*rules.Sheet
	world
}

func (w world) vehicle(s *rules.Sheet) vehicle { return vehicle{s, w} }

// takesNoTurns is so because a vehicle moves on its operator's.
func takesNoTurns(*rules.State, *rules.Sheet) bool { return true }

func (v vehicle) stored(key rules.Word) rules.Modifiers {
	return append(rules.Modifiers{}.Plus(rules.Base, v.Numbers[key]), v.st.Modifiers(v.Sheet, key)...)
}

func (v vehicle) defense() rules.Modifiers { return v.stored(defense) }
func (v vehicle) hull() rules.Modifiers    { return notBelowZero(v.stored(hullWord)) }

func (v vehicle) isWhole() hurdles { return need(!v.Marks.Has(destroyed), isDestroyed, v) }

// isPatched reports an emergency repair, which ends with the damage that it covers.
func (v vehicle) isPatched(damage rules.Mark) bool {
	return slices.ContainsFunc(v.Marks.Of(patched), func(m rules.Mark) bool { return m.Until.With == damage.ID })
}

// felt lists the damage of a kind that no emergency repair covers.
func (v vehicle) felt(kind rules.Word) rules.Marks {
	return v.Marks.Of(kind).Where(func(m rules.Mark) bool { return !v.isPatched(m) })
}

func (v vehicle) suffers(kind rules.Word) bool { return v.felt(kind) != nil }

func (v vehicle) system(name rules.Word) rules.Modifiers {
	return append(termsOf(v.felt(systemDamage.Dot(name))), v.st.Modifiers(v.Sheet, name)...)
}

func (v vehicle) hasFailed(system rules.Word) bool {
	return termsOf(v.felt(systemDamage.Dot(system))).Sum() <= worstPenalty
}

// speed is the number of its class, or 0 below the slowest.
func (v vehicle) speed() rules.Modifiers {
	class := int64(slices.Index(speedClasses, v.Traits[speed].Word()) + 1)
	return notBelowZero(append(rules.Modifiers{}.Plus(rules.Base, class), termsOf(v.felt(slowdown))...))
}

func (v vehicle) isHelpless() bool {
	return hasCondition(v.st, v.Sheet, helpless) || v.Marks.Has(outOfControl) ||
		v.hasFailed(handling) || v.suffers(disableDrive) || v.suffers(disableEngine)
}

// worsen adds to damage that is counted in one mark. The mark is new, so an emergency repair of the old one ends.
func (v vehicle) worsen(d *rules.Decision, kind rules.Word, by, worst int64) {
	renew(d, v.Sheet, rules.Mark{Kind: kind, Traits: worth(max(termsOf(v.Marks.Of(kind)).Sum()+by, worst))})
}

var (
	speedNote   = text.Say("Its speed class is down to: {1}.", "Категория скорости снижена: {1}.")
	stalledNote = text.Say("Slower than the slowest class.", "Медленнее самой низкой категории.")
	failedNote  = text.Say("Tests fail outright with: {1}.", "Автоматический провал проверок: {1}.")
)

func readVehicle(st *rules.State, s *rules.Sheet) rules.Reading {
	v := reading(st).vehicle(s)
	r := rules.Reading{Figures: []rules.Figure{
		rules.Summed(vitalsGroup, hullWord, v.hull()), rules.Summed(vitalsGroup, defense, v.defense()), rules.Summed(vitalsGroup, speed, v.speed()),
	}}
	switch class := v.speed().Sum(); {
	case !v.suffers(slowdown):
	case class > 0:
		r.Notes = append(r.Notes, speedNote.With(speedClasses[class-1]))
	default:
		r.Notes = append(r.Notes, stalledNote.With())
	}
	for _, system := range systems {
		r.Figures = append(r.Figures, rules.Summed(vitalsGroup, system, v.system(system)))
		if v.hasFailed(system) {
			r.Notes = append(r.Notes, failedNote.With(system))
		}
	}
	if v.isHelpless() {
		r.Conditions = rules.Marks{{Kind: helpless, Class: rules.Condition}}
	}
	return r
}
