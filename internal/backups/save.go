package backups

import (
	"bufio"
	"context"
	"io"
	"log/slog"
	"strings"

	"letopis/internal/access"
	"letopis/internal/archive"
	"letopis/internal/base/disk"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
)

// ErrNothingToSave keeps a server that has lost its campaigns from backing up their absence.
var ErrNothingToSave = fault.Refused(text.Say("there is no campaign to back up yet", "сохранять пока нечего: кампаний нет"))

var (
	notReadBack = text.Say("the new backup failed its check, and was not kept: {1}", "новая копия не прошла проверку и не сохранена: {1}")
	fallsShort  = text.Say("it lacks the latest entries of {1} {1|campaign|campaigns}", "в ней нет последних записей {1} {1|кампании|кампаний|кампаний}")
)

// Save makes a backup now. One that lacks entries has a File, and comes with its shortfall as the error.
func (k *Keeper) Save(ctx context.Context, engine *campaign.Engine) (archive.Saved, error) {
	return k.save(ctx, engine, false)
}

// SaveForUndo is [Keeper.Save] of a backup that is never rotated away.
func (k *Keeper) SaveForUndo(ctx context.Context, engine *campaign.Engine) (archive.Saved, error) {
	return k.save(ctx, engine, true)
}

func (k *Keeper) save(ctx context.Context, engine *campaign.Engine, kept bool) (saved archive.Saved, err error) {
	if err := k.saving.Acquire(ctx, 1); err != nil {
		return saved, err
	}
	defer k.saving.Release(1)
	heads, err := engine.HeadsToSave(ctx)
	if err == nil && len(heads) == 0 {
		return saved, ErrNothingToSave
	}
	k.begin()
	defer func() { k.end(ctx, saved, err) }()
	if err != nil {
		return saved, err
	}
	if saved, err = k.write(ctx, engine, heads, kept); saved.File == "" {
		return saved, err
	}
	k.rotate()
	return saved, saved.Shortfall()
}

func (k *Keeper) write(ctx context.Context, engine *campaign.Engine, heads archive.Heads, kept bool) (archive.Saved, error) {
	files, err := k.Survey()
	if err != nil {
		return archive.Saved{}, err
	}
	if k.Inside() {
		if err := disk.MakeDir(k.Folder()); err != nil {
			return archive.Saved{}, fault.Unavailable(unusableFolder, k.Folder(), err)
		}
	}
	return archive.Save(k.path(k.newName(files, kept)), func(file io.Writer) error {
		out := bufio.NewWriterSize(&sparing{ctx: ctx, keeper: k, dir: k.Folder(), to: file}, 64<<10)
		if err := engine.Backup(ctx, access.Owner(text.English), out); err != nil {
			return err
		}
		return out.Flush()
	}, func(pending archive.Saved) error {
		return k.check(ctx, pending, heads, files)
	})
}

// check reads a new backup back. If it lacks an entry of the one before, as after a restore, that one is
// taken out of the rotation first. So whatever is rotated away is all in a backup that stays.
func (k *Keeper) check(ctx context.Context, pending archive.Saved, heads archive.Heads, files []File) error {
	before, headsBefore := k.lastRotated(ctx, files)
	var missing []archive.Heads
	err := archive.WithZip(pending.File, func(backup archive.Zip) (err error) {
		missing, err = backup.Verify(ctx, heads, headsBefore)
		return err
	})
	switch {
	case err != nil:
		return fault.Corrupt(notReadBack, fault.From(err).Message)
	case len(missing[0]) > 0:
		return fault.Corrupt(notReadBack, fallsShort.With(len(missing[0])))
	case len(missing[1]) == 0 || pending.Shortfall() != nil:
		return ctx.Err()
	}
	kept := k.path(strings.TrimSuffix(before.Name, extension) + keptMark + extension)
	slog.Warn("an earlier backup has entries that the new one lacks, so it stays until it is deleted by hand", "file", kept)
	return disk.Rename(k.path(before.Name), kept)
}

// lastRotated finds the newest good backup that can still be read, unless that one is kept already.
func (k *Keeper) lastRotated(ctx context.Context, files []File) (_ File, heads archive.Heads) {
	for _, f := range files {
		if !f.good(k.now()) {
			continue
		}
		if f.Kept {
			break
		}
		err := archive.WithZip(k.path(f.Name), func(backup archive.Zip) (err error) {
			heads, err = backup.Heads(ctx)
			return err
		})
		if err == nil {
			return f, heads
		} else if ctx.Err() != nil {
			break
		}
		slog.Warn("an earlier backup is damaged", "file", k.path(f.Name), "error", err)
	}
	return File{}, nil
}

// rotate leaves what it cannot remove for the next time.
func (k *Keeper) rotate() {
	files, err := k.Survey()
	for _, f := range expired(files, k.now()) {
		if failed := disk.Remove(k.path(f.Name)); failed != nil {
			err = failed
		}
	}
	if err != nil {
		slog.Warn("old backups were not removed", "error", err)
	}
}
