package campaign

import (
	"context"
	"log/slog"
	"time"

	"letopis/projections"
)

// mendPause keeps a fault that a new store does not cure from costing a rebuild on every request.
const mendPause = 10 * time.Minute

// using gives work the store. If that proves damaged it is built anew and work
// runs again, so work must not count on running once.
func (e *Engine) using(work func(*projector) error) error {
	used, err := e.usingOnce(work)
	if !projections.Unusable(err) {
		return err
	}
	if err := e.mend(used, err); err != nil {
		return err
	}
	if _, err = e.usingOnce(work); projections.Unusable(err) {
		e.mendAfter.Store(max(e.mendAfter.Load(), time.Now().Add(mendPause).Unix()))
	}
	return err
}

func (e *Engine) usingOnce(work func(*projector) error) (*projector, error) {
	e.swap.RLock()
	defer e.swap.RUnlock()
	if e.lost {
		return e.projector, projections.ErrDamaged
	}
	return e.projector, work(e.projector)
}

// mend replaces a damaged store. Requests wait for it, since they have nothing else to read.
func (e *Engine) mend(damaged *projector, cause error) error {
	e.swap.Lock()
	defer e.swap.Unlock()
	if e.projector != damaged {
		return nil
	}
	if time.Now().Unix() < e.mendAfter.Load() {
		return cause
	}
	slog.Warn("building the projections anew", "cause", cause)
	_ = damaged.store.Close() // it is past caring
	e.lost = true
	return e.buildAnew(context.Background(), nil)
}
