package campaign

import (
	"math/rand/v2"
	"time"

	"letopis/internal/journal"
)

const (
	// maxStuck bounds the attempts that fail while their campaign stands still.
	maxStuck = 12
	maxPause = 200 * time.Millisecond
)

// attempts paces a command that is decided again after losing a race.
type attempts struct {
	deadline    time.Time
	made, stuck int
	after       uint64
}

func newAttempts() *attempts { return &attempts{deadline: time.Now().Add(journal.Patience)} }

// again takes the position that the last attempt followed.
func (a *attempts) again(after uint64) bool {
	if a.stuck++; after != a.after {
		a.after, a.stuck = after, 0
	}
	if a.made++; a.made <= 2 { // the second is how a command finds an entry that it did store
		return true
	}
	if a.stuck > maxStuck || time.Now().After(a.deadline) {
		return false
	}
	// Waiting after a fair loss would hand the next race to the winner too. A campaign
	// that stands still has an entry on its way to the replicas, which takes time.
	time.Sleep(rand.N(min(time.Millisecond<<a.stuck, maxPause)))
	return true
}
