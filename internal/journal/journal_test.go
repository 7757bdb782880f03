package journal

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/base/fault"
)

func opened(tb testing.TB, dir string) *Journal {
	tb.Helper()
	j, err := Open(tb.Context(), dir)
	require.NoError(tb, err)
	tb.Cleanup(func() { assert.NoError(tb, j.Close()) })
	return j
}

// writer appends one campaign's entries as the engine does.
type writer struct {
	campaign uuid.UUID
	head     events.Head
	position Position
}

func newWriter() *writer { return &writer{campaign: uuid.New()} }

func (w *writer) next(tb testing.TB, note string, sealed ...events.Sealed) *events.Entry {
	tb.Helper()
	e, err := events.NewEntry(events.Header{
		Campaign: w.campaign, Seq: w.head.Seq + 1, Prev: w.head.Hash, Command: uuid.New(), Time: time.Now(),
	}, events.Body{Note: note}, sealed...)
	require.NoError(tb, err)
	return e
}

func (w *writer) write(tb testing.TB, j *Journal, notes ...string) {
	tb.Helper()
	for _, note := range notes {
		e := w.next(tb, note)
		position, err := j.Append(tb.Context(), e, w.position)
		require.NoError(tb, err)
		w.head, w.position = e.Head(), position
		j.NoteHead(w.campaign, w.head)
	}
}

func collect(into *[]Stored) func(Stored) error {
	return func(s Stored) error {
		*into = append(*into, s)
		return nil
	}
}

func readAll(t *testing.T, j *Journal, after Position) (all []Stored) {
	t.Helper()
	require.NoError(t, j.Read(t.Context(), after, collect(&all)))
	return all
}

func readCampaign(t *testing.T, j *Journal, campaign uuid.UUID) (all []Stored) {
	t.Helper()
	require.NoError(t, j.ReadCampaign(t.Context(), campaign, collect(&all)))
	return all
}

func notes(t *testing.T, stored []Stored) (all []string) {
	t.Helper()
	for _, s := range stored {
		e, err := events.Decode(s.Message)
		require.NoError(t, err)
		require.Equal(t, e.Campaign, s.Campaign)
		all = append(all, e.Body.Note)
	}
	return all
}

// noise is text that compresses to a little over size bytes.
func noise(size int) string {
	data := make([]byte, size)
	rand.Read(data)
	return base64.StdEncoding.EncodeToString(data)
}

func TestCampaignsShareOneStream(t *testing.T) {
	j, a, b := opened(t, t.TempDir()), newWriter(), newWriter()
	assert.Empty(t, readAll(t, j, 0))
	a.write(t, j, "a1")
	b.write(t, j, "b1")
	a.write(t, j, "a2")
	b.write(t, j, "b2")

	last, err := j.Last(t.Context())
	require.NoError(t, err)
	assert.Equal(t, Position(4), last)
	assert.Equal(t, Position(3), a.position)
	assert.Equal(t, []string{"a1", "b1", "a2", "b2"}, notes(t, readAll(t, j, 0)))
	assert.Equal(t, []string{"b2"}, notes(t, readAll(t, j, 3)))
	assert.Equal(t, Position(4), readAll(t, j, 3)[0].Position)
	assert.Empty(t, readAll(t, j, 4))
	assert.Equal(t, []string{"a1", "a2"}, notes(t, readCampaign(t, j, a.campaign)))
	assert.Empty(t, readCampaign(t, j, uuid.New()))
	assert.ErrorIs(t, j.Read(t.Context(), 5, nil), ErrShorter)
}

func TestReadEndsWhereTheStreamDidAtTheCall(t *testing.T) {
	j, w := opened(t, t.TempDir()), newWriter()
	w.write(t, j, "one", "two")
	read := 0
	require.NoError(t, j.Read(t.Context(), 0, func(Stored) error {
		read++
		w.write(t, j, "later")
		return nil
	}))
	assert.Equal(t, 2, read)

	stop := errors.New("stop")
	require.ErrorIs(t, j.Read(t.Context(), 0, func(Stored) error { return stop }), stop)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	assert.ErrorIs(t, j.Read(ctx, 0, nil), context.Canceled)
}

