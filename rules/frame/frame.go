// Package frame is the mech game of slots and heat: systems in slots and arms,
// damage that the player places, overheating and dice pools. What it exports
// lets a pilot shoot, repair and refit a frame. docs/playing/frame.md is the manual.
package frame

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

var words = text.BuiltIn("frame")

// Words is for a game that names a frame's parts.
var Words = words

// Kind is the kind of a frame's sheet.
var Kind = words.Word("frame", "Frame", "Фрейм", "шасси")

var aboutGame = text.T(
	"Mechs with systems in slots: the player chooses where damage lands and how much heat to risk.",
	"Мехи с системами в слотах: игрок сам решает, куда придётся урон и насколько рисковать перегревом.")

// Game returns the rules of frames.
func Game() rules.Game {
	actions := []rules.Action{
		turnAction, useAction, spendAction,
		installAction, uninstallAction, handAction,
		damageAction, placeAction, breakAction, mendAction,
	}
	for i := range actions {
		actions[i].Kinds = []rules.Word{Kind}
	}
	return rules.Game{
		Title: text.T("Frames", "Фреймы"), About: aboutGame, Story: story, Highlights: highlights, BattleColumns: battleColumns,

		Name: Kind, Words: words, Actions: actions, Settings: settings, Joined: joined, BattleEnded: reportDamage,
		Kinds: []rules.Kind{{
			Name: Kind, Fields: fields(), MoreFields: slotFields, Range: storedRange, Modifiable: modifiable(), ItemFields: systemFields,
			Burdens: burdens(), Read: read, Notation: notation, Paste: paste, Offers: offers, Fitted: Installed,
			Created: fillDefences, Check: check, Giving: giving, Handling: handling, Treated: treated, Settle: settle,
			RoundEnding: closeRound, RoundStarted: openRound, BattleEnding: standDown,
			Picture: picture, Awaits: awaits, Favourites: []rules.Word{turnWord, useAction.Name},
		}},
	}
}

// firstRefusal lets a rule list its requirements in the order they are explained.
func firstRefusal(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}

func otherFrame(name rules.Word, en, ru string) rules.Param {
	return rules.Param{Name: name, Type: rules.SheetRef, Kinds: []rules.Word{Kind}, Help: text.T(en, ru)}
}
