package journal

import (
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func allOf[T any](t *testing.T, r Records[T]) []T {
	t.Helper()
	all, err := r.All(t.Context())
	require.NoError(t, err)
	return all
}

func TestOnlyAWriteMakesAShelf(t *testing.T) {
	j, ctx := opened(t, t.TempDir()), t.Context()
	notes := RecordsOn[string](j.Shelf("notes", time.Hour), "note")
	kept, err := notes.Get(ctx, "a")
	require.NoError(t, err)
	assert.Zero(t, kept)
	assert.Empty(t, allOf(t, notes))
	require.NoError(t, notes.Put(ctx, "a", nil))
	_, err = j.js.Stream(ctx, "KV_notes")
	require.ErrorIs(t, err, jetstream.ErrStreamNotFound)

	require.NoError(t, notes.Put(ctx, "a", new("first")))
	stream, err := j.js.Stream(ctx, "KV_notes")
	require.NoError(t, err)
	assert.Equal(t, time.Hour, stream.CachedInfo().Config.MaxAge)
}

func TestRecordsTakeAnyIDAndOutlastARestart(t *testing.T) {
	dir, ctx := t.TempDir(), t.Context()
	j, err := Open(ctx, dir)
	require.NoError(t, err)
	ids := []string{"", "*", ">", "a.b", "a b\r\n", "Ёж"}
	for _, id := range ids {
		require.NoError(t, RecordsOn[string](j.Shelf("notes", 0), "note").Put(ctx, id, &id))
	}
	require.NoError(t, j.Close())

	shelf := opened(t, dir).Shelf("notes", 0)
	assert.Equal(t, ids, allOf(t, RecordsOn[string](shelf, "note")))
	assert.Empty(t, allOf(t, RecordsOn[string](shelf, "not")), "another kind")
	kept, err := RecordsOn[string](shelf, "note").Get(ctx, "*")
	require.NoError(t, err)
	assert.Equal(t, new("*"), kept.Value)
}

func TestAfterListsWhatWasWrittenOrDeletedSince(t *testing.T) {
	notes, ctx := RecordsOn[string](opened(t, t.TempDir()).Shelf("notes", 0), "note"), t.Context()
	for _, id := range []string{"a", "b", "c"} {
		require.NoError(t, notes.Put(ctx, id, &id))
	}
	last, err := notes.Get(ctx, "c")
	require.NoError(t, err)
	require.NoError(t, notes.Put(ctx, "c", new("c")), "no change is no write")
	require.NoError(t, notes.Put(ctx, "b", nil))
	require.NoError(t, notes.Put(ctx, "a", new("again")))

	since, err := notes.After(ctx, last.Revision)
	require.NoError(t, err)
	assert.Equal(t, []Kept[string]{{notes.key("b"), last.Revision + 1, nil}, {notes.key("a"), last.Revision + 2, new("again")}}, since)
	assert.Equal(t, []string{"c", "again"}, allOf(t, notes))
}

func TestAnOfferYieldsToWhatIsOrWasThere(t *testing.T) {
	notes, ctx := RecordsOn[string](opened(t, t.TempDir()).Shelf("notes", 0), "note"), t.Context()
	require.NoError(t, notes.Put(ctx, "kept", new("kept")))
	require.NoError(t, notes.Put(ctx, "deleted", new("deleted")))
	require.NoError(t, notes.Put(ctx, "deleted", nil))
	for _, id := range []string{"kept", "deleted", "new"} {
		require.NoError(t, notes.Offer(ctx, id, "offered as "+id))
	}
	assert.Equal(t, []string{"kept", "offered as new"}, allOf(t, notes))
}

func TestRacingChangesAllCount(t *testing.T) {
	j, ctx := opened(t, t.TempDir()), t.Context()
	var writers sync.WaitGroup
	for range 8 { // each opens the shelf for itself, as servers do
		writers.Go(func() {
			assert.NoError(t, RecordsOn[int](j.Shelf("counts", 0), "count").Change(ctx, "n", func(kept Kept[int]) (*int, error) {
				if kept.Value == nil {
					return new(1), nil
				}
				return new(*kept.Value + 1), nil
			}))
		})
	}
	writers.Wait()

	counts, refusal := RecordsOn[int](j.Shelf("counts", 0), "count"), errors.New("no")
	require.ErrorIs(t, counts.Change(ctx, "n", func(Kept[int]) (*int, error) { return new(0), refusal }), refusal)
	assert.Equal(t, []int{8}, allOf(t, counts))
}
