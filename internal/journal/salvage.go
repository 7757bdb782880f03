package journal

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/google/uuid"
	"github.com/nats-io/nats-server/v2/server"

	"letopis/events"
	"letopis/internal/base/disk"
)

// Salvage opens a copy of a locked directory's store, since NATS cuts off whatever it cannot read. A store that
// does not open loses its settings and then whole streams, until it does. Damaged reports that it came to that.
func Salvage(ctx context.Context, dir, copyDir string) (j *Journal, damaged bool, err error) {
	store := filepath.Join(dir, StoreDir)
	if _, err := os.Stat(store); !errors.Is(err, fs.ErrNotExist) {
		if err := os.CopyFS(filepath.Join(copyDir, StoreDir), readable{os.DirFS(store), &damaged}); err != nil {
			return nil, false, err
		}
	}
	j, err = join(ctx, &Journal{dir: copyDir, unsynced: true, mustRecover: true}, Cluster{})
	for _, spoilt := range []string{
		// A stream that is made anew takes over the blocks that it finds.
		filepath.Join(streamName, server.JetStreamMetaFile), filepath.Join(streamOfBucket(credentialsBucket), server.JetStreamMetaFile),
		streamOfBucket(secretsBucket), streamName, "",
	} {
		if err == nil || ctx.Err() != nil {
			break
		}
		if err := disk.RemoveAll(filepath.Join(filepath.Dir(streamDir(copyDir)), spoilt)); err != nil {
			return nil, true, err
		}
		damaged = true
		j, err = OpenUnsynced(ctx, copyDir)
	}
	return j, damaged, err
}

// readable ends each file at the first part that the disk cannot read.
type readable struct {
	fs.FS
	damaged *bool
}

func (r readable) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(r.FS, name) }

func (r readable) Open(name string) (fs.File, error) {
	file, err := r.FS.Open(name)
	return readableFile{file, r.damaged}, err
}

type readableFile struct {
	fs.File
	damaged *bool
}

func (f readableFile) Read(data []byte) (int, error) {
	n, err := f.File.Read(data)
	if err != nil && !errors.Is(err, io.EOF) {
		*f.damaged, err = true, io.EOF
	}
	return n, err
}

// AccessIsDamaged reports that NATS has lost some of the tokens. It can tell only until it has next saved its index.
func (j *Journal) AccessIsDamaged(ctx context.Context) (bool, error) {
	values, err := j.valuesOf(ctx, credentialsBucket, 0)
	if err != nil {
		return false, err
	}
	stream, err := j.js.Stream(ctx, j.credentials.stream())
	if err != nil {
		return false, failure(ctx, err)
	}
	state := stream.CachedInfo().State
	return state.Lost != nil || state.Msgs != uint64(len(values)), nil
}

// SavedHeads reads a directory's heads without opening it.
func SavedHeads(dir string) (map[uuid.UUID]events.Head, error) {
	h, err := readHeads(filepath.Join(dir, HeadsFile))
	if err != nil {
		return nil, err
	}
	return h.noted, nil
}
