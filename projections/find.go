package projections

import (
	"context"

	"letopis/internal/base/text"
)

// Campaigns lists the campaigns, oldest first.
func (s *Store) Campaigns(context.Context) (all []*Campaign, err error) {
	err = s.withLatest(func(latest *Store) error {
		for _, c := range latest.all() {
			if brief := c.brief(); brief != nil {
				all = append(all, brief)
			}
		}
		return nil
	})
	return all, err
}

// Find returns the campaign with that id or name as typed, or nil.
func (s *Store) Find(_ context.Context, idOrName string) (found *Campaign, err error) {
	folded := text.Fold(idOrName)
	err = s.withLatest(func(latest *Store) error {
		latest.mu.Lock()
		defer latest.mu.Unlock()
		if named := latest.byName[folded]; named != nil {
			found = named[0].brief()
		}
		return nil
	})
	return found, err
}

// withLatest gives work the store itself, if that writes the file. One that has only read may be another
// program's, beside a running server. Its heads would go stale, so it reads them anew in one transaction.
func (s *Store) withLatest(work func(*Store) error) error {
	if s.writes.Load() {
		return work(s)
	}
	now := &database{path: s.db.path, open: s.db.open}
	var err error
	if now.reader, err = s.db.connect("_query_only=true"); err != nil {
		return err
	}
	defer now.reader.Close()
	now.reader.SetMaxOpenConns(1)
	if _, err := now.reader.Exec(`BEGIN`); err != nil {
		return err
	}
	latest, err := newStore(now, 0, s.registry)
	if err != nil {
		return err
	}
	return work(latest)
}
