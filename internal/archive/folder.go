package archive

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"letopis/internal/base/disk"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

const (
	defaultFolder = "backups"
	folderFile    = "backups.json"
	// PartialSuffix ends the name of a backup that lacks entries.
	PartialSuffix = ".partial"
)

// Folder is a directory of backups.
type Folder string

type rememberedFolder struct {
	Folder Folder `json:"folder"`
}

var badFolderFile = text.Say("the file {1} is damaged; delete it, and name the folder of backups again with --backups",
	"файл {1} повреждён; удалите его и снова укажите папку резервных копий в --backups")

// FolderOf returns the one that a data directory's server was last given, or else its own.
func FolderOf(dir string) (Folder, error) {
	path := filepath.Join(dir, folderFile)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Folder(filepath.Join(dir, defaultFolder)), nil
	} else if err != nil {
		return "", err
	}
	var kept rememberedFolder
	if json.Unmarshal(data, &kept) != nil || kept.Folder == "" {
		return "", fault.Corrupt(badFolderFile, path)
	}
	return kept.Folder, nil
}

// RememberFor makes it a data directory's folder, so that a repair finds the backups without being told.
func (f Folder) RememberFor(dir string) error {
	path, err := filepath.Abs(string(f))
	if err != nil {
		return err
	}
	data, err := json.Marshal(rememberedFolder{Folder(path)})
	if err != nil {
		return err
	}
	return disk.WriteFile(filepath.Join(dir, folderFile), data)
}

// IsIn reports that the folder is within a data directory, by whatever links either is reached.
func (f Folder) IsIn(dir string) bool {
	path, err := filepath.Rel(realPath(dir), realPath(string(f)))
	return err == nil && filepath.IsLocal(path)
}

// realPath resolves as much of a path as there is.
func realPath(path string) string {
	path, _ = filepath.Abs(path) // without a working directory, nothing is within anything
	if resolved, err := filepath.EvalSymlinks(path); err == nil || filepath.Dir(path) == path {
		return resolved
	}
	return filepath.Join(realPath(filepath.Dir(path)), filepath.Base(path))
}

// File is one that may be a backup, by its name.
type File struct {
	Path  string
	Size  int64
	Saved time.Time
}

// Files lists them, newest first. A folder that is not there has none.
func (f Folder) Files() (all []File, err error) {
	entries, err := os.ReadDir(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		info, gone := entry.Info()
		if gone == nil && info.Mode().IsRegular() && strings.EqualFold(filepath.Ext(strings.TrimSuffix(entry.Name(), PartialSuffix)), ".zip") {
			all = append(all, File{filepath.Join(string(f), entry.Name()), info.Size(), info.ModTime()})
		}
	}
	slices.SortFunc(all, func(a, b File) int { return cmp.Or(b.Saved.Compare(a.Saved), cmp.Compare(b.Path, a.Path)) })
	return all, err
}
