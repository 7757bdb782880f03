package archive

import (
	"archive/zip"
	"context"
	"errors"
	"io"
	"maps"
	"slices"
	"time"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// Heads are how far some campaigns have got.
type Heads map[uuid.UUID]events.Head

// Zip is a backup whose manifest has been read.
type Zip struct {
	archive  *zip.Reader
	contents manifest
}

var notZip = text.Say("it is no zip file, or is cut short; one campaign's export is brought in with import",
	"файл не в формате zip или оборван; выгрузку одной кампании добавляют через импорт")

// OpenZip fails on anything but a backup that this version can restore.
func OpenZip(file *io.SectionReader) (z Zip, err error) {
	if z.archive, err = zip.NewReader(file, file.Size()); err == nil {
		z.contents, err = readManifest(z.archive)
	}
	switch {
	case fault.Is(err, fault.CodeCorrupt):
		return z, inPart(manifestName, err)
	case errors.Is(err, zip.ErrFormat):
		return z, fault.Corrupt(notBackup, notZip.With())
	case err != nil:
		return z, fault.Corrupt(notBackup, err.Error())
	case z.contents.Version != backupVersion:
		return z, fault.Invalid(newerBackup, z.contents.Version)
	default:
		return z, nil
	}
}

func inPart(name string, err error) error {
	return &fault.Error{Code: fault.From(err).Code, Message: inFile.With(name, fault.From(err).Message)}
}

// Made is the time that the backup itself gives, which a copy of the file keeps.
func (z Zip) Made() time.Time {
	return z.archive.File[slices.IndexFunc(z.archive.File, func(f *zip.File) bool { return f.Name == manifestName })].Modified
}

// Partial reports that the backup is known to lack entries.
func (z Zip) Partial() bool { return anyPartial(z.contents.Damaged) }

// eachExport stops with ctx, even in the middle of a campaign.
func (z Zip) eachExport(ctx context.Context, read func(uuid.UUID, io.Reader) error) error {
	for _, id := range z.contents.Campaigns {
		export, err := z.archive.Open(exportName(id))
		if err == nil {
			err = read(id, readerUntil{ctx, export})
			_ = export.Close() // it was only read
		}
		if err != nil {
			return inPart(exportName(id), err)
		}
	}
	return nil
}

type readerUntil struct {
	ctx  context.Context
	from io.Reader
}

func (r readerUntil) Read(data []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.from.Read(data)
}

// Heads follows every campaign's chain to its end.
func (z Zip) Heads(ctx context.Context) (Heads, error) {
	heads := Heads{}
	return heads, z.eachExport(ctx, func(id uuid.UUID, export io.Reader) error {
		return events.ReadExport(export, func(e *events.Entry) error {
			heads[id] = e.Head()
			return nil
		})
	})
}

var sealedMissing = text.Say("a sealed body is missing", "не хватает закрытой части")

// Verify checks every campaign's chain and dice. For each set of heads, it returns those that the chains do not pass through.
func (z Zip) Verify(ctx context.Context, wanted ...Heads) (missing []Heads, err error) {
	for _, heads := range wanted {
		missing = append(missing, maps.Clone(heads))
	}
	return missing, z.eachExport(ctx, func(id uuid.UUID, export io.Reader) error {
		report, err := events.Verify(export, func(done events.Head) {
			for _, heads := range missing {
				if heads[id] == done {
					delete(heads, id)
				}
			}
		})
		switch {
		case err != nil:
			return err
		case report.Campaign != id:
			return fault.Corrupt(misplaced, exportName(id))
		case report.Withheld > 0:
			return fault.Corrupt(sealedMissing)
		default:
			return nil
		}
	})
}
