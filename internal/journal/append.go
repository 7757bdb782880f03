package journal

import (
	"context"
	"errors"
	"runtime"

	"github.com/nats-io/nats.go/jetstream"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// ErrBehind reports that the campaign may have entries that the caller has not
// read, perhaps this very one. The caller catches up and looks for its command id.
var ErrBehind = fault.Conflict(text.Say(
	"the campaign changed while the entry was being written; try again",
	"кампания изменилась, пока сохранялась запись; попробуйте ещё раз"))

var (
	full = text.Say(
		"the NATS store is full, so nothing is being recorded; give it more room and try again",
		"хранилище NATS заполнено, поэтому ничего не записывается; выделите ему больше места и повторите")
	unwritable = text.Say(
		"the journal cannot be written ({1}); check the disk's free space and restart Letopis",
		"не удаётся записать в журнал ({1}); проверьте свободное место на диске и перезапустите Letopis")
	incomplete = text.Say(
		"entry {1} cannot be stored without all its sealed bodies",
		"запись {1} нельзя сохранить без всех её закрытых частей")
)

// JetStream's answers.
const (
	errAccountFull       jetstream.ErrorCode = 10002
	errNoPeers           jetstream.ErrorCode = 10005
	errNoLeader          jetstream.ErrorCode = 10008
	errNoResources       jetstream.ErrorCode = 10023
	errWrongLastSequence jetstream.ErrorCode = 10071
	errNotClustered      jetstream.ErrorCode = 10074
	errStoreFailed       jetstream.ErrorCode = 10077
	errDuplicateInFlight jetstream.ErrorCode = 10158
	errSequenceInFlight  jetstream.ErrorCode = 10164
)

// messagesInBlock is about how many entries one of NATS's files holds.
const messagesInBlock = 6000

// Append stores an entry on disk, provided that its campaign's last message is
// still at the position after, which is 0 for a new campaign.
func (j *Journal) Append(ctx context.Context, e *events.Entry, after Position) (Position, error) {
	if e.Withheld() > 0 {
		return 0, fault.Invalid(incomplete, e.Seq)
	}
	message := e.Message()
	if len(message) > events.MaxMessage {
		return 0, events.ErrTooLarge
	}
	if err := j.checkWritable(); err != nil {
		return 0, err
	}
	bounded, cancel := j.attempt(ctx)
	defer cancel()
	defer context.AfterFunc(j.writable, cancel)()
	ack, err := j.js.Publish(bounded, subjectOf(e.Campaign), message,
		jetstream.WithExpectLastSequencePerSubject(uint64(after)),
		// Message ids are compared across the whole stream.
		jetstream.WithMsgID(e.Campaign.String()+"."+e.Command.String()))
	switch {
	case err != nil && j.writable.Err() != nil:
		return 0, context.Cause(j.writable)
	case err != nil:
		return 0, j.appendFailure(ctx, err)
	case ack.Duplicate:
		return 0, ErrBehind
	case j.syncBlocks(streamName) != nil: // the catch-up tries again, and gives the cause
		return 0, ErrBehind
	}
	if j.Shared() {
		j.noteReached(Position(ack.Sequence))
		_ = j.conn.Publish(newsSubject, nil) // the others also ask now and then
	} else if after != 0 && ack.Sequence-uint64(after) > messagesInBlock {
		// To check the position, NATS has read an old block of 8 MiB. It keeps that until the next
		// collection, and would heap up one for every idle campaign that is written to before then.
		go runtime.GC()
	}
	return Position(ack.Sequence), nil
}

func (j *Journal) appendFailure(ctx context.Context, err error) error {
	var code jetstream.ErrorCode
	if answer, ok := errors.AsType[*jetstream.APIError](err); ok {
		code = answer.ErrorCode
	}
	switch {
	case code == errWrongLastSequence, code == errSequenceInFlight, code == errDuplicateInFlight:
		return ErrBehind
	// A publish that timed out may have been stored.
	case errors.Is(err, context.DeadlineExceeded), j.Shared() && transient(err):
		return ErrBehind
	default:
		return writeFailure(ctx, err)
	}
}

func writeFailure(ctx context.Context, err error) error {
	if answer, ok := errors.AsType[*jetstream.APIError](err); ok {
		switch answer.ErrorCode {
		case errNoResources, errAccountFull:
			return fault.Unavailable(full)
		case errStoreFailed:
			return fault.Unavailable(unwritable, answer.Description)
		}
	}
	return failure(ctx, err)
}
