package campaign

import (
	"letopis/internal/decide/record"
	"letopis/internal/game/line"
	"letopis/rules"
)

// checkLineInArchive comes before a line is read, so that its author is not first told what else is wrong with it.
func (d *draft) checkLineInArchive(l line.Line) error {
	if d.Whole.Roster.Archived && !record.IsForArchive(l) {
		return record.ErrArchived
	}
	return nil
}

// checkEntryInArchive holds every entry and every preview, whatever made it.
func (d *draft) checkEntryInArchive() error {
	if r := d.body.Record; d.Whole.Roster.Archived && (r == nil || !record.InArchive(rules.Word(r.Type))) {
		return record.ErrArchived
	}
	return nil
}
