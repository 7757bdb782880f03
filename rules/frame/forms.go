package frame

import (
	"cmp"
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

// How forms ask for a frame's arguments.

var (
	slotHolding   = text.Say("{1} · {2}", "{1} · {2}")
	slotEmpty     = text.Say("{1} · empty", "{1} · пусто")
	slotPointsOf  = text.Say("{1}/{2}", "{1}/{2}")
	damageWaiting = text.Say("{1} to place", "урона: {1}")
	successesLeft = text.Say("{1} {1|success|successes}", "{1} {1|успех|успеха|успехов}")
	copyIn        = text.Say("{1} · {2} {3}", "{1} · {2} {3}")
)

// slotOptions names each slot by its number and its system.
func slotOptions(s *rules.Sheet, slots []slot, value func(number int64) rules.Value) (all []rules.Option) {
	systems := systemsOf(s)
	for _, sl := range slots {
		o := rules.Option{Value: value(sl.number), Label: new(slotEmpty.With(sl.number))}
		if sys, taken := systemIn(systems, sl); taken {
			o.Label = new(slotHolding.With(sl.number, sys.title()))
		}
		if sl.place != arms && sl.points(s) < slotPoints {
			o.Note = new(slotPointsOf.With(sl.points(s), slotPoints))
		}
		all = append(all, o)
	}
	return all
}

func asChoice(n int64) rules.Value { return rules.WordValue(numeral(n)) }
func asNumber(n int64) rules.Value { return rules.NumberValue(n) }

// slotsToStrike are those of the parameter that the form names, that its type of damage strikes, or that has damage waiting.
func slotsToStrike(f rules.Filling) []rules.Option {
	parameter := cmp.Or(f.Args[parameterWord].Word(), struckBy[f.Args[DamageType.Name].Word()])
	if first, waits := firstWaiting(f.Actor); parameter == "" && waits {
		parameter = first
	}
	return slotOptions(f.Actor, hullOf(f.State, f.Actor, parameter).exposed(), asChoice)
}

func slotsToFill(f rules.Filling) []rules.Option {
	return slotOptions(f.Actor, freeSlots(f.Actor, f.Args[inWord].Word()), asNumber)
}

func slotsToMend(f rules.Filling) []rules.Option {
	patient := f.Actor
	if target := f.Sheet(targetKey); target != nil && chosenSystem(f).Traits[damageWord].Number() == 0 {
		patient = target
	}
	part := cmp.Or(f.Args[partWord].Word(), chosenSystem(f).Traits[partWord].Word())
	if !slices.Contains(parameters, part) {
		return nil
	}
	return slotOptions(patient, where(slotsOf(patient, part), func(sl slot) bool { return sl.points(patient) < slotPoints }), asNumber)
}

func slotsAmong(options func(rules.Filling) []rules.Option, p rules.Param) rules.Param {
	return param.InForm(rules.Form{Main: true, Options: options}, p)
}

func chosenSystem(f rules.Filling) rules.Item {
	item, _ := f.Actor.Item(f.Args[systemKey])
	return item
}

func mends(f rules.Filling, _ rules.Word) bool { return chosenSystem(f).Traits[mendWord].Number() > 0 }

// copies has nothing to choose for a system of which there is one.
func copies(f rules.Filling) (all []rules.Option) {
	for _, sys := range copiesOf(f.Actor, chosenSystem(f).Name) {
		if sys.ordinal > 0 {
			all = append(all, rules.Option{Value: asNumber(sys.ordinal), Label: new(copyIn.With(sys.ordinal, words.Labelled(sys.place()), numerals(sys.slots)))})
		}
	}
	return all
}

// withinReach keeps a weapon from being turned on its own frame, or on the pilot inside it.
func withinReach(f rules.Filling, s *rules.Sheet) bool {
	return rules.Nearby(f, s) && s.Traits[pilotMachine].IsZero() && !f.Registry.Kind(s.Kind).Bottomless
}

// parametersNoted offers each parameter with one of the frame's numbers for it.
func parametersNoted(note *text.Phrase, key rules.Word) func(rules.Filling) []rules.Option {
	return func(f rules.Filling) []rules.Option {
		all := rules.WordOptions(parameters...)
		for i, p := range parameters {
			all[i].Note = new(note.With(f.Actor.Numbers[key.Dot(p)]))
		}
		return all
	}
}

func everyPlace(rules.Filling) []rules.Option { return rules.WordOptions(places...) }

// heatPair asks for two parameters only at the tier of heat where the choice makes a difference.
func heatPair(effect func(tier) [2]int64, p rules.Param) rules.Param {
	return param.InForm(rules.Form{
		Main:    true,
		Options: func(rules.Filling) []rules.Option { return rules.WordOptions(parameters...) },
		Asked: func(f rules.Filling, _ rules.Word) bool {
			shares := effect(tierAt(comingTier(f.State, f.Actor, f.Args[shutdownParam.Name].Word())))
			return shares[0] != shares[1] && !hasStartedTurn(f.State, f.Actor)
		},
	}, p)
}

func howBadly(rules.Filling) []rules.Option {
	return append(rules.WordOptions(destroyed), rules.Option{Label: new(words.Labelled(damaged))})
}

func isPartial(f rules.Filling, _ rules.Word) bool {
	return f.Args[shutdownParam.Name].Word() == partialWord
}

// mayStayOn is false for a disabled frame, whose turn is a full shutdown whatever it declares.
func mayStayOn(f rules.Filling, _ rules.Word) bool { return !isDisabled(f.Actor) }

func turnTitle(s *rules.Sheet) (title text.Text) {
	if isDisabled(s) {
		title = text.T("Turn · Full shutdown", "Ход · Полное отключение")
	}
	return title
}
