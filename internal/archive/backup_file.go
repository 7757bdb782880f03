package archive

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/fault"
)

// backupFile is a backup on disk that stays open.
type backupFile struct {
	Zip
	io.Closer
}

func openBackup(path string) (*backupFile, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	b := &backupFile{Closer: file}
	info, err := file.Stat()
	if err == nil {
		b.Zip, err = OpenZip(io.NewSectionReader(file, 0, info.Size()))
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return b, nil
}

// WithZip has a backup open for as long as work reads it.
func WithZip(path string, work func(Zip) error) error {
	backup, err := openBackup(path)
	if err != nil {
		return err
	}
	defer backup.Close()
	return work(backup.Zip)
}

// entries returns as many of a campaign's as can be read, even with an error.
func (b *backupFile) entries(campaign uuid.UUID) (all []*events.Entry, err error) {
	if !slices.Contains(b.contents.Campaigns, campaign) {
		return nil, nil
	}
	export, err := b.archive.Open(exportName(campaign))
	if err != nil {
		return nil, err
	}
	defer export.Close()
	err = events.ReadExport(export, func(e *events.Entry) error {
		if e.Campaign != campaign || e.Withheld() > 0 {
			return fault.Corrupt(misplaced, exportName(campaign))
		}
		all = append(all, e)
		return nil
	})
	return all, err
}

// folders are where the directory's server saves backups, and where it did before it was told otherwise.
func (d Closed) folders() ([]Folder, error) {
	dir, err := filepath.Abs(d.Dir)
	if err != nil {
		return nil, err
	}
	named, err := FolderOf(dir)
	return slices.Compact([]Folder{named, Folder(filepath.Join(dir, defaultFolder))}), err
}
