// Package news works out what a member or a group has to be told of without asking.
package news

import (
	"cmp"
	"fmt"
	"slices"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/view"
	"letopis/internal/view/entries"
	"letopis/internal/view/reports"
	"letopis/rules"
	"letopis/rules/table"
)

// Presenter adds this package's questions to a [view.Presenter].
type Presenter struct{ *view.Presenter }

// Of answers from what a presenter may see.
func Of(pr *view.Presenter) Presenter { return Presenter{pr} }

// Debt is one with a name that outlasts any renaming.
type Debt struct {
	client.Debt
	Key string
	// Turn means that it is a post, and that the battle's turn has come to its sheet.
	Turn bool
}

const (
	done  rules.Word = "done"
	round rules.Word = "round"
)

// debts lists those that a test picks, in one scene or with zero in all.
func (pr Presenter) debts(scene rules.ID, pick func(sheet rules.ID) bool) (picked []Debt, err error) {
	all, err := reports.Of(pr.Presenter).Debts()
	for _, d := range all {
		s := pr.Now.SheetNamed(d.Sheet)
		player := pr.Reader.Roster.PlayerOf(s.ID)
		if !pick(s.ID) || (!scene.IsZero() && d.Scene != pr.SceneName(pr.Now, scene)) {
			continue
		}
		debt := Debt{Debt: d, Key: fmt.Sprint(s.ID, " ", d.Owes, " ", d.Entry)}
		for _, m := range s.Marks { // what nobody waits for, such as stunt points, is lost by paying the debt first
			if m.Owes == "" && (m.ID.Entry == d.Entry || (m.ID.Entry > d.Entry && d.Post && player.Role != "")) {
				debt.Offers = append(debt.Offers, pr.Presenter.Offers(pr.Now, s, m)...)
			}
		}
		if d.Post && player.Role != "" { // a GM passes the turn to the others themselves
			debt.Offers = append(debt.Offers, pr.Offered([]rules.Offer{{Intent: rules.Intent{Action: done, Actor: s.ID, Kind: s.Kind}}})...)
			debt.Turn = slices.ContainsFunc(pr.Now.Scenes, func(in *rules.Scene) bool { return in.Battle != nil && in.Battle.Acting == s.ID })
		}
		picked = append(picked, debt)
	}
	return picked, err
}

var playersDone = text.Say("the players are done with round {1}", "игроки закончили раунд {1}")

// rounds lists, for a GM, the battles in which no player owes a post any more. Nobody owes the next round, so nothing else would say so.
func (pr Presenter) rounds() (owed []Debt) {
	if !pr.IsGM() || pr.Archived() {
		return nil
	}
	waiting := table.Waiting(pr.Registry, pr.Now)
	played := func(sheet rules.ID) bool { return pr.Reader.Roster.PlayerOf(sheet).Role == events.Player }
	for _, scene := range pr.Now.Scenes {
		b := scene.Battle
		if b == nil || !slices.ContainsFunc(b.Seats, func(s rules.Seat) bool { return s.Done && played(s.Sheet) }) ||
			slices.ContainsFunc(waiting, func(d table.Debt) bool { return d.Scene == scene.ID && d.Mark.ID.IsZero() && played(d.Sheet) }) {
			continue
		}
		next := rules.Intent{Action: round, Args: rules.Values{"scene": rules.IDValue(scene.ID)}}
		title := cmp.Or(pr.Registry.Action(round, "").Title.In(pr.Lang), pr.Label(round))
		owed = append(owed, Debt{Key: fmt.Sprint(round, " ", b.Since), Debt: client.Debt{
			Sheet: pr.SceneName(pr.Now, scene.ID), OwesLabel: pr.Say(playersDone, b.Round), Post: true, Entry: b.Since,
			Offers: []client.Offer{{Action: round, Label: title, Line: pr.Format(next)}},
		}})
	}
	return owed
}

// Argument is one that an offer leaves to the player, in their language.
type Argument struct {
	Key, Label string
	Type       rules.Type
}

// Argument tells one of an action of a sheet.
func (pr Presenter) Argument(sheet string, action, name rules.Word) Argument {
	in := rules.Intent{Action: action}
	if s := pr.Now.SheetNamed(sheet); s != nil {
		in.Actor, in.Kind = s.ID, s.Kind
	}
	words := pr.Registry.Words(in)
	told := Argument{Key: words.Spell(name, pr.Lang), Label: words.Label(name, pr.Lang)}
	if a := pr.Registry.Action(action, in.Kind); a != nil {
		p, _ := a.Params.Find(name)
		told.Type = p.Type
	}
	return told
}

// Offers lists what the viewer may still do about an entry: answer it, or be done with the round that it opened.
func (pr Presenter) Offers(seq rules.Seq) ([]client.Offer, error) {
	e, err := entries.Of(pr.Presenter).Entry(seq)
	if err != nil {
		return nil, err
	}
	debts, err := pr.debts(rules.ID{}, func(rules.ID) bool { return true })
	for _, d := range append(debts, pr.rounds()...) {
		if d.Entry == seq {
			e.Offers = append(e.Offers, d.Offers...)
		}
	}
	return e.Offers, err
}

// PlayersDebts lists what the players' sheets owe, each with the offers that its own player has.
func (pr Presenter) PlayersDebts(scene rules.ID) (owed []Debt, err error) {
	for _, member := range pr.Reader.Roster.Members {
		player := *pr.Presenter
		if player.Member = member; player.IsGM() || !slices.ContainsFunc(pr.Now.Sheets, func(s *rules.Sheet) bool { return player.Plays(s.ID) }) {
			continue
		}
		own, err := Of(&player).debts(scene, player.IsPlayerOf)
		if err != nil {
			return nil, err
		}
		owed = append(owed, own...)
	}
	return owed, nil
}
