package backups

import (
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"letopis/internal/archive"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

const (
	// stampLayout is in UTC, so that names sort by time wherever the computer is taken.
	stampLayout = "20060102-150405"
	keptMark    = "-kept"
	extension   = ".zip"
)

var ownName = regexp.MustCompile(`^letopis-(\d{8}-\d{6})-([0-9a-f]{8})(` + keptMark + `)?\.zip(\.partial)?$`)

// File is a backup in the folder.
type File struct {
	Name string
	Size int64
	Made time.Time
	// Own means that this data directory's server made it. No other is ever renamed or removed.
	Own bool
	// Kept takes it out of the rotation, since later ones lack some of its entries.
	Kept    bool
	Partial bool
	// Broken means that it does not open. Such a file is listed only if it is Own.
	Broken bool
}

// good reports a backup that can stand for its day. One from the future, by a clock that has since been set back, cannot.
func (f File) good(now time.Time) bool { return f.Own && !f.Broken && !f.Partial && !f.ahead(now) }

// ahead allows for the small steps by which a clock is kept right.
func (f File) ahead(now time.Time) bool { return f.Made.After(now.Add(time.Hour)) }

func (k *Keeper) path(name string) string { return filepath.Join(string(k.folder), name) }

// newName sorts after all the others but those of a wrong clock, so the last one made is always the newest.
func (k *Keeper) newName(files []File, kept bool) string {
	now := k.now()
	made := now.Truncate(time.Second)
	for _, f := range files {
		if f.Own && !f.ahead(now) && !f.Made.Before(made) {
			made = f.Made.Add(time.Second)
		}
	}
	name := "letopis-" + made.UTC().Format(stampLayout) + "-" + k.tag
	if kept {
		name += keptMark
	}
	return name + extension
}

// Files lists the folder's backups, newest first, whoever made them.
func (k *Keeper) Files() (files []File, err error) {
	if err := k.checkFolder(); err != nil {
		return nil, err
	}
	found, err := k.folder.Files()
	if err != nil {
		return nil, fault.Unavailable(unreadableFolder, string(k.folder), err)
	}
	for _, candidate := range found {
		if f := k.describe(candidate); f.Own || !f.Broken {
			files = append(files, f)
		}
	}
	slices.SortStableFunc(files, func(a, b File) int { return b.Made.Compare(a.Made) })
	return files, nil
}

func (k *Keeper) describe(found archive.File) File {
	f := File{Name: filepath.Base(found.Path), Size: found.Size}
	f.Broken = nil != archive.WithZip(found.Path, func(backup archive.Zip) error {
		f.Made, f.Partial = backup.Made(), backup.Partial()
		return nil
	})
	if parts := ownName.FindStringSubmatch(f.Name); parts != nil && parts[2] == k.tag {
		if made, err := time.Parse(stampLayout, parts[1]); err == nil {
			f.Own, f.Made, f.Kept, f.Partial = true, made, parts[3] != "", parts[4] != ""
		}
	}
	return f
}

var noSuchBackup = text.Say("the folder of backups has no backup called “{1}”", "в папке резервных копий нет копии «{1}»")

// Read has one of [Keeper.Files] open for work. The name is only compared with theirs, so it cannot lead elsewhere.
func (k *Keeper) Read(name string, work func(*io.SectionReader) error) error {
	files, err := k.Files()
	if err != nil {
		return err
	}
	at := slices.IndexFunc(files, func(f File) bool { return f.Name == name })
	if at < 0 {
		return fault.Unknown(noSuchBackup, name)
	}
	return archive.WithFile(k.path(files[at].Name), work)
}
