package archive

import (
	"cmp"
	"slices"

	"letopis/events"
	"letopis/rules"
)

// source is where an entry was found: the log, SQLite's copy, or else the path of a backup.
type source string

const (
	fromLog  source = "log"
	fromCopy source = "copy"
)

type piece struct {
	*events.Entry
	source source
}

// pieces are all that has been found of one campaign. Of two that fit, the one that was added first is taken.
type pieces struct {
	// heads are those that the campaign is known to have reached.
	heads  []events.Head
	byHash map[events.Hash]piece
	byPrev map[events.Hash][]piece
	// vouched is the hash that a head, or the entry after it, gives an entry.
	vouched map[rules.Seq]events.Hash
	bySeq   map[rules.Seq]events.Hash
	// reached is the highest number that anything has shown.
	reached rules.Seq
}

func newPieces(heads []events.Head) *pieces {
	p := &pieces{
		heads:  slices.SortedFunc(slices.Values(heads), func(a, b events.Head) int { return cmp.Compare(b.Seq, a.Seq) }),
		byHash: map[events.Hash]piece{}, byPrev: map[events.Hash][]piece{}, vouched: map[rules.Seq]events.Hash{}, bySeq: map[rules.Seq]events.Hash{},
	}
	for _, head := range heads {
		p.vouch(head)
	}
	return p
}

func (p *pieces) vouch(head events.Head) {
	p.vouched[head.Seq] = cmp.Or(p.vouched[head.Seq], head.Hash)
	p.reached = max(p.reached, head.Seq)
}

func (p *pieces) add(e *events.Entry, from source) {
	head := e.Head()
	if _, known := p.byHash[head.Hash]; known {
		return
	}
	p.byHash[head.Hash], p.byPrev[e.Prev] = piece{e, from}, append(p.byPrev[e.Prev], piece{e, from})
	p.bySeq[e.Seq], p.reached = cmp.Or(p.bySeq[e.Seq], head.Hash), max(p.reached, e.Seq)
	p.vouch(events.Head{Seq: e.Seq - 1, Hash: e.Prev})
}

// addOlder adds entries that were saved in order some time ago. The GM may since have gone back to a backup and played
// otherwise. So if any of them is contradicted, only those up to the last that is confirmed are of this history.
func (p *pieces) addOlder(entries []*events.Entry, from source) {
	confirmed, contradicted := 0, false
	for i, e := range entries {
		switch known := cmp.Or(p.vouched[e.Seq], p.bySeq[e.Seq]); known {
		case "":
		case e.Head().Hash:
			confirmed = i + 1
		default:
			contradicted = true
		}
	}
	if contradicted {
		entries = entries[:confirmed]
	}
	for _, e := range entries {
		p.add(e, from)
	}
}

// chain returns the longest history that the pieces prove: back from a known head, and then on from there.
func (p *pieces) chain() (found []piece) {
	var head events.Head
	for _, known := range p.heads {
		if found = p.leadingTo(known); found != nil {
			head = known
			break
		}
	}
	for {
		fits := p.byPrev[head.Hash]
		i := slices.IndexFunc(fits, func(next piece) bool {
			return next.Follows(head) == nil && cmp.Or(p.vouched[next.Seq], next.Head().Hash) == next.Head().Hash
		})
		if i < 0 {
			return found
		}
		found, head = append(found, fits[i]), fits[i].Head()
	}
}

// leadingTo returns nothing unless it has every entry up to a head.
func (p *pieces) leadingTo(head events.Head) (found []piece) {
	for head.Seq > 0 {
		last, ok := p.byHash[head.Hash]
		if !ok || last.Seq != head.Seq {
			return nil
		}
		found, head = append(found, last), events.Head{Seq: last.Seq - 1, Hash: last.Prev}
	}
	slices.Reverse(found)
	return found
}

// whole reports that nothing more is to be looked for.
func (p *pieces) whole() bool { return len(p.heads) > 0 && rules.Seq(len(p.chain())) >= p.reached }
