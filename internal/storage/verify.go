package storage

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"letopis/internal/base/fault"
	"letopis/projections"
	"letopis/rules"
)

// Verify projects a campaign from the log once more, and compares every row with those in use. If any
// differs, the projections are built anew. It returns how many entries it compared, and whether they were.
func (s *Storage) Verify(ctx context.Context, id uuid.UUID) (compared rules.Seq, rebuilt bool, err error) {
	unlock, err := s.verifying.lock(ctx, id)
	if err != nil {
		return 0, false, err
	}
	defer unlock()
	err = s.withStore(ctx, func(st *store) error {
		inUse, err := st.Digest(ctx, id)
		if compared = inUse.Head.Seq; err == nil {
			err = s.compare(ctx, id, inUse)
		}
		rebuilt = rebuilt || projections.Unusable(err)
		return err
	})
	return compared, rebuilt, err
}

func (s *Storage) compare(ctx context.Context, id uuid.UUID, inUse projections.Digest) (err error) {
	if c, _ := s.current().Find(ctx, id.String()); c != nil && c.Damage != nil { // Find only reads memory
		return &fault.Error{Code: fault.CodeCorrupt, Message: *c.Damage}
	}
	trial, err := s.NewTrial(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, trial.Close()) }()
	err = s.Audit(ctx, id, func(next projections.Logged) error {
		if next.Entry.Seq > inUse.Head.Seq { // play goes on meanwhile
			return nil
		}
		return trial.Add(ctx, next)
	})
	if err == nil {
		_, err = trial.Finish(ctx)
	}
	if err != nil {
		return err
	}
	trusted, err := trial.store.Digest(ctx, id)
	if err != nil {
		return err
	}
	return inUse.Compare(trusted)
}
