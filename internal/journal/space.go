package journal

import (
	"context"
	"syscall"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// reserve is the free space below which entries are refused. Once a write has really
// failed, NATS stores nothing until it is restarted, and SQLite needs room as well.
const reserve = 32 << 20

var lowSpace = text.Say(
	"the disk is full, so nothing is being recorded: {1} MiB are free and Letopis needs {2}; free some space and try again",
	"диск заполнен, поэтому ничего не записывается: свободно {1} МиБ, а Letopis нужно {2}; освободите место и повторите")

func (j *Journal) checkWritable() error {
	if err := context.Cause(j.writable); err != nil {
		return err
	}
	switch free, err := j.freeSpace(); {
	case err != nil:
		return fault.Unavailable(unwritable, err.Error())
	case free < reserve:
		return fault.Unavailable(lowSpace, int64(free>>20), reserve>>20)
	default:
		return nil
	}
}

// DiskFull reports that the data directory's disk has too little room for entries.
func (j *Journal) DiskFull() bool {
	free, err := j.freeSpace()
	return err == nil && free < reserve
}

func (j *Journal) freeSpace() (uint64, error) {
	var disk syscall.Statfs_t
	err := syscall.Statfs(j.dir, &disk)
	return disk.Bavail * uint64(disk.Bsize), err
}
