package projections

import (
	"context"
	"database/sql"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/text"
	"letopis/rules"
)

// Campaign is where a campaign's record ends.
type Campaign struct {
	ID   uuid.UUID
	Name string
	Head events.Head
	// Next commits to the key of the entry after Head.
	Next events.Commitment
	// Position is Head's place in the log's stream.
	Position uint64
	// Damage is why no more entries can be added.
	Damage *rules.Message
	Roster Roster
	// Sealed means that some entry has a sealed body.
	Sealed bool

	key int64
}

const campaignColumns = `key, id, name, seq, hash, salt, key_hash, position, damage, roster, sealed`

func (c *Campaign) columns() []any {
	return []any{orNull(&c.key), textColumn{&c.ID}, &c.Name, &c.Head.Seq, &c.Head.Hash,
		&c.Next.Salt, &c.Next.Key, &c.Position, asJSON(&c.Damage), asJSON(&c.Roster), &c.Sealed}
}

func findCampaign(tx *sql.Tx, id uuid.UUID) (*Campaign, error) {
	return first(collect(tx, (*Campaign).columns, `SELECT `+campaignColumns+` FROM campaigns WHERE id = ?`, id))
}

func (c *Campaign) save(tx *sql.Tx) error {
	saved, err := tx.Exec(`REPLACE INTO campaigns (`+campaignColumns+`, folded) VALUES (?,?,?,?,?,?,?,?,?,?,?,?)`,
		append(c.columns(), text.Fold(c.Name))...)
	if err == nil {
		c.key, err = saved.LastInsertId()
	}
	return err
}

// Campaigns lists the campaigns, oldest first.
func (s *Store) Campaigns(ctx context.Context) (all []*Campaign, err error) {
	err = s.read(ctx, func(tx *sql.Tx) error {
		all, err = collect(tx, (*Campaign).columns, `SELECT `+campaignColumns+` FROM campaigns ORDER BY key`)
		return err
	})
	return all, err
}

// Find returns the campaign with that id or name as typed, or nil.
func (s *Store) Find(ctx context.Context, idOrName string) (c *Campaign, err error) {
	err = s.read(ctx, func(tx *sql.Tx) error {
		c, err = first(collect(tx, (*Campaign).columns, `SELECT `+campaignColumns+` FROM campaigns WHERE id = ?1 OR folded = ?1`, text.Fold(idOrName)))
		return err
	})
	return c, err
}

// MarkDamaged stops a campaign taking entries. It keeps the first reason given.
func (s *Store) MarkDamaged(ctx context.Context, id uuid.UUID, why rules.Message) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		c, err := findOrStart(tx, id)
		if err != nil || c.Damage != nil {
			return err
		}
		c.Damage = &why
		return c.save(tx)
	})
}

// findOrStart names a new campaign by its id, which stays if its first entry is lost.
func findOrStart(tx *sql.Tx, id uuid.UUID) (*Campaign, error) {
	c, err := findCampaign(tx, id)
	if c != nil || err != nil {
		return c, err
	}
	c = &Campaign{ID: id, Name: id.String()}
	return c, c.save(tx)
}
