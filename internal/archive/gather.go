package archive

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/internal/storage"
	"letopis/projections"
)

var (
	noSuchBackups = text.Say("cannot read {1}: {2}", "не удаётся прочитать {1}: {2}")
	noBackupsIn   = text.Say("there is no backup in {1}", "в {1} нет резервных копий")
)

// listBackups puts those that the owner names before the server's own, and the newest of each first.
func (r *repair) listBackups(named string) error {
	if named != "" {
		info, err := os.Stat(named)
		files := []File{{Path: named}}
		if err == nil && info.IsDir() {
			files, err = Folder(named).Files()
		}
		if err != nil {
			return fault.Invalid(noSuchBackups, named, errors.Unwrap(err))
		}
		if r.openBackups(files); len(r.backups) == 0 {
			return fault.Invalid(noBackupsIn, named)
		}
	}
	folders, err := r.folders()
	for _, folder := range folders {
		files, err := folder.Files()
		if err != nil {
			r.noteUnread(string(folder))
		}
		r.openBackups(files)
	}
	return err
}

type namedBackup struct {
	*backupFile
	path string
}

func (r *repair) openBackups(files []File) {
	for _, file := range files {
		if backup, err := openBackup(file.Path); err == nil {
			r.backups = append(r.backups, namedBackup{backup, file.Path})
		} else {
			r.noteUnread(file.Path)
		}
	}
}

func (r *repair) noteUnread(path string) {
	if !slices.Contains(r.report.Unread, path) {
		r.report.Unread = append(r.report.Unread, path)
	}
}

// gather looks for a campaign's entries in the log, in SQLite's copies and in the backups, until it has them all.
func (r *repair) gather(ctx context.Context, c *surveyed) (*pieces, error) {
	found := newPieces(c.known())
	err := r.log.ReadCampaign(ctx, c.id, func(stored journal.Stored) error {
		if e, damage := events.Decode(stored.Message); damage == nil && e.Campaign == c.id {
			found.add(e, fromLog)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	older, err := r.named(storage.IsOldCopy)
	if err != nil {
		return nil, err
	}
	slices.Reverse(older)
	for i, name := range append([]string{storage.ProjectionsFile}, slices.DeleteFunc(older, storage.IsCompanion)...) {
		var entries []*events.Entry
		_, err := projections.Salvage(ctx, filepath.Join(r.Dir, name), func(e *events.Entry) {
			if e.Campaign == c.id {
				entries = append(entries, e)
			}
		})
		if err != nil {
			return nil, err
		}
		if i > 0 {
			found.addOlder(entries, fromCopy)
			continue
		}
		for _, e := range entries {
			found.add(e, fromCopy)
		}
	}
	for i := 0; i < len(r.backups) && ctx.Err() == nil && !found.whole(); i++ {
		entries, err := r.backups[i].entries(c.id)
		if err != nil {
			r.noteUnread(r.backups[i].path)
		}
		found.addOlder(entries, source(r.backups[i].path))
	}
	return found, ctx.Err()
}

// countSources says where a mended campaign's entries came from.
func countSources(report *client.RepairedCampaign, chain []piece) {
	for _, p := range chain {
		switch p.source {
		case fromLog:
		case fromCopy:
			report.FromCopy++
		default:
			if report.FromBackups++; !slices.Contains(report.Backups, string(p.source)) {
				report.Backups = append(report.Backups, string(p.source))
			}
		}
	}
}
