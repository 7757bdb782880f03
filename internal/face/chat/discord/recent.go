package discord

import (
	"context"
	"maps"
	"sync"
	"time"
)

// recent is a map that forgets what has not been used for a while.
type recent[K comparable, V any] struct {
	life time.Duration

	mu    sync.Mutex
	swept time.Time
	items map[K]used[V]
}

type used[V any] struct {
	value V
	at    time.Time
}

func newRecent[K comparable, V any](life time.Duration) *recent[K, V] {
	return &recent[K, V]{life: life, items: map[K]used[V]{}}
}

// keep returns the value that a key has, and otherwise gives it this one.
func (r *recent[K, V]) keep(key K, value V) V {
	r.mu.Lock()
	defer r.mu.Unlock()
	now := time.Now()
	if now.Sub(r.swept) > r.life {
		maps.DeleteFunc(r.items, func(_ K, u used[V]) bool { return now.Sub(u.at) > r.life })
		r.swept = now
	}
	if old, ok := r.items[key]; ok {
		value = old.value
	}
	r.items[key] = used[V]{value, now}
	return value
}

func (r *recent[K, V]) find(key K) (V, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	u, ok := r.items[key]
	return u.value, ok
}

// turn is a lock that a caller can stop waiting for.
type turn chan struct{}

func newTurn() turn { return make(turn, 1) }

func (t turn) take(ctx context.Context) error {
	select {
	case t <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (t turn) release() { <-t }
