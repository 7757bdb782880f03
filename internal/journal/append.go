package journal

import (
	"context"
	"errors"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"letopis/events"
	"letopis/internal/fault"
	"letopis/internal/text"
)

// ErrBehind reports that the campaign may have entries that the caller has not
// read, perhaps this very one. The caller catches up and looks for its command id.
var ErrBehind = fault.Conflict(text.Say(
	"the campaign changed while the entry was being written; try again",
	"кампания изменилась, пока сохранялась запись; попробуйте ещё раз"))

var (
	full = text.Say(
		"the journal is full and the entry was not recorded; free some disk space and restart Letopis",
		"журнал переполнен, запись не сохранена; освободите место на диске и перезапустите Letopis")
	unwritable = text.Say(
		"the journal cannot be written ({1}); check the disk's free space and restart Letopis",
		"не удаётся записать в журнал ({1}); проверьте свободное место на диске и перезапустите Letopis")
	incomplete = text.Say(
		"entry {1} cannot be stored without all its sealed bodies",
		"запись {1} нельзя сохранить без всех её закрытых частей")
)

// JetStream's answers to a publish.
const (
	errNoResources       jetstream.ErrorCode = 10023
	errWrongLastSequence jetstream.ErrorCode = 10071
	errStoreFailed       jetstream.ErrorCode = 10077
	errDuplicateInFlight jetstream.ErrorCode = 10158
	errSequenceInFlight  jetstream.ErrorCode = 10164
)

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
	ack, err := j.js.Publish(ctx, subjectOf(e.Campaign), message,
		jetstream.WithExpectLastSequencePerSubject(uint64(after)),
		// Message ids are compared across the whole stream.
		jetstream.WithMsgID(e.Campaign.String()+"."+e.Command.String()))
	switch {
	case err != nil:
		return 0, appendFailure(ctx, err)
	case ack.Duplicate:
		return 0, ErrBehind
	default:
		return Position(ack.Sequence), nil
	}
}

func appendFailure(ctx context.Context, err error) error {
	// A publish that timed out may have been stored.
	if errors.Is(err, context.DeadlineExceeded) || errors.Is(err, nats.ErrTimeout) {
		return ErrBehind
	}
	if answer, ok := errors.AsType[*jetstream.APIError](err); ok {
		switch answer.ErrorCode {
		case errWrongLastSequence, errSequenceInFlight, errDuplicateInFlight:
			return ErrBehind
		case errNoResources:
			return fault.Unavailable(full)
		case errStoreFailed:
			return fault.Unavailable(unwritable, answer.Description)
		}
	}
	return failure(ctx, err)
}
