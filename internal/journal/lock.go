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

// Lock takes a data directory, creating it if need be, and finishes any swap of its files, as unlock does too.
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
	if err := finishSwap(dir); err != nil {
		return nil, errors.Join(err, lock.Unlock())
	}
	return func() error { return errors.Join(finishSwap(dir), lock.Unlock()) }, nil
}

var swapCalledOff = text.Say("the old files are left as they were, because one cannot be moved; close any program that has it open, and try again: {1}",
	"прежние файлы остались на месте, потому что один из них не удаётся переместить; закройте программу, в которой он открыт, и повторите: {1}")

func finishSwap(dir string) error {
	err := swap.Finish(dir)
	if why, ok := errors.AsType[*swap.CalledOff](err); ok {
		return fault.Unavailable(swapCalledOff, why.Error())
	}
	return err
}

// OnCluster reports that a directory's log is kept elsewhere.
func OnCluster(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, membershipFile))
	return err == nil
}
