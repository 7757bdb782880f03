package view

import (
	"letopis/events"
	"letopis/internal/decide/secrecy"
	"letopis/projections"
	"letopis/rules"
)

// Under returns a presenter that words things by the games of a state, and still with today's names.
func (pr *Presenter) Under(st *rules.State) *Presenter {
	inForce := pr.Registry.For(st)
	if inForce == pr.Registry {
		return pr
	}
	other, names := *pr, *pr.Names
	other.Registry, other.Names, names.Games = inForce, &names, st.Games
	return &other
}

// AsOf returns a presenter with the versions of the games that a play entry was decided by.
// Where those cannot be read, today's still tell the entry, only with its ids in place of labels.
func (pr *Presenter) AsOf(e *projections.Entry) *Presenter {
	if !e.IsPlay() || e.Place == 0 || secrecy.IsWithheld(e.Intent.Action) {
		return pr
	}
	games, err := pr.Reader.GamesAt(pr.Names.Games, e.Place)
	then := pr
	if err == nil && len(games) > 0 {
		then = pr.Under(&rules.State{Games: games})
	}
	if e.Status == events.Standing || e.IsDeclaredIn(then.Registry) {
		return then
	}
	if games, err = pr.Reader.GamesThatHad(e); err != nil {
		return then
	}
	return pr.Under(&rules.State{Games: games})
}

// Foreseeing is [Presenter.Assuming] for the state after an entry, which may change the games or their order.
func (pr *Presenter) Foreseeing(e *projections.Entry, after *rules.State, revised []*projections.Entry) *Presenter {
	other := pr.Assuming(after).Under(after)
	if e.Ruling != nil {
		reader := *pr.Reader
		reader.Reader = reader.Foreseeing(e.Ruling, revised)
		other.Reader = &reader
	}
	return other
}
