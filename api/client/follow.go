package client

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"math/rand/v2"
	"net/url"
	"time"

	"letopis/internal/base/stream"
	"letopis/internal/base/wire"
	"letopis/rules"
)

const (
	// The pause before connecting again doubles, from the first to the longest.
	firstPause, longestPause = 250 * time.Millisecond, 15 * time.Second
	// longestSilence is over two of the server's heartbeats. A connection can die without either end being told.
	longestSilence = time.Minute
)

// Follow yields the entries after one, and then each new one as it is recorded: in order, and each once.
// Pass 0 for all of them, or the Head.Seq of [CampaignClient.Info] for only the new ones.
//
// If the connection drops it connects again, for as long as that takes, and goes on where it was.
// It yields an error and ends when the context does, when the first connection fails, or
// when the server refuses to go on, as it does for a viewer who has lost access.
func (c CampaignClient) Follow(ctx context.Context, after rules.Seq) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		f := follower{campaign: c, last: after, yield: yield}
		if err := f.run(ctx); !errors.Is(err, errLoopLeft) {
			yield(Entry{}, err)
		}
	}
}

var errLoopLeft = errors.New("the caller has left the loop")

type follower struct {
	campaign CampaignClient
	last     rules.Seq
	yield    func(Entry, error) bool
	// pause is zero until the first connection is made.
	pause time.Duration
}

func (f *follower) run(ctx context.Context) error {
	for {
		if err := f.connect(ctx); err != nil {
			return err
		}
		// The spread keeps a restarted server's followers from all coming back at once.
		if err := f.campaign.client.pause(ctx, f.pause/2+rand.N(f.pause)); err != nil {
			return err
		}
		f.pause = min(2*f.pause, longestPause)
	}
}

// connect follows over one connection. It returns nil if another is worth trying.
func (f *follower) connect(ctx context.Context) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	silence := time.AfterFunc(longestSilence, hangUp)
	defer silence.Stop()

	body, err := f.campaign.client.open(ctx, f.campaign.get(url.Values{"after": {number(f.last)}}, "events"))
	if failed, ok := errors.AsType[*Error](err); ok && failed.Code == CodeUnavailable && f.pause != 0 {
		return nil
	} else if err != nil {
		return err
	}
	defer body.Close()
	defer context.AfterFunc(ctx, func() { body.Close() })() // a handler in this process does not see the context
	f.pause = firstPause

	events := bufio.NewReader(watchedReader{body, silence})
	for {
		event, err := stream.ReadEvent(events)
		if err != nil || ctx.Err() != nil {
			return nil //nolint:nilerr // a dropped connection is made again
		}
		if err := f.receive(event); err != nil {
			return err
		}
	}
}

// receive passes over heartbeats, and the events that a later server may add.
func (f *follower) receive(event stream.Event) error {
	switch event.Name {
	case wire.FailureEvent:
		var failure Failure
		if err := json.Unmarshal([]byte(event.Data), &failure); err != nil {
			return f.campaign.client.lost(err)
		}
		return failure.err()
	case wire.EntryEvent:
		var entry Entry
		if err := json.Unmarshal([]byte(event.Data), &entry); err != nil {
			return f.campaign.client.lost(err)
		}
		if f.last = entry.Seq; !f.yield(entry, nil) {
			return errLoopLeft
		}
	}
	return nil
}

// watchedReader runs a timer only while it waits, so a slow caller does not pass for a silent server.
type watchedReader struct {
	from    io.Reader
	silence *time.Timer
}

func (w watchedReader) Read(data []byte) (int, error) {
	w.silence.Reset(longestSilence)
	defer w.silence.Stop()
	return w.from.Read(data)
}
