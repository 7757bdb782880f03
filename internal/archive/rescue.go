package archive

import (
	"archive/zip"
	"context"
	"io"

	"github.com/google/uuid"

	"letopis/internal/base/text"
	"letopis/internal/storage"
	"letopis/projections"
	"letopis/rules"
)

// Rescue is what a backup holds of a campaign that is unfinished, or whose log is damaged.
type Rescue struct {
	ID     uuid.UUID `json:"id"`
	Name   string    `json:"name"`
	Damage string    `json:"damage"`
	Saved  rules.Seq `json:"saved"`
	// Whole means that the projections still had every entry that the campaign is known to have reached.
	Whole      bool `json:"whole"`
	Unfinished bool `json:"unfinished,omitempty"`
}

func (ar *Archive) rescues(ctx context.Context, all []*projections.Campaign, lang text.Lang) (found []Rescue, err error) {
	for _, c := range all {
		if c.Damage == nil {
			continue
		}
		whole, err := ar.storage.HasAll(ctx, c)
		if err != nil {
			return nil, err
		}
		found = append(found, Rescue{ID: c.ID, Name: c.Name, Damage: c.Damage.In(lang), Saved: c.Head.Seq, Whole: whole, Unfinished: storage.TroubleOf(c) == storage.Unfinished})
	}
	return found, nil
}

// RescuesIn lists a backup's damaged campaigns. It fails on a backup that was cut short.
// Unlike [OpenZip] it takes a later version, so that an older command can save a newer server's backup.
func RescuesIn(backup io.ReaderAt, size int64) ([]Rescue, error) {
	archive, err := zip.NewReader(backup, size)
	if err != nil {
		return nil, err
	}
	contents, err := readManifest(archive)
	return contents.Damaged, err
}
