package journal

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"

	"letopis/internal/base/disk"
)

// NATS syncs each message, but not the names of the directories and the blocks that it makes for them.
// A file without a name is lost with the power, so the journal syncs those before it confirms a write.

// syncedNames are what each directory held when it was last synced.
type syncedNames struct {
	mu    sync.Mutex
	byDir map[string][]string
}

// sync waits for the disk only if the directory has changed.
func (s *syncedNames) sync(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if before, known := s.byDir[dir]; known && slices.Equal(before, names) {
		return nil
	}
	if err := disk.SyncDir(dir); err != nil {
		return err
	}
	if s.byDir == nil {
		s.byDir = map[string][]string{}
	}
	s.byDir[dir] = names
	return nil
}

// syncsNames is false where the files are another machine's, or will be synced all at once.
func (j *Journal) syncsNames() bool { return !j.Shared() && !j.unsynced }

func (j *Journal) streamsDir() string { return filepath.Dir(streamDir(j.dir)) }

func (j *Journal) blocksDir(stream string) string {
	return filepath.Join(j.streamsDir(), stream, "msgs")
}

// syncBlocks follows a write to a stream, which may have begun a block.
func (j *Journal) syncBlocks(stream string) error {
	if !j.syncsNames() {
		return nil
	}
	return j.synced.sync(j.blocksDir(stream))
}

// syncStream follows the opening of a stream, which may have made it.
func (j *Journal) syncStream(stream string) error {
	if !j.syncsNames() {
		return nil
	}
	for dir := j.blocksDir(stream); dir != filepath.Clean(j.dir); dir = filepath.Dir(dir) {
		if err := j.synced.sync(dir); err != nil {
			return err
		}
	}
	return j.synced.sync(j.dir)
}

// syncFound comes before NATS starts. A killed process may have left a message that is not synced, which this
// one would confirm to a retry. And nobody has synced the name of a data directory that has just been made.
func (j *Journal) syncFound() error {
	if !j.syncsNames() {
		return nil
	}
	if err := disk.MakeDir(j.dir); err != nil {
		return err
	}
	blocks, _ := fs.Glob(os.DirFS(j.streamsDir()), "*/msgs/*.blk") // only a bad pattern fails
	streams := map[string]bool{}
	for _, block := range blocks {
		if err := disk.SyncFile(filepath.Join(j.streamsDir(), block)); err != nil {
			return err
		}
		streams[path.Dir(path.Dir(block))] = true
	}
	for _, stream := range slices.Sorted(maps.Keys(streams)) {
		if err := j.syncStream(stream); err != nil {
			return err
		}
	}
	return nil
}

// dropHalfMade comes before NATS starts. Of a stream's two files of settings, a crash can leave only the first.
// NATS would then make the stream again without the second, and pass over it at every later start.
func (j *Journal) dropHalfMade() error {
	streams, _ := os.ReadDir(j.streamsDir()) // NATS reports a directory that it cannot read
	for _, stream := range streams {
		dir := filepath.Join(j.streamsDir(), stream.Name())
		if _, err := os.Stat(filepath.Join(dir, server.JetStreamMetaFileSum)); !errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err := disk.RemoveAll(filepath.Join(dir, server.JetStreamMetaFile)); err != nil {
			return err
		}
	}
	return nil
}

// syncedValues is a bucket whose writes end with [Journal.syncBlocks].
type syncedValues struct {
	values  jetstream.KeyValue
	journal *Journal
}

func (v syncedValues) Bucket() string { return v.values.Bucket() }

func (v syncedValues) Put(ctx context.Context, key string, value []byte) (uint64, error) {
	revision, err := v.values.Put(ctx, key, value)
	return revision, v.after(err)
}

func (v syncedValues) Update(ctx context.Context, key string, value []byte, revision uint64) (uint64, error) {
	revision, err := v.values.Update(ctx, key, value, revision)
	return revision, v.after(err)
}

func (v syncedValues) Delete(ctx context.Context, key string, opts ...jetstream.KVDeleteOpt) error {
	return v.after(v.values.Delete(ctx, key, opts...))
}

func (v syncedValues) after(err error) error {
	if err != nil {
		return err
	}
	return v.journal.syncBlocks(streamOfBucket(v.Bucket()))
}
