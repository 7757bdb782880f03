package projections

import (
	"context"
	"database/sql"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/budget"
	"letopis/rules"
)

// Digest sums up all the rows of one campaign. Two files that were projected
// from the same entries, by the same version, give the same.
type Digest struct {
	// Head is the last entry that the rows have.
	Head   events.Head
	tables map[string]int64
}

var digested = append(checkedTables[:], "loose_ends", "touches", "moves", "search", "search_blocks", "open_disputes", "sheets")

// Digest reads a campaign's rows, once SQLite has all that has been applied. It needs them at
// one moment, so it is the one long transaction, and has a connection of its own.
func (s *Store) Digest(ctx context.Context, campaign uuid.UUID) (d Digest, err error) {
	c := s.campaign(campaign)
	if c == nil {
		return d, ErrNoCampaign
	}
	if err := s.flush(c); err != nil {
		return d, err
	}
	ctx, done := s.db.use(ctx)
	defer done(&err)
	if s.db.open.Err() != nil {
		return d, ErrClosed
	}
	own, err := s.db.connect("_query_only=true")
	if err != nil {
		return d, err
	}
	defer own.Close()
	tx, err := own.Begin()
	if err != nil {
		return d, err
	}
	defer func() { _ = tx.Rollback() }() // nothing was written
	d.tables = map[string]int64{}
	for _, table := range digested {
		if err := d.add(ctx, tx, table, c.key); err != nil {
			return d, err
		}
	}
	return d, nil
}

func (d *Digest) add(ctx context.Context, tx *sql.Tx, table string, key int64) error {
	owner := "campaign"
	if table == "campaigns" {
		owner = "key"
	}
	rows, err := tx.Query(`SELECT * FROM `+table+` WHERE `+owner+` = ?`, key)
	if err != nil {
		return err
	}
	defer rows.Close()
	for r, err := range scan(rows) {
		if err == nil {
			err = budget.Spend(ctx)
		}
		if err == nil && slices.Contains(checkedTables[:], table) {
			err, r = r.check(), r[:len(r)-1]
		}
		if err != nil {
			return err
		}
		if table == "campaigns" {
			d.Head = events.Head{Seq: rules.Seq(r.number(3)), Hash: events.Hash(textOf(r[4]))}
		}
		d.tables[table] += r[1:].hash() // a sum, since rows come in any order; the campaign's key depends on the file
	}
	return rows.Err()
}

// Compare fails, as damage does, if the digest is not that of the same rows as a trusted one.
func (d Digest) Compare(trusted Digest) error {
	for _, table := range digested {
		if d.tables[table] != trusted.tables[table] {
			return damaged(fmt.Errorf("the table %s differs from the log", table))
		}
	}
	return nil
}
