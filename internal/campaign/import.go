package campaign

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/projections"
)

var (
	hereAlready = text.Say(`the campaign "{1}" is already here; import into another data directory`,
		"кампания «{1}» здесь уже есть; импортируйте в другой каталог с данными")
	furtherAlong = text.Say(`the unfinished campaign "{1}" already has {2} {2|entry|entries}, and this file only {3}; use the file that it was started with`,
		"в незавершённой кампании «{1}» записей уже {2}, а в этом файле только {3}; возьмите файл, с которого начинали")
)

// Import adds a campaign from a GM's export, which is checked whole before anything is stored.
// An import that was interrupted goes on from where it stopped.
func (e *Engine) Import(ctx context.Context, v Viewer, export io.Reader) (imported client.Campaign, err error) {
	err = e.receive(v, export, func(file *os.File, size int64) error {
		a := &arrival{open: func() (io.ReadCloser, error) { return io.NopCloser(io.NewSectionReader(file, 0, size)), nil }}
		if err := e.examine(ctx, a); err != nil {
			return err
		}
		if a.settled {
			return fault.Refused(hereAlready, a.campaign.Name)
		}
		if err := e.begin(ctx, a); err != nil {
			return err
		}
		imported, err = e.settle(ctx, v, a)
		return err
	})
	return imported, err
}

// receive keeps an upload on disk while work reads it, more than once.
func (e *Engine) receive(v Viewer, upload io.Reader, work func(file *os.File, size int64) error) error {
	if !v.owner {
		return errOnlyOwner
	}
	e.founding.Lock()
	defer e.founding.Unlock()
	if err := errors.Join(os.RemoveAll(e.inbox()), os.Mkdir(e.inbox(), 0o700)); err != nil {
		return err
	}
	defer os.RemoveAll(e.inbox())
	file, err := os.Create(filepath.Join(e.inbox(), "upload"))
	if err != nil {
		return err
	}
	defer file.Close()
	size, err := io.Copy(file, upload)
	if err != nil {
		return err
	}
	return work(file, size)
}

func (e *Engine) inbox() string { return filepath.Join(filepath.Dir(e.path), "importing") }

// arrival is one export on its way in.
type arrival struct {
	open     func() (io.ReadCloser, error)
	campaign *projections.Campaign
	first    *events.Entry
	// here is what an interrupted import left, and settled means that it left nothing to do.
	here    projections.Campaign
	settled bool
}

func (a *arrival) read(work func(io.Reader) error) error {
	export, err := a.open()
	if err != nil {
		return err
	}
	defer export.Close()
	return work(export)
}

func (a *arrival) each(work func(*events.Entry) error) error {
	return a.read(func(export io.Reader) error { return events.ReadExport(export, work) })
}

// examine verifies an export, projects it on trial and finds out whether there is room for it.
func (e *Engine) examine(ctx context.Context, a *arrival) error {
	err := a.read(func(export io.Reader) error {
		_, err := events.Verify(export, nil)
		return err
	})
	if err == nil {
		err = e.tryOut(ctx, a)
	}
	if err != nil {
		return err
	}
	all, err := e.campaigns(ctx)
	for _, other := range all {
		switch {
		case other.ID == a.campaign.ID:
			a.here = *other
		case text.Fold(other.Name) == text.Fold(a.campaign.Name):
			return fault.Refused(nameTaken, other.Name)
		}
	}
	if err != nil || a.here.ID == uuid.Nil {
		return err
	}
	return e.compare(ctx, a)
}

// compare accepts a campaign that is here only if it is this export, or the start of it.
func (e *Engine) compare(ctx context.Context, a *arrival) error {
	a.settled = !isUnfinished(&a.here)
	shared, same := min(a.here.Head.Seq, a.campaign.Head.Seq), false
	var stored *events.Entry
	err := e.read(ctx, a.here.ID, func(r *projections.Reader) (err error) {
		if isDamaged(r.Campaign) {
			return fault.Refused(hereAlready, r.Name)
		}
		stored, err = r.Recorded(shared)
		return err
	})
	if err != nil {
		return err
	}
	err = a.each(func(entry *events.Entry) error {
		same = same || entry.Head() == stored.Head()
		return nil
	})
	switch {
	case err != nil:
		return err
	case !same, a.settled && a.here.Head.Seq < a.campaign.Head.Seq:
		return fault.Refused(hereAlready, a.here.Name)
	case !a.settled && a.here.Head.Seq > a.campaign.Head.Seq:
		return fault.Refused(furtherAlong, a.here.Name, a.here.Head.Seq, a.campaign.Head.Seq)
	default:
		return nil
	}
}

// begin stores an examined export's first entry. From then on the campaign shows as unfinished.
func (e *Engine) begin(ctx context.Context, a *arrival) error {
	here, err := e.claimName(ctx, a.campaign.ID, a.campaign.Name, text.Fold)
	if here != nil || err != nil {
		return err
	}
	if err := e.append(ctx, a.first, 0); err != nil {
		return err
	}
	return e.read(ctx, a.campaign.ID, func(r *projections.Reader) error {
		a.here = *r.Campaign
		return nil
	})
}

// settle appends the rest of an export that has begun, and then an entry that commits to a key of this server's.
func (e *Engine) settle(ctx context.Context, v Viewer, a *arrival) (client.Campaign, error) {
	c := &Campaign{engine: e, id: a.campaign.ID, viewer: v}
	defer e.takeTurn(c.id)()
	after := journal.Position(a.here.Position)
	err := a.each(func(entry *events.Entry) (err error) {
		if entry.Seq > a.here.Head.Seq {
			after, err = e.journal.Append(ctx, entry, after)
		}
		return err
	})
	// What was appended is projected even after a failure, or the next attempt could not go on from it.
	if err = errors.Join(err, e.using(func(p *projector) error { return p.catchUp(context.WithoutCancel(ctx), nil) })); err != nil {
		return client.Campaign{}, err
	}
	rekeyed, err := events.NewEntry(e.header(a.campaign, uuid.New()), events.Body{Record: &events.Record{Type: events.Rekeyed}})
	if err == nil {
		err = e.append(ctx, rekeyed, after)
	}
	if err != nil {
		return client.Campaign{}, err
	}
	return c.Info(ctx)
}
