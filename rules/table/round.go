package table

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	roundWord = words.Word("round", "Round", "Раунд")

	roundAction = rules.Action{
		Name:  roundWord,
		Group: rules.Turns,
		Title: text.T("New round", "Новый раунд"),
		Help: text.T("Begin a new round: turns not taken go by, and all that counts rounds moves on.",
			"Начать новый раунд: оставшиеся ходы проходят, и срабатывает всё, что считает раунды."),
		Example: text.T("round", "раунд"),
		Speech: rules.Verbs("new round, next round, end round, end the round, end of round, end of the round",
			"новый раунд, следующий раунд, конец раунда, завершить раунд").
			Aside("start, begin", "начать, начинать, начинается, начни, начнем, начало").
			And(inScene...),
		Subject: rules.Table, GM: true,
		Params: advanceParams,
		Decide: newRound,
	}

	noRounds = words.Phrase("no-rounds",
		"no battle is under way, and nothing counts rounds", "сейчас нет боя, и ничто не считает раунды")
	noRoundsInScene = words.Phrase("no-rounds-in-scene",
		"scene {1} has no battle, and nothing in it counts rounds", "в сцене «{1}» нет боя, и ничто в ней не считает раунды")
	perRoundChange = words.Phrase("per-round-change", "{1}: {3} {4:+} ({2})", "{1}: {3} {4:+} ({2})")
	allRules       = words.Phrase("all-rules", "all its conditions and items", "все состояния и предметы")
	verbatim       = words.Phrase("verbatim", "{1}", "{1}")
)

func newRound(d *rules.Decision) error {
	hasRounds := func(scene *rules.Scene) bool {
		return scene.Battle != nil || countsRounds(d.Registry(), d.State(), scene)
	}
	scene, err := chooseScene(d, hasRounds, fault.Refused(noRounds))
	if err != nil {
		return err
	}
	if err := pinBattle(d, scene); err != nil {
		return err
	}
	if !hasRounds(scene) {
		return fault.Refused(noRoundsInScene, scene)
	}
	if scene.Battle == nil {
		tick(d, scene, 0)
		return nil
	}
	round, _ := pinnedRound(d, scene.Battle)
	if round <= scene.Battle.Round {
		return fault.Refused(roundBegun, round)
	}
	beginRound(d, scene, round)
	return nil
}

func countsRounds(r *rules.Registry, st *rules.State, scene *rules.Scene) bool {
	mark := func(m rules.Mark) bool { return m.Until.Rounds > 0 || len(m.Rule.PerRound) > 0 }
	item := func(i rules.Item) bool { return i.Rounds > 0 || len(i.Rule.PerRound) > 0 }
	return slices.ContainsFunc(scene.Marks, mark) || slices.ContainsFunc(st.Sheets, func(s *rules.Sheet) bool {
		own := r.Kind(s.Kind).CountsRounds
		return presentIn(scene)(s) && (slices.ContainsFunc(s.Marks, mark) || slices.ContainsFunc(s.Items, item) || (own != nil && own(st, s)))
	})
}

// beginRound lets the rest of this round's turns go by first.
func beginRound(d *rules.Decision, scene *rules.Scene, round int64) {
	endTurn(d, scene)
	passTurns(d, scene, everySheet)
	turnRound(d, scene, round)
}

// turnRound ticks once even if the number jumps: a voided round did not happen.
func turnRound(d *rules.Decision, scene *rules.Scene, round int64) {
	tick(d, scene, round)
	turn := d.Arg(turnPin.Name).ID()
	if _, seated := scene.Battle.Seat(turn); seated {
		reopenTurn(d, scene, turn)
	} else {
		turn = advance(d, scene)
	}
	pinTurn(d, scene.Battle, turn)
}

// tick is the passing of one round for everything in a scene, with or without a battle.
func tick(d *rules.Decision, scene *rules.Scene, round int64) {
	present := d.Present(scene.ID)
	for _, s := range present {
		d.Kind(s).RoundEnding.Run(d, s)
	}
	changePerRound(d, scene, present)
	countDown(d, scene)
	if scene.Battle != nil {
		d.Emit(rules.Effect{Op: rules.OpRound, Scene: scene.ID, ID: rules.ID{Entry: d.Seq()}, N: round})
	}
	for _, s := range present {
		d.Kind(s).RoundStarted.Run(d, s)
	}
}
