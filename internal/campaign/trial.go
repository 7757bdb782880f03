package campaign

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/projections"
)

var (
	playersExport = text.Say("line {1}: a sealed body is missing; only a GM's export can be imported",
		"строка {1}: не хватает закрытой части; импортировать можно только выгрузку мастера")
	unplayable = text.Say("line {1}: the hashes are right, but Letopis cannot use this entry: {2}",
		"строка {1}: хеши верны, но Letopis не может применить эту запись: {2}")
)

// tryOut projects an export into a file of its own. The log is shared and cannot forget,
// so nothing may enter it that the projections would then choke on.
func (e *Engine) tryOut(ctx context.Context, a *arrival) (err error) {
	path := filepath.Join(e.inbox(), "trial.db")
	store, err := projections.Open(ctx, path, e.registry)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close(), removeFiles(path)) }()
	var batch []projections.Logged
	trial := &projector{store: store, followers: newFollowers()}
	err = a.each(func(entry *events.Entry) error {
		if entry.Withheld() > 0 {
			return fault.Invalid(playersExport, entry.Seq)
		}
		if entry.Seq == 1 {
			a.first = entry
		}
		if batch = append(batch, projections.Logged{Position: uint64(entry.Seq), Campaign: entry.Campaign, Entry: entry}); len(batch) < batchSize {
			return nil
		}
		full := batch
		batch = nil
		return trial.try(ctx, full)
	})
	if err == nil {
		err = trial.try(ctx, batch)
	}
	if err != nil {
		return err
	}
	all, err := store.Campaigns(ctx)
	if err != nil {
		return err
	}
	if a.campaign = all[0]; a.campaign.Damage != nil {
		return &fault.Error{Code: fault.CodeCorrupt, Message: *a.campaign.Damage}
	}
	return nil
}

// try goes through a batch that fails one entry at a time, to name the line.
func (p *projector) try(ctx context.Context, batch []projections.Logged) error {
	if p.commitGuarded(ctx, batch) == nil {
		return nil
	}
	for i, logged := range batch {
		if err := p.commitGuarded(ctx, batch[i:i+1]); err != nil {
			return fault.Corrupt(unplayable, logged.Entry.Seq, err.Error())
		}
	}
	return nil
}

// commitGuarded is for entries that another program may have written. The games
// trust an effect to have the parts that they gave it, and panic if it has not.
func (p *projector) commitGuarded(ctx context.Context, batch []projections.Logged) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	return p.commit(ctx, batch)
}
