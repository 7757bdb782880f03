package storage

import (
	"context"
	"errors"
	"slices"
	"time"

	"letopis/internal/base/disk"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/projections"
)

func (s *Storage) openProjections(ctx context.Context, progress Progress) (err error) {
	if s.store, err = s.build(ctx, s.Path, progress); !projections.Unusable(err) {
		return err
	}
	return s.buildAnew(ctx, progress)
}

// build opens a store and brings it up to date with the log.
func (s *Storage) build(ctx context.Context, path string, progress Progress) (*store, error) {
	open := projections.Open
	if path == s.rebuiltPath() {
		open = projections.OpenScratch
	}
	opened, err := open(ctx, path, s.Registry)
	if err != nil {
		return nil, err
	}
	st := &store{Store: opened}
	known := s.Journal.Heads() // before reading, since writers go on during a rebuild
	if err = s.noteLostTail(ctx, st); err == nil {
		err = s.catchUp(ctx, st, progress)
	}
	if err == nil {
		err = errors.Join(st.Flush(), s.checkHeads(ctx, st, known))
	}
	if err != nil {
		return nil, errors.Join(err, st.Close())
	}
	st.Evict(0)
	return st, nil
}

func (s *Storage) rebuiltPath() string { return s.Path + rebuiltSuffix }

func (s *Storage) buildBeside(ctx context.Context, progress Progress) (*store, error) {
	if err := removeFiles(s.rebuiltPath()); err != nil {
		return nil, err
	}
	fresh, err := s.build(ctx, s.rebuiltPath(), progress)
	if err != nil {
		return nil, errors.Join(err, removeFiles(s.rebuiltPath()))
	}
	return fresh, nil
}

// buildAnew replaces a file that is outdated or unreadable. The old file holds
// a copy of every entry, so it is set aside unless the log proves whole.
func (s *Storage) buildAnew(ctx context.Context, progress Progress) error {
	fresh, err := s.buildBeside(ctx, progress)
	if err != nil {
		return err
	}
	if all, _ := fresh.Campaigns(ctx); !slices.ContainsFunc(all, isDamaged) { // Campaigns only reads memory
		return s.swapIn(fresh, removeFiles)
	}
	return s.swapIn(fresh, func(path string) error {
		return moveFiles(path, path+oldSuffix+time.Now().UTC().Format("20060102-150405.000"))
	})
}

// Rebuild projects the whole log into a new file, and swaps that in unless the old
// one has entries that the log has lost. Play goes on meanwhile.
func (s *Storage) Rebuild(ctx context.Context, progress Progress) error {
	s.rebuilding.Lock()
	defer s.rebuilding.Unlock()
	if s.open.Err() != nil {
		return projections.ErrClosed
	}
	fresh, err := s.buildBeside(ctx, progress)
	if err != nil {
		return err
	}
	if err := s.checkRebuilt(context.WithoutCancel(ctx), fresh); err != nil {
		return errors.Join(err, fresh.Close(), removeFiles(s.rebuiltPath()))
	}
	return s.swapIn(fresh, removeFiles)
}

// swapIn holds requests up only while the files are renamed and the last few entries applied.
func (s *Storage) swapIn(fresh *store, discard func(path string) error) error {
	if err := errors.Join(fresh.Close(), disk.SyncFile(s.rebuiltPath())); err != nil {
		return errors.Join(err, removeFiles(s.rebuiltPath()))
	}
	s.swapping.Lock()
	defer s.swapping.Unlock()
	if s.store != nil {
		_ = s.store.Close() // it is about to be discarded
	}
	err := discard(s.Path) // with its write-ahead log, which would spoil the new file
	if err == nil {
		err = disk.Rename(s.rebuiltPath(), s.Path)
	}
	reopened, reopenErr := s.build(s.open, s.Path, nil)
	if reopenErr == nil {
		s.store = reopened
	}
	return errors.Join(err, reopenErr)
}

var keptProjections = text.Say(
	"the projections were left as they are, because the log of {1} is damaged: {2}",
	"проекции оставлены как есть, потому что журнал кампании «{1}» повреждён: {2}")

func (s *Storage) checkRebuilt(ctx context.Context, fresh *store) error {
	old, err := s.current().Campaigns(ctx)
	if err == nil {
		err = s.catchUp(ctx, fresh, nil)
	}
	if err != nil {
		return err
	}
	rebuilt, err := fresh.Campaigns(ctx)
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
		return errors.Join(fault.Corrupt(keptProjections, c.Name, why), s.current().MarkDamaged(ctx, c.ID, why))
	}
	return err
}
