package archive

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/internal/storage"
	"letopis/internal/view"
	"letopis/projections"
)

var (
	hereAlready = text.Say(`the campaign "{1}" is already here; erase it first, or import into another data directory`,
		"кампания «{1}» здесь уже есть; сначала сотрите её или импортируйте в другой каталог с данными")
	furtherAlong = text.Say(`the unfinished campaign "{1}" already has {2} {2|entry|entries}, and this file only {3}; use the file that it was started with`,
		"в незавершённой кампании «{1}» записей уже {2}, а в этом файле только {3}; возьмите файл, с которого начинали")
)

// Import adds a campaign from a GM's export, which is checked whole before anything is stored.
// An import that was interrupted goes on from where it stopped.
func (ar *Archive) Import(ctx context.Context, v access.Viewer, export io.Reader) (imported client.Campaign, err error) {
	err = ar.receive(ctx, v, export, func(file *os.File, size int64) error {
		a := &incoming{open: func() (io.ReadCloser, error) { return io.NopCloser(io.NewSectionReader(file, 0, size)), nil }}
		if err := ar.examine(ctx, a); err != nil {
			return err
		}
		if a.finished {
			return fault.Refused(hereAlready, a.here.Name)
		}
		if err := ar.beginAlone(ctx, a); err != nil {
			return err
		}
		imported, err = ar.finish(ctx, v, a)
		return err
	})
	return imported, err
}

// receive keeps an upload on disk while work reads it, more than once.
func (ar *Archive) receive(ctx context.Context, v access.Viewer, upload io.Reader, work func(file *os.File, size int64) error) error {
	if !v.IsOwner() {
		return access.ErrOnlyOwner
	}
	unlock, err := ar.storage.LockNames(ctx)
	if err != nil {
		return err
	}
	defer unlock()
	dir, err := ar.storage.NewScratch()
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	file, err := os.Create(filepath.Join(dir, "upload"))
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

// incoming is one export on its way in.
type incoming struct {
	open     func() (io.ReadCloser, error)
	campaign *projections.Campaign
	first    *events.Entry
	// here is what an interrupted import left, and finished means that it left nothing to do.
	here     projections.Campaign
	finished bool
}

func (a *incoming) read(work func(io.Reader) error) error {
	export, err := a.open()
	if err != nil {
		return err
	}
	defer export.Close()
	return work(export)
}

func (a *incoming) each(work func(*events.Entry) error) error {
	return a.read(func(export io.Reader) error { return events.ReadExport(export, work) })
}

// examine verifies an export, projects it on trial and compares it with what is here of its campaign.
func (ar *Archive) examine(ctx context.Context, a *incoming) error {
	err := a.read(func(export io.Reader) error {
		_, err := events.Verify(export, nil)
		return err
	})
	if err == nil {
		err = ar.projectOnTrial(ctx, a)
	}
	if err != nil {
		return err
	}
	all, err := ar.storage.Campaigns(ctx)
	for _, other := range all {
		if other.ID == a.campaign.ID {
			a.here = *other
		}
	}
	if err != nil || a.here.ID == uuid.Nil {
		return err
	}
	return ar.compare(ctx, a)
}

// compare accepts a campaign that is here only if it is this export, or the start of it.
func (ar *Archive) compare(ctx context.Context, a *incoming) error {
	a.finished = storage.TroubleOf(&a.here) != storage.Unfinished
	shared, same := min(a.here.Head.Seq, a.campaign.Head.Seq), false
	var stored *events.Entry
	err := ar.storage.Read(ctx, a.here.ID, func(r *projections.Reader) (err error) {
		if storage.TroubleOf(r.Campaign) == storage.Damaged {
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
	case !same, a.finished && a.here.Head.Seq < a.campaign.Head.Seq:
		return fault.Refused(hereAlready, a.here.Name)
	case !a.finished && a.here.Head.Seq > a.campaign.Head.Seq:
		return fault.Refused(furtherAlong, a.here.Name, a.here.Head.Seq, a.campaign.Head.Seq)
	default:
		return nil
	}
}

// beginAlone is begin for an import, which is refused while that costs nothing if another campaign has its name.
// Only its last name counts: it passes through the former ones whoever has them now.
func (ar *Archive) beginAlone(ctx context.Context, a *incoming) error {
	if a.here.ID != uuid.Nil {
		return nil
	}
	release, err := ar.storage.ClaimName(ctx, a.campaign.ID, a.campaign.Name, storage.StoredName)
	if err != nil {
		return err
	}
	defer release()
	return ar.begin(ctx, a)
}

// begin stores an examined export's first entry. From then on the campaign shows as unfinished.
func (ar *Archive) begin(ctx context.Context, a *incoming) error {
	if a.here.ID != uuid.Nil {
		return nil
	}
	if err := ar.storage.AppendAndApply(ctx, a.first, 0); err != nil {
		return err
	}
	return ar.storage.Read(ctx, a.campaign.ID, func(r *projections.Reader) error {
		a.here = *r.Campaign
		return nil
	})
}

// finish appends the rest of an export that has begun, and then an entry that commits to a key of this server's.
func (ar *Archive) finish(ctx context.Context, v access.Viewer, a *incoming) (client.Campaign, error) {
	unlock, err := ar.storage.LockCampaign(ctx, a.campaign.ID)
	if err != nil {
		return client.Campaign{}, err
	}
	defer unlock()
	after := journal.Position(a.here.Position)
	err = a.each(func(entry *events.Entry) (err error) {
		if entry.Seq > a.here.Head.Seq {
			after, err = ar.storage.Journal.Append(ctx, entry, after)
		}
		return err
	})
	// What was appended is projected even after a failure, or the next attempt could not go on from it.
	if err = errors.Join(err, ar.storage.CatchUp(context.WithoutCancel(ctx))); err != nil {
		return client.Campaign{}, err
	}
	if err := ar.rekey(ctx, a.campaign, after); err != nil {
		return client.Campaign{}, err
	}
	c, err := ar.storage.Find(ctx, a.campaign.ID.String())
	if err != nil {
		return client.Campaign{}, err
	}
	return view.CampaignOf(c, v.MemberOf(c), v.Lang), nil
}

// rekey commits to a new key of this server's, which ends an import, and settles the campaign's name in the same entry.
func (ar *Archive) rekey(ctx context.Context, c *projections.Campaign, after journal.Position) error {
	name, release, err := ar.storage.SettleName(ctx, c.ID, c.Name)
	if err != nil {
		return err
	}
	defer release()
	record := &events.Record{Type: events.Rekeyed}
	if name != c.Name {
		record.Name = name
	}
	rekeyed, err := events.NewEntry(ar.storage.Keys.Header(c, uuid.New()), events.Body{Record: record})
	if err != nil {
		return err
	}
	return ar.storage.AppendAndApply(ctx, rekeyed, uint64(after))
}
