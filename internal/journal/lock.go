package journal

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/nats-io/nats-server/v2/server"

	"letopis/internal/base/fault"
	"letopis/internal/base/swap"
	"letopis/internal/base/text"
)

// The journal's files in a data directory.
const (
	LockFile  = "journal.lock"
	HeadsFile = "heads.json"
	StoreDir  = server.JetStreamStoreDir
)

// ErrLocked reports that the directory is open elsewhere.
var ErrLocked = fault.Unavailable(text.Say(
	"another Letopis process is using the data directory",
	"каталог данных занят другим процессом Letopis"))

// Lock takes a data directory, creating it if need be, and finishes any swap of its files.
// JetStream has no lock: two servers on one directory would overwrite each other's entries.
func Lock(dir string) (unlock func() error, err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(dir, LockFile))
	if locked, err := lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, ErrLocked
	}
	if err := swap.Finish(dir); err != nil {
		return nil, errors.Join(err, lock.Unlock())
	}
	return lock.Unlock, nil
}

// OnCluster reports that a directory's log is kept elsewhere.
func OnCluster(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, membershipFile))
	return err == nil
}
