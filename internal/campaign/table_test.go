package campaign

import (
	"bytes"
	"context"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/internal/game/games"
	"letopis/internal/game/line"
	"letopis/internal/journal"
	"letopis/internal/storage"
	"letopis/internal/testkit/improv"
	"letopis/internal/testkit/script"
	"letopis/projections"
	"letopis/rules"
)

var allGames = NewRegistry(games.Games()...)

// table is a campaign on a real log and real projections.
type table struct {
	*Campaign
	t        testing.TB
	dir      string
	registry *rules.Registry
}

func newTable(t testing.TB) *table { return newTableWith(t, allGames) }

func newTableWith(t testing.TB, registry *rules.Registry) *table {
	tb := &table{t: t, dir: t.TempDir(), registry: registry}
	e := tb.open()
	_, err := e.CreateCampaign(t.Context(), access.Owner(text.English), "Test", uuid.Nil)
	require.NoError(t, err)
	tb.enter(e)
	return tb
}

// newSeededTable makes the dice repeatable, provided that commands have seeded ids too.
func newSeededTable(t testing.TB, seed uint64) *table {
	tb := &table{t: t, dir: t.TempDir(), registry: allGames}
	e, random := tb.open(), improv.New(allGames, ^seed)
	e.budget = time.Hour // it goes by the clock, so a process that is kept from its processor would use it up
	e.storage.Keys = storage.Keys{Secret: []byte("test"), NewSalt: func() string { return seededID(random).String() }}
	_, err := e.CreateCampaign(t.Context(), access.Owner(text.English), "Test", seededID(random))
	require.NoError(t, err)
	tb.enter(e)
	return tb
}

func seededID(random *improv.Player) uuid.UUID {
	return uuid.NewSHA1(uuid.Nil, fmt.Append(nil, random.Uint64()))
}

func (tb *table) open() *Engine {
	e, err := Open(tb.t.Context(), tb.dir, Options{Registry: tb.registry})
	require.NoError(tb.t, err)
	tb.t.Cleanup(func() { _ = e.Close() })
	return e
}

func (tb *table) enter(e *Engine) {
	var err error
	tb.Campaign, err = e.Campaign(tb.t.Context(), access.Owner(text.English), "Test")
	require.NoError(tb.t, err)
}

// reopen closes the engine, lets a test change the directory, and opens it again.
func (tb *table) reopen(meanwhile func()) {
	require.NoError(tb.t, tb.engine.Close())
	meanwhile()
	tb.enter(tb.open())
}

func (tb *table) deleteProjections() { require.NoError(tb.t, os.Remove(tb.engine.storage.Path)) }

func (tb *table) send(typed string, req Request) (client.Entry, error) {
	req.Typed = typed
	return tb.Do(tb.t.Context(), req)
}

func (tb *table) try(typed string) (client.Entry, error) { return tb.send(typed, Request{}) }

// do plays lines that must be accepted, and returns the last one's entry.
func (tb *table) do(lines ...string) (last client.Entry) {
	tb.t.Helper()
	for _, typed := range lines {
		var err error
		last, err = tb.try(typed)
		require.NoError(tb.t, err, typed)
	}
	return last
}

func (tb *table) previewOf(typed string) client.Entry {
	tb.t.Helper()
	e, err := tb.send(typed, Request{Preview: true})
	require.NoError(tb.t, err, typed)
	return e
}

func (tb *table) show(seq rules.Seq) client.Entry {
	e, err := tb.Entry(tb.t.Context(), seq)
	require.NoError(tb.t, err)
	return e
}

func (tb *table) value(sheet string, key rules.Word) int64 {
	s, err := tb.Sheet(tb.t.Context(), sheet, Past{})
	require.NoError(tb.t, err)
	return s.Values[key]
}

func (tb *table) head() rules.Seq {
	info, err := tb.Info(tb.t.Context())
	require.NoError(tb.t, err)
	return info.Head.Seq
}

