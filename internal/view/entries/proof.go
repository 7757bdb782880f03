package entries

import (
	"cmp"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/dice"
	"letopis/internal/decide/ruling"
	"letopis/rules"
)

// Proof is what ties an entry into the chain, and its dice to a key promised beforehand.
type Proof struct {
	Hash, Previous events.Hash
	// DiceFrom is the entry whose key and command id draw the dice. PromisedIn is the one before it, which published Promise.
	DiceFrom, PromisedIn rules.Seq
	Command              uuid.UUID
	// Key is empty while it is sealed.
	Key     dice.Key
	Promise events.Hash
	// Drawn counts the faces that the viewer can derive again. Holds says that all of them, and the key, check out.
	Drawn int
	Holds bool
}

// Proof derives an entry's dice again.
func (pr Presenter) Proof(seq rules.Seq) (Proof, error) {
	e, err := ruling.Find(pr.Reader, seq)
	if err != nil || seq == 1 {
		return Proof{}, err
	}
	thrower, err := ruling.Find(pr.Reader, cmp.Or(e.DiceFrom, seq))
	if err != nil {
		return Proof{}, err
	}
	previous, err := ruling.Find(pr.Reader, seq-1)
	if err != nil {
		return Proof{}, err
	}
	promiser, err := pr.Reader.Recorded(thrower.Seq - 1) // only its header is read, which is public
	if err != nil {
		return Proof{}, err
	}
	p := Proof{
		Hash: e.Hash, Previous: previous.Hash, DiceFrom: thrower.Seq, PromisedIn: promiser.Seq,
		Command: thrower.Command, Key: thrower.Key, Promise: promiser.Next.Key,
	}
	if p.Key == "" {
		return p, nil
	}
	p.Holds = events.Hash(p.Key.Hash()) == p.Promise
	for _, roll := range e.Outcome.Rolls {
		for i, face := range roll.Faces {
			if roll.Source(i) == rules.Drawn {
				p.Drawn++
				p.Holds = p.Holds && face == p.Key.Face(pr.Reader.ID.String(), p.Command.String(), roll.Address(i))
			}
		}
	}
	return p, nil
}
