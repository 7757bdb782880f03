package campaign

import (
	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/base/dice"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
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
