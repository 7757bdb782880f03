package storage

import (
	"context"
	"errors"
	"path/filepath"

	"letopis/internal/base/disk"
	"letopis/internal/base/fault"
	"letopis/projections"
)

// trialBatch is small, so that a trial soon gives way to other requests.
const trialBatch = 200

// Trial projects one campaign into a file of its own, which is then thrown away.
type Trial struct {
	dir   string
	store *projections.Store
	batch []projections.Logged
}

// NewTrial starts one. The caller closes it.
func (s *Storage) NewTrial(ctx context.Context) (t *Trial, err error) {
	t = new(Trial)
	if t.dir, err = s.NewScratch(); err != nil {
		return nil, err
	}
	if t.store, err = projections.OpenScratch(ctx, filepath.Join(t.dir, "trial.db"), s.Registry); err != nil {
		return nil, errors.Join(err, disk.RemoveAll(t.dir))
	}
	return t, nil
}

// Add takes the campaign's next entry.
func (t *Trial) Add(ctx context.Context, next projections.Logged) error {
	if t.batch = append(t.batch, next); len(t.batch) < trialBatch {
		return nil
	}
	_, err := t.Finish(ctx)
	return err
}

// Finish returns the campaign so far, or why it has stopped.
func (t *Trial) Finish(ctx context.Context) (*projections.Campaign, error) {
	if err := t.store.Project(ctx, 0, t.batch); err != nil {
		return nil, err
	}
	t.batch = nil
	all, err := t.store.Campaigns(ctx)
	switch {
	case len(all) == 0:
		return nil, errors.Join(err, projections.ErrNoCampaign)
	case all[0].Damage != nil:
		return nil, &fault.Error{Code: fault.CodeCorrupt, Message: *all[0].Damage}
	default:
		return all[0], nil
	}
}

// Close deletes the file.
func (t *Trial) Close() error { return errors.Join(t.store.Close(), disk.RemoveAll(t.dir)) }