func stored[T any](tb *table, read func(*projections.Reader) (T, error)) (value T) {
	require.NoError(tb.t, tb.engine.storage.Read(tb.t.Context(), tb.id, func(r *projections.Reader) (err error) {
		value, err = read(r)
		return err
	}))
	return value
}

func (tb *table) state() *rules.State { return stored(tb, (*projections.Reader).State) }

func (tb *table) verify() events.Report {
	var export bytes.Buffer
	require.NoError(tb.t, tb.Export(context.Background(), &export)) // the test's own context ends before its clean-ups
	report, err := events.Verify(&export, nil)
	require.NoError(tb.t, err)
	return report
}

// query reads the projections as a GM with sqlite3 would.
func (tb *table) query(query string) [][]string {
	db := tb.database()
	defer db.Close()
	return tb.queryOn(db, query)
}

func (tb *table) database() *sql.DB {
	require.NoError(tb.t, tb.engine.Flush(tb.t.Context()))
	db, err := sql.Open("sqlite3", "file:"+filepath.Join(tb.dir, "projections.db")+"?mode=ro")
	require.NoError(tb.t, err)
	return db
}

func (tb *table) queryOn(db *sql.DB, query string) (all [][]string) {
	rows, err := db.Query(query)
	require.NoError(tb.t, err)
	defer rows.Close()
	columns, err := rows.Columns()
	require.NoError(tb.t, err)
	for rows.Next() {
		cells, into, row := make([]sql.NullString, len(columns)), []any{}, []string{}
		for i := range cells {
			into = append(into, &cells[i])
		}
		require.NoError(tb.t, rows.Scan(into...))
		for _, cell := range cells {
			row = append(row, cell.String)
		}
		all = append(all, row)
	}
	require.NoError(tb.t, rows.Err())
	return all
}

// scripted lets test scripts play on a table.
type scripted struct{ tb *table }

func (s scripted) Registry() *rules.Registry { return s.tb.registry }

func (s scripted) Do(typed string) (script.Entry, error) {
	told, err := s.tb.try(typed)
	if err != nil {
		return script.Entry{}, err
	}
	return s.Entry(told.Seq)
}

func (s scripted) Entry(seq rules.Seq) (script.Entry, error) {
	e := stored(s.tb, func(r *projections.Reader) (*projections.Entry, error) { return ruling.Find(r, seq) })
	return script.Entry{Seq: seq, Status: string(s.tb.show(seq).Status), Intent: e.Intent, Outcome: e.Outcome}, nil
}

func (s scripted) State(at rules.Seq, asSeen bool) (*rules.State, error) {
	return stored(s.tb, func(r *projections.Reader) (*rules.State, error) {
		if at == 0 {
			return r.State()
		}
		e, err := ruling.Find(r, at)
		if err != nil || asSeen {
			return r.AsSeen(at)
		}
		return r.Corrected(e.Place)
	}), nil
}

func TestScripts(t *testing.T) {
	files, err := filepath.Glob("testdata/*.case")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		source, err := os.ReadFile(file)
		require.NoError(t, err)
		t.Run(filepath.Base(file), func(t *testing.T) {
			script.Run(t, string(source), func(t *testing.T) script.Campaign {
				tb := newTable(t)
				t.Cleanup(func() { tb.verify() })
				return scripted{tb}
			})
		})
	}
}

// drafted returns the entry that a line would make, and the position that it must follow.
func (tb *table) drafted(typed string) (e *events.Entry, after journal.Position) {
	l, err := line.Parse(typed)
	require.NoError(tb.t, err)
	e = stored(tb, func(r *projections.Reader) (*events.Entry, error) {
		after = journal.Position(r.Position)
		a, err := tb.viewer.To(r)
		require.NoError(tb.t, err)
		command, key := uuid.New(), tb.engine.storage.Keys.Next(r.Campaign)
		d := tb.newDraft(a, command, ruling.Drawer(key, tb.id, command))
		require.NoError(tb.t, d.decideLine(tb.t.Context(), l))
		d.body.Key = key
		return d.seal()
	})
	return e, after
}
