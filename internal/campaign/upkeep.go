package campaign

import (
	"context"
	"errors"
	"io"

	"letopis/api/client"
	"letopis/internal/access"
	"letopis/internal/archive"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/view/upkeep"
)

// These exchange the data directory's stores, so each closes the engine: see [WhileClosed].

func (e *Engine) closed(v access.Viewer, copies uint64) (archive.Closed, error) {
	dir := archive.Closed{Dir: e.storage.Dir, Options: Options{Registry: e.storage.Registry}, Lang: v.Lang}
	switch {
	case !v.IsOwner():
		return dir, access.ErrOnlyOwner
	case e.storage.Journal.Shared():
		return dir, archive.ErrOnCluster
	default:
		return dir, dir.CheckRoom(copies)
	}
}

// Repair mends the log from its second copy and the backups.
func (e *Engine) Repair(ctx context.Context, v access.Viewer, options client.RepairOptions) (repaired client.Repaired, err error) {
	dir, err := e.closed(v, archive.RepairCopies)
	if err != nil {
		return repaired, err
	}
	err = whileClosed(ctx, func(ctx context.Context) (err error) {
		repaired, err = dir.Repair(ctx, options)
		return err
	})
	return repaired, err
}

var wholeName = text.Say("to erase a campaign, give its whole name: “{1}”", "чтобы стереть кампанию, укажите её название полностью: «{1}»")

// Erase removes a campaign for good. Unlike [Engine.Campaign] it takes no name that is only alike.
func (e *Engine) Erase(ctx context.Context, v access.Viewer, idOrName string) (erased client.Erased, err error) {
	meant, err := e.Campaign(ctx, v, idOrName)
	if err != nil {
		return erased, err
	}
	dir, err := e.closed(v, 1)
	if err != nil {
		return erased, err
	}
	all, err := e.Campaigns(ctx, v)
	if err == nil {
		err = upkeep.CheckOneOf(all, idOrName)
	}
	if err != nil {
		return erased, err
	}
	if exact, err := e.storage.Find(ctx, idOrName); err != nil {
		return erased, err
	} else if exact == nil {
		alike, err := e.storage.Find(ctx, meant.id.String())
		if alike == nil {
			return erased, err
		}
		return erased, fault.Unknown(wholeName, alike.Name)
	}
	err = whileClosed(ctx, func(ctx context.Context) (err error) {
		erased, err = dir.Erase(ctx, meant.id)
		return err
	})
	return erased, err
}

// ReplaceWith restores a backup in place of all that is here, which is set aside. Play goes on until it has been checked and stored.
func (e *Engine) ReplaceWith(ctx context.Context, v access.Viewer, backup io.Reader) (_ []client.Campaign, err error) {
	if here, err := e.storage.Campaigns(ctx); err == nil && len(here) == 0 {
		return e.Restore(ctx, v, backup)
	}
	dir, err := e.closed(v, 0) // the restore itself finds out whether there is room
	if err != nil {
		return nil, err
	}
	replacement, err := dir.NewReplacement(ctx, v, backup)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, replacement.Close()) }()
	present, err := e.HeadsToSave(ctx)
	if err != nil {
		return nil, err
	}
	return replacement.Campaigns, whileClosed(ctx, func(ctx context.Context) error { return replacement.PutInPlace(ctx, present) })
}
