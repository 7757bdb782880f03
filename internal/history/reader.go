package history

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"golang.org/x/sync/errgroup"

	"letopis/events"
	"letopis/internal/base/budget"
	"letopis/rules"
)

// ErrDamaged means that a source has lost or changed something.
var ErrDamaged = errors.New("the projections are damaged")

// Source holds a campaign's entries as they stood at one head. It gives every entry asked for,
// checked against a hash, or fails. It is safe for concurrent use.
type Source interface {
	// Stored is the last entry that it has.
	Stored() rules.Seq
	Entries(seqs []rules.Seq) ([]Views[*Entry], error)
	Recorded(seq rules.Seq) (*events.Entry, error)
	// Snapshot returns the last state that it has up to a place, or nil.
	Snapshot(public, asSeen bool, through events.Place) (*rules.State, events.Place, error)
}

// Reader reads one campaign at one head, for one request. It is not safe for concurrent use.
type Reader struct {
	*Campaign
	ctx      context.Context
	registry *rules.Registry
	head     *Head
	source   Source
	// public leaves out the sealed bodies. With disclose, revealed entries have theirs.
	public, disclose bool
	// kept are entries from the source. A ruling goes over the same ones several times.
	kept map[rules.Seq]Views[*Entry]
	// foreseen and lostGames are for reading an entry by the games of its time.
	foreseen  foreseen
	lostGames *[][]rules.GameFile
}

// NewReader reads the whole of a campaign. Its work is spent from the context's budget.
func NewReader(ctx context.Context, registry *rules.Registry, head *Head, source Source) *Reader {
	return &Reader{
		Campaign: new(head.Campaign), ctx: ctx, registry: registry, head: head, source: source,
		kept: map[rules.Seq]Views[*Entry]{}, lostGames: new([][]rules.GameFile),
	}
}

// Summary returns the embedded campaign, for those who read through an interface.
func (r *Reader) Summary() *Campaign { return r.Campaign }

// Rules returns the rules in force at the head.
func (r *Reader) Rules() *rules.Registry { return r.registry.For(r.head.states.of(r.public)) }

const (
	// pageSize is how many entries are fetched between two checks of the budget.
	pageSize = 64
	// manyEntries is more than any page of the log has.
	manyEntries = 1000
)

func (r *Reader) has(seq rules.Seq) bool { return 1 <= seq && seq <= r.Head.Seq }

func (r *Reader) load(seqs []rules.Seq, keep bool) ([]Views[*Entry], error) {
	found := make([]Views[*Entry], len(seqs))
	var missing []int
	for i, seq := range seqs {
		var ok bool
		if found[i], ok = r.head.latest.entry(seq); !ok {
			found[i], ok = r.kept[seq]
		}
		if !ok {
			missing = append(missing, i)
		}
	}
	// Decoding is half the work of a deep ruling, which is the one thing that asks for many pages at once.
	var fetching errgroup.Group
	fetching.SetLimit(2)
	var err error
	for page := range slices.Chunk(missing, pageSize) {
		if err = budget.Spend(r.ctx); err != nil {
			break
		}
		if fetch := func() error { return r.fetch(seqs, page, found) }; len(missing) > manyEntries {
			fetching.Go(fetch)
		} else if err = fetch(); err != nil {
			break
		}
	}
	if err := cmp.Or(fetching.Wait(), err); err != nil {
		return nil, err
	}
	for i := 0; keep && i < len(missing); i++ {
		r.kept[seqs[missing[i]]] = found[missing[i]]
	}
	return found, nil
}

// fetch fills in some indexes of found.
func (r *Reader) fetch(seqs []rules.Seq, indexes []int, found []Views[*Entry]) error {
	wanted := make([]rules.Seq, len(indexes))
	for i, at := range indexes {
		wanted[i] = seqs[at]
	}
	fetched, err := r.source.Entries(wanted)
	for i, e := range fetched {
		found[indexes[i]] = e
	}
	return err
}

func (r *Reader) loadOne(seq rules.Seq) (Views[*Entry], error) {
	found, err := r.load([]rules.Seq{seq}, false)
	if err != nil {
		return Views[*Entry]{}, err
	}
	return found[0], nil
}

// Entry returns the entry with the number, or nil.
func (r *Reader) Entry(seq rules.Seq) (*Entry, error) {
	found, err := r.Entries([]rules.Seq{seq})
	if len(found) == 0 {
		return nil, err
	}
	return found[0], nil
}

// Entries returns those of the numbered entries that the campaign has, in the order asked.
func (r *Reader) Entries(seqs []rules.Seq) (entries []*Entry, err error) {
	found, err := r.load(slices.DeleteFunc(slices.Clone(seqs), func(seq rules.Seq) bool { return !r.has(seq) }), false)
	for _, e := range found {
		entries = append(entries, r.shown(e))
	}
	return entries, err
}

// from yields the entries from one on, in the order recorded.
func (r *Reader) from(first rules.Seq) iter.Seq2[*Entry, error] {
	return func(yield func(*Entry, error) bool) {
		for first = max(first, 1); first <= r.Head.Seq; first += pageSize {
			page, err := r.Entries(numbers(first, first+pageSize-1))
			if err != nil {
				yield(nil, err)
				return
			}
			for _, e := range page {
				if !yield(e, nil) {
					return
				}
			}
		}
	}
}

func numbers(first, last rules.Seq) (seqs []rules.Seq) {
	for seq := first; seq <= last; seq++ {
		seqs = append(seqs, seq)
	}
	return seqs
}

// Recorded returns an entry as it was written, sealed bodies included.
func (r *Reader) Recorded(seq rules.Seq) (*events.Entry, error) {
	if !r.has(seq) {
		return nil, fmt.Errorf("there is no entry %d", seq)
	}
	if recorded := r.head.latest.recorded(seq); recorded != nil {
		return recorded, nil
	}
	if err := budget.Spend(r.ctx); err != nil {
		return nil, err
	}
	return r.source.Recorded(seq)
}

// Original returns an entry as it stood before any ruling.
func (r *Reader) Original(seq rules.Seq) (*Entry, error) {
	recorded, err := r.Recorded(seq)
	if err != nil {
		return nil, err
	}
	return newEntry(recorded, r.bodyOf(recorded)), nil
}
