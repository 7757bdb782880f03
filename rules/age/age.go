// Package age is the 3d6 game with stunts: tests, combat, chases and vehicles.
// docs/playing/age.md is the manual.
package age

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	words       = text.BuiltIn("age")
	ageKind     = words.Word("age", "AGE", "AGE", "эйдж")
	vehicleKind = words.Word("vehicle", "Vehicle", "Транспорт", "машина")

	characters = []rules.Word{ageKind}
	vehicles   = []rules.Word{vehicleKind}
	eitherKind = []rules.Word{ageKind, vehicleKind}

	target = words.Word("target", "Target", "Цель")
)

var aboutGame = text.T(
	"Heroes on 3d6, where doubles buy stunts: shoot-outs, brawls, chases and vehicles.",
	"Герои на 3d6, где за дубли покупают приёмы: перестрелки, драки, погони и транспорт.")

// Game returns the rules of AGE.
func Game() rules.Game {
	actions := []rules.Action{
		testAction, contestAction, fortuneAction, reserveAction,
		attackAction, stuntAction, damageAction, finishAction, sufferAction, firstAidAction,
		aimAction, defendAction, coverAction, standAction, reloadAction, pickUpAction, fixArmorAction,
		escapeAction, breakThroughAction,
		chaseAction, callOffAction, boardAction, controlAction, sabotageAction, repairAction,
	}
	for i := range actions {
		actions[i].Kinds = characters
		actions[i].Overt = append(actions[i].Overt, spWord, drama, distance, metres, chaseTotal)
	}
	return rules.Game{
		Title: text.T("AGE", "AGE"), About: aboutGame, Story: story, Highlights: highlights,

		Name: ageKind, Words: words, Settings: settings, Joined: yieldToLeader,
		Actions: append(actions, pursuitAction, overhaulAction),
		Kinds: []rules.Kind{{
			Name: ageKind, Fields: characterFields(), Modifiable: modifiable, ItemFields: weaponFields, Conditions: imposable,
			Burdens: []rules.Word{armorPenalty, incoming}, Earned: earned, Range: fortuneRange, Read: readCharacter, Offers: offers, Out: isOut,
			Created: fillFortune, Impose: impose, Giving: giving, Handling: handleItem, Treated: treated, Settle: timeDying,
			Initiative: rollInitiative, Joined: takeSeat, TurnStarted: warnOfFire, BattleEnding: leaveBattle, Expired: bleed,
			Status:  []rules.Word{fortune, defense, toughness, armor},
			Picture: rules.Picture{Glance: []rules.Word{defense}}, Favourites: []rules.Word{attackWord, testWord}, Awaits: awaits,
		}, {
			Name: vehicleKind, Fields: vehicleFields, Modifiable: vehicleModifiable, ItemFields: weaponFields, Conditions: vehicleConditions,
			Burdens: []rules.Word{incoming}, Treated: treated, Earned: vehicleDamage, Read: readVehicle, Out: takesNoTurns, Status: []rules.Word{hullWord, defense, speed},
			Picture: rules.Picture{Glance: []rules.Word{defense}},
		}},
	}
}

func sheetOperand(name rules.Word, kinds []rules.Word, en, ru string) rules.Param {
	return rules.Param{Name: name, Type: rules.SheetRef, Kinds: kinds, Operand: true, Help: text.T(en, ru)}
}
