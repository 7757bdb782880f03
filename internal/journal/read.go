package journal

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/google/uuid"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"letopis/internal/fault"
	"letopis/internal/text"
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
	batchMessages = 2000
	batchBytes    = 4 << 20
)

// ErrShorter reports a read from past the end: the store has lost messages that the caller once saw.
var ErrShorter = fault.Corrupt(text.Say(
	"the journal is shorter than it was: its last entries are lost",
	"журнал стал короче, чем был: последние записи утрачены"))

var strayMessage = text.Say(
	"message {1} of the journal belongs to no campaign",
	"сообщение {1} в журнале не относится ни к одной кампании")

// Last returns the position of the stream's last message, or 0 if it has had none.
func (j *Journal) Last(ctx context.Context) (Position, error) {
	stream, err := j.js.Stream(ctx, streamName)
	if err != nil {
		return 0, failure(ctx, err)
	}
	return Position(stream.CachedInfo().State.LastSeq), nil
}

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
	stream, err := j.js.Stream(ctx, streamName)
	if err != nil {
		return failure(ctx, err)
	}
	s := span{subject: subjectOf(campaign), end: Position(stream.CachedInfo().State.LastSeq)}
	if last, err := stream.GetLastMsgForSubject(ctx, s.subject); err == nil {
		s.known = Position(last.Sequence)
	} else if !errors.Is(err, jetstream.ErrMsgNotFound) {
		return failure(ctx, err)
	}
	return j.read(ctx, s, each)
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
		batch, err := j.fetch(ctx, s)
		if err != nil {
			return failure(ctx, err)
		}
		if len(batch) == 0 {
			if s.after++; s.after >= s.known {
				return nil
			}
		}
		for _, msg := range batch {
			position, err := strconv.ParseUint(msg.Header.Get(jetstream.SequenceHeader), 10, 64)
			if err != nil {
				return failure(ctx, err)
			}
			if s.after = max(s.after+1, Position(position)); s.after > s.end {
				return nil
			}
			campaign, err := uuid.Parse(strings.TrimPrefix(msg.Header.Get(jetstream.SubjectHeader), subjectPrefix))
			if err != nil {
				return fault.Corrupt(strayMessage, position)
			}
			if err := each(Stored{Position: Position(position), Campaign: campaign, Message: msg.Data}); err != nil {
				return err
			}
		}
	}
	return nil
}

// fetch returns nothing if the span's next message is missing or unreadable.
func (j *Journal) fetch(ctx context.Context, s span) ([]*nats.Msg, error) {
	request, err := json.Marshal(server.JSApiMsgGetRequest{
		Seq:      uint64(s.after) + 1,
		NextFor:  s.subject,
		Batch:    int(min(s.end-s.after, batchMessages)),
		MaxBytes: batchBytes,
	})
	if err != nil {
		return nil, err
	}
	answers := make(chan *nats.Msg, min(s.end-s.after, batchMessages)+1)
	inbox, err := j.conn.ChanSubscribe(j.conn.NewInbox(), answers)
	if err != nil {
		return nil, err
	}
	defer func() { _ = inbox.Unsubscribe() }() // fails only on a closed connection
	if err := j.conn.PublishRequest(fmt.Sprintf(server.JSDirectMsgGetT, streamName), inbox.Subject, request); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	var batch []*nats.Msg
	for {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case msg := <-answers:
			switch status := msg.Header.Get("Status"); status {
			case "":
				batch = append(batch, msg)
			case "204", "404": // the end of the batch, or no message
				return batch, nil
			default:
				return nil, fmt.Errorf("NATS status %s %s", status, msg.Header.Get("Description"))
			}
		}
	}
}
