package storage

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"letopis/internal/base/budget"
	"letopis/internal/base/fault"
	"letopis/projections"
)

// recoveryPause keeps a fault that a new store does not cure from costing a rebuild on every request.
const recoveryPause = 10 * time.Minute

// withStore gives work the store. If that proves damaged it is built anew and work runs again, and
// likewise if a rebuild replaces it meanwhile. A panic in work fails that work alone.
func (s *Storage) withStore(ctx context.Context, work func(*store) error) error {
	for recovered := false; ; {
		used := s.current()
		err := guard(used, work)
		switch {
		case !projections.Unusable(err) && !errors.Is(err, projections.ErrClosed):
			return err
		case s.current() != used:
		case recovered:
			s.pausedUntil.Store(time.Now().Add(recoveryPause).Unix())
			return err
		default:
			budget.Pause(ctx)
			if err := s.recoverStore(used, err); err != nil {
				return err
			}
			recovered = true
		}
	}
}

func guard(st *store, work func(*store) error) error {
	err := fault.Guard(func() error { return work(st) })
	if failure, ok := errors.AsType[*fault.Panic](err); ok {
		slog.Error("a request has met a fault in Letopis", "error", failure, "stack", failure.Stack)
	}
	return err
}

// recoverStore replaces a damaged store. Only the requests that have met the damage wait for it.
func (s *Storage) recoverStore(damaged *store, cause error) error {
	s.rebuilding.Lock()
	defer s.rebuilding.Unlock()
	if s.current() != damaged {
		return nil
	}
	if s.open.Err() != nil || time.Now().Unix() < s.pausedUntil.Load() {
		return cause
	}
	slog.Warn("building the projections anew", "cause", cause)
	return s.buildAnew(s.open, nil)
}
