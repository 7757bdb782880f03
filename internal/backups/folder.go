package backups

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"letopis/internal/archive"
	"letopis/internal/base/disk"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

var (
	unusableFolder   = text.Say("backups cannot be kept in {1}: {2}", "в {1} нельзя хранить резервные копии: {2}")
	unreadableFolder = text.Say("the folder of backups {1} cannot be read: {2}", "не удаётся прочитать папку резервных копий {1}: {2}")
	folderGone       = text.Say("the folder of backups {1} is not there; connect its disk, or make the folder again",
		"папки резервных копий {1} нет на месте; подключите её диск или создайте папку заново")
)

// chooseFolder makes a folder only when it is first named. Later its absence means
// that a disk is not connected, and making it would fill the disk underneath instead.
func chooseFolder(dir, named string) (archive.Folder, error) {
	remembered, err := archive.FolderOf(dir)
	if named == "" {
		return remembered, err
	}
	path, err := filepath.Abs(named)
	if err != nil || archive.Folder(path) == remembered {
		return remembered, err
	}
	if err := tryFolder(path); err != nil {
		return "", fault.Invalid(unusableFolder, path, errors.Unwrap(err))
	}
	return archive.Folder(path), archive.Folder(path).RememberFor(dir)
}

func tryFolder(path string) error {
	if err := disk.MakeDir(path); err != nil {
		return err
	}
	file, err := disk.Temporary(path)
	if err != nil {
		return err
	}
	return file.Close()
}

// Folder is where the backups go.
func (k *Keeper) Folder() string { return string(k.folder) }

// Dir is the data directory.
func (k *Keeper) Dir() string { return k.dir }

// Inside reports that the backups would be lost together with the data directory.
func (k *Keeper) Inside() bool { return k.folder.IsIn(k.dir) }

// checkFolder passes one in the data directory, which is made with its first backup.
func (k *Keeper) checkFolder() error {
	if _, err := os.Stat(k.Folder()); errors.Is(err, fs.ErrNotExist) && !k.Inside() {
		return fault.Unavailable(folderGone, k.Folder())
	}
	return nil
}

// DataSpace measures the data directory's disk.
func (k *Keeper) DataSpace() (disk.Space, error) { return k.space(k.dir) }

// FolderSpace measures the disk of the backups.
func (k *Keeper) FolderSpace() (disk.Space, error) {
	space, err := k.space(k.Folder())
	if errors.Is(err, fs.ErrNotExist) && k.Inside() {
		return k.DataSpace()
	}
	return space, err
}
