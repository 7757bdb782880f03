package client

import (
	"time"

	"letopis/events"
	"letopis/rules"
)

// Campaign is a campaign in brief.
type Campaign struct {
	ID   string      `json:"id"`
	Name string      `json:"name"`
	Head events.Head `json:"head"`
	// You are the viewer.
	You    Member `json:"you"`
	Public bool   `json:"public,omitempty"`
	// Archived means that it can be read but takes no play, until a GM sends unarchive-campaign.
	Archived bool `json:"archived,omitempty"`
	// Damage says why the campaign can be read but not written: its log is damaged, or its import or restore is unfinished.
	Damage string `json:"damage,omitempty"`
	// Partial is set in the reply to a restore, if the backup is known to lack some of the campaign's entries.
	Partial bool `json:"partial,omitempty"`
}

// Campaigns lists the campaigns that a viewer can see.
type Campaigns struct {
	Campaigns []Campaign `json:"campaigns"`
}

// State is a whole campaign at one moment.
type State struct {
	Campaign Campaign `json:"campaign"`
	// At is the entry just after which this is the state.
	At     rules.Seq `json:"at"`
	AsSeen bool      `json:"as_seen,omitempty"`
	// Notice says that a ruling put that entry elsewhere in play order, so that the state is of another moment than its number suggests.
	Notice string  `json:"notice,omitempty"`
	Scenes []Scene `json:"scenes"`
	// Settings are the house rules.
	Settings []Setting `json:"settings"`
}

// Scene is one forum thread with its sheets, those in a battle first and in turn order.
type Scene struct {
	ID         string      `json:"id"`
	Name       string      `json:"name"`
	Link       string      `json:"link,omitempty"`
	Battle     *Battle     `json:"battle,omitempty"`
	Conditions []Condition `json:"conditions"`
	Sheets     []Sheet     `json:"sheets"`
	// Guests play here too, and are among the sheets of their own scenes.
	Guests []Guest `json:"guests,omitempty"`
	// Closed means that nothing more is played in it.
	Closed bool `json:"closed,omitempty"`
	// Deadline is how many seconds a player has for each debt in it, and DeadlineLabel the same in words.
	Deadline      int64  `json:"deadline,omitempty"`
	DeadlineLabel string `json:"deadline_label,omitempty"`
	// Description is for everyone who sees it, and may have line breaks. Only a GM is given the GMNote.
	Description string `json:"description,omitempty"`
	GMNote      string `json:"gm_note,omitempty"`
}

// Guest is a sheet that plays in a scene besides its own.
type Guest struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Mine bool   `json:"mine,omitempty"`
}

// Battle is the battle in a scene.
type Battle struct {
	// Seq is the entry that started it.
	Seq    rules.Seq `json:"seq"`
	Round  int64     `json:"round"`
	Acting string    `json:"acting,omitempty"`
}

// Setting is one house rule.
type Setting struct {
	Key     rules.Word `json:"key"`
	Label   string     `json:"label"`
	Value   string     `json:"value"`
	Changed bool       `json:"changed,omitempty"`
	Help    string     `json:"help,omitempty"`
}

// Waiting lists what the table waits for, longest first.
type Waiting struct {
	Debts []Debt `json:"debts"`
	// Rows are the same debts, with the GM's sheets that owe the same thing in one row.
	Rows []DebtRow `json:"rows,omitempty"`
	// Disputes wait for the GM.
	Disputes []Mention `json:"disputes,omitempty"`
	// Proposals are those that wait for the GM, and those of the viewer's that have lately been answered.
	Proposals []Proposal `json:"proposals,omitempty"`
	// Back offers the return of each of the viewer's own sheets that is away.
	Back []Offer `json:"back,omitempty"`
}

// Debt is something that a sheet owes.
type Debt struct {
	Scene     string     `json:"scene"`
	Sheet     string     `json:"sheet"`
	Player    string     `json:"player,omitempty"`
	Mine      bool       `json:"mine,omitempty"`
	Owes      rules.Word `json:"owes"`
	OwesLabel string     `json:"owes_label"`
	// Post means that it owes its post in a round, and not an answer to a roll.
	Post bool `json:"post,omitempty"`
	// Entry is the entry since which it has been owed, and Since that entry's time.
	Entry  rules.Seq `json:"entry"`
	Since  time.Time `json:"since"`
	Offers []Offer   `json:"offers,omitempty"`
	// Due is when the sheet is marked away if it is still silent, and Remind when its player is reminded of that.
	// Both are zero unless the scene has a deadline that holds for the sheet.
	Due    time.Time `json:"due,omitzero"`
	Remind time.Time `json:"remind,omitzero"`
}

// DebtRow is a debt of one sheet or of several, whose names Sheet then lists.
type DebtRow struct {
	Debt
	Sheets []string `json:"sheets"`
}

// Completions are the ways in which a partial line can go on.
type Completions struct {
	Completions []string `json:"completions"`
}
