package archive

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/google/uuid"

	"letopis/internal/base/disk"
	"letopis/internal/base/fault"
	"letopis/internal/base/scratch"
	"letopis/internal/journal"
	"letopis/internal/storage"
)

// eraseFromBackups takes a campaign out of every backup in the data directory. The server's backups
// elsewhere are the operator's way back from a mistake, and are only named.
func (d Closed) eraseFromBackups(campaign uuid.UUID) (rewritten, left []string, err error) {
	folders, err := d.foldersInside()
	if err != nil {
		return nil, nil, err
	}
	own, err := d.folders()
	if err != nil {
		return nil, nil, err
	}
	inside := len(folders)
	for _, folder := range own {
		if !folder.IsIn(d.Dir) {
			folders = append(folders, folder)
		}
	}
	for i, folder := range folders {
		files, err := folder.Files()
		if err != nil {
			left = append(left, string(folder))
		}
		for _, file := range files {
			backup, err := openBackup(file.Path)
			switch {
			case err != nil:
				left = append(left, file.Path)
			case !backup.mentions(campaign):
				_ = backup.Close() // it was only read
			case i >= inside:
				_, left = backup.Close(), append(left, file.Path)
			default:
				if err := backup.rewriteWithout(campaign, file); err != nil {
					return nil, nil, fault.Unavailable(CannotWrite, file.Path, err)
				}
				rewritten = append(rewritten, file.Path)
			}
		}
	}
	return rewritten, left, nil
}

// foldersInside lists those where a backup may have been put, now or under an earlier setting.
// On the way it removes what killed backups have left there.
func (d Closed) foldersInside() (all []Folder, err error) {
	err = fs.WalkDir(os.DirFS(d.Dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if entry == nil || !entry.IsDir() {
			return err
		}
		if err != nil || isAside(path) || slices.Contains(storage.Files(), path) || scratch.Is(entry.Name()) {
			return fs.SkipDir
		}
		folder := filepath.Join(d.Dir, path)
		scratch.Sweep(folder)
		all = append(all, Folder(folder))
		return nil
	})
	return all, err
}

func (b *backupFile) mentions(campaign uuid.UUID) bool {
	return slices.Contains(b.contents.Campaigns, campaign) || slices.ContainsFunc(b.contents.Damaged, func(r Rescue) bool { return r.ID == campaign })
}

// rewriteWithout closes the backup. It keeps the file's time, by which backups are listed,
// and removes a file that would have no campaign left, and yet pass for a good backup.
func (b *backupFile) rewriteWithout(campaign uuid.UUID, file File) (err error) {
	if len(b.contents.without(campaign).Campaigns) == 0 {
		_ = b.Close() // it was only read
		return disk.Remove(file.Path)
	}
	dir, err := scratch.New(filepath.Dir(file.Path))
	if err != nil {
		return errors.Join(err, b.Close())
	}
	defer func() { err = errors.Join(err, dir.Remove()) }()
	pending := filepath.Join(dir.Path, "backup")
	err = writeSynced(pending, func(w io.Writer) error { return b.writeWithout(campaign, zip.NewWriter(w)) })
	if err = errors.Join(err, b.Close(), os.Chtimes(pending, file.Saved, file.Saved)); err != nil {
		return err
	}
	return disk.Rename(pending, file.Path)
}

func (b *backupFile) writeWithout(campaign uuid.UUID, out *zip.Writer) error {
	for _, part := range b.archive.File {
		var err error
		switch part.Name {
		case exportName(campaign):
		case manifestName:
			err = writeManifest(out, b.contents.without(campaign), part.Modified)
		default:
			err = out.Copy(part)
		}
		if err != nil {
			return err
		}
	}
	return out.Close()
}

func (m manifest) without(campaign uuid.UUID) manifest {
	m.Campaigns = dropping(m.Campaigns, campaign, func(id uuid.UUID) uuid.UUID { return id })
	m.Credentials = dropping(m.Credentials, campaign, func(c journal.Credential) uuid.UUID { return c.Campaign })
	m.Damaged = dropping(m.Damaged, campaign, func(r Rescue) uuid.UUID { return r.ID })
	m.Cards = dropping(m.Cards, campaign, func(c journal.Card) uuid.UUID { return c.Campaign })
	m.Bots = dropping(m.Bots, campaign, func(b journal.Bot) uuid.UUID { return b.Campaign })
	m.Consents = dropping(m.Consents, campaign, func(c journal.Consent) uuid.UUID { return c.Campaign })
	m.Chats = m.Chats.Without(campaign)
	return m
}

func dropping[T any](all []T, campaign uuid.UUID, campaignOf func(T) uuid.UUID) []T {
	return slices.DeleteFunc(slices.Clone(all), func(one T) bool { return campaignOf(one) == campaign })
}
