package archive

import (
	"archive/zip"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/google/uuid"

	"letopis/internal/base/scratch"
	"letopis/internal/base/swap"
	"letopis/internal/journal"
)

// stageBackupsWithout takes a campaign out of the server's backups that lie in the data directory.
// Those elsewhere are the operator's way back from a mistake, and are only named.
func (d Closed) stageBackupsWithout(stage *swap.Stage, campaign uuid.UUID) (rewritten, left []string, err error) {
	folders, err := d.folders()
	if err != nil {
		return nil, nil, err
	}
	for _, folder := range folders {
		within, inside := folder.Within(d.Dir)
		files, err := folder.Files()
		if err != nil && inside {
			return nil, nil, err
		}
		if _, err := os.Stat(string(folder)); inside && err == nil {
			if err := sweep(folder); err != nil {
				return nil, nil, err
			}
		}
		for _, file := range files {
			backup, err := openBackup(file.Path)
			if err != nil {
				left = append(left, file.Path)
				continue
			}
			switch {
			case !backup.mentions(campaign):
			case inside:
				rewritten = append(rewritten, file.Path)
				err = backup.copyWithout(campaign, filepath.Join(stage.New, within, filepath.Base(file.Path)), file)
			default:
				left = append(left, file.Path)
			}
			if err = errors.Join(err, backup.Close()); err != nil {
				return nil, nil, err
			}
		}
	}
	return rewritten, left, nil
}

// sweep removes what a killed backup has left, as the start of another would.
func sweep(folder Folder) error {
	dir, err := scratch.New(string(folder))
	if err != nil {
		return err
	}
	return dir.Remove()
}

func (b *backupFile) mentions(campaign uuid.UUID) bool {
	return slices.Contains(b.contents.Campaigns, campaign) || slices.ContainsFunc(b.contents.Damaged, func(r Rescue) bool { return r.ID == campaign })
}

// copyWithout keeps the time of the original, by which backups are rotated.
func (b *backupFile) copyWithout(campaign uuid.UUID, path string, original File) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	if err := errors.Join(b.writeWithout(campaign, zip.NewWriter(file)), file.Close()); err != nil {
		return err
	}
	return os.Chtimes(path, original.Saved, original.Saved)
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
