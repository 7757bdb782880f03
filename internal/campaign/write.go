package campaign

import (
	"context"
	"errors"
	"log/slog"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/internal/game/dice"
	"letopis/internal/game/line"
	"letopis/internal/journal"
	"letopis/internal/view"
	"letopis/internal/view/entries"
	"letopis/rules"
)

// Request is a line to record, or to preview.
type Request struct {
	Line line.Line
	// Command makes a retry safe: the same id returns the first entry. Zero means a fresh one.
	Command uuid.UUID
	Preview bool
	// Expect is a preview's digest. The line is refused if its preview would now differ.
	Expect events.Hash
	// Seen stands in for a preview: the line is refused if this is no longer the latest entry.
	Seen rules.Seq
}

// Do records a line, and answers once its entry is on disk and projected.
func (c *Campaign) Do(ctx context.Context, req Request) (client.Entry, error) {
	if req.Preview {
		return c.preview(ctx, req.Line)
	}
	if req.Command == uuid.Nil {
		req.Command = uuid.New()
	}
	seq, then, err := c.recordLine(ctx, req)
	if err != nil {
		return client.Entry{}, err
	}
	return tell(ctx, c, func(p *view.Presenter) (client.Entry, error) {
		told, err := entries.Of(p).Entry(seq)
		if err == nil && then != 0 {
			told.Then = new(client.Entry)
			*told.Then, err = entries.Of(p).Entry(then)
		}
		return told, err
	})
}

var noReason = text.Say("a ruling needs a reason: end the line with # and say why; players will read it",
	"для решения нужна причина: допишите в конце строки # и объяснение; игроки его прочтут")

func (c *Campaign) recordLine(ctx context.Context, req Request) (seq, then rules.Seq, err error) {
	defer c.engine.takeTurn(c.id)()
	owed := true // a retry drafts nothing, and must find what followed the first attempt
	seq, err = c.record(ctx, req.Command, req.Line.Fingerprint(), func(d *draft) error {
		if err := c.checkShown(d.sitting, req); err != nil {
			return err
		}
		d.previewed = req.Expect != ""
		if err := d.write(req.Line); err != nil {
			return err
		}
		if d.body.Ruling != nil && d.body.Note == "" {
			return fault.Invalid(noReason)
		}
		owed = d.owed
		return nil
	})
	if err != nil {
		return 0, 0, err
	}
	if !owed {
		return seq, 0, nil
	}
	// The line is recorded by now, so its reply must not fail for what follows it.
	then, err = c.record(ctx, uuid.NewSHA1(req.Command, []byte("follow-up")), "", func(d *draft) error { return d.followUp(seq) })
	if err != nil && !errors.Is(err, errNothingDue) && !fault.Is(err, fault.CodeCorrupt) {
		slog.Error("the table's own entry was not recorded", "campaign", c.id, "after", seq, "error", err)
	}
	return seq, then, nil
}

var (
	reusedCommand = text.Say("that command id was used for something else, in entry {1}",
		"этот идентификатор команды уже использован для другого запроса, в записи {1}")
	stopped = text.Say("nothing can be added to this campaign: {1}", "в эту кампанию ничего нельзя добавить: {1}")
)

// record appends the entry that write drafts, unless the command already has one.
func (c *Campaign) record(ctx context.Context, command uuid.UUID, request string, write func(*draft) error) (rules.Seq, error) {
	var after journal.Position
	for try := newAttempts(); try.again(after); {
		var (
			seq   rules.Seq
			entry *events.Entry
		)
		err := c.sit(ctx, func(s sitting) (err error) {
			if seq, err = s.retried(command, request); seq != 0 || err != nil {
				return err
			}
			after = journal.Position(s.whole.Position)
			entry, err = c.draftEntry(s, command, request, write)
			return err
		})
		if err != nil || seq != 0 {
			return seq, err
		}
		if err := c.engine.append(ctx, entry, after); !errors.Is(err, journal.ErrBehind) {
			return entry.Seq, err
		}
	}
	// Catching up cannot help if the log has lost the entry that this one must follow.
	if err := c.audit(ctx, func(*events.Entry) error { return nil }); fault.Is(err, fault.CodeCorrupt) {
		return 0, err
	}
	return 0, errUnsure
}

func (s sitting) retried(command uuid.UUID, request string) (rules.Seq, error) {
	first, err := s.whole.Commanded(command)
	if first == nil {
		return 0, err
	}
	recorded, err := s.whole.Recorded(first.Seq)
	if err != nil {
		return 0, err
	}
	if (first.Author.Member != s.member.ID && !first.Author.Table) || recorded.Body.Request != requestDigest(first.Key, request) {
		return 0, fault.Conflict(reusedCommand, first.Seq)
	}
	return first.Seq, nil
}

// requestDigest is salted with the entry's key, so that a sealed line cannot be guessed from it.
func requestDigest(key dice.Key, request string) events.Hash {
	return events.HashOf([]byte(string(key) + "\n" + request))
}

func (c *Campaign) draftEntry(s sitting, command uuid.UUID, request string, write func(*draft) error) (*events.Entry, error) {
	r := s.whole
	key := c.engine.key(c.id, r.Next.Salt)
	if r.Damage != nil {
		return nil, fault.Corrupt(stopped, *r.Damage)
	}
	d := c.newDraft(s, command, ruling.Drawer(key, c.id, command))
	d.body.Key, d.body.Request = key, requestDigest(key, request)
	if err := write(d); err != nil {
		return nil, err
	}
	return d.entry()
}

var (
	errUnsure = fault.Unavailable(text.Say("the journal did not confirm the entry, but may have recorded it; look at the log before sending it again",
		"хранилище не подтвердило запись, но она могла сохраниться; прежде чем повторять, загляните в журнал"))
	unprojected = text.Say("entry {1} is recorded, so do not send it again, but it cannot be shown yet: {2}",
		"запись {1} сохранена, повторять её не нужно, но показать её пока не удаётся: {2}")
)

// append goes on if the caller goes away: an entry that reached the log must reach the projections.
// After ErrBehind the projections have caught up, and may have this very entry.
func (e *Engine) append(ctx context.Context, entry *events.Entry, after journal.Position) error {
	ctx = context.WithoutCancel(ctx)
	position, err := e.journal.Append(ctx, entry, after)
	if errors.Is(err, journal.ErrBehind) {
		if failed := e.catchUp(ctx); failed != nil {
			e.lagging.Store(true)
			slog.Error("cannot catch up with the log", "campaign", entry.Campaign, "error", failed)
			return errUnsure
		}
	}
	if err != nil {
		return err
	}
	e.journal.NoteHead(entry.Campaign, entry.Head())
	if err := e.using(func(p *projector) error { return p.project(ctx, position, entry) }); err != nil {
		e.lagging.Store(true)
		return fault.Unavailable(unprojected, entry.Seq, fault.From(err).Message)
	}
	return nil
}
