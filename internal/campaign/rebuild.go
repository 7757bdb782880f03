package campaign

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"slices"
	"time"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/projections"
)

func (e *Engine) openProjections(ctx context.Context, progress Progress) (err error) {
	if e.projector, err = e.build(ctx, e.path, progress); !projections.Unusable(err) {
		return err
	}
	return e.buildAnew(ctx, progress)
}

// buildAnew sets aside a file that is outdated or unreadable and builds a new one.
// The old file holds a copy of every entry, so it is deleted only if the log proves whole.
func (e *Engine) buildAnew(ctx context.Context, progress Progress) error {
	aside := e.path + ".old-" + time.Now().UTC().Format("20060102-150405.000")
	if err := moveFiles(e.path, aside); err != nil {
		return err
	}
	fresh, err := e.build(ctx, e.path, progress)
	if err != nil {
		// The old file goes back, where the next attempt or a backup will look for it.
		return errors.Join(err, removeFiles(e.path), moveFiles(aside, e.path))
	}
	e.projector, e.lost = fresh, false
	all, err := fresh.store.Campaigns(ctx)
	if err != nil || slices.ContainsFunc(all, isDamaged) {
		return err
	}
	return removeFiles(aside)
}

// build opens a store and brings it level with the log.
func (e *Engine) build(ctx context.Context, path string, progress Progress) (*projector, error) {
	store, err := projections.Open(ctx, path, e.registry)
	if err != nil {
		return nil, err
	}
	p := &projector{journal: e.journal, store: store, followers: e.followers}
	known := e.journal.Heads() // before reading, since writers go on during a rebuild
	if err = p.noteLostTail(ctx); err == nil {
		err = p.catchUp(ctx, progress)
	}
	if err == nil {
		err = p.checkHeads(ctx, known)
	}
	if err != nil {
		return nil, errors.Join(err, store.Close())
	}
	return p, nil
}

var keptProjections = text.Say(
	"the projections were left as they are, because the log of {1} is damaged: {2}",
	"проекции оставлены как есть, потому что журнал кампании «{1}» повреждён: {2}")

// Rebuild projects the whole log into a new file, and swaps that in unless the old
// one has entries that the log has lost. Play goes on meanwhile.
func (e *Engine) Rebuild(ctx context.Context, v Viewer, progress Progress) ([]client.Campaign, error) {
	if !v.owner {
		return nil, errOnlyOwner
	}
	e.rebuilding.Lock()
	defer e.rebuilding.Unlock()
	path := e.rebuiltPath()
	if err := removeFiles(path); err != nil {
		return nil, err
	}
	fresh, err := e.build(ctx, path, progress)
	if err == nil {
		err = e.swapIn(context.WithoutCancel(ctx), fresh, path)
	}
	if err != nil {
		return nil, errors.Join(err, removeFiles(path))
	}
	return e.Campaigns(ctx, v)
}

func (e *Engine) rebuiltPath() string { return e.path + ".new" }

func (e *Engine) swapIn(ctx context.Context, fresh *projector, path string) error {
	e.swap.Lock()
	defer e.swap.Unlock()
	if err := errors.Join(e.checkRebuilt(ctx, fresh), fresh.store.Close()); err != nil {
		return err
	}
	err := e.projector.store.Close()
	if err == nil { // a write-ahead log left by the old file would spoil the new one
		err = removeFiles(e.path)
	}
	if err == nil {
		err = os.Rename(path, e.path)
	}
	reopened, reopenErr := e.build(ctx, e.path, nil)
	if e.lost = reopenErr != nil; !e.lost {
		e.projector = reopened
	}
	return errors.Join(err, reopenErr)
}

func (e *Engine) checkRebuilt(ctx context.Context, fresh *projector) error {
	if err := fresh.catchUp(ctx, nil); err != nil {
		return err
	}
	rebuilt, err := fresh.store.Campaigns(ctx)
	if err != nil {
		return err
	}
	old, err := e.projector.store.Campaigns(ctx)
	if e.lost || projections.Unusable(err) {
		return nil
	} else if err != nil {
		return err
	}
	heads := headsOf(rebuilt)
	for _, c := range old {
		damage := checkHead(heads[c.ID], c.Head)
		if damage == nil {
			continue
		}
		why := fault.From(damage).Message
		if i := slices.IndexFunc(rebuilt, func(r *projections.Campaign) bool { return r.ID == c.ID }); i >= 0 && rebuilt[i].Damage != nil {
			why = *rebuilt[i].Damage
		}
		return errors.Join(fault.Corrupt(keptProjections, c.Name, why), e.projector.store.MarkDamaged(ctx, c.ID, why))
	}
	return nil
}

func moveFiles(from, to string) error {
	return eachFile(func(suffix string) error { return os.Rename(from+suffix, to+suffix) })
}

func removeFiles(path string) error {
	return eachFile(func(suffix string) error { return os.Remove(path + suffix) })
}

// eachFile works on a SQLite file and on those that it may have beside it.
func eachFile(work func(suffix string) error) error {
	for _, suffix := range []string{"-shm", "-wal", ""} {
		if err := work(suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
