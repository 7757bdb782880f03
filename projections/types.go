package projections

import "letopis/internal/history"

// What a [Reader] returns.
type (
	// Campaign is where a campaign's record ends.
	Campaign = history.Campaign
	// Roster is who sits at a campaign's table, and what they are allowed.
	Roster = history.Roster
	// Member is a person at the table. One who was dismissed has no role.
	Member = history.Member
	// RosterChange is what a record did to its member, and to who plays what.
	RosterChange = history.RosterChange
	// Handover is a sheet's change of player.
	Handover = history.Handover
	// Entry is an entry as it stands after all rulings. Its maps and slices must not be changed.
	Entry = history.Entry
	// Consequences are what a ruling or a record changed when it was made.
	Consequences = history.Consequences
	// Revised is a play entry before and after a ruling.
	Revised = history.Revised
	// Standing is how a play entry stood, in brief.
	Standing = history.Standing
	// LooseEnd is an open roll that came to wait for something because of a ruling.
	LooseEnd = history.LooseEnd
	// Clock runs for one debt in a scene that has a deadline.
	Clock = history.Clock
	// Throw is a roll as it first fell, whatever rulings did to it afterwards.
	Throw = history.Throw
	// Import is the rolls that one entry took from a forum thread.
	Import = history.Import
)