func TestLargestEntriesCrossBatches(t *testing.T) {
	j, w := opened(t, t.TempDir()), newWriter()
	// What a first try leaves free is added to the second, less a margin for the compressor.
	size := 1_000_000
	size += (events.MaxMessage - len(w.next(t, noise(size)).Message())) * 97 / 100
	var want []string
	for range 6 {
		want = append(want, noise(size))
	}
	require.Greater(t, len(w.next(t, want[0]).Message()), events.MaxMessage-2000)
	w.write(t, j, want...)
	assert.Equal(t, want, notes(t, readAll(t, j, 0)))
}

func TestOneOfRacingWritersWins(t *testing.T) {
	j, w := opened(t, t.TempDir()), newWriter()
	for round := range 2 { // a new campaign, then one with an entry
		results := make([]error, 8)
		var racers sync.WaitGroup
		for i := range results {
			e := w.next(t, "racing")
			racers.Go(func() { _, results[i] = j.Append(t.Context(), e, Position(round)) })
		}
		racers.Wait()
		behind := 0
		for _, err := range results {
			if err != nil {
				require.ErrorIs(t, err, ErrBehind)
				behind++
			}
		}
		assert.Equal(t, 7, behind)
		assert.Len(t, readAll(t, j, 0), round+1)
	}
}

func TestRetries(t *testing.T) {
	j, w := opened(t, t.TempDir()), newWriter()
	first := w.next(t, "first")
	_, err := j.Append(t.Context(), first, 0)
	require.NoError(t, err)

	_, err = j.Append(t.Context(), first, 0)
	require.ErrorIs(t, err, ErrBehind, "an exact retry")
	_, err = j.Append(t.Context(), first, 1)
	require.ErrorIs(t, err, ErrBehind, "the same command after catching up")

	second := w.next(t, "second")
	_, err = j.Append(t.Context(), second, 0)
	require.ErrorIs(t, err, ErrBehind)
	_, err = j.Append(t.Context(), second, 1)
	require.NoError(t, err, "losing a race does not use up the command id")

	other, err := events.NewEntry(events.Header{Campaign: uuid.New(), Seq: 1, Command: first.Command}, events.Body{Note: "other"})
	require.NoError(t, err)
	_, err = j.Append(t.Context(), other, 0)
	require.NoError(t, err, "another campaign may use the same command id")
	assert.Equal(t, []string{"first", "second", "other"}, notes(t, readAll(t, j, 0)))

	expired, cancel := context.WithDeadline(t.Context(), time.Now().Add(-time.Second))
	defer cancel()
	_, err = j.Append(expired, w.next(t, "late"), 2)
	assert.ErrorIs(t, err, ErrBehind, "a time-out")
}

func TestClusterConflictsMeanBehind(t *testing.T) {
	for _, code := range []jetstream.ErrorCode{10071, 10158, 10164} {
		assert.ErrorIs(t, new(Journal).appendFailure(t.Context(), &jetstream.APIError{ErrorCode: code}), ErrBehind)
	}
}

func TestAnEntryWithABodyWithheldIsNotStored(t *testing.T) {
	j := opened(t, t.TempDir())
	e := newWriter().next(t, "", events.Sealed{Seq: 1}).Withhold(func(events.Sealed) bool { return true })
	_, err := j.Append(t.Context(), e, 0)
	assert.True(t, fault.Is(err, fault.CodeInvalid), err)
	assert.Empty(t, readAll(t, j, 0))
}

func TestReopeningKeepsEverything(t *testing.T) {
	dir, w := filepath.Join(t.TempDir(), "new [data]"), newWriter()
	j := opened(t, dir)
	w.write(t, j, "one", "two")
	secret := j.Secret()
	assert.Len(t, secret, 32)
	assert.True(t, j.server.JetStreamConfig().SyncAlways)
	assert.Nil(t, j.server.Addr(), "nothing listens")
	require.NoError(t, j.Close())
	_, err := j.Last(t.Context())
	assert.True(t, fault.Is(err, fault.CodeUnavailable), err)

	j = opened(t, dir)
	assert.Equal(t, secret, j.Secret())
	assert.NotEqual(t, secret, opened(t, t.TempDir()).Secret())
	assert.Equal(t, map[uuid.UUID]events.Head{w.campaign: w.head}, j.Heads())
	w.write(t, j, "three")
	assert.Equal(t, []string{"one", "two", "three"}, notes(t, readAll(t, j, 0)))
	info, err := os.Stat(dir)
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o700), info.Mode().Perm())
}

