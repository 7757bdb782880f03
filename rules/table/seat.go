package table

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	joinWord = words.Word("join", "Join", "Вступить")

	joinAction = rules.Action{
		Name:    joinWord,
		Group:   rules.Turns,
		Title:   text.T("Join the battle", "Вступить в бой"),
		Help:    text.T("Bring a sheet into the battle in its scene.", "Ввести анкету в бой, который идёт в её сцене."),
		Example: text.T("join Drone initiative=12", "вступить Дрон инициатива=12"),
		Speech: rules.Verbs("join, enter", "вступать, присоединяться, присоединиться, входить, войти, вошел, вошла").
			DoneTo("", "add, bring", "ввести, введи, добавить, добавь").
			And(ofBattle...),
		Subject: rules.Named, GM: true, Among: func(s *rules.Sheet) bool { return !s.Offstage && !s.Archived },
		Params: rules.Params{
			{
				Name: initiativeWord, Type: rules.Number, Min: -rules.MaxModifier, Max: rules.MaxModifier,
				Help: text.T("its place in the order, highest first", "место в очереди: чем больше, тем раньше"),
				Form: &rules.Form{Main: true},
			},
			rules.DiceParam,
		},
		Decide: join,
	}
	leaveAction = rules.Action{
		Name:    words.Word("leave", "Leave", "Выйти"),
		Group:   rules.Turns,
		Title:   text.T("Leave the battle", "Выйти из боя"),
		Help:    text.T("Take a sheet out of its battle. It stays in the scene.", "Вывести анкету из боя. В сцене она остаётся."),
		Example: text.T("leave Drone", "выйти Дрон"),
		Speech: rules.Verbs("leave, left, flee, fled, withdraw",
			"выходить, выхожу, вышел, вышла, покидать, покинуть, сбегать, сбежать").
			DoneTo("", "remove", "вывести, выведи, убрать, убери").
			And(ofBattle...),
		Subject: rules.Named, GM: true,
		Params: rules.Params{rules.DiceParam},
		Decide: leave,
	}

	alreadySeated = words.Phrase("already-seated", "{1} is already in the battle", "{1} уже в бою")
	notSeated     = words.Phrase("not-seated", "{1} is not in a battle", "{1} не в бою")
)

// leftAfterTurn is the scene's memo of a sheet that would get a second turn this round by joining again.
const leftAfterTurn rules.Word = "left-after-turn"

// entrant is a sheet about to take a seat, with the initiative that the line gives it, if any.
type entrant struct {
	sheet      *rules.Sheet
	initiative rules.Value
}

func (e entrant) seat(d *rules.Decision) rules.Seat {
	seat := rules.Seat{Initiative: e.initiative.Number()}
	if own := d.Kind(e.sheet).Initiative; own != nil && e.initiative.IsZero() {
		seat = own(d, e.sheet)
	}
	seat.Sheet = e.sheet.ID
	return seat
}

func join(d *rules.Decision) error {
	s := d.Actor()
	scene := d.Scene(s.Scene)
	switch {
	case s.Archived:
		return fault.Refused(inArchive, s)
	case s.Offstage:
		return rules.StillOffstage(s)
	case scene.Battle == nil:
		return fault.Refused(noBattleInScene, scene)
	case d.State().BattleOf(s) != nil:
		return fault.Refused(alreadySeated, s)
	}
	seat := entrant{s, d.Arg(initiativeWord)}.seat(d)
	if slices.ContainsFunc(scene.Marks.Of(leftAfterTurn), func(m rules.Mark) bool { return m.Other == s.ID }) {
		seat.Acted = true
	} else if current, ok := currentSeat(scene.Battle); ok && seat.Above(current) {
		seat.Acted, seat.Passed = true, true // its place has gone by, so it waits for the next round
	}
	d.Seat(scene.ID, seat)
	joined(d, s)
	return nil
}

func joined(d *rules.Decision, s *rules.Sheet) {
	d.Kind(s).Joined.Run(d, s)
	for _, game := range d.Registry().Games() {
		game.Joined.Run(d, s)
	}
}

// currentSeat is how far down the order the round has come, even if the acting sheet has left.
func currentSeat(battle *rules.Battle) (rules.Seat, bool) {
	if seat, ok := battle.Seat(battle.Acting); ok {
		return seat, true
	}
	for _, seat := range slices.Backward(battle.Seats) {
		if seat.Acted {
			return seat, true
		}
	}
	return rules.Seat{}, false
}

func leave(d *rules.Decision) error {
	s := d.Actor()
	if d.State().BattleOf(s) == nil {
		return fault.Refused(notSeated, s)
	}
	giveUpSeat(d, s)
	return nil
}

// giveUpSeat ends the battle for one sheet, if it is in one. Marks on others
// that wait for its turn end too, since that turn will not come. A roll that is
// still owed something stays, or leaving would shake off a hit.
func giveUpSeat(d *rules.Decision, s *rules.Sheet) {
	scene := d.Scene(s.Scene)
	seat, seated := scene.Battle.Seat(s.ID)
	if !seated {
		return
	}
	ending := timedBy(d, scene, seat)
	for _, m := range s.Marks.Where(func(m rules.Mark) bool { return endsWithBattle(m) && !m.Lasting }) {
		ending = append(ending, borne{bearer{sheet: s}, m.ID})
	}
	if hook := d.Kind(s).BattleEnding; hook != nil {
		hook(d, s, true)
	}
	ending.each(func(b bearer, m rules.Mark) {
		if !isOwed(m) {
			b.expire(d, m)
		}
	})
	if seat.Played() {
		bearer{scene: scene}.mark(d, rules.Mark{Kind: leftAfterTurn, Class: rules.Memo, Other: s.ID, Until: rules.Expiry{Rounds: 1, Battle: true}})
	}
	d.Emit(rules.Effect{Op: rules.OpUnseat, Scene: scene.ID, Sheet: s.ID})
}
