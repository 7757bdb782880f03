package journal

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	// attemptWait bounds one request to a cluster, which drops those that its lost leader had.
	attemptWait = 3 * time.Second
	retryWait   = 100 * time.Millisecond
)

// attempt bounds one request.
func (j *Journal) attempt(ctx context.Context) (context.Context, context.CancelFunc) {
	if j.Shared() {
		return context.WithTimeout(ctx, attemptWait)
	}
	return context.WithTimeout(ctx, Patience)
}

// retryUntilLeader repeats a request, which must be safe to repeat, until a cluster has a leader to answer it.
func retryUntilLeader[T any](ctx context.Context, j *Journal, ask func(context.Context) (T, error)) (T, error) {
	for start := time.Now(); ; time.Sleep(retryWait) {
		bounded, cancel := j.attempt(ctx)
		answer, err := ask(bounded)
		cancel()
		if !j.Shared() || !transient(err) || ctx.Err() != nil || time.Since(start) > Patience {
			return answer, err
		}
	}
}

var errStaleLeader = errors.New("the node that answered has fallen behind")

// justMade takes a stream that has just been made, and is not found, to mean that a node has not heard of it yet.
func justMade[T any](answer T, err error) (T, error) {
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		err = errors.Join(errStaleLeader, err)
	}
	return answer, err
}

// transient reports a failure that an election or a reconnection may cure.
func transient(err error) bool {
	if answer, ok := errors.AsType[*jetstream.APIError](err); ok && !errors.Is(err, errStaleLeader) {
		return answer.ErrorCode == errSequenceInFlight || answer.ErrorCode == errNoPeers || answer.ErrorCode == errNoLeader
	}
	for _, cause := range []error{
		context.DeadlineExceeded, nats.ErrTimeout, nats.ErrNoResponders, nats.ErrReconnectBufExceeded,
		nats.ErrDisconnected, jetstream.ErrNoStreamResponse, jetstream.ErrJetStreamNotEnabled, errStaleLeader,
	} {
		if errors.Is(err, cause) {
			return true
		}
	}
	return false
}

// askLeader returns one message, or nil if there is none. The client library would
// ask any replica, and one that lags would bring a revoked token back.
func (j *Journal) askLeader(ctx context.Context, stream string, query server.JSApiMsgGetRequest) (*server.StoredMsg, error) {
	found, err := j.askAboutStream(ctx, stream, query)
	if err != nil {
		return nil, failure(ctx, err)
	}
	return found, nil
}

// askAboutStream leaves NATS's own error as it is.
func (j *Journal) askAboutStream(ctx context.Context, stream string, query server.JSApiMsgGetRequest) (*server.StoredMsg, error) {
	request, err := json.Marshal(query)
	if err != nil {
		return nil, err
	}
	return retryUntilLeader(ctx, j, func(ctx context.Context) (*server.StoredMsg, error) {
		reply, err := j.conn.RequestWithContext(ctx, fmt.Sprintf(server.JSApiMsgGetT, stream), request)
		if err != nil {
			return nil, err
		}
		var answer struct {
			Message *server.StoredMsg   `json:"message"`
			Error   *jetstream.APIError `json:"error"`
		}
		if err := json.Unmarshal(reply.Data, &answer); err != nil {
			return nil, err
		}
		if answer.Error != nil && answer.Error.ErrorCode != jetstream.JSErrCodeMessageNotFound {
			return nil, answer.Error
		}
		return answer.Message, nil
	})
}

// Last returns the position of the stream's last message, or 0 if it has had none.
func (j *Journal) Last(ctx context.Context) (Position, error) {
	last, err := retryUntilLeader(ctx, j, func(ctx context.Context) (Position, error) {
		seen := j.seen.Load()
		stream, err := j.js.Stream(ctx, streamName)
		if err != nil {
			return 0, err
		}
		info := stream.CachedInfo()
		if j.Shared() && (leaderless(info) || info.State.LastSeq < seen) {
			return 0, errStaleLeader
		}
		return Position(info.State.LastSeq), nil
	})
	if err == nil { // every read starts here, and must not show a message that its writer has yet to make safe
		err = j.syncBlocks(streamName)
	}
	if err != nil {
		return 0, failure(ctx, err)
	}
	j.noteReached(last)
	return last, nil
}

// leaderless reports an answer from a follower, which NATS allows during an election.
func leaderless(info *jetstream.StreamInfo) bool {
	return info.Config.Replicas > 1 && (info.Cluster == nil || info.Cluster.Leader == "")
}

// noteReached notes that the stream has reached a position.
func (j *Journal) noteReached(reached Position) {
	for seen := j.seen.Load(); seen < uint64(reached) && !j.seen.CompareAndSwap(seen, uint64(reached)); {
		seen = j.seen.Load()
	}
}
