package history

import (
	"slices"

	"letopis/events"
	"letopis/rules"
)

// GameFile returns the version of a game that the entry brings in, or last did.
func (e *Entry) GameFile() (rules.GameFile, bool) {
	if e.Action == rules.AddGame {
		for _, effect := range e.Outcome.Effects {
			if effect.Op == rules.OpGame {
				return *effect.Game, true
			}
		}
	}
	return rules.GameFile{}, false
}

// foreseen is what a ruling that is not recorded would do to the entries.
type foreseen struct {
	moves   []events.Move
	revised []*Entry
}

// Foreseeing returns a reader whose [Reader.GamesAt] counts a ruling that [Reader.Simulate] has told.
func (r *Reader) Foreseeing(ruling *events.Ruling, revised []*Entry) *Reader {
	other := *r
	other.foreseen = foreseen{ruling.Moves, revised}
	return &other
}

// GamesAt takes each game back to its version at a place in play order, or to its first if it came later.
// It reads no entry unless it has to go back, and then only those that added the versions.
func (r *Reader) GamesAt(latest []rules.GameFile, place events.Place) ([]rules.GameFile, error) {
	then := latest
	for i, file := range latest {
		if len(file.Earlier) == 0 || r.placeOf(file.Entry) <= place {
			continue
		}
		at := len(file.Earlier) - 1
		for at > 0 && r.placeOf(file.Earlier[at]) > place {
			at--
		}
		old, found, err := r.GameFile(file.Earlier[at])
		if err != nil {
			return latest, err
		}
		if found {
			then = slices.Clone(then)
			then[i] = old
		}
	}
	return then, nil
}

func (r *Reader) placeOf(seq rules.Seq) events.Place {
	if i := slices.IndexFunc(r.foreseen.moves, func(m events.Move) bool { return m.Seq == seq }); i >= 0 {
		return r.foreseen.moves[i].Place
	}
	if place, moved := r.head.Moved[seq]; moved {
		return place
	}
	return events.PlaceOf(seq)
}

// GameFile returns the version of a game that an entry brought in, with its fixes.
func (r *Reader) GameFile(seq rules.Seq) (file rules.GameFile, found bool, err error) {
	if i := slices.IndexFunc(r.foreseen.revised, func(e *Entry) bool { return e.Seq == seq }); i >= 0 {
		file, found = r.foreseen.revised[i].GameFile()
		return file, found, nil
	}
	if !r.has(seq) {
		return file, false, nil
	}
	both, err := r.load([]rules.Seq{seq}, true) // every entry of a page may ask for the same one
	if err != nil {
		return file, false, err
	}
	file, found = both[0].of(r.public).GameFile()
	return file, found, nil
}

// IsDeclaredIn reports that some rules have the entry's action, and the kind of sheet that it is by or that it makes.
// An action from a file must also have the entry's arguments, which a fix may have renamed.
func (e *Entry) IsDeclaredIn(r *rules.Registry) bool {
	action := r.Action(e.Intent.Action, e.Intent.Kind)
	if action == nil || (e.Intent.Kind != "" && !r.Declares(e.Intent.Kind)) {
		return false
	}
	if r.IsAdded(e.Intent) {
		for key := range e.Intent.Args {
			if _, found := action.Params.Find(key); !found {
				return false
			}
		}
	}
	return !slices.ContainsFunc(e.Outcome.Effects, func(effect rules.Effect) bool { return effect.New != nil && !r.Declares(effect.New.Kind) })
}

// GamesThatHad returns the games as the table saw them at an entry, whose action or kind a ruling has since taken away.
// Its neighbours mostly have the same, so those that were found for another entry are tried first.
func (r *Reader) GamesThatHad(e *Entry) ([]rules.GameFile, error) {
	for _, games := range *r.lostGames {
		if e.IsDeclaredIn(r.registry.For(&rules.State{Games: games})) {
			return games, nil
		}
	}
	seen, err := r.AsSeen(min(e.Seq, r.Head.Seq))
	if err != nil {
		return nil, err
	}
	*r.lostGames = append(*r.lostGames, seen.Games)
	return seen.Games, nil
}
