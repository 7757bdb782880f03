package storage

import (
	"context"
	"errors"
	"log/slog"

	"letopis/events"
	"letopis/internal/base/budget"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/projections"
	"letopis/rules"
)

// ErrUnsure ends a write whose entry may or may not be in the log.
var ErrUnsure = fault.Unavailable(text.Say("the journal did not confirm the entry, but may have recorded it; look at the log before sending it again",
	"хранилище не подтвердило запись, но она могла сохраниться; прежде чем повторять, загляните в журнал"))

// Append returns an entry's position once it is on disk, provided that its campaign's last message is still at
// after. On [journal.ErrBehind] the campaign's head has caught up with the log, and may have this very entry.
// It goes on if the caller goes away, so that the answer is known.
func (s *Storage) Append(ctx context.Context, entry *events.Entry, after uint64) (uint64, error) {
	budget.Pause(ctx)
	ctx = context.WithoutCancel(ctx)
	position, err := s.Journal.Append(ctx, entry, journal.Position(after))
	if errors.Is(err, journal.ErrBehind) {
		if failed := s.catchUpOne(ctx, entry.Campaign); failed != nil {
			s.lagging.Store(true)
			slog.Error("cannot catch up with the log", "campaign", entry.Campaign, "error", failed)
			return 0, ErrUnsure
		}
	}
	if err == nil {
		s.Journal.NoteHead(entry.Campaign, entry.Head())
	}
	return uint64(position), err
}

// Publish shows everyone the head that an appended entry leads to.
func (s *Storage) Publish(ctx context.Context, next *projections.Prepared, entry *events.Entry, position uint64) error {
	defer s.News.Wake(entry.Campaign)
	if next.Publish(position) == nil {
		return nil
	}
	return s.readBack(ctx, entry) // a rebuild has replaced the store
}

// AppendAndApply is for the entries that nobody decides: a campaign's first, and the one after an import.
func (s *Storage) AppendAndApply(ctx context.Context, entry *events.Entry, after uint64) error {
	if _, err := s.Append(ctx, entry, after); err != nil {
		return err
	}
	return s.readBack(ctx, entry)
}

func (s *Storage) readBack(ctx context.Context, entry *events.Entry) error {
	if err := s.catchUpOne(context.WithoutCancel(ctx), entry.Campaign); err != nil {
		s.lagging.Store(true)
		return NotShown(entry.Seq, err)
	}
	return nil
}

var notShown = text.Say("entry {1} is recorded, so do not send it again, but it cannot be shown yet: {2}",
	"запись {1} сохранена, повторять её не нужно, но показать её пока не удаётся: {2}")

// NotShown is a failure that came after an entry was recorded.
func NotShown(seq rules.Seq, cause error) error {
	return fault.Unavailable(notShown, seq, fault.From(cause).Message)
}
