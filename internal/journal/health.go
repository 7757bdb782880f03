package journal

import (
	"bytes"
	"context"
	"errors"

	"github.com/nats-io/nats.go/jetstream"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

var (
	streamGone   = text.Say("the NATS stream {1} is gone", "поток NATS {1} пропал")
	streamSilent = text.Say("the NATS stream {1} does not answer: {2}", "поток NATS {1} не отвечает: {2}")
	secretGone   = text.Say("NATS no longer has the dice secret that this server uses", "в NATS больше нет секрета кубиков, которым пользуется этот сервер")
)

// Health fails when the log or a bucket does not answer or is no longer kept safely,
// and when the store has no room or has failed to write.
func (j *Journal) Health(ctx context.Context) error {
	bounded, cancel := j.attempt(ctx)
	defer cancel()
	if _, err := j.Last(bounded); err != nil {
		if bounded.Err() != nil {
			return failure(ctx, err)
		}
		return err
	}
	err := j.checkStream(ctx, streamName, changedSettings)
	for _, b := range []bucket{j.credentials, j.secrets, j.names} {
		if err == nil && b.journal != nil {
			err = j.checkStream(ctx, b.stream(), b.changedSettings)
		}
	}
	if err == nil {
		err = j.checkSecret(ctx)
	}
	if err != nil { // whatever the cause, it is not one campaign's
		return &fault.Error{Code: fault.CodeUnavailable, Message: fault.From(err).Message}
	}
	return j.checkWritable()
}

func (j *Journal) checkStream(ctx context.Context, name string, changed func(jetstream.StreamConfig) []string) error {
	ctx, cancel := j.attempt(ctx)
	defer cancel()
	stream, err := j.js.Stream(ctx, name)
	if err == nil && leaderless(stream.CachedInfo()) {
		err = errStaleLeader
	}
	switch {
	case errors.Is(err, jetstream.ErrStreamNotFound):
		return fault.Unavailable(streamGone, name)
	case err != nil:
		return fault.Unavailable(streamSilent, name, err.Error())
	default:
		return j.checkConfig(stream.CachedInfo().Config, changed)
	}
}

func (j *Journal) checkSecret(ctx context.Context) error {
	ctx, cancel := j.attempt(ctx)
	defer cancel()
	kept, _, err := j.secrets.get(ctx, diceSecret)
	if err == nil && !bytes.Equal(kept, j.secret) {
		return fault.Unavailable(secretGone)
	}
	return err
}
