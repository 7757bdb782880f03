package projections

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/budget"
	"letopis/internal/history"
	"letopis/rules"
)

// Reader reads one campaign at one moment, for one goroutine. It holds no lock and no transaction.
//
// The embedded reader finds entries by number, and checks them. The methods here search through
// SQLite's indexes, which have no checksums, so of them a decision uses only [Reader.Commanded].
type Reader struct {
	*Campaign
	*history.Reader
	ctx    context.Context
	source source
}

// ErrNoCampaign means that no entry of the campaign has been projected.
var ErrNoCampaign = errors.New("no such campaign")

// Read gives work a reader that no write disturbs.
func (s *Store) Read(ctx context.Context, campaign uuid.UUID, work func(*Reader) error) error {
	return s.withLatest(func(latest *Store) error {
		r, err := latest.Reader(ctx, campaign)
		if err != nil {
			return err
		}
		return work(r)
	})
}

// Reader is [Store.Read] for the store that writes the file.
func (s *Store) Reader(ctx context.Context, campaign uuid.UUID) (*Reader, error) {
	c := s.campaign(campaign)
	if c.brief() == nil {
		return nil, ErrNoCampaign
	}
	c.lastUsed.Store(time.Now().Unix())
	now := c.now.Load()
	if now.head.Loaded() {
		return s.readerAt(ctx, c, now), ctx.Err()
	}
	c.changing.Lock()
	defer c.changing.Unlock()
	now, err := s.load(c)
	if err != nil {
		return nil, err
	}
	return s.readerAt(ctx, c, now), ctx.Err()
}

func (s *Store) readerAt(ctx context.Context, c *campaign, at *moment) *Reader {
	from := source{s, c, at}
	r := history.NewReader(ctx, s.registry, at.head, from)
	return &Reader{r.Campaign, r, ctx, from}
}

// Public returns the reader for those who may not see sealed bodies.
func (r *Reader) Public() *Reader {
	if public := r.Reader.Public(); public != r.Reader {
		return &Reader{r.Campaign, public, r.ctx, r.source}
	}
	return r
}

// Foresee is the released name of Simulate.
func (r *Reader) Foresee(recorded *events.Entry) (e *Entry, after *rules.State, revised []*Entry, err error) {
	return r.Simulate(recorded)
}

// Commanded returns the entry that a command made, or nil.
func (r *Reader) Commanded(command uuid.UUID) (*Entry, error) {
	if seq := r.source.head.Commanded(command); seq != 0 {
		return r.Entry(seq)
	}
	// SQLite has all the entries that the head does not hold.
	rows, err := r.source.store.db.query(`SELECT seq FROM entries INDEXED BY entries_by_command
		WHERE campaign = ? AND command_key = ? AND audience != 2`, r.source.campaign.key, commandKey(command))
	if err != nil {
		return nil, err
	}
	alike, err := r.Entries(seqsOf(rows))
	for _, e := range alike {
		if e.Command == command {
			return e, nil
		}
	}
	return nil, err
}

func commandKey(command uuid.UUID) int64 { return int64(int32(row{command[:]}.hash())) }

// awaitIndex returns once SQLite has the reader's head. It may have later entries too.
func (r *Reader) awaitIndex() error {
	if r.source.Stored() >= r.Head.Seq {
		return nil
	}
	budget.Pause(r.ctx) // another campaign's transaction may be in the way
	return r.source.store.flush(r.source.campaign)
}

// search runs a query in which ?1 is the campaign, ?2 the reader's audience and ?3 its last entry.
func (r *Reader) search(query string, args ...any) ([]row, error) {
	if r.source.store == nil {
		return nil, errNoIndex
	}
	if err := errors.Join(r.awaitIndex(), budget.Spend(r.ctx)); err != nil {
		return nil, err
	}
	const known = `WITH known AS (SELECT ?1, ?2, ?3) ` // the driver wants every argument to be used
	return r.source.store.db.query(known+query, append([]any{r.source.campaign.key, audienceOf(r.IsPublic()), int64(r.Head.Seq)}, args...)...)
}

func seqsOf(rows []row) []rules.Seq {
	seqs := make([]rules.Seq, len(rows))
	for i, r := range rows {
		seqs[i] = rules.Seq(r.number(0))
	}
	return seqs
}
