package projections

import (
	"archive/zip"
	"database/sql"
	"encoding/json"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/testkit/recorder"
	"letopis/rules"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func openStore(t *testing.T, path string) *Store {
	s, err := Open(t.Context(), path, recorder.Registry)
	require.NoError(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func newPath(t *testing.T) string { return filepath.Join(t.TempDir(), "projections.db") }

// logOf puts campaigns into one stream, one after another.
func logOf(campaigns ...[]*events.Entry) (log []Logged) {
	for i, e := range slices.Concat(campaigns...) {
		log = append(log, Logged{Position: uint64(i + 1), Campaign: e.Campaign, Entry: e})
	}
	return log
}

func project(t *testing.T, s *Store, log []Logged) {
	require.NoError(t, s.Project(t.Context(), log[len(log)-1].Position, log))
}

// randomLog is a fixed campaign of random play, with every kind of ruling and with secrets.
func randomLog(t *testing.T) (entries []*events.Entry) {
	archive := must(zip.OpenReader("testdata/random.zip"))
	defer archive.Close()
	require.NoError(t, events.ReadExport(must(archive.Open("random.jsonl")), func(e *events.Entry) error {
		entries = append(entries, e)
		return nil
	}))
	return entries
}

func execute(t *testing.T, path, statement string) {
	db := must(sql.Open("sqlite3", path))
	defer db.Close()
	require.Positive(t, must(must(db.Exec(statement)).RowsAffected()), statement)
}

func written[T any](value T, err error) string { return string(must(json.Marshal(must(value, err)))) }

func TestTheRowsDoNotDependOnBatchesOrOnWhatIsInMemory(t *testing.T) {
	log := logOf(randomLog(t))
	id := log[0].Campaign
	atOnce := openStore(t, newPath(t))
	project(t, atOnce, log)
	want := must(atOnce.Digest(t.Context(), id))

	for _, size := range []int{1, 7} {
		s := openStore(t, newPath(t))
		for batch := range slices.Chunk(log, size) {
			project(t, s, batch)
			if size > 1 {
				s.Evict(0)
			}
		}
		require.NoError(t, must(s.Digest(t.Context(), id)).Compare(want), "in batches of %d", size)
		assert.Equal(t, written(must(atOnce.Reader(t.Context(), id)).State()), written(must(s.Reader(t.Context(), id)).State()))
	}
}

// readAll is all that a reader tells of the past, in both views.
func readAll(r *Reader) (told []string) {
	for _, view := range []*Reader{r, r.Public()} {
		told = append(told, written(view.Plays(0)), written(view.OpenDisputes()), written(view.Rulings(events.Amend, 0)))
		for seq := rules.Seq(1); seq <= r.Head.Seq; seq += 13 {
			told = append(told, written(view.Entry(seq)), written(view.Corrected(events.PlaceOf(seq))), written(view.AsSeen(seq)))
		}
	}
	return told
}

func TestAReaderKeepsItsMomentWhileSQLiteMovesOn(t *testing.T) {
	log := logOf(randomLog(t))
	id, half := log[0].Campaign, len(log)/2
	still, moving := openStore(t, newPath(t)), openStore(t, newPath(t))
	project(t, still, log[:half])
	project(t, moving, log[:half])
	early := must(moving.Reader(t.Context(), id))
	moving.Evict(0)
	project(t, moving, log[half:])

	assert.Equal(t, readAll(must(still.Reader(t.Context(), id))), readAll(early))
	assert.NotEqual(t, written(early.Entries([]rules.Seq{2, 3, 4, 5, 6, 7, 8, 9})), written(must(moving.Reader(t.Context(), id)).Entries([]rules.Seq{2, 3, 4, 5, 6, 7, 8, 9})),
		"later rulings do change those entries")
}

func TestACheckpointNeverPassesWhatSQLiteLacks(t *testing.T) {
	a, b := recorder.New(t, "A", "roll 1d6", "roll 1d6"), recorder.New(t, "B", "roll 1d6")
	log, path := logOf(a.Entries, b.Entries), newPath(t)
	s := openStore(t, path)
	require.NoError(t, s.Apply(0, log[3:]))
	require.NoError(t, s.Apply(0, log[:1]))
	assert.EqualValues(t, 1, s.Position())
	require.NoError(t, s.Close())

	s = openStore(t, path)
	require.EqualValues(t, 1, s.Position())
	project(t, s, log[1:]) // B is given its entries again
	for i, c := range must(s.Campaigns(t.Context())) {
		assert.Nil(t, c.Damage)
		assert.EqualValues(t, []int{2, 3}[i], c.Head.Seq)
	}
	require.NoError(t, s.Close())
	assert.EqualValues(t, 5, openStore(t, path).Position())
}

func TestAnEntryThatCannotBeAppliedStopsOnlyItsCampaign(t *testing.T) {
	for name, body := range map[string]events.Body{
		"an effect without its parts": {Play: &events.Play{Intent: rules.Intent{Action: "add"}, Outcome: rules.Outcome{Effects: []rules.Effect{{Op: rules.OpAddSheet}}}}},
		"a revision of a record":      {Ruling: &events.Ruling{Verb: events.Void, Target: 1, Revisions: []events.Revision{{Seq: 1, Status: events.Voided}}}},
	} {
		t.Run(name, func(t *testing.T) {
			bad, good := recorder.New(t, "Bad", "add spark Jazz"), recorder.New(t, "Good", "add spark Jazz")
			last := bad.Entries[1]
			poison := must(events.NewEntry(events.Header{Campaign: last.Campaign, Seq: 3, Prev: last.Hash, Command: uuid.New()}, body))
			path := newPath(t)
			s := openStore(t, path)
			project(t, s, logOf(bad.Entries, []*events.Entry{poison}, good.Entries))
			require.NoError(t, s.Close())

			all := must(openStore(t, path).Campaigns(t.Context()))
			assert.EqualValues(t, 2, all[0].Head.Seq)
			assert.Contains(t, all[0].Damage.In(text.English), "entry 3 has the right hashes, but Letopis cannot use it")
			assert.EqualValues(t, 2, all[1].Head.Seq)
			assert.Nil(t, all[1].Damage)
		})
	}
}

func TestACommandIsFoundInMemoryOrInSQLite(t *testing.T) {
	log := logOf(randomLog(t))
	s := openStore(t, newPath(t))
	project(t, s, log)
	r := must(s.Reader(t.Context(), log[0].Campaign))
	for _, logged := range log {
		assert.Equal(t, logged.Entry.Seq, must(r.Commanded(logged.Entry.Command)).Seq)
	}
	alike := log[5].Entry.Command
	alike[15]++
	assert.Nil(t, must(r.Commanded(alike)))
}

func TestAnotherProgramReadsAFileThatIsBeingWritten(t *testing.T) {
	played, path := recorder.New(t, "Live", "add spark Jazz", "Jazz: hurt 30", "void 3"), newPath(t)
	log, server := logOf(played.Entries), openStore(t, path)
	other := openStore(t, path)
	project(t, server, log[:3])
	require.EqualValues(t, 3, must(other.Find(t.Context(), "live")).Head.Seq)
	require.NoError(t, other.Read(t.Context(), log[0].Campaign, func(r *Reader) error {
		project(t, server, log[3:])
		assert.Equal(t, events.Standing, must(r.Entry(3)).Status)
		return nil
	}))
	require.NoError(t, other.Read(t.Context(), log[0].Campaign, func(r *Reader) error {
		assert.Equal(t, events.Voided, must(r.Entry(3)).Status)
		return nil
	}))
}
