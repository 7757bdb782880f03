package archive

import (
	"context"
	"errors"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/projections"
)

var playersExport = text.Say("line {1}: a sealed body is missing; only a GM's export can be imported",
	"строка {1}: не хватает закрытой части; импортировать можно только выгрузку мастера")

// projectOnTrial projects an export on trial. The log cannot forget, so no campaign may enter it that would stop at once.
func (ar *Archive) projectOnTrial(ctx context.Context, a *incoming) (err error) {
	trial, err := ar.storage.NewTrial(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, trial.Close()) }()
	err = a.each(func(entry *events.Entry) error {
		if entry.Withheld() > 0 {
			return fault.Invalid(playersExport, entry.Seq)
		}
		if entry.Seq == 1 {
			a.first = entry
		}
		return trial.Add(ctx, projections.Logged{Position: uint64(entry.Seq), Campaign: entry.Campaign, Entry: entry})
	})
	if err == nil {
		a.campaign, err = trial.Finish(ctx)
	}
	return err
}
