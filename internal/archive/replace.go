package archive

import (
	"cmp"
	"context"
	"errors"
	"io"
	"maps"
	"slices"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/internal/access"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/fault"
	"letopis/internal/base/swap"
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/internal/storage"
	"letopis/rules"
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

var errPlayedMeanwhile = fault.Conflict(text.Say("somebody played just as the backup was being put in place, so nothing was changed; try again",
	"пока копия вставала на место, кто-то сделал ход, поэтому ничего не изменено; повторите"))

// PutInPlace sets the directory's stores aside, provided that they are still at the present heads. No engine may have them open.
func (r *Replacement) PutInPlace(ctx context.Context, present Heads) (err error) {
	old, err := storage.Open(ctx, r.dir.Dir, storage.Options{Registry: r.dir.Options.Registry})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, old.Close()) }()
	if heads, err := New(old).HeadsToSave(ctx); err != nil || !maps.Equal(heads, present) {
		return cmp.Or(err, errPlayedMeanwhile)
	}
	fresh, err := r.dir.openStaged(ctx, r.stage)
	if err != nil {
		return err
	}
	if err := errors.Join(r.keepAccess(ctx, old, fresh), fresh.Close()); err != nil {
		return err
	}
	copies, err := r.dir.named(storage.IsOldCopy)
	if err != nil {
		return err
	}
	return r.dir.commit(r.stage, swap.Plan{Out: copies, Aside: newAside()})
}

// keepAccess carries over what going back must not undo: who has been shut out since the backup, and who has signed in.
func (r *Replacement) keepAccess(ctx context.Context, old, fresh *storage.Storage) error {
	now, err := old.Journal.Values(ctx)
	if err != nil {
		return err
	}
	restored, err := fresh.Journal.Values(ctx)
	if err == nil {
		err = fresh.Journal.SetValues(ctx, r.outlasting(now, restored))
	}
	if err != nil {
		return err
	}
	tokens, reached := access.NewTokens(fresh), map[uuid.UUID]rules.Seq{}
	for _, c := range r.Campaigns {
		reached[uuid.MustParse(c.ID)] = c.Head.Seq
	}
	chats, err := chatstore.New(old.Journal).Backup(ctx)
	if err == nil {
		err = tokens.Chats.Overlay(ctx, chats, reached)
	}
	if err != nil {
		return err
	}
	// A dismissal is only an entry, and goes with the others.
	here, err := old.Known(ctx)
	for _, c := range here {
		for _, m := range c.Roster.Members {
			if err == nil && m.Role == "" && reached[c.ID] > 0 {
				err = tokens.RevokeAll(ctx, c.ID, m.ID)
			}
		}
	}
	return err
}

// outlasting picks the deletions, the present form of what the backup has too, and the tokens of its campaigns.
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
