// Package pilot is the 3d6 roll-under mech game: piloting, gunnery, travel, and
// the repair and trade run after a battle. A pilot's machine is a segmented mech
// or a frame. docs/playing/pilot.md is the manual.
package pilot

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/frame"
)

var (
	words = text.BuiltIn("pilot").Borrowing(frame.Words)

	pilotKind  = words.Word("pilot", "Pilot", "Пилот")
	mechKind   = words.Word("mech", "Mech", "Мех")
	traderKind = words.Word("trader", "Trader", "Торговец")

	machines   = []rules.Word{mechKind, frame.Kind}
	combatants = []rules.Word{pilotKind, mechKind, frame.Kind}
)

var aboutGame = text.T(
	"Mech pilots who roll 3d6 under a skill: manoeuvres and gunnery in battle, then repair and trade.",
	"Пилоты мехов бросают 3d6 не выше навыка: манёвры и стрельба в бою, а после него ремонт и торговля.")

// Game returns the rules of pilots, mechs and traders.
func Game() rules.Game {
	actions := []rules.Action{
		checkAction, noticeAction, travelAction,
		moveAction, jumpAction, sitAction, lieAction, riseAction, balanceAction,
		ramAction, meleeAction, deathFromAboveAction, evadeAction, aimAction, shootAction,
		repairAction, mountAction, unmountAction, haggleAction, buyAction, sellAction,
		salvageAction, prizeAction, embarkAction, basketAction,
	}
	for i := range actions {
		actions[i].Kinds = []rules.Word{pilotKind}
	}
	return rules.Game{
		Title: text.T("Pilots and mechs", "Пилоты и мехи"), About: aboutGame, Story: story, Highlights: highlights, BattleColumns: battleColumns, Unsaid: unsaid,

		Name: pilotKind, Words: words, Settings: settings,
		Actions: append(actions, damageAction, impactAction, openAction, closeAction, encountersAction),
		Joined:  joined, BattleEnded: battleEnded,
		Kinds: []rules.Kind{
			{
				Name: pilotKind, Fields: pilotFields(), Modifiable: modifiable, ItemFields: gearFields, Conditions: stances,
				Read: readPilot, Report: workshop, Offers: offers, Out: pilotIsOut, Impose: imposeOnBody, Giving: giving, RoundEnding: keepCover,
				Status:  []rules.Word{piloting, gunnery, ratingField.Name, rules.Money},
				Picture: rules.Picture{Companion: machineWord}, Favourites: []rules.Word{shootAction.Name, checkAction.Name}, RollName: skillRolled,
			},
			{
				Name: mechKind, Fields: mechFields(), Modifiable: append(slices.Clip(modifiable), speed),
				ItemFields: gearFields.And(mountsField), Conditions: stances, Status: structureKeys(),
				Range: structureRange, Read: readMech, Out: mechIsOut, Fitted: mountedCopies, Created: buildMech, Check: checkMounts, Giving: giving,
				Picture: rules.Picture{Segments: structure, Glance: []rules.Word{speed}},
			},
			{
				Name: traderKind, Fields: traderFields, Modifiable: []rules.Word{trade}, ItemFields: gearFields, Bottomless: true, Status: []rules.Word{trade, rules.Money},
				Read: readTrader, Report: shopWindow, Out: func(*rules.State, *rules.Sheet) bool { return true },
			},
		},
	}
}

// offers answers one of a pilot's open rolls.
func offers(st *rules.State, s *rules.Sheet, open rules.Mark) []rules.Offer {
	switch {
	case open.Kind == freeRepair && hasFreeRepair(st, s):
		return []rules.Offer{{Intent: intent(s, repair, nil), Unsure: true}}
	case open.Kind == haggled:
		return haggleOffers(st, s, open)
	case open.Kind == blow:
		return blowOffers(st, open)
	default:
		return nil
	}
}

func intent(s *rules.Sheet, action rules.Word, args rules.Values) rules.Intent {
	return rules.Intent{Action: action, Actor: s.ID, Kind: s.Kind, Args: args}
}

// row is one line of a rulebook's table of modifiers.
type row struct {
	name  rules.Word
	value int64
}

type modifierTable []row

func (t modifierTable) names() (names []rules.Word) {
	for _, r := range t {
		names = append(names, r.name)
	}
	return names
}

func (t modifierTable) value(name rules.Word) int64 {
	if i := slices.IndexFunc(t, func(r row) bool { return r.name == name }); i >= 0 {
		return t[i].value
	}
	return 0
}

// terms gives the rows that apply, in the table's order.
func (t modifierTable) terms(applies func(rules.Word) bool) (terms rules.Modifiers) {
	for _, r := range t {
		if applies(r.name) {
			terms = terms.Plus(r.name, r.value)
		}
	}
	return terms
}

func divideUp(n, by int64) int64 { return (n + by - 1) / by }
