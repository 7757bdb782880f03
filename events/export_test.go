package events_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/base/fault"
)

func TestAnExportKeepsTheStoredBytes(t *testing.T) {
	c := sample(t)
	c.add(events.Body{Note: strings.Repeat("compressed ", 2000)})
	export := c.export()
	assert.Contains(t, string(export), `<b>&\"\\ туман`)
	assert.Contains(t, string(export), "compressed compressed")
	assert.Contains(t, string(export), marker)
	assert.NotContains(t, string(c.forPlayer().export()), marker)
	assert.NotContains(t, string(c.forPlayer().export()), keyOf(4))

	read := &chain{t: t}
	require.NoError(t, events.ReadExport(bytes.NewReader(export), func(e *events.Entry) error {
		assert.Equal(t, c.entries[e.Seq-1].Message(), e.Message())
		read.entries = append(read.entries, e)
		return nil
	}))
	assert.Equal(t, export, read.export())
}

func TestAnExportIsWrittenInOrder(t *testing.T) {
	requireCorrupt(t, events.NewExport(io.Discard).Write(sample(t).entries[1]), "entry 1 was expected")
}

var token = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\d+|true|false|null`)

func TestChangingAnyValueFailsOnItsLine(t *testing.T) {
	for _, export := range [][]byte{sample(t).export(), sample(t).forPlayer().export()} {
		tokens := token.FindAllIndex(export, -1)
		require.Greater(t, len(tokens), 300)
		for _, at := range tokens {
			old := string(export[at[0]:at[1]])
			changed := "1" + old
			switch {
			case old == "null":
				changed = "{}"
			case old[0] == '"' && old[1] == '1':
				changed = `"2` + old[2:]
			case old[0] == '"':
				changed = `"1` + old[min(2, len(old)-1):]
			}
			_, err := verify(slices.Concat(export[:at[0]], []byte(changed), export[at[1]:]))
			requireCorrupt(t, err, fmt.Sprintf("line %d: ", 1+bytes.Count(export[:at[0]], []byte("\n"))))
		}
	}
}

func TestDroppingRepeatingOrSwappingLinesFails(t *testing.T) {
	lines := slices.Collect(bytes.Lines(sample(t).export()))
	fails := func(lines [][]byte, at int) {
		_, err := verify(slices.Concat(lines...))
		requireCorrupt(t, err, fmt.Sprintf("line %d: ", at+1))
	}
	for i := range lines {
		fails(slices.Delete(slices.Clone(lines), i, i+1), i)
		fails(slices.Insert(slices.Clone(lines), i, lines[i]), i+1)
		fails(lines[:i], i)
		for k := i + 1; k < len(lines); k++ {
			swapped := slices.Clone(lines)
			swapped[i], swapped[k] = swapped[k], swapped[i]
			fails(swapped, i)
		}
	}
}

func TestTextThatNoHashCoversIsRefused(t *testing.T) {
	export := string(founded(t).export())
	for _, spare := range []string{`{"body":{"note":"forged"},"hash"`, `{"extra":1,"hash"`, `{"Hash"`} {
		_, err := verify([]byte(strings.Replace(export, `{"hash"`, spare, 1)))
		requireCorrupt(t, err, "line 1: this is not a line")
	}
}

func TestWindowsLineEndsAreAccepted(t *testing.T) {
	report, err := verify(bytes.ReplaceAll(sample(t).export(), []byte("\n"), []byte("\r\n")))
	require.NoError(t, err)
	assert.EqualValues(t, 7, report.Entries)
}

func TestUnusableInput(t *testing.T) {
	_, err := verify((&chain{t: t}).export())
	requireCorrupt(t, err, "has no entries")
	_, err = verify(make([]byte, 19<<20))
	requireCorrupt(t, err, "line 1: the line is longer than")

	broken := errors.New("connection lost")
	_, err = events.Verify(io.MultiReader(bytes.NewReader(sample(t).export()[:900]), iotest.ErrReader(broken)), nil)
	require.ErrorIs(t, err, broken)
}

func FuzzVerify(f *testing.F) {
	f.Add(sample(f).export())
	f.Add(sample(f).forPlayer().export())
	f.Fuzz(func(t *testing.T, export []byte) {
		if report, err := verify(export); err == nil {
			require.Positive(t, report.Entries)
		} else {
			require.True(t, fault.Is(err, fault.CodeCorrupt) || fault.Is(err, fault.CodeUnavailable), err)
		}
	})
}
