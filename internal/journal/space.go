package journal

import (
	"context"

	"letopis/internal/base/disk"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// Reserve is the free space below which entries are refused. Once a write has really
// failed, NATS stores nothing until it is restarted, and SQLite needs room as well.
const Reserve = 32 << 20

var lowSpace = text.Say(
	"the disk is full, so nothing is being recorded: {1} MiB are free and Letopis needs {2}; free some space and try again",
	"диск заполнен, поэтому ничего не записывается: свободно {1} МиБ, а Letopis нужно {2}; освободите место и повторите")

func (j *Journal) checkWritable() error {
	if err := context.Cause(j.writable); err != nil {
		return err
	}
	switch space, err := disk.SpaceOf(j.dir); {
	case err != nil:
		return fault.Unavailable(unwritable, err.Error())
	case space.Free < Reserve:
		return fault.Unavailable(lowSpace, int64(space.Free>>20), Reserve>>20)
	default:
		return nil
	}
}

// DiskFull reports that the data directory's disk has too little room for entries.
func (j *Journal) DiskFull() bool {
	space, err := disk.SpaceOf(j.dir)
	return err == nil && space.Free < Reserve
}
