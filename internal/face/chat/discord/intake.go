package discord

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"

	"letopis/internal/access/chatstore"
	"letopis/internal/face/chat"
)

// maxBacklog events may wait for the core before the gateway is left unread.
const maxBacklog = 1024

// intake hands events to the core, each person's in order, without holding up the gateway or anybody else.
type intake struct {
	*Service
	// ctx is that of Listen, so that what has been read is handed over even if its connection ends.
	ctx   context.Context
	inbox chat.Inbox
	// stop ends Listen.
	stop context.CancelCauseFunc

	backlog chan *event
	work    sync.WaitGroup

	mu     sync.Mutex
	latest map[chatstore.AccountID]*event
}

type event struct {
	session *session
	seq     int64
	// lost is set before done is closed, if the core should have had the event and has not.
	lost bool
	done chan struct{}
}

func (s *Service) startIntake(ctx context.Context, inbox chat.Inbox, stop context.CancelCauseFunc) *intake {
	in := &intake{Service: s, ctx: ctx, inbox: inbox, stop: stop,
		backlog: make(chan *event, maxBacklog), latest: map[chatstore.AccountID]*event{}}
	in.work.Go(in.advance)
	return in
}

// advance moves a session past each event in turn. It stays before one that was lost, which Discord then replays.
func (in *intake) advance() {
	lost := false
	for e := range in.backlog {
		<-e.done
		if lost = lost || e.lost; !lost && e.seq > e.session.seq.Load() {
			e.session.seq.Store(e.seq)
		}
	}
}

func (in *intake) finish() {
	close(in.backlog)
	in.work.Wait()
}

// take passes over an event that it cannot read, since a replay would be no better.
func (in *intake) take(s *session, f frame) {
	e := &event{session: s, seq: f.Seq, done: make(chan struct{})}
	in.backlog <- e
	switch f.Event {
	case "MESSAGE_CREATE":
		var m message
		if json.Unmarshal(f.Data, &m) == nil && m.typedInPrivate() {
			in.receive(e, m.incoming())
			return
		}
	case "INTERACTION_CREATE":
		var i interaction
		if json.Unmarshal(f.Data, &i) != nil {
			break
		}
		switch i.Type {
		case slashCommand, buttonPress:
			// This comes first, so that no answer can overtake the acknowledgement.
			if x, first := in.hold(i.ID); first {
				in.work.Go(func() { in.acknowledge(in.ctx, i, x, e.done) })
			}
			in.receive(e, i.incoming())
			return
		case autocomplete:
			in.work.Go(func() { in.complete(in.ctx, in.inbox, i) })
		}
	}
	close(e.done)
}

func (in *intake) receive(e *event, m chat.Incoming) {
	in.mu.Lock()
	before := in.latest[m.From]
	in.latest[m.From] = e
	in.mu.Unlock()

	in.work.Go(func() {
		defer close(e.done)
		if before != nil {
			<-before.done
		}
		if e.lost = in.ctx.Err() != nil; e.lost {
			return
		}
		if err := in.inbox.Receive(in.ctx, m); err != nil {
			e.lost = true
			in.stop(fmt.Errorf("keeping a message: %w", err))
		}
		in.mu.Lock()
		defer in.mu.Unlock()
		if in.latest[m.From] == e {
			delete(in.latest, m.From)
		}
	})
}
