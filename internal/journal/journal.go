// Package journal stores every campaign's entries in one JetStream stream, on a
// NATS server embedded in the process.
//
// JetStream drops what it cannot read and reports nothing. So a reader checks
// numbering and the chain, and compares what it read with [Journal.Heads].
package journal

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"letopis/internal/fault"
	"letopis/internal/text"
)

// Position is a message's sequence number in the stream that all campaigns share.
type Position uint64

// patience bounds the wait for any one answer from the store.
const patience = 30 * time.Second

// ErrLocked reports that the directory is open elsewhere.
var ErrLocked = fault.Unavailable(text.Say(
	"another Letopis process is using the data directory",
	"каталог данных занят другим процессом Letopis"))

var (
	cannotOpen  = text.Say("cannot open the journal in {1}: {2}", "не удаётся открыть журнал в {1}: {2}")
	storeFailed = text.Say("the journal does not answer: {1}", "журнал не отвечает: {1}")
)

// Journal is the open store. It is safe for concurrent use.
type Journal struct {
	lock   *flock.Flock
	server *server.Server
	conn   *nats.Conn
	js     jetstream.JetStream
	secret []byte
	heads  *heads

	credentials jetstream.KeyValue

	closing  sync.Once
	closeErr error
}

// Open locks the directory, creating it if need be, and starts the store in it.
func Open(ctx context.Context, dir string) (*Journal, error) { return open(ctx, dir, 0) }

// open takes the store's capacity in bytes. With 0, NATS goes by the free disk space.
func open(ctx context.Context, dir string, capacity int64) (*Journal, error) {
	j := &Journal{lock: flock.New(filepath.Join(dir, "journal.lock"))}
	err := j.start(ctx, dir, capacity)
	if err == nil {
		return j, nil
	}
	_ = j.Close() // the failure to start is the one to report
	if _, coded := errors.AsType[*fault.Error](err); coded {
		return nil, err
	}
	return nil, fault.Unavailable(cannotOpen, dir, err.Error())
}

func (j *Journal) start(ctx context.Context, dir string, capacity int64) (err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	// JetStream has no lock: two servers on one directory would overwrite each other's entries.
	if locked, err := j.lock.TryLock(); err != nil {
		return err
	} else if !locked {
		return ErrLocked
	}
	if j.heads, err = openHeads(filepath.Join(dir, "heads.json")); err != nil {
		return err
	}
	if j.server, err = startServer(dir, capacity); err != nil {
		return err
	}
	if j.conn, err = nats.Connect("", nats.InProcessServer(j.server), nats.MaxReconnects(-1), nats.Timeout(patience)); err != nil {
		return err
	}
	if j.js, err = jetstream.New(j.conn, jetstream.WithDefaultTimeout(patience)); err != nil {
		return err
	}
	if err := j.openStream(ctx, dir); err != nil {
		return err
	}
	if j.credentials, err = j.openBucket(ctx, credentialsBucket); err != nil {
		return err
	}
	j.secret, err = j.openSecret(ctx)
	return err
}

// Close stops the store, saves the heads and frees the directory. It may be called again.
func (j *Journal) Close() error {
	j.closing.Do(func() {
		if j.conn != nil {
			j.conn.Close()
		}
		if j.server != nil {
			j.server.Shutdown()
			j.server.WaitForShutdown()
		}
		if j.heads != nil {
			j.closeErr = j.heads.close()
		}
		j.closeErr = errors.Join(j.closeErr, j.lock.Unlock())
	})
	return j.closeErr
}

// failure codes an error of the store, unless it is the caller who gave up.
func failure(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return fault.Unavailable(storeFailed, err.Error())
}
