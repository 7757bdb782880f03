// Package news works out what a member or a group has to be told of without asking.
package news

import (
	"fmt"
	"slices"

	"letopis/api/client"
	"letopis/internal/view"
	"letopis/internal/view/entries"
	"letopis/internal/view/reports"
	"letopis/projections"
	"letopis/rules"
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

const done rules.Word = "done"

// debts lists those that a test picks, in one scene or with zero in all.
func (pr Presenter) debts(scene rules.ID, pick func(player projections.Member) bool) (picked []Debt, err error) {
	all, err := reports.Of(pr.Presenter).Debts()
	for _, d := range all {
		s := pr.Now.SheetNamed(d.Sheet)
		player := pr.Reader.Roster.PlayerOf(s.ID)
		if !pick(player) || (!scene.IsZero() && d.Scene != pr.SceneName(pr.Now, scene)) {
			continue
		}
		debt := Debt{Debt: d, Key: fmt.Sprint(s.ID, " ", d.Owes, " ", d.Entry)}
		if d.Post && player.Role != "" { // a GM passes the turn to the others themselves
			debt.Offers = pr.Offered([]rules.Offer{{Intent: rules.Intent{Action: done, Actor: s.ID, Kind: s.Kind}}})
			debt.Turn = slices.ContainsFunc(pr.Now.Scenes, func(in *rules.Scene) bool { return in.Battle != nil && in.Battle.Acting == s.ID })
		}
		picked = append(picked, debt)
	}
	return picked, err
}

// Offers lists what the viewer may still do about an entry: answer it, or be done with the round that it opened.
func (pr Presenter) Offers(seq rules.Seq) ([]client.Offer, error) {
	e, err := entries.Of(pr.Presenter).Entry(seq)
	if err != nil {
		return nil, err
	}
	debts, err := pr.debts(rules.ID{}, func(projections.Member) bool { return true })
	for _, d := range debts {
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
		own, err := Of(&player).debts(scene, func(m projections.Member) bool { return m.ID == member.ID })
		if err != nil {
			return nil, err
		}
		owed = append(owed, own...)
	}
	return owed, nil
}
