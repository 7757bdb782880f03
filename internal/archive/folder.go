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

// Within returns where the folder is in a data directory, if it is in it.
func (f Folder) Within(dir string) (path string, inside bool) {
	dir, err := filepath.Abs(dir)
	if err == nil {
		path, err = filepath.Rel(dir, string(f))
	}
	return path, err == nil && filepath.IsLocal(path)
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
