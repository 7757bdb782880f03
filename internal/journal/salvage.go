package journal

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/google/uuid"
	"github.com/nats-io/nats-server/v2/server"

	"letopis/events"
)

// Salvage opens a copy of a locked directory's store, since NATS cuts off whatever it cannot read. A store that
// does not open loses its settings and then whole streams, until it does. Damaged reports that it came to that.
func Salvage(ctx context.Context, dir, copyDir string) (j *Journal, damaged bool, err error) {
	store := filepath.Join(dir, StoreDir)
	if _, err := os.Stat(store); !errors.Is(err, fs.ErrNotExist) {
		if err := os.CopyFS(filepath.Join(copyDir, StoreDir), os.DirFS(store)); err != nil {
			return nil, false, err
		}
	}
	j, err = join(ctx, &Journal{dir: copyDir, unsynced: true, mustRecover: true}, Cluster{})
	for _, spoilt := range []string{
		// A stream that is made anew takes over the blocks that it finds.
		filepath.Join(streamName, server.JetStreamMetaFile), filepath.Join("KV_"+credentialsBucket, server.JetStreamMetaFile),
		"KV_" + secretsBucket, streamName, "",
	} {
		if err == nil || ctx.Err() != nil {
			break
		}
		if err := os.RemoveAll(filepath.Join(filepath.Dir(streamDir(copyDir)), spoilt)); err != nil {
			return nil, true, err
		}
		damaged = true
		j, err = OpenUnsynced(ctx, copyDir)
	}
	return j, damaged, err
}

// SavedHeads reads a directory's heads without opening it. Its error is [fault.CodeCorrupt] if the file is damaged.
func SavedHeads(dir string) (map[uuid.UUID]events.Head, error) {
	h, err := readHeads(filepath.Join(dir, HeadsFile))
	if err != nil {
		return nil, err
	}
	return h.noted, nil
}
