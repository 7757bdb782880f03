package campaign

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/testkit/improv"
)

// varied has every kind of entry, and then random play of every game. It returns its lines too.
func varied(f *testing.F) (*table, []string) {
	tb, player := newSeededTable(f, 1), improv.New(allGames, 1)
	lines := []string{
		"add spark Jazz", "add spark Boss secret", "Jazz: check melee dice=17", "Jazz: hurt 10", "Boss: attack Jazz melee dice=20",
		"roll 2d6+1 dice=3,4", "dispute 5 # why", "amend 5 amount=20 # more", "void 4 # no", "overturn 10 # yes",
		`insert before=5 "Jazz: hurt 1" # missed`, "reorder 7 before=5 # earlier", "rewind 7 # again",
	}
	tb.do(lines...)
	for range 25 {
		lines = append(lines, player.Line(tb.state()))
		tb.do(lines[len(lines)-1])
	}
	return tb, lines
}

func requireClearRefusal(t *testing.T, err error, codes ...fault.Code) {
	if err != nil {
		require.Contains(t, codes, fault.From(err).Code, err)
	}
}

// FuzzLine takes a line through the games' own declarations, rules and odds.
func FuzzLine(f *testing.F) {
	tb, lines := varied(f)
	for _, typed := range lines {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		_, err := tb.Complete(t.Context(), typed)
		require.NoError(t, err)
		l, err := line.Parse(typed)
		if err == nil {
			_, err = tb.Do(t.Context(), Request{Line: l, Preview: true})
		}
		requireClearRefusal(t, err, fault.CodeInvalid, fault.CodeUnknown, fault.CodeRefused)
	})
}

// FuzzImport changes one value in an entry and hashes the export afresh, as a program that
// wrote its own would. Changing bytes alone never gets past the hashes.
func FuzzImport(f *testing.F) {
	tb, _ := varied(f)
	var entries []*events.Entry
	require.NoError(f, events.ReadExport(strings.NewReader(tb.export()), func(e *events.Entry) error {
		entries = append(entries, e)
		return nil
	}))
	for _, field := range []string{"record", "play", "ruling", "effects", "rolls", "faces", "target", "revisions", "seq", "action"} {
		f.Add(field, uint8(0), "null")
		f.Add(field, uint8(1), "-1")
	}
	f.Add("cpu", uint8(1), "99999999999")    // took all memory
	f.Add("place", uint8(0), "-99999999999") // saved snapshots without end
	f.Add("new", uint8(0), "null")           // panicked
	f.Fuzz(func(t *testing.T, field string, skip uint8, value string) {
		export, changed := forge(t, entries, &replacement{field, int(skip), json.RawMessage(value)})
		if !changed {
			return
		}
		checkImport(t, export)
	})
}

func checkImport(t *testing.T, export []byte) {
	_, e := emptyInstall(t)
	_, err := e.Import(t.Context(), access.Owner(text.English), bytes.NewReader(export))
	requireClearRefusal(t, err, fault.CodeCorrupt, fault.CodeInvalid)
}

// replacement puts a value in a field, after passing over some fields of that name.
type replacement struct {
	field string
	skip  int
	value json.RawMessage
}

func (r *replacement) apply(node any) bool {
	switch node := node.(type) {
	case []any:
		return slices.ContainsFunc(node, r.apply)
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(node)) {
			if key == r.field {
				if r.skip--; r.skip < 0 {
					node[key] = r.value
					return true
				}
			}
			if r.apply(node[key]) {
				return true
			}
		}
	}
	return false
}

type bodies struct {
	Body   events.Body
	Sealed []events.Sealed
}

func forge(t *testing.T, entries []*events.Entry, r *replacement) (export []byte, changed bool) {
	var file bytes.Buffer
	out, prev := events.NewExport(&file), events.Hash("")
	for _, e := range entries {
		parts := bodies{e.Body, e.Sealed}
		var tree any
		require.NoError(t, json.Unmarshal([]byte(encoded(t, parts)), &tree))
		if !changed && r.apply(tree) {
			data, err := json.Marshal(tree)
			if parts, changed = (bodies{}), true; err != nil || json.Unmarshal(data, &parts) != nil {
				return nil, false
			}
		}
		header := e.Header
		header.Prev = prev
		forged, err := events.NewEntry(header, parts.Body, parts.Sealed...)
		if err != nil {
			return nil, false
		}
		require.NoError(t, out.Write(forged))
		prev = forged.Hash
	}
	require.NoError(t, out.Close())
	return file.Bytes(), changed
}
