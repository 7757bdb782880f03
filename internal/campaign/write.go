package campaign

import (
	"cmp"
	"context"
	"errors"
	"log/slog"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/base/budget"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/internal/game/line"
	"letopis/internal/journal"
	"letopis/internal/storage"
	"letopis/rules"
)

// Request is a line to record, or to preview.
type Request struct {
	// Typed is a line as somebody typed it, which may be a sentence or a question. Line takes its place if it is set.
	Typed string
	Line  line.Line
	// Command makes a retry safe: the same id returns the first entry. Zero means a fresh one.
	Command uuid.UUID
	Preview bool
	// Propose puts the line to the GM, instead of recording it.
	Propose bool
	// Expect is a preview's digest. The line is refused if its preview would now differ.
	Expect events.Hash
	// Seen stands in for a preview: the line is refused if this is no longer the latest entry.
	Seen rules.Seq

	// gameFile is what the line adds, or fixes a game with.
	gameFile string
}

// Do records a line, and answers once its entry is on disk and in the campaign's head.
// A question is answered as a preview is, with no lock held.
func (c *Campaign) Do(ctx context.Context, req Request) (client.Entry, error) {
	if req.Preview {
		return c.preview(ctx, req)
	}
	seq, then, err := c.recordLine(ctx, req)
	if c.wasQuestion(ctx, req, err) {
		return c.preview(ctx, req)
	} else if err != nil {
		return client.Entry{}, err
	}
	reply, err := c.reply(budget.Exempt(ctx), seq, then)
	if err != nil && !fault.Is(err, fault.CodeUnknown) { // its author may just have lost access
		err = storage.NotShown(seq, err)
	}
	return reply, err
}

// recordLine returns the line's entry, and the one that the table has made after it, if any.
func (c *Campaign) recordLine(ctx context.Context, req Request) (seq, then rules.Seq, err error) {
	ctx, unlock, err := c.lockCampaign(ctx)
	if err != nil {
		return 0, 0, err
	}
	defer unlock()
	typed := &typedLine{Request: req}
	w := &write{Campaign: c, command: cmp.Or(req.Command, uuid.New()), content: typed}
	if err := w.record(ctx); err != nil {
		return 0, 0, err
	}
	// The line is recorded by now. Nothing that follows may fail it, or stop with its client.
	if typed.owesFollowUp || w.retried {
		then = c.recordFollowUp(budget.Exempt(ctx), w)
	}
	return w.seq, then, nil
}

// write is one entry on its way into the log.
type write struct {
	*Campaign
	command uuid.UUID
	content content

	// after is the position that the last attempt followed.
	after uint64
	// seq is the entry, and retried means that the command had made it already.
	seq     rules.Seq
	retried bool
}

// record makes attempts, each on the head as it then is, for as long as another server gets its entry in first.
// withAccess also repeats one that meets damaged projections, once it has had them rebuilt.
func (w *write) record(ctx context.Context) error {
	for try := newAttempts(); try.again(w.after); {
		if err := w.withAccess(ctx, w.attempt); !errors.Is(err, journal.ErrBehind) {
			return err
		}
	}
	// Catching up cannot help if the log has lost the entry that this one must follow.
	if err := w.engine.storage.CheckLog(ctx, w.id); fault.Is(err, fault.CodeCorrupt) {
		return err
	}
	return storage.ErrUnsure
}

var (
	stopped     = text.Say("nothing can be added to this campaign: {1}", "в эту кампанию ничего нельзя добавить: {1}")
	needsRepair = text.Say("nothing can be added to this campaign: {1}; the server's owner can try letopis repair",
		"в эту кампанию ничего нельзя добавить: {1}; владелец сервера может попробовать letopis repair")
)

// attempt takes the campaign from one head to the next.
func (w *write) attempt(ctx context.Context, a access.Access) (err error) {
	now := a.Whole
	w.after = now.Position
	if w.seq, err = w.firstEntry(a); w.seq != 0 || err != nil {
		w.retried = true
		return err
	}
	if storage.TroubleOf(now.Campaign) == storage.Damaged && !w.engine.storage.Journal.Shared() {
		return fault.Corrupt(needsRepair, *now.Damage)
	} else if now.Damage != nil {
		return fault.Corrupt(stopped, *now.Damage)
	}

	// Decide, with the dice that the last entry committed to.
	key := w.engine.storage.Keys.Next(now.Campaign)
	d := w.newDraft(a, w.command, ruling.Drawer(key, w.id, w.command))
	if err := w.content.decide(ctx, d); err != nil {
		return err
	}
	d.body.Key, d.body.Request = key, requestDigest(key, w.content)

	// Seal what only a GM may see.
	entry, err := d.seal()
	if err != nil {
		return err
	}

	// Prepare the next head, which nobody sees yet, so that an entry which cannot be applied is never recorded.
	next, err := now.Prepare(entry)
	if err != nil {
		return err
	}

	release, err := d.claimNewName(ctx)
	if err != nil {
		return err
	}
	defer release()

	// Append. No face and no key has left the process before this.
	position, err := w.engine.storage.Append(ctx, entry, now.Position)
	if err != nil {
		return err
	}

	// Publish the new head. SQLite follows in a moment.
	w.seq = entry.Seq
	return w.engine.storage.Publish(ctx, next, entry, position)
}

// followUpCommand ties the table's own entry to the command that it follows.
func followUpCommand(after uuid.UUID) uuid.UUID { return uuid.NewSHA1(after, []byte("follow-up")) }

// recordFollowUp returns the entry that the table makes by itself after a write, or 0.
func (c *Campaign) recordFollowUp(ctx context.Context, after *write) rules.Seq {
	w := &write{Campaign: c, command: followUpCommand(after.command), content: followUp{after.seq}}
	err := w.record(ctx)
	if err != nil && !errors.Is(err, errNothingDue) && !fault.Is(err, fault.CodeCorrupt) {
		slog.Error("the table's own entry was not recorded", "campaign", c.id, "after", after.seq, "error", err)
	}
	return w.seq
}

func (c *Campaign) reply(ctx context.Context, seq, then rules.Seq) (client.Entry, error) {
	reply, err := c.Entry(ctx, seq)
	if err == nil && then != 0 {
		reply.Then = new(client.Entry)
		*reply.Then, err = c.Entry(ctx, then)
	}
	return reply, err
}

// lockCampaign starts a write's budget, and waits for the campaign's other writers on this server.
func (c *Campaign) lockCampaign(ctx context.Context) (_ context.Context, unlock func(), err error) {
	ctx, end, err := c.beginWork(ctx)
	if err != nil {
		return nil, nil, err
	}
	release, err := c.engine.storage.LockCampaign(ctx, c.id)
	if err != nil {
		end()
		return nil, nil, err
	}
	return ctx, func() { release(); end() }, nil
}
