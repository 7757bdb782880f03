package archive_test

import (
	"bytes"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/archive"
	"letopis/internal/journal"
)

// The export discloses the key of the entry after any part of it, so a part must not be playable.
func TestAnErasedCampaignThatIsImportedInPartIsUnfinished(t *testing.T) {
	dir, want := played(t)
	e := open(t, dir)
	all, err := e.Campaigns(t.Context(), owner)
	require.NoError(t, err)
	id := uuid.MustParse(all[0].ID)
	var export bytes.Buffer
	require.NoError(t, e.Export(t.Context(), owner, id, &export))
	require.NoError(t, e.Close())
	_, err = archive.Closed{Dir: dir, Options: options}.Erase(t.Context(), id)
	require.NoError(t, err)

	j, err := journal.Open(t.Context(), dir)
	require.NoError(t, err)
	var after journal.Position
	require.NoError(t, events.ReadExport(bytes.NewReader(export.Bytes()), func(entry *events.Entry) (err error) {
		if entry.Seq <= 3 {
			after, err = j.Append(t.Context(), entry, after)
		}
		return err
	}))
	require.NoError(t, j.Close())

	e = open(t, dir)
	defer func() { require.NoError(t, e.Close()) }()
	require.ErrorContains(t, e.Health(t.Context()), "unfinished")
	_, err = e.Import(t.Context(), owner, &export)
	require.NoError(t, err)
	roll(t, e, all[0].Name)
	assert.Equal(t, want[all[0].Name], hashes(t, e)[all[0].Name][:recorded])
}
