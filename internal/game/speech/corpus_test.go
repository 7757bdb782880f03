package speech_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/speech"
)

// labelled is a line of a corpus: "LANGUAGE<tab>WHO<tab>TYPED => MEANING". The lines are model-written and
// model-labelled. A meaning is a strict line, a question after "?", or a refusal: "!", then any line that it must suggest.
type labelled struct {
	seat           speech.Table
	typed, meaning string
}

// corpus reads the files that match a pattern.
func corpus(t testing.TB, pattern string) (all []labelled) {
	paths, err := filepath.Glob(pattern)
	require.NoError(t, err)
	var rows []string
	for _, path := range paths {
		rows = append(rows, linesOf(t, path)...)
	}
	require.NotEmpty(t, rows)
	tables := map[string]table{"ru": newTable(t, text.Russian), "en": newTable(t, text.English)}
	for _, row := range rows {
		if row == "" || strings.HasPrefix(row, "//") {
			continue
		}
		cells := strings.SplitN(row, "\t", 3)
		require.Len(t, cells, 3, row)
		typed, meaning, found := strings.Cut(cells[2], " => ")
		require.True(t, found, row)
		all = append(all, labelled{tables[cells[0]].as(cells[1]), typed, meaning})
	}
	return all
}

func TestCorpus(t *testing.T) {
	lines := corpus(t, "testdata/corpus*.txt")
	require.GreaterOrEqual(t, len(lines), 300)
	for _, l := range lines {
		checkLine(t, l.seat, l.typed, l.meaning)
	}
}

func checkLine(t *testing.T, seat speech.Table, typed, meaning string) {
	t.Helper()
	meant, err := speech.Understand(t.Context(), seat, typed)
	suggestion, refused := strings.CutPrefix(meaning, "!")
	switch {
	case !refused && err != nil:
		t.Errorf("%s: not understood: %v %q", typed, err, fault.Suggestions(err))
	case !refused:
		if want, got := expected(seat, meaning), told(seat, meant); !strings.EqualFold(want, got) || strings.Contains(want, "not strict") {
			t.Errorf("%s: misread as %s, not %s", typed, got, want)
		}
	case err == nil:
		t.Errorf("%s: guessed to be %s", typed, told(seat, meant))
	case suggestion != "":
		assert.Contains(t, suggested(t, seat, err), expected(seat, strings.TrimSpace(suggestion)), "%s: %v", typed, err)
	default:
		suggested(t, seat, err)
	}
}

// suggested reads a refusal's suggestions, each of which must be understood as it stands.
func suggested(t *testing.T, seat speech.Table, refusal error) (all []string) {
	t.Helper()
	for _, typed := range fault.Suggestions(refusal) {
		if meant, err := speech.Understand(t.Context(), seat, typed); assert.NoError(t, err, typed) {
			all = append(all, told(seat, meant))
		}
	}
	return all
}

// TestBlindLines measures the grammar on lines that were written without sight of it, and that it was not fitted to.
// To use them to improve it, move them to the corpus and have a new hundred written.
func TestBlindLines(t *testing.T) {
	lines, understood := corpus(t, "testdata/blind.txt"), 0
	require.Len(t, lines, 100)
	for _, l := range lines {
		meant, err := speech.Understand(t.Context(), l.seat, l.typed)
		if err != nil {
			t.Logf("not understood: %s => %s (%v %q)", l.typed, l.meaning, err, fault.Suggestions(err))
		} else if want, got := expected(l.seat, l.meaning), told(l.seat, meant); !strings.EqualFold(want, got) {
			t.Errorf("%s: misread as %s, not %s", l.typed, got, want)
		} else {
			understood++
		}
	}
	t.Logf("understood %d of %d", understood, len(lines))
	assert.GreaterOrEqual(t, understood, 90)
}
