package archive

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/fault"
	"letopis/internal/base/swap"
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/internal/storage"
	"letopis/projections"
)

var repairFirst = text.Say("the campaign {1} is damaged, and an erasure would lose what can mend it; run letopis repair first",
	"кампания «{1}» повреждена, а при стирании пропало бы то, по чему её можно починить; сначала выполните letopis repair")

// Erase leaves nothing of a campaign in the directory.
func (d Closed) Erase(ctx context.Context, campaign uuid.UUID) (client.Erased, error) {
	old, err := storage.Open(ctx, d.Dir, storage.Options{Registry: d.Options.Registry})
	if err != nil {
		return client.Erased{}, err
	}
	erased, err := d.stageErasure(ctx, old, campaign)
	if err = errors.Join(err, old.Close()); err != nil {
		return client.Erased{}, err
	}
	return erased, nil
}

func (d Closed) stageErasure(ctx context.Context, old *storage.Storage, campaign uuid.UUID) (erased client.Erased, err error) {
	all, err := old.Campaigns(ctx)
	if err != nil {
		return erased, err
	}
	at := slices.IndexFunc(all, func(c *projections.Campaign) bool { return c.ID == campaign })
	if at < 0 {
		return erased, fault.Unknown(access.NoCampaign, campaign.String())
	}
	erased = client.Erased{ID: campaign.String(), Name: all[at].Name, Entries: all[at].Head.Seq}
	stage, err := swap.Begin(d.Dir)
	if err != nil {
		return erased, err
	}
	defer func() { err = errors.Join(err, stage.Close()) }()
	if err := d.copyOthers(ctx, old, stage, campaign, slices.Delete(all, at, at+1)); err != nil {
		return erased, err
	}
	// Damaged files cannot be rewritten, nor searched for one campaign.
	out, err := d.named(func(name string) bool { return isAside(name) || storage.IsOldCopy(name) })
	if err != nil {
		return erased, err
	}
	for _, name := range out {
		erased.Removed = append(erased.Removed, filepath.Join(d.Dir, name))
	}
	// The backups go first, since an erasure that is cut short here can be asked for again.
	if erased.Rewritten, erased.Left, err = d.eraseFromBackups(campaign); err != nil {
		return erased, err
	}
	return erased, d.commit(stage, swap.Plan{Out: out})
}

func (d Closed) copyOthers(ctx context.Context, old *storage.Storage, stage *swap.Stage, campaign uuid.UUID, others []*projections.Campaign) (err error) {
	values, err := old.Journal.Values(ctx)
	if err == nil {
		err = chatstore.Unseat(values, campaign)
	}
	if err != nil {
		return err
	}
	values = slices.DeleteFunc(values, func(v journal.Value) bool { return bytes.Contains(v.Data, []byte(campaign.String())) })
	values = append(values, journal.NewOwnSecret(campaign))

	chains, heads := make([]chain, len(others)), make([]events.Head, len(others))
	for i, c := range others {
		// In the new log, nothing would show that its secret had been lost.
		if lost, err := old.Journal.SecretIsNewer(ctx, c.ID); err != nil || (lost && storage.TroubleOf(c) == storage.Unfinished) {
			return cmp.Or(err, fault.Refused(repairFirst, c.Name))
		}
		chains[i] = func(each func(*events.Entry) error) error {
			err := old.Audit(ctx, c.ID, func(l projections.Logged) error {
				heads[i] = l.Entry.Head()
				return each(l.Entry)
			})
			if fault.Is(err, fault.CodeCorrupt) || (err == nil && heads[i].Seq < max(1, old.Journal.Heads()[c.ID].Seq)) {
				return fault.Refused(repairFirst, c.Name)
			}
			return err
		}
	}
	if err := writeLog(ctx, stage.New, values, chains); err != nil {
		return err
	}
	fresh, err := d.openStaged(ctx, stage)
	if err != nil {
		return err
	}
	for i := 0; i < len(others) && err == nil; i++ {
		err = checkCopy(ctx, fresh, others[i].ID, heads[i])
	}
	return errors.Join(err, fresh.Close())
}
