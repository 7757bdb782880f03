package table

import (
	"slices"

	"letopis/internal/fault"
	"letopis/internal/text"
	"letopis/rules"
)

// An entry that moves play on pins where to, so that voiding one does not shift
// the rest. The ordinal counts from the battle's first round, which can be amended.
var (
	battlePin  = rules.Param{Name: battleWord, Type: rules.Prose, Pinned: true, Hidden: true}
	ordinalPin = rules.Param{Name: words.Word("ordinal", "Ordinal", "По счёту"), Type: rules.Number, Max: rules.MaxNumber, Pinned: true, Hidden: true}
	turnPin    = rules.Param{Name: words.Word("opens", "Opens", "Открывает"), Type: rules.SheetRef, Pinned: true, Hidden: true}

	advanceParams = rules.Params{sceneParam, rules.DiceParam, battlePin, ordinalPin, turnPin}
)

var (
	nextAction = rules.Action{
		Name:    words.Word("next", "Next", "Дальше", "далее"),
		Help:    text.T("Open the next turn. After the last, a new round begins.", "Открыть следующий ход. После последнего начинается новый раунд."),
		Example: text.T("next", "дальше"),
		Subject: rules.Table, GM: true,
		Params: advanceParams,
		Decide: next,
	}

	otherBattle = words.Phrase("other-battle",
		"the battle begun in entry {1} is not under way at this point", "бой, начатый записью {1}, в этот момент не идёт")
	roundBegun = words.Phrase("round-begun", "round {1} has already begun", "раунд {1} уже начался")
	turnGone   = words.Phrase("turn-gone", "the turn of {1} has already come in round {2}", "{1}: ход в раунде {2} уже наступал")
	seatGone   = words.Phrase("seat-gone",
		"the sheet whose turn this opens is not in the battle at this point", "анкеты, чей ход здесь открывается, в этот момент нет в бою")
)

func next(d *rules.Decision) error {
	scene, err := sceneOfBattle(d)
	if err != nil {
		return err
	}
	if err := pinBattle(d, scene); err != nil {
		return err
	}
	round, pinned := pinnedRound(d, scene.Battle)
	if pinned && round > scene.Battle.Round {
		beginRound(d, scene, round)
		return nil
	}
	wanted := canAct(d)
	if pinned {
		if err := checkPinnedTurn(d, scene.Battle, round); err != nil {
			return err
		}
		wanted = isPinnedTurn(d)
	}
	endTurn(d, scene)
	if turn := advance(d, scene, wanted); !turn.IsZero() {
		pinTurn(d, scene.Battle, turn)
		return nil
	}
	turnRound(d, scene, scene.Battle.Round+1)
	return nil
}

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

func checkPinnedTurn(d *rules.Decision, battle *rules.Battle, round int64) error {
	switch seat, seated := battle.Seat(d.Arg(turnPin.Name).ID()); {
	case round < battle.Round:
		return fault.Refused(roundBegun, battle.Round)
	case !seated:
		return fault.Refused(seatGone)
	case seat.Acted:
		return fault.Refused(turnGone, d.Find(seat.Sheet), round)
	default:
		return nil
	}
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

func canAct(d *rules.Decision) func(*rules.Sheet) bool {
	return func(s *rules.Sheet) bool { return !d.Registry().Out(d.State(), s) }
}

func isPinnedTurn(d *rules.Decision) func(*rules.Sheet) bool {
	return func(s *rules.Sheet) bool { return s.ID == d.Arg(turnPin.Name).ID() }
}

func nobody(*rules.Sheet) bool { return false }

// advance goes down the seats that have not acted and leaves open the turn of
// the first wanted one. The turns before it start and end at once, so whatever
// they time still runs out. It returns the zero ID if the round has no such turn.
func advance(d *rules.Decision, scene *rules.Scene, wanted func(*rules.Sheet) bool) rules.ID {
	for {
		// A hook may reorder the seats, so they are read afresh for each turn.
		i := slices.IndexFunc(scene.Battle.Seats, func(seat rules.Seat) bool { return !seat.Acted })
		if i < 0 {
			return rules.ID{}
		}
		s := d.Find(scene.Battle.Seats[i].Sheet)
		expireAtTurnStart(d, scene, s.ID) // first, since it may end what kept the sheet out
		stop, acts := wanted(s), canAct(d)(s)
		if stop || acts {
			d.Emit(rules.Effect{Op: rules.OpTurn, Scene: scene.ID, Sheet: s.ID})
		} else if seat, ok := scene.Battle.Seat(s.ID); ok {
			seat.Acted = true
			d.Seat(scene.ID, seat)
		}
		if acts {
			d.Kind(s).TurnStarted.Run(d, s)
		}
		if stop {
			return s.ID
		}
		expireAtTurnEnd(d, scene, s.ID)
	}
}

func endTurn(d *rules.Decision, scene *rules.Scene) {
	if acting := scene.Battle.Acting; !acting.IsZero() {
		expireAtTurnEnd(d, scene, acting)
	}
}
