package projections

import (
	"context"
	"database/sql"
	"errors"
	"math"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/rules"
)

// Reader reads one campaign at one moment.
type Reader struct {
	*Campaign
	// key is the campaign's, or its negation for the public projection.
	key int64
	// disclose shows revealed entries in full.
	disclose bool
	store    *Store
	tx       querier
	state    *rules.State
	recent   recent
	readings *rules.Readings
}

// ErrNoCampaign means that no entry of the campaign has been projected.
var ErrNoCampaign = errors.New("no such campaign")

// Read gives work a reader that no write disturbs until it returns.
func (s *Store) Read(ctx context.Context, campaign uuid.UUID, work func(*Reader) error) error {
	return s.read(ctx, func(tx *sql.Tx) error {
		c, err := findCampaign(tx, campaign)
		if err != nil {
			return err
		}
		if c == nil {
			return ErrNoCampaign
		}
		return work(&Reader{Campaign: c, key: c.key, store: s, tx: tx})
	})
}

func (s *Store) read(ctx context.Context, work func(tx *sql.Tx) error) error {
	tx, err := s.reader.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // nothing was written
	if err = work(tx); errors.Is(err, sql.ErrTxDone) {
		return ctx.Err() // the caller has gone, which ends the transaction
	}
	return err
}

func (r *Reader) changes(before, after *rules.State) []rules.Change {
	if r.readings == nil {
		r.readings = r.store.registry.NewReadings()
	}
	return r.readings.Changes(before, after)
}

// entries finishes a query on the campaign's entries, which are called e.
func (r *Reader) entries(rest string, args ...any) ([]*Entry, error) {
	found, err := collect(r.tx, (*Entry).columns,
		`SELECT `+entryColumns+` FROM entries e WHERE e.campaign = ? AND `+rest, append([]any{r.key}, args...)...)
	if err != nil {
		return nil, err
	}
	return found, r.discloseRevealed(found)
}

// Entry returns the entry with the number, or nil.
func (r *Reader) Entry(seq rules.Seq) (*Entry, error) { return first(r.entries(`seq = ?`, seq)) }

// Commanded returns the entry that a command made, or nil.
func (r *Reader) Commanded(command uuid.UUID) (*Entry, error) {
	return first(r.entries(`command = ?`, command))
}

// Recorded returns an entry as it was written, sealed bodies included.
func (r *Reader) Recorded(seq rules.Seq) (*events.Entry, error) {
	var message []byte
	err := r.tx.QueryRow(`SELECT message FROM messages WHERE campaign = ? AND seq = ?`, r.Campaign.key, seq).Scan(&message)
	if err != nil {
		return nil, err
	}
	recorded, err := events.Decode(message)
	return recorded, damaged(err)
}

// Original returns an entry as it stood before any ruling.
func (r *Reader) Original(seq rules.Seq) (*Entry, error) {
	recorded, err := r.Recorded(seq)
	if err != nil {
		return nil, err
	}
	return newEntry(recorded, r.bodyOf(recorded)), nil
}

// Earliest returns the first place in play order that any of the entries has.
func (r *Reader) Earliest(seqs []rules.Seq) (place events.Place, err error) {
	err = r.tx.QueryRow(`SELECT coalesce(min(+place), ?) FROM entries
		WHERE campaign = ? AND seq IN (SELECT value FROM json_each(?))`, math.MaxInt64, r.key, asJSON(&seqs)).Scan(&place)
	return place, err
}

// Plays returns the play entries from a place on, in play order.
func (r *Reader) Plays(from events.Place) ([]*Entry, error) {
	return r.entries(`place >= ? AND action IS NOT NULL ORDER BY place`, from)
}

// Rulings returns the rulings of a kind from an entry on, overturned ones too, oldest first.
func (r *Reader) Rulings(verb events.Verb, from rules.Seq) ([]*Entry, error) {
	return r.entries(`verb = ? AND seq >= ? ORDER BY seq`, verb, from)
}

// Mentions returns the rulings and records that named or revised an entry, oldest first.
func (r *Reader) Mentions(seq rules.Seq) ([]*Entry, error) {
	if seq == r.Head.Seq {
		return nil, nil
	}
	return r.entries(`seq IN (SELECT later FROM mentions WHERE campaign = ? AND seq = ?) ORDER BY seq`, r.key, seq)
}

// RulingsOn returns the numbers of the rulings that named or revised an entry, oldest first.
func (r *Reader) RulingsOn(seq rules.Seq) ([]*rules.Seq, error) {
	return collect(r.tx, func(later *rules.Seq) []any { return []any{later} },
		`SELECT later FROM mentions m JOIN entries e ON e.campaign = m.campaign AND e.seq = m.later
		 WHERE m.campaign = ? AND m.seq = ? AND e.ruling IS NOT NULL ORDER BY later`, r.key, seq)
}

// Dispute returns the entry that opened a dispute of seq which is still open, or 0.
func (r *Reader) Dispute(seq rules.Seq) (dispute rules.Seq, err error) {
	if seq == r.Head.Seq {
		return 0, nil
	}
	err = r.tx.QueryRow(`SELECT max(seq) FROM open_disputes WHERE campaign = ? AND target = ?`, r.key, seq).Scan(orNull(&dispute))
	return dispute, err
}

// PlayedAfter returns the first play entry recorded after seq in a scene, or in any
// scene if that is zero. It returns nil if there is none.
func (r *Reader) PlayedAfter(seq rules.Seq, scene rules.ID) (*Entry, error) {
	return first(r.entries(`seq > ? AND action IS NOT NULL AND ? IN ('0', scene) ORDER BY seq LIMIT 1`, seq, scene.String()))
}

// RemovedSheets returns the names and kinds of the sheets that rulings have removed.
func (r *Reader) RemovedSheets() ([]*rules.Sheet, error) {
	columns := func(s *rules.Sheet) []any { return []any{textColumn{&s.ID}, &s.Name, &s.Kind} }
	return collect(r.tx, columns, `SELECT id, name, kind FROM sheets INDEXED BY removed_sheets WHERE campaign = ? AND removed`, r.key)
}