func TestTheDirectoryIsLocked(t *testing.T) {
	dir := t.TempDir()
	j := opened(t, dir)
	for range 2 { // a refused Open must not free the lock
		_, err := Open(t.Context(), dir)
		require.ErrorIs(t, err, ErrLocked)
	}
	newWriter().write(t, j, "still mine")
	require.NoError(t, j.Close())
	assert.Len(t, readAll(t, opened(t, dir), 0), 1)
}

func TestAFailedStartSaysWhyAndFreesTheDirectory(t *testing.T) {
	dir := t.TempDir()
	obstacle := filepath.Join(dir, "jetstream")
	require.NoError(t, os.WriteFile(obstacle, nil, 0o600))
	_, err := Open(t.Context(), dir)
	require.ErrorContains(t, err, "not a directory")
	assert.True(t, fault.Is(err, fault.CodeUnavailable))
	require.NoError(t, os.Remove(obstacle))
	opened(t, dir)
}

func TestAChangedStreamIsRefused(t *testing.T) {
	for setting, change := range map[string]func(*jetstream.StreamConfig){
		"max_msgs":             func(c *jetstream.StreamConfig) { c.MaxMsgs = 10 },
		"max_msgs_per_subject": func(c *jetstream.StreamConfig) { c.MaxMsgsPerSubject = 10 },
		"max_bytes":            func(c *jetstream.StreamConfig) { c.MaxBytes = 1 << 20 },
		"max_age":              func(c *jetstream.StreamConfig) { c.MaxAge = time.Hour },
		"retention":            func(c *jetstream.StreamConfig) { c.Retention = jetstream.InterestPolicy },
		"subjects":             func(c *jetstream.StreamConfig) { c.Subjects = []string{"other"} },
	} {
		t.Run(setting, func(t *testing.T) {
			dir := t.TempDir()
			j := opened(t, dir)
			stream, err := j.js.Stream(t.Context(), streamName)
			require.NoError(t, err)
			config := stream.CachedInfo().Config
			change(&config)
			_, err = j.js.UpdateStream(t.Context(), config)
			require.NoError(t, err)
			require.NoError(t, j.Close())

			_, err = Open(t.Context(), dir)
			require.True(t, fault.Is(err, fault.CodeCorrupt), err)
			assert.True(t, strings.HasSuffix(err.Error(), ": "+setting), err)
		})
	}
}

func TestHeadsOnlyAdvanceAndAreSavedWhileOpen(t *testing.T) {
	dir, campaign := t.TempDir(), uuid.New()
	j := opened(t, dir)
	j.NoteHead(campaign, events.Head{Seq: 5, Hash: "five"})
	j.NoteHead(campaign, events.Head{Seq: 4, Hash: "four"})
	j.NoteHead(campaign, events.Head{Seq: 5, Hash: "forked"})
	clear(j.Heads())
	assert.Equal(t, events.Head{Seq: 5, Hash: "five"}, j.Heads()[campaign])

	path := filepath.Join(dir, "heads.json")
	require.Eventually(t, func() bool {
		data, _ := os.ReadFile(path)
		return strings.Contains(string(data), "five")
	}, time.Minute, 20*time.Millisecond)

	require.NoError(t, j.Close())
	require.NoError(t, os.WriteFile(path, []byte("{"), 0o600))
	_, err := Open(t.Context(), dir)
	assert.True(t, fault.Is(err, fault.CodeCorrupt), err)
}

func TestAStreamThatIsJustMadeAndNotFoundIsAskedForAgain(t *testing.T) {
	assert.False(t, transient(jetstream.ErrStreamNotFound))
	_, err := justMade(0, jetstream.ErrStreamNotFound)
	assert.True(t, transient(err))
}
