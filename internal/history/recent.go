package history

import (
	"slices"

	"letopis/events"
	"letopis/rules"
)

// keepRecent covers most rulings, which come soon after their entry.
const keepRecent = 16

// recent holds the states after the last plays, in play order and with none left out.
// It is never changed in place, so readers can share it.
type recent []moment

type moment struct {
	place events.Place
	state *rules.State
}

func (r recent) then(place events.Place, st *rules.State) recent {
	return append(slices.Clip(r[max(0, len(r)-keepRecent+1):]), moment{place, st})
}

// through returns the moments up to a place. None means that the place is too far back.
func (r recent) through(place events.Place) recent {
	for len(r) > 0 && r[len(r)-1].place > place {
		r = r[:len(r)-1]
	}
	return r
}
