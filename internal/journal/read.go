package journal

import (
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/google/uuid"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// Stored is one message of the stream, not yet decoded or checked.
type Stored struct {
	Position Position
	// Campaign comes from the subject, so it is known even if Message is damaged.
	Campaign uuid.UUID
	Message  []byte
}

// A batch ends at whichever limit it reaches first.
const (
	batchMessages = 500
	batchBytes    = 1 << 20
)

// ErrShorter reports a read from past the end: the store has lost messages that the caller once saw.
var ErrShorter = fault.Corrupt(text.Say(
	"the journal is shorter than it was: its last entries are lost",
	"журнал стал короче, чем был: последние записи утрачены"))

var strayMessage = text.Say(
	"message {1} of the journal belongs to no campaign",
	"сообщение {1} в журнале не относится ни к одной кампании")

// Read hands over, in order, every readable message after a position that was
// stored before the call. It stops at the first error from each and returns it.
func (j *Journal) Read(ctx context.Context, after Position, each func(Stored) error) error {
	last, err := j.Last(ctx)
	if err != nil {
		return err
	}
	if after > last {
		return ErrShorter
	}
	return j.read(ctx, span{subject: allCampaigns, after: after, end: last, known: last}, each)
}

// ReadCampaign is [Journal.Read] for all of one campaign's messages.
func (j *Journal) ReadCampaign(ctx context.Context, campaign uuid.UUID, each func(Stored) error) error {
	last, err := j.Last(ctx)
	if err != nil {
		return err
	}
	known, err := j.LastOf(ctx, campaign)
	if err != nil {
		return err
	}
	return j.read(ctx, span{subject: subjectOf(campaign), end: last, known: known}, each)
}

// ReadCampaignAfter is [Journal.Read] for one campaign's messages, up to a position that the stream has reached.
func (j *Journal) ReadCampaignAfter(ctx context.Context, campaign uuid.UUID, after, end Position, each func(Stored) error) error {
	known, err := j.LastOf(ctx, campaign)
	if err != nil || known <= after {
		return err
	}
	return j.read(ctx, span{subject: subjectOf(campaign), after: after, end: min(end, known), known: known}, each)
}

// LastOf returns the position of a campaign's last message, or 0 if that cannot be read.
func (j *Journal) LastOf(ctx context.Context, campaign uuid.UUID) (Position, error) {
	last, err := j.askLeader(ctx, streamName, server.JSApiMsgGetRequest{LastFor: subjectOf(campaign)})
	if last == nil {
		return 0, err
	}
	return Position(last.Sequence), nil
}

// Whole reports that NATS can still read every message that it has numbered. It keeps a checksum of each.
func (j *Journal) Whole(ctx context.Context) (bool, error) {
	last, err := j.Last(ctx)
	if err != nil {
		return false, err
	}
	var read Position
	err = j.read(ctx, span{subject: allCampaigns, end: last, known: last}, func(Stored) error { read++; return nil })
	return read == last, err
}

// span is what is left to read.
type span struct {
	subject    string
	after, end Position
	// known is a position at which the subject is known to have had a message.
	// Finding nothing before it means damage, and nothing after it means the end.
	known Position
}

// read asks for batches directly. Unlike a consumer, that creates nothing on the
// server, and each answer says where it ends, so a hole is never waited for.
func (j *Journal) read(ctx context.Context, s span, each func(Stored) error) error {
	for s.after < s.end {
		batch, err := j.next(ctx, s)
		if err != nil {
			return err
		}
		if len(batch) == 0 {
			if s.after++; s.after >= s.known {
				return nil
			}
		}
		for _, msg := range batch {
			if s.after = max(s.after+1, Position(msg.Sequence)); s.after > s.end {
				return nil
			}
			campaign, err := uuid.Parse(strings.TrimPrefix(msg.Subject, subjectPrefix))
			if err != nil {
				return fault.Corrupt(strayMessage, msg.Sequence)
			}
			if err := each(Stored{Position: Position(msg.Sequence), Campaign: campaign, Message: msg.Data}); err != nil {
				return err
			}
		}
	}
	return nil
}

// next returns nothing if the span's next message is missing or unreadable.
func (j *Journal) next(ctx context.Context, s span) ([]server.StoredMsg, error) {
	query := server.JSApiMsgGetRequest{Seq: uint64(s.after) + 1, NextFor: s.subject}
	batch, err := retryUntilLeader(ctx, j, func(ctx context.Context) ([]server.StoredMsg, error) {
		return j.fetch(ctx, query, int(min(s.end-s.after, batchMessages)))
	})
	if err != nil {
		return nil, failure(ctx, err)
	}
	if len(batch) > 0 || !j.Shared() || s.after >= s.known {
		return batch, nil
	}
	// Any replica answers for a batch, and this one may only be lagging.
	one, err := j.askLeader(ctx, streamName, query)
	if one == nil {
		return nil, err
	}
	return []server.StoredMsg{*one}, nil
}

func (j *Journal) fetch(ctx context.Context, query server.JSApiMsgGetRequest, most int) (batch []server.StoredMsg, err error) {
	query.Batch, query.MaxBytes = most, batchBytes
	request, err := json.Marshal(query)
	if err != nil {
		return nil, err
	}
	answers := make(chan *nats.Msg, most+1)
	inbox, err := j.conn.ChanSubscribe(j.conn.NewInbox(), answers)
	if err != nil {
		return nil, err
	}
	defer func() { _ = inbox.Unsubscribe() }() // fails only on a closed connection
	if err := j.conn.PublishRequest(fmt.Sprintf(server.JSDirectMsgGetT, streamName), inbox.Subject, request); err != nil {
		return nil, err
	}
	for previous := "0"; ; {
		var msg *nats.Msg
		select {
		case msg = <-answers:
		case <-ctx.Done():
			if len(batch) > 0 { // a slow link still gets on
				return batch, nil
			}
			return nil, ctx.Err()
		}
		switch status := msg.Header.Get("Status"); status {
		case "":
		case "204", "404": // the end of the batch, or no message
			return batch, nil
		case "503":
			return nil, nats.ErrNoResponders
		default:
			return nil, fmt.Errorf("NATS status %s %s", status, msg.Header.Get("Description"))
		}
		// Answers lost in a reconnection must not pass for a hole in the journal.
		if msg.Header.Get(jetstream.LastSequenceHeader) != previous {
			return batch, nil
		}
		previous = msg.Header.Get(jetstream.SequenceHeader)
		position, err := strconv.ParseUint(previous, 10, 64)
		if err != nil {
			return nil, err
		}
		batch = append(batch, server.StoredMsg{Subject: msg.Header.Get(jetstream.SubjectHeader), Sequence: position, Data: msg.Data})
	}
}
