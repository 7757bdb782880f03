package archive

import (
	"bufio"
	"context"
	"errors"
	"io"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/base/budget"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/storage"
	"letopis/projections"
	"letopis/rules"
)

var notWhole = text.Say("this campaign cannot be exported or verified: {1}", "эту кампанию нельзя выгрузить или проверить: {1}")

// Export writes a campaign as JSON Lines, with the sealed bodies that the viewer may see. It
// reads the log itself, not the projections, so an export that ends proves that the log is whole.
func (ar *Archive) Export(ctx context.Context, v access.Viewer, campaign uuid.UUID, w io.Writer) error {
	var (
		isGM     bool
		revealed map[rules.Seq]bool
	)
	err := ar.storage.Read(ctx, campaign, func(r *projections.Reader) error {
		a, err := v.To(r)
		if err != nil {
			return err
		}
		if storage.TroubleOf(r.Campaign) == storage.Unfinished { // its export would pass for the whole campaign
			return fault.Corrupt(notWhole, *r.Damage)
		}
		isGM = a.IsGM()
		revealed, err = a.Shown.RevealedEntries()
		return err
	})
	if err != nil {
		return err
	}
	hide := func(body events.Sealed) bool { return !isGM && !revealed[body.Seq] }
	buffered := bufio.NewWriterSize(budget.Writer(ctx, w), 64<<10)
	out := events.NewExport(buffered)
	err = ar.storage.Audit(ctx, campaign, func(l projections.Logged) error { return out.Write(l.Entry.Withhold(hide)) })
	if err != nil {
		return err
	}
	return errors.Join(out.Close(), buffered.Flush())
}
