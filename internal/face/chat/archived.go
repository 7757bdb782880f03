package chat

import (
	"slices"

	"letopis/internal/base/text"
)

var (
	inArchive  = text.Say("{1} (archived)", "{1} (в архиве)")
	isArchived = text.Say("It is archived: you can ask about it, but not play, and no reminders come.",
		"Она в архиве: спрашивать о ней можно, а играть нельзя, и напоминаний не будет.")
)

// noteArchived follows a sentence that names the campaign.
func (d *draft) noteArchived(t table) {
	if t.archived {
		d.Say(isArchived)
	}
}

func archivedLast(all []table) []table {
	keep := func(archived bool) []table {
		return slices.DeleteFunc(slices.Clone(all), func(t table) bool { return t.archived != archived })
	}
	return append(keep(false), keep(true)...)
}
