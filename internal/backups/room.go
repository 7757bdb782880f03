package backups

import (
	"context"
	"io"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

const (
	// Margin is the free space that a backup or an upload leaves on its disk: several times what entries need.
	Margin = 128 << 20
	// measureEvery is how much is written between two looks at the disk.
	measureEvery = 1 << 20
)

var noRoom = text.Say("the disk of {1} is nearly full, and its last {2} MiB are left for play; free some space there",
	"диск с папкой {1} почти заполнен, а последние {2} МиБ оставлены для игры; освободите на нём место")

func (k *Keeper) checkRoom(dir string, size int64) error {
	space, err := k.space(dir)
	if err == nil && space.Free < uint64(Margin+size) {
		return fault.Unavailable(noRoom, dir, Margin>>20)
	}
	return err
}

// sparing writes to a file in a directory until the context ends or the disk is down to the margin.
type sparing struct {
	ctx    context.Context
	keeper *Keeper
	dir    string
	to     io.Writer
	// allowed is how much may be written before the next look.
	allowed int64
}

func (s *sparing) Write(data []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	if s.allowed -= int64(len(data)); s.allowed < 0 {
		if err := s.keeper.checkRoom(s.dir, int64(len(data))+measureEvery); err != nil {
			return 0, err
		}
		s.allowed = measureEvery
	}
	return s.to.Write(data)
}
