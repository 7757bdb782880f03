package projections

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"
)

const (
	// maxWAL is twice the size at which SQLite starts the write-ahead log again from its beginning.
	maxWAL = 8 << 20
	// shrinkWait is short because writers wait too.
	shrinkWait = 50 * time.Millisecond
)

// ShrinkWAL gives back the space that a large transaction or a long read made the write-ahead
// log take, which SQLite would keep. If a reader is in the way, it leaves that for the next call.
func (s *Store) ShrinkWAL(ctx context.Context) (err error) {
	if wal, err := os.Stat(s.db.path + "-wal"); err != nil || wal.Size() <= maxWAL {
		return err
	}
	ctx, done := s.db.use(ctx)
	defer done(&err)
	conn, err := s.db.writer.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	pragma := func(setting string) error {
		_, err := conn.ExecContext(context.WithoutCancel(ctx), "PRAGMA "+setting)
		return err
	}
	waitFor := func(d time.Duration) error { return pragma(fmt.Sprint("busy_timeout = ", d.Milliseconds())) }
	return errors.Join(waitFor(shrinkWait), pragma("wal_checkpoint(TRUNCATE)"), waitFor(busyWait))
}
