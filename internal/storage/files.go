package storage

import (
	"errors"
	"io/fs"
	"strings"

	"letopis/internal/base/disk"
	"letopis/internal/journal"
)

// ProjectionsFile is the SQLite file of a data directory.
const ProjectionsFile = "projections.db"

const (
	rebuiltSuffix = ".new"
	oldSuffix     = ".old-"
	scratchName   = "importing"
	restoringName = "restoring"
)

// Files names those that make up a data directory's stores. The others are settings.
func Files() []string {
	names := []string{journal.StoreDir, journal.HeadsFile, scratchName, restoringName}
	for _, suffix := range sqliteSuffixes {
		names = append(names, ProjectionsFile+suffix, ProjectionsFile+rebuiltSuffix+suffix)
	}
	return names
}

// IsOldCopy reports a file of projections that was kept because the log was damaged.
func IsOldCopy(name string) bool { return strings.HasPrefix(name, ProjectionsFile+oldSuffix) }

// IsCompanion reports a file that SQLite keeps beside another.
func IsCompanion(name string) bool {
	return strings.HasSuffix(name, shmSuffix) || strings.HasSuffix(name, walSuffix)
}

const shmSuffix, walSuffix = "-shm", "-wal"

var sqliteSuffixes = []string{shmSuffix, walSuffix, ""}

func moveFiles(from, to string) error {
	return eachFile(func(suffix string) error { return disk.Rename(from+suffix, to+suffix) })
}

func removeFiles(path string) error {
	return eachFile(func(suffix string) error { return disk.Remove(path + suffix) })
}

// eachFile works on a SQLite file and on those that it may have beside it.
func eachFile(work func(suffix string) error) error {
	for _, suffix := range sqliteSuffixes {
		if err := work(suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
