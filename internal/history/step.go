package history

import (
	"slices"

	"letopis/events"
	"letopis/rules"
)

// Step is all that one entry did to a campaign, for a source to store.
type Step struct {
	Recorded *events.Entry
	Entry    Views[*Entry]
	// Rewritten are the earlier entries that it changed, and Was the same ones before it.
	Rewritten, Was map[rules.Seq]Views[*Entry]
	// Before is the whole state before it, and States and Roster are those after it.
	Before    *rules.State
	States    Views[*rules.State]
	Roster    Roster
	Snapshots []Snapshot
	LooseEnds []LooseEnd
	// Reworded are the entries that read differently now, its own among them. Each is followed by
	// those that it is about, and all are as their readers are shown them.
	Reworded [][]Views[*Entry]
}

// Snapshot is the state at a place in play order.
type Snapshot struct {
	// AsSeen means as the table saw it then. Otherwise it is as corrected by the rulings so far.
	AsSeen bool
	Place  events.Place
	States Views[*rules.State]
}

// keepEntries is how many entries a head holds beyond those that its source lacks.
// Most replies, disputes and rulings concern no others.
const keepEntries = 16

// steps are a head's latest, oldest first and with none left out.
type steps []*Step

// trimmed returns a copy without the older steps that the source has stored.
func (s steps) trimmed(stored rules.Seq, room int) steps {
	start := len(s)
	for kept := 0; start > 0; start-- {
		step := s[start-1]
		if kept += 1 + len(step.Rewritten); kept > keepEntries && step.Recorded.Seq <= stored {
			break
		}
	}
	return append(make(steps, 0, len(s)-start+room), s[start:]...)
}

func (s steps) entry(seq rules.Seq) (Views[*Entry], bool) {
	for _, step := range slices.Backward(s) {
		if step.Recorded.Seq == seq {
			return step.Entry, true
		}
		if e, ok := step.Rewritten[seq]; ok {
			return e, true
		}
	}
	return Views[*Entry]{}, false
}

func (s steps) recorded(seq rules.Seq) *events.Entry {
	if len(s) == 0 || seq < s[0].Recorded.Seq {
		return nil
	}
	return s[seq-s[0].Recorded.Seq].Recorded
}

// snapshot returns the last one up to a place. The source has no better one,
// because a ruling takes all snapshots anew from its earliest change on.
func (s steps) snapshot(asSeen bool, through events.Place) (best Snapshot, found bool) {
	for _, step := range s {
		for _, snapshot := range step.Snapshots {
			if snapshot.AsSeen == asSeen && snapshot.Place <= through && snapshot.Place >= best.Place {
				best, found = snapshot, true
			}
		}
	}
	return best, found
}
