package table

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

var nextAction = rules.Action{
	Name:    words.Word("next", "Next", "Дальше", "далее"),
	Group:   rules.Turns,
	Title:   text.T("Next turn", "Следующий ход"),
	Help:    text.T("Open the next turn. After the last, a new round begins.", "Открыть следующий ход. После последнего начинается новый раунд."),
	Example: text.T("next", "дальше"),
	Speech:  rules.Verbs("next turn, next up", "следующий, следующий ход, передать ход").And(inScene...),
	Subject: rules.Table, GM: true,
	Params: advanceParams.And(playedPin),
	Decide: next,
}

func next(d *rules.Decision) error {
	scene, err := sceneOfBattle(d)
	if err != nil {
		return err
	}
	if err := pinBattle(d, scene); err != nil {
		return err
	}
	if round, pinned := pinnedRound(d, scene.Battle); pinned {
		return nextAsPinned(d, scene, round)
	}
	played := playedTurns(scene.Battle)
	endTurn(d, scene)
	turn := advance(d, scene)
	if turn.IsZero() {
		turnRound(d, scene, scene.Battle.Round+1)
		return nil
	}
	d.Pin(playedPin.Name, rules.IDValue(played...))
	pinTurn(d, scene.Battle, turn)
	return nil
}

func canAct(d *rules.Decision, s *rules.Sheet) bool { return !d.Registry().Out(d.State(), s) }

// nextSeated finds the highest seat that matches and has not acted, or returns nil.
// A hook may reorder the seats, so they are read afresh for each turn.
func nextSeated(d *rules.Decision, scene *rules.Scene, match func(*rules.Sheet) bool) *rules.Sheet {
	for _, seat := range scene.Battle.Seats {
		if !seat.Acted && match(d.Find(seat.Sheet)) {
			return d.Find(seat.Sheet)
		}
	}
	return nil
}

// advance leaves open the turn of the first sheet that can act, and lets those
// before it go by. It returns the zero ID if the round has no such turn.
func advance(d *rules.Decision, scene *rules.Scene) rules.ID {
	for s := nextSeated(d, scene, everySheet); s != nil; s = nextSeated(d, scene, everySheet) {
		expireAtTurnStart(d, scene, s.ID) // first, since it may end what kept the sheet out
		if canAct(d, s) {
			openTurn(d, scene, s)
			return s.ID
		}
		letTurnGoBy(d, scene, s)
	}
	return rules.ID{}
}

// passTurns starts and ends turns at once, so that whatever they time still runs out.
func passTurns(d *rules.Decision, scene *rules.Scene, match func(*rules.Sheet) bool) {
	for s := nextSeated(d, scene, match); s != nil; s = nextSeated(d, scene, match) {
		expireAtTurnStart(d, scene, s.ID)
		letTurnGoBy(d, scene, s)
	}
}

// openTurn and letTurnGoBy both follow expireAtTurnStart.
func openTurn(d *rules.Decision, scene *rules.Scene, s *rules.Sheet) {
	d.Emit(rules.Effect{Op: rules.OpTurn, Scene: scene.ID, Sheet: s.ID})
	if canAct(d, s) {
		d.Kind(s).TurnStarted.Run(d, s)
	}
}

func letTurnGoBy(d *rules.Decision, scene *rules.Scene, s *rules.Sheet) {
	if canAct(d, s) {
		openTurn(d, scene, s)
	} else if seat, ok := scene.Battle.Seat(s.ID); ok {
		seat.Acted, seat.Passed = true, true
		d.Seat(scene.ID, seat)
	}
	expireAtTurnEnd(d, scene, s.ID)
}

func endTurn(d *rules.Decision, scene *rules.Scene) {
	if acting := scene.Battle.Acting; !acting.IsZero() {
		expireAtTurnEnd(d, scene, acting)
	}
}
