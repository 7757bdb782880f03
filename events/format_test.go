package events_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/events"
)

func TestThePublishedExportIsWhatIsWritten(t *testing.T) {
	page, err := os.ReadFile("../docs/developing/format.md")
	require.NoError(t, err)
	_, published, _ := strings.Cut(string(page), "```jsonl\n")
	published, _, _ = strings.Cut(published, "```")

	report, err := verify([]byte(published))
	require.NoError(t, err)
	assert.Equal(t, 1, report.Verified)

	c := founded(t)
	c.add(events.Body{Key: keyOf(2), Play: play(drawn(2, "attack"))})
	assert.Equal(t, published, string(c.export()))
}
