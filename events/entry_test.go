package events_test

import (
	"bytes"
	"compress/gzip"
	"crypto/rand"
	"encoding/hex"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/rules"
)

func requireCorrupt(t *testing.T, err error, message string) {
	t.Helper()
	require.ErrorContains(t, err, message)
	require.True(t, fault.Is(err, fault.CodeCorrupt), err)
}

func TestEntriesSurviveTheLog(t *testing.T) {
	c := sample(t)
	large := c.add(events.Body{Note: strings.Repeat("long ", 500_000)}, events.Sealed{Seq: 1}, events.Sealed{Seq: 2})
	assert.Equal(t, events.Gzip, large.Encoding)
	assert.Empty(t, c.entries[1].Encoding)

	var head events.Head
	for _, e := range c.entries {
		decoded, err := events.Decode(e.Message())
		require.NoError(t, err)
		assert.Equal(t, e.Header, decoded.Header)
		assert.Equal(t, e.Body, decoded.Body)
		assert.Equal(t, e.Sealed, decoded.Sealed)
		header, _, _ := bytes.Cut(e.Message(), []byte("\n"))
		assert.Equal(t, events.HashOf(header), decoded.Hash)
		require.NoError(t, decoded.Follows(head))
		head = decoded.Head()
	}
}

func TestEqualSealedBodiesHaveDifferentDigests(t *testing.T) {
	twins := []events.Sealed{{Seq: 2}, {Seq: 2}}
	e := founded(t).add(events.Body{}, twins...)
	assert.NotEqual(t, e.Header.Sealed[0], e.Header.Sealed[1])
	assert.Empty(t, twins[0].Salt, "the caller's slice is left alone")
}

func TestFollows(t *testing.T) {
	c := sample(t)
	requireCorrupt(t, c.entries[2].Follows(c.entries[0].Head()), "entry 2 was expected, but entry 3")
	requireCorrupt(t, c.entries[2].Follows(events.Head{Seq: 2, Hash: c.entries[0].Hash}), "entry 3 does not continue")
}

func TestLimits(t *testing.T) {
	h := founded(t).header()
	noise := make([]byte, events.MaxMessage)
	rand.Read(noise)
	_, err := events.NewEntry(h, events.Body{Note: hex.EncodeToString(noise)})
	require.ErrorIs(t, err, events.ErrTooLarge)

	longest := strings.Repeat("a", events.MaxBodies-len(`{"note":""}`))
	_, err = events.NewEntry(h, events.Body{Note: longest + "a"})
	require.ErrorIs(t, err, events.ErrTooLarge)
	c := founded(t)
	_, err = events.Decode(c.add(events.Body{Note: longest}).Message())
	require.NoError(t, err)
	_, err = verify(c.export())
	require.NoError(t, err)
}

func TestARulingOf2000RevisionsFits(t *testing.T) {
	var ruling events.Ruling
	var sealed []events.Sealed
	for seq := range rules.Seq(2000) {
		revision := revised(seq, 0, drawn(seq, "attack"), drawn(seq, "opposing"))[0]
		ruling.Revisions = append(ruling.Revisions, revision)
		sealed = append(sealed, events.Sealed{Seq: seq, Revision: &revision})
	}
	e := founded(t).add(events.Body{Ruling: &ruling}, sealed...)
	assert.Less(t, len(e.Message()), events.MaxMessage/2)
}

func TestDecodeRefusesDamage(t *testing.T) {
	c := sample(t)
	message := string(c.entries[3].Message())
	zipped := c.add(events.Body{Note: strings.Repeat("a", 10_000)}).Message()
	header, _, _ := bytes.Cut(zipped, []byte("\n"))
	bomb := bytes.NewBufferString(string(header) + "\n")
	zip := gzip.NewWriter(bomb)
	_, err := zip.Write(make([]byte, events.MaxBodies+1))
	require.NoError(t, err)
	require.NoError(t, zip.Close())

	for want, damaged := range map[string][]string{
		"header cannot be read":                     {"", "null", "{}", message[:50]},
		"entry 4 is damaged: a body does not match": {strings.Replace(message, marker, "x", 1), message[:len(message)-1]},
		"lists 1 sealed body":                       {message + "\n", message[:strings.LastIndex(message, "\n")]},
		"a sealed body is missing":                  {string(c.forPlayer().entries[3].Message())},
		"there is no format 0":                      {strings.Replace(message, `"version":1`, `"version":0`, 1)},
		"encoding is unknown":                       {strings.Replace(string(zipped), "gzip", "zstd", 1)},
		"entry 8 is damaged: it cannot be decomp":   {string(zipped[:len(zipped)-3])},
		"takes more than 16777216 bytes":            {bomb.String()},
	} {
		for _, message := range damaged {
			_, err := events.Decode([]byte(message))
			requireCorrupt(t, err, want)
		}
	}
}

func TestNoFlippedBitGoesUnnoticed(t *testing.T) {
	e := sample(t).entries[3]
	for i := range len(e.Message()) {
		message := slices.Clone(e.Message())
		message[i] ^= 1 << (i % 8)
		if decoded, err := events.Decode(message); err == nil {
			require.NotEqual(t, e.Hash, decoded.Hash, "byte %d", i)
		}
	}
}

func TestANewerFormatIsNotCalledDamage(t *testing.T) {
	for _, header := range []string{`{"version":2,"seq":5}`, `{"time":12,"seq":"five","version":2}`} {
		_, err := events.Decode([]byte(header + "\n{}"))
		require.ErrorContains(t, err, "format 2")
		assert.True(t, fault.Is(err, fault.CodeUnavailable))
	}
}

func TestBodiesAreWithheldOneByOne(t *testing.T) {
	e := founded(t).add(events.Body{}, events.Sealed{Seq: 1, Key: "one"}, events.Sealed{Seq: 2, Key: "two"}, events.Sealed{Seq: 3, Key: "three"})
	shown := e.Withhold(func(s events.Sealed) bool { return s.Seq == 1 }).Withhold(func(s events.Sealed) bool { return s.Seq == 3 })
	assert.Equal(t, e.Sealed[1:2], shown.Sealed)
	assert.Equal(t, 2, shown.Withheld())
	assert.Equal(t, e.Hash, shown.Hash)
	assert.Regexp(t, `\nnull\n[^\n]*"two"}\nnull$`, string(shown.Message()))
	assert.Zero(t, e.Withheld())
}
