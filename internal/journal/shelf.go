package journal

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"letopis/events"
	"letopis/internal/base/fault"
)

// Shelf is a bucket that is made by its first write, so a cluster that has no use for it needs no permission for it.
type Shelf struct {
	journal  *Journal
	name     string
	lifetime time.Duration
	opened   atomic.Pointer[bucket]
}

// Shelf names one. With a lifetime, its values expire.
func (j *Journal) Shelf(name string, lifetime time.Duration) *Shelf {
	return &Shelf{journal: j, name: name, lifetime: lifetime}
}

func (s *Shelf) open(ctx context.Context) (bucket, error) {
	if b := s.opened.Load(); b != nil {
		return *b, nil
	}
	b, err := s.journal.openBucket(ctx, s.name, s.lifetime)
	if err == nil {
		s.opened.Store(&b)
	}
	return b, err
}

func (s *Shelf) ask(ctx context.Context, query server.JSApiMsgGetRequest) (*server.StoredMsg, error) {
	kept, err := s.journal.askAboutStream(ctx, streamOfBucket(s.name), query)
	if err == nil || errors.Is(err, jetstream.ErrStreamNotFound) {
		return kept, nil
	}
	return nil, failure(ctx, err)
}

// Records are the values of one type on a shelf, each under an id that may be any text.
type Records[T any] struct {
	shelf *Shelf
	kind  string
}

// RecordsOn returns those of a kind.
func RecordsOn[T any](s *Shelf, kind string) Records[T] { return Records[T]{s, kind} }

// Kept is a record as it was last written.
type Kept[T any] struct {
	// Key stands for its id, and Revision grows with every write to the shelf. It is zero if there has been none of this id.
	Key      string
	Revision uint64
	// Value is nil if there is none, or it has been deleted.
	Value *T
}

// key is a hash, since an id must not be read as a subject.
func (r Records[T]) key(id string) string { return r.kind + "." + string(events.HashOf([]byte(id))) }

func (r Records[T]) prefix() string { return "$KV." + r.shelf.name + "." }

func (r Records[T]) read(ctx context.Context, query server.JSApiMsgGetRequest) (k Kept[T], err error) {
	stored, err := r.shelf.ask(ctx, query)
	if stored == nil {
		return k, err
	}
	if k.Key, k.Revision = strings.TrimPrefix(stored.Subject, r.prefix()), stored.Sequence; len(stored.Data) > 0 {
		err = json.Unmarshal(stored.Data, &k.Value)
	}
	return k, err
}

// Get reads one from the leader.
func (r Records[T]) Get(ctx context.Context, id string) (Kept[T], error) {
	return r.read(ctx, server.JSApiMsgGetRequest{LastFor: r.prefix() + r.key(id)})
}

// After lists those that have been written or deleted since a revision, oldest first.
func (r Records[T]) After(ctx context.Context, revision uint64) (all []Kept[T], err error) {
	for {
		k, err := r.read(ctx, server.JSApiMsgGetRequest{Seq: revision + 1, NextFor: r.prefix() + r.kind + ".*"})
		if err != nil || k.Revision == 0 {
			return all, err
		}
		all, revision = append(all, k), k.Revision
	}
}

// All lists those that there are, the least lately written first.
func (r Records[T]) All(ctx context.Context) (all []T, err error) {
	kept, err := r.After(ctx, 0)
	latest := map[string]uint64{} // one that is written meanwhile comes twice
	for _, k := range kept {
		latest[k.Key] = k.Revision
	}
	for _, k := range kept {
		if k.Value != nil && latest[k.Key] == k.Revision {
			all = append(all, *k.Value)
		}
	}
	return all, err
}

// Change replaces a record with what a function makes of it, where nil deletes it. The function is called again if
// another writer was first, and may then meet its own result. Nothing is written if nothing has changed.
func (r Records[T]) Change(ctx context.Context, id string, change func(Kept[T]) (*T, error)) error {
	for {
		kept, err := r.Get(ctx, id)
		if err != nil {
			return err
		}
		before, _ := json.Marshal(kept.Value) // it has just been decoded
		next, err := change(kept)
		if err != nil {
			return err
		}
		after, err := json.Marshal(next)
		if err != nil || string(after) == string(before) {
			return err
		}
		if next == nil {
			after = nil
		}
		if err := r.shelf.write(ctx, r.key(id), after, kept.Revision); !errors.Is(err, errOvertaken) {
			return err
		}
	}
}

// Put sets a record whatever it was, or with nil deletes it.
func (r Records[T]) Put(ctx context.Context, id string, value *T) error {
	return r.Change(ctx, id, func(Kept[T]) (*T, error) { return value, nil })
}

// Offer sets a record unless there is one, or has been one.
func (r Records[T]) Offer(ctx context.Context, id string, value T) error {
	return r.Change(ctx, id, func(kept Kept[T]) (*T, error) {
		if kept.Revision != 0 {
			return kept.Value, nil
		}
		return &value, nil
	})
}

var errOvertaken = errors.New("another writer was first")

func (s *Shelf) write(ctx context.Context, key string, data []byte, revision uint64) error {
	if err := s.journal.checkWritable(); err != nil {
		return err
	}
	b, err := s.open(ctx)
	if err == nil {
		_, err = retryUntilLeader(ctx, s.journal, func(ctx context.Context) (uint64, error) {
			before := s.journal.conn.LastError()
			written, err := b.kv.Update(ctx, key, data, revision)
			if err != nil {
				err = cmp.Or(s.denied(before), err)
			}
			return written, err
		})
	}
	switch {
	case err == nil:
		return nil
	case errors.Is(err, jetstream.ErrKeyExists):
		return errOvertaken
	case errors.Is(err, nats.ErrPermissionViolation):
		return fault.Unavailable(notPermitted, err.Error())
	default:
		return writeFailure(ctx, fmt.Errorf("%s: %w", s.name, err))
	}
}

// denied returns NATS's refusal of a write to the shelf, if one has come since another error. The write itself just
// gets no answer, and a cluster that was set up before the shelf was needed would seem to have lost its leader.
func (s *Shelf) denied(since error) error {
	last := s.journal.conn.LastError()
	if errors.Is(last, nats.ErrPermissionViolation) && !errors.Is(last, since) && strings.Contains(last.Error(), "$KV."+s.name+".") {
		return last
	}
	return nil
}
