// Package journal stores every campaign's entries in one JetStream stream, on a
// NATS server embedded in the process or on a [Cluster].
//
// JetStream drops what it cannot read and reports nothing. So a reader checks
// numbering and the chain, and compares what it read with [Journal.Heads].
package journal

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// Position is a message's sequence number in the stream that all campaigns share.
type Position uint64

// Patience bounds the wait for any one answer from the store.
const Patience = 30 * time.Second

var (
	cannotOpen  = text.Say("cannot open the journal in {1}: {2}", "не удаётся открыть журнал в {1}: {2}")
	storeFailed = text.Say("the journal does not answer: {1}", "журнал не отвечает: {1}")
)

// Journal is the open store. It is safe for concurrent use.
type Journal struct {
	dir     string
	cluster membership
	unlock  func() error
	server  *server.Server
	conn    *nats.Conn
	js      jetstream.JetStream
	secret  []byte
	heads   *heads
	synced  syncedNames
	news    chan struct{}

	// unsynced and mustRecover are for copies: see [OpenUnsynced] and [Salvage].
	unsynced, mustRecover bool

	credentials, secrets, names bucket
	ownSecrets                  OwnSecrets
	// known are the credentials that have been looked up, by hash.
	known    sync.Map
	revoking sync.RWMutex

	// seen is the furthest position that the stream is known to have reached.
	seen atomic.Uint64
	// writable ends, with the reason, when the embedded store has failed to write.
	writable    context.Context
	stopWriting context.CancelCauseFunc

	closing  sync.Once
	closeErr error
}

// Open locks the directory, creating it if need be. It starts the store in it, or
// connects to the cluster that the directory belongs to.
func Open(ctx context.Context, dir string) (*Journal, error) { return Join(ctx, dir, Cluster{}) }

// Join is [Open] on a cluster, which the directory then remembers. The zero Cluster changes nothing.
func Join(ctx context.Context, dir string, cluster Cluster) (*Journal, error) {
	return join(ctx, &Journal{dir: dir}, cluster)
}

// OpenUnsynced is [Open] without waiting for the disk. The caller syncs the directory before anything relies on it.
func OpenUnsynced(ctx context.Context, dir string) (*Journal, error) {
	return join(ctx, &Journal{dir: dir, unsynced: true}, Cluster{})
}

func join(ctx context.Context, j *Journal, cluster Cluster) (*Journal, error) {
	j.writable, j.stopWriting = context.WithCancelCause(context.Background())
	ctx, abort := context.WithCancelCause(ctx)
	defer abort(nil)
	err := j.start(ctx, cluster, abort)
	if err == nil {
		return j, nil
	}
	_ = j.Close()                          // the failure to start is the one to report
	if !fault.Is(err, fault.CodeRefused) { // a refusal says more than the denial that led to it
		err = cmp.Or(context.Cause(ctx), err)
	}
	if _, coded := errors.AsType[*fault.Error](err); coded {
		return nil, err
	}
	return nil, fault.Unavailable(cannotOpen, j.dir, err.Error())
}

func (j *Journal) start(ctx context.Context, cluster Cluster, abort context.CancelCauseFunc) (err error) {
	if j.unlock, err = Lock(j.dir); err != nil {
		return err
	}
	if j.heads, err = openHeads(filepath.Join(j.dir, HeadsFile)); err != nil {
		return err
	}
	if err := j.recall(cluster); err != nil {
		return err
	}
	if err := errors.Join(j.dropHalfMade(), j.syncFound()); err != nil {
		return err
	}
	if j.Shared() {
		j.conn, err = j.cluster.connect(abort)
	} else if j.server, err = startServer(j.dir, !j.unsynced, j.stopWriting); err == nil {
		j.conn, err = nats.Connect("", nats.InProcessServer(j.server), nats.MaxReconnects(-1), nats.Timeout(Patience))
	}
	if err != nil {
		return err
	}
	if j.js, err = jetstream.New(j.conn, jetstream.WithDefaultTimeout(Patience)); err != nil {
		return err
	}
	return j.openStores(ctx)
}

func (j *Journal) openStores(ctx context.Context) (err error) {
	if err := j.openStream(ctx); err != nil {
		return err
	}
	if err := j.syncStream(streamName); err != nil {
		return err
	}
	if j.credentials, err = j.openBucket(ctx, credentialsBucket, 0); err != nil {
		return err
	}
	if j.secret, err = j.openSecret(ctx); err != nil {
		return err
	}
	if !j.Shared() {
		return j.readOwnSecrets(ctx)
	}
	if j.names, err = j.openBucket(ctx, namesBucket, claimLifetime); err != nil {
		return err
	}
	if err := j.listen(); err != nil {
		return err
	}
	return j.remember()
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
		if j.unlock != nil {
			j.closeErr = errors.Join(j.closeErr, j.unlock())
		}
	})
	return j.closeErr
}

// failure codes an error of the store, unless it is the caller who gave up.
func failure(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if coded, ok := errors.AsType[*fault.Error](err); ok {
		return coded
	}
	return fault.Unavailable(storeFailed, err.Error())
}
