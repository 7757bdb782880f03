package storage

import (
	"context"

	"letopis/projections"
)

// Known is [Storage.Campaigns] from memory alone, so it answers when the log does not.
func (s *Storage) Known(ctx context.Context) ([]*projections.Campaign, error) { return s.known(ctx) }

// Lag counts the entries that SQLite does not have yet.
func (s *Storage) Lag() int64 { return s.current().Lag() }
