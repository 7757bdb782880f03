package table

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/rules"
)

// An entry that moves play on pins where to, so that a ruling shifts no turn that
// was played. The ordinal counts from the battle's first round, which can be amended.
var (
	battlePin  = rules.Param{Name: battleWord, Type: rules.Prose, Pinned: true, Hidden: true}
	ordinalPin = rules.Param{Name: words.Word("ordinal", "Ordinal", "По счёту"), Type: rules.Number, Max: rules.MaxNumber, Pinned: true, Hidden: true}
	turnPin    = rules.Param{Name: words.Word("opens", "Opens", "Открывает"), Type: rules.SheetRef, Pinned: true, Hidden: true}
	// playedPin lists the turns that the round had had by then. Any other is still
	// to come, wherever a ruling puts its seat.
	playedPin = rules.Param{Name: words.Word("played", "Played", "Сыграно"), Type: rules.SheetRef, Many: true, Pinned: true, Hidden: true}

	advanceParams = rules.Params{sceneParam, rules.DiceParam, battlePin, ordinalPin, turnPin}
)

var (
	otherBattle = words.Phrase("other-battle",
		"the battle begun in entry {1} is not under way at this point", "бой, начатый записью {1}, в этот момент не идёт")
	roundBegun = words.Phrase("round-begun", "round {1} has already begun", "раунд {1} уже начался")
	turnGone   = words.Phrase("turn-gone", "the turn of {1} has already come in round {2}", "{1}: ход в раунде {2} уже наступал")
	seatGone   = words.Phrase("seat-gone",
		"the sheet whose turn this opens is not in the battle at this point", "анкеты, чей ход здесь открывается, в этот момент нет в бою")
	turnUnplayed = words.Phrase("turn-unplayed",
		"Round {2} ends before the turn of {1}; what they do in it can be inserted before this entry.",
		"{1}: раунд {2} кончается раньше этого хода; его действия можно вставить перед этой записью.")
)

func pinBattle(d *rules.Decision, scene *rules.Scene) error {
	var now rules.Value
	if scene.Battle != nil {
		now = rules.IDValue(scene.Battle.ID)
	}
	d.Pin(battlePin.Name, now)
	switch pinned := d.Arg(battlePin.Name); {
	case pinned.Equal(now):
		return nil
	case pinned.IsZero():
		return fault.Refused(battleUnderWay, scene)
	default:
		return fault.Refused(otherBattle, pinned.ID().Entry)
	}
}

// pinnedRound returns the round that the entry opened a turn in, or else the next one.
func pinnedRound(d *rules.Decision, battle *rules.Battle) (round int64, pinned bool) {
	if !d.Has(ordinalPin.Name) {
		return battle.Round + 1, false
	}
	return battle.First + d.Arg(ordinalPin.Name).Number(), true
}

func pinTurn(d *rules.Decision, battle *rules.Battle, turn rules.ID) {
	d.Pin(ordinalPin.Name, rules.NumberValue(battle.Round-battle.First))
	if turn.IsZero() {
		d.Pin(turnPin.Name, rules.Value{})
	} else {
		d.Pin(turnPin.Name, rules.IDValue(turn))
	}
	d.Fact(roundWord, battle.Round)
}

func playedTurns(battle *rules.Battle) (played []rules.ID) {
	for _, seat := range battle.Seats {
		if seat.Played() {
			played = append(played, seat.Sheet)
		}
	}
	return played
}

// nextAsPinned decides a recorded next again.
func nextAsPinned(d *rules.Decision, scene *rules.Scene, round int64) error {
	if round > scene.Battle.Round {
		// The round still ends here: all that was played after it would fall in the wrong round otherwise.
		for _, seat := range scene.Battle.Seats {
			if s := d.Find(seat.Sheet); !seat.Acted && canAct(d, s) {
				d.Note(turnUnplayed, s, scene.Battle.Round)
			}
		}
		beginRound(d, scene, round)
		return nil
	}
	turn := d.Arg(turnPin.Name).ID()
	if err := checkPinnedTurn(d, scene.Battle, round, turn); err != nil {
		return err
	}
	if isUnplayedOpening(d, scene.Battle) {
		giveTurnBack(d, scene, scene.Battle.Acting)
	} else {
		endTurn(d, scene)
	}
	reopenTurn(d, scene, turn)
	pinTurn(d, scene.Battle, turn)
	return nil
}

func checkPinnedTurn(d *rules.Decision, battle *rules.Battle, round int64, turn rules.ID) error {
	switch seat, seated := battle.Seat(turn); {
	case round < battle.Round:
		return fault.Refused(roundBegun, battle.Round)
	case !seated:
		return fault.Refused(seatGone)
	case seat.Played():
		return fault.Refused(turnGone, d.Find(turn), round)
	default:
		return nil
	}
}

// isUnplayedOpening reports that the round's first turn has fallen to another sheet than the one that played it.
func isUnplayedOpening(d *rules.Decision, battle *rules.Battle) bool {
	played := d.Arg(playedPin.Name).IDs()
	return played != nil && len(playedTurns(battle)) == 1 && !slices.Contains(played, battle.Acting)
}

// reopenTurn opens a pinned turn, out of order if need be. The turns played before it go by,
// as do those above it of sheets that cannot act. All others keep theirs for later in the round.
func reopenTurn(d *rules.Decision, scene *rules.Scene, turn rules.ID) {
	played := d.Arg(playedPin.Name).IDs()
	passTurns(d, scene, func(s *rules.Sheet) bool { return s.ID != turn && slices.Contains(played, s.ID) })
	giveTurnBack(d, scene, turn) // a ruling may have left it waiting for the next round
	due := func(s *rules.Sheet) bool { return s.ID == turn || !canAct(d, s) }
	for {
		s := nextSeated(d, scene, due)
		expireAtTurnStart(d, scene, s.ID)
		if s.ID == turn {
			openTurn(d, scene, s)
			return
		}
		if !canAct(d, s) { // the start of its turn may have ended what kept it out
			letTurnGoBy(d, scene, s)
		}
	}
}

func giveTurnBack(d *rules.Decision, scene *rules.Scene, sheet rules.ID) {
	if seat, ok := scene.Battle.Seat(sheet); ok && seat.Acted {
		seat.Acted, seat.Passed = false, false
		d.Seat(scene.ID, seat)
	}
}
