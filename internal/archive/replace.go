package archive

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/internal/access"
	"letopis/internal/base/swap"
	"letopis/internal/journal"
	"letopis/internal/storage"
)

// Replacement is a backup that has been restored beside a directory's stores, to take their place.
type Replacement struct {
	Campaigns []client.Campaign
	dir       Closed
	stage     *swap.Stage
}

// NewReplacement checks and restores a backup while the directory is still in use. The caller closes it.
func (d Closed) NewReplacement(ctx context.Context, v access.Viewer, backup io.Reader) (*Replacement, error) {
	stage, err := swap.Begin(d.Dir)
	if err != nil {
		return nil, err
	}
	r := &Replacement{dir: d, stage: stage}
	fresh, err := d.openStaged(ctx, stage)
	if err == nil {
		r.Campaigns, err = New(fresh).Restore(ctx, v, backup)
		err = errors.Join(err, fresh.Close())
	}
	if err != nil {
		return nil, errors.Join(err, r.Close())
	}
	return r, nil
}

// Close removes what has not been put in place.
func (r *Replacement) Close() error { return r.stage.Close() }

// PutInPlace sets the directory's stores aside. No engine may have them open.
func (r *Replacement) PutInPlace(ctx context.Context) error {
	old, err := journal.Open(ctx, r.dir.Dir)
	if err != nil {
		return err
	}
	if err := errors.Join(r.commit(ctx, old), old.Close()); err != nil {
		return err
	}
	return r.dir.finish()
}

func (r *Replacement) commit(ctx context.Context, old *journal.Journal) error {
	now, err := old.Values(ctx)
	if err != nil {
		return err
	}
	fresh, err := journal.OpenUnsynced(ctx, r.stage.New)
	if err != nil {
		return err
	}
	restored, err := fresh.Values(ctx)
	if err == nil {
		err = fresh.SetValues(ctx, r.outlasting(now, restored))
	}
	if err = errors.Join(err, fresh.Close()); err != nil {
		return err
	}
	copies, err := r.dir.named(storage.IsOldCopy)
	if err != nil {
		return err
	}
	return r.dir.commit(r.stage, swap.Plan{Out: copies, Aside: newAside()})
}

// outlasting picks what going back must not undo: who has been shut out since the backup, and who has signed in.
func (r *Replacement) outlasting(now, restored []journal.Value) []journal.Value {
	inBackup := map[string]bool{}
	for _, v := range restored {
		inBackup[v.Key] = v.IsAccess()
	}
	return slices.DeleteFunc(now, func(v journal.Value) bool {
		c, isToken := v.Credential()
		signedIn := isToken && (c.Campaign == uuid.Nil ||
			slices.ContainsFunc(r.Campaigns, func(kept client.Campaign) bool { return kept.ID == c.Campaign.String() }))
		return len(v.Data) > 0 && !inBackup[v.Key] && !signedIn
	})
}
