// Package pause waits for as long as a context lets it.
package pause

import (
	"context"
	"time"
)

// For reports whether the context has outlasted the wait.
func For(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err() == nil
}
