// Package spark is the d40 forum game about Transformers: checks, combat, the
// powers of the Spark, injuries and companions.
package spark

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	words     = text.BuiltIn("spark")
	sparkKind = words.Word("spark", "Spark", "Искра", "трансформер")
	sparks    = []rules.Word{sparkKind}
)

var aboutGame = text.T(
	"Transformers on a d40: attacks and dodges, injuries, energy and the powers of the Spark.",
	"Трансформеры на d40: атаки и уклонения, повреждения, энергия и силы Искры.")

// Game returns the rules of Spark.
func Game() rules.Game {
	actions := []rules.Action{
		checkAction, contestAction, hideAction, spotAction,
		attackAction, feintAction, dodgeAction, counterAction,
		warCryAction, barrierAction,
		hurtAction, injureAction, mishapAction, freeAction,
		healAction, repairAction, refuelAction, restAction, superModeAction,
	}
	for i := range actions {
		actions[i].Kinds = sparks
	}
	return rules.Game{
		Title: text.T("Spark", "Искра"), About: aboutGame, Story: story, Highlights: highlights,

		Name: sparkKind, Words: words, Actions: actions, Settings: settings,
		Kinds: []rules.Kind{{
			Name: sparkKind, Fields: fields(), Modifiable: modifiable, Burdens: []rules.Word{exhaustion, incoming}, ItemFields: itemFields, Conditions: imposable(),
			Earned:  []rules.Word{barrier, warCry, drained},
			Status:  []rules.Word{health, energy, exhaustion, defense},
			Picture: picture, Awaits: awaits, Favourites: []rules.Word{attack, check},
			Range: trackRange, Read: read, Offers: offers, Out: isOut,
			Created: fillTracks, Check: checkModule, Impose: impose, Giving: giving, Handling: handling, Treated: treated, Settle: settle,
			Joined: join, RoundEnding: sustainWarCry, RoundStarted: startRound, BattleEnding: endBattle,
		}},
	}
}

func isOut(st *rules.State, s *rules.Sheet) bool { return view(st, s).isOut() }

func giving(d *rules.Decision, s *rules.Sheet, _ rules.Item) error {
	return view(d.State(), s).requireAble(d)
}

func settle(d *rules.Decision, s *rules.Sheet) {
	d.Add(s, energy, 0) // a companion that has gone takes its reserve along
	inheritFaults(d, s)
	if s.Marks.Has(crying) && isOut(d.State(), s) {
		endWarCry(d, s)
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

func sheetOperand(name rules.Word, en, ru string) rules.Param {
	return rules.Param{Name: name, Type: rules.SheetRef, Kinds: sparks, Operand: true, Help: text.T(en, ru)}
}
