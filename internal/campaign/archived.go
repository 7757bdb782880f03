package campaign

import (
	"letopis/internal/decide/record"
	"letopis/rules"
)

// checkActionInArchive comes before an action is decided, so that its author is not first told what else is wrong with it.
// A second archiving has a refusal of its own.
func (d *draft) checkActionInArchive(action rules.Word) error {
	if d.Whole.Roster.Archived && !record.InArchive(action) && action != record.ArchiveCampaign {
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
