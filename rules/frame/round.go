package frame

import (
	"cmp"
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	// These memos count a round's budget. A turn is begun by an action that comes before the line for it.
	turnTaken  = words.Word("turn-taken", "Turn taken", "Ход сделан")
	turnBegun  = words.Word("turn-begun", "Turn begun", "Ход начат")
	systemUsed = words.Word("system-used", "System used", "Система применена")
	battleKey  = words.Word("battle", "Battle", "Бой")
	roundMemos = []rules.Word{turnTaken, turnBegun, systemUsed}

	turnFirst = words.Phrase("turn-first",
		`{1} is overheated or shut down, and must start its turn before it acts: write "{1}: {2}"`,
		"{1}: машина перегрета или отключена, поэтому сначала нужно начать ход; напишите «{1}: {2}»").
		InForms("{1} is overheated or shut down, and must start its turn before it acts", "{1}: при перегреве или отключении сначала нужно начать ход")
	shedsUntold = words.Phrase("sheds-untold",
		"{1} starts its turn without a line for it, and its heat goes from {2} to {3}", "{1}: ход начинается без отдельной команды, тепло было {2}, стало {3}")
)

// inBattle goes by the scene, since it is often the pilot who has the seat.
func inBattle(st *rules.State, s *rules.Sheet) bool { return st.Scene(s.Scene).Battle != nil }

// memosOfRound passes over those that the frame has brought from another scene's battle.
func memosOfRound(st *rules.State, s *rules.Sheet, kind rules.Word) rules.Marks {
	battle := st.Scene(s.Scene).Battle
	return s.Marks.Of(kind).Where(func(m rules.Mark) bool {
		return battle != nil && cmp.Or(m.Traits[battleKey].ID(), battle.ID) == battle.ID
	})
}

// noteForRound makes a memo that leaving the battle and coming back does not undo.
func noteForRound(d *rules.Decision, s *rules.Sheet, kind rules.Word, name string) {
	if battle := d.Scene(s.Scene).Battle; battle != nil {
		d.Mark(s, rules.Mark{
			Kind: kind, Class: rules.Memo, Name: name, Until: rules.Expiry{Rounds: 1, Battle: true}, Lasting: true,
			Overt: true, Traits: rules.Values{battleKey: rules.IDValue(battle.ID)},
		})
	}
}

func hasStartedTurn(st *rules.State, s *rules.Sheet) bool {
	return memosOfRound(st, s, turnTaken) != nil || memosOfRound(st, s, turnBegun) != nil
}

// Act comes before whatever a frame, or its pilot, does of its own accord. In a battle it starts
// a turn that no line has started, unless that would take a choice away from the player.
func Act(d *rules.Decision, s *rules.Sheet) error {
	st := d.State()
	switch {
	case !inBattle(st, s) || hasStartedTurn(st, s):
		return nil
	case comingTier(st, s, "") == 0 && !slices.ContainsFunc(s.Marks, isShutdown):
		startUntoldTurn(d, s)
		noteForRound(d, s, turnBegun, "")
		return nil
	default:
		return requireAsSubmitted(d, false, turnFirst, s, text.Typed(turnWord))
	}
}

// startUntoldTurn does all that a turn does but roll the pools, with no shutdown and the default choices.
func startUntoldTurn(d *rules.Decision, s *rules.Sheet) {
	before := s.Numbers[heat]
	dropTurnConditions(d, s)
	cutOffSystems(d, s)
	shutdown := shutDown(d, s, "", "")
	if shedHeat(d, s, dissipationOf(d.State(), s).Sum()+shutdownBonus[shutdown]); before > 0 {
		d.Note(shedsUntold, s, before, s.Numbers[heat])
	}
	overheat(d, s, defaultPair, defaultPair)
}

// closeRound makes a frame that let its turn go by suffer it all the same.
func closeRound(d *rules.Decision, s *rules.Sheet) {
	if st := d.State(); inBattle(st, s) && s.Marks.Has(turnDue) && !hasStartedTurn(st, s) && !isExcused(st, s) {
		startUntoldTurn(d, s)
	}
}

// openRound calls no turn for a frame that has no seat and took none: it may just be parked in the scene.
func openRound(d *rules.Decision, s *rules.Sheet) {
	if !inBattle(d.State(), s) {
		return
	}
	fights := hasSeat(d.State(), s) || s.Marks.Has(turnOpen)
	dropPools(d, s)
	cutOffSystems(d, s)
	if fights {
		d.Mark(s, rules.Mark{Kind: turnDue, Class: rules.OpenRoll})
	}
}

// joined runs for a frame and for its pilot alike. Pools rolled outside the battle, as often as one likes, stay outside.
func joined(d *rules.Decision, seated *rules.Sheet) {
	s := cmp.Or(d.Find(seated.Traits[pilotMachine].ID()), seated)
	if s.Kind != Kind || s.Archived || s.Scene != seated.Scene || memosOfRound(d.State(), s, turnTaken) != nil {
		return
	}
	dropPools(d, s)
	d.Mark(s, rules.Mark{Kind: turnDue, Class: rules.OpenRoll})
}

// standDown lets a frame that only gives up its seat keep its pools and its shutdown.
func standDown(d *rules.Decision, s *rules.Sheet, left bool) {
	if left {
		drop(d, s, turnDue)
		return
	}
	dropTurnConditions(d, s)
	dropPools(d, s)
	drop(d, s, roundMemos...)
}
