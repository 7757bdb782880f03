package campaign

import (
	"math/rand/v2"
	"time"

	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/base/dice"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/rules"
)

var reusedCommand = text.Say("that command id was used for something else, in entry {1}",
	"этот идентификатор команды уже использован для другого запроса, в записи {1}")

// firstEntry returns the entry that the write's command has already made, or 0.
func (w *write) firstEntry(a access.Access) (rules.Seq, error) {
	first, err := a.Whole.Commanded(w.command)
	if first == nil {
		return 0, err
	}
	recorded, err := a.Whole.Recorded(first.Seq)
	if err != nil {
		return 0, err
	}
	if (first.Author.Member != a.Member.ID && !first.Author.Table) || recorded.Body.Request != requestDigest(first.Key, w.content) {
		return 0, fault.Conflict(reusedCommand, first.Seq)
	}
	return first.Seq, nil
}

// requestDigest is salted with the entry's key, so that a sealed line cannot be guessed from it.
func requestDigest(key dice.Key, c content) events.Hash {
	return events.HashOf([]byte(string(key) + "\n" + c.fingerprint()))
}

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
