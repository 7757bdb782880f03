// Package view turns projections into what users read, in one language. Its
// types are the JSON of the API and the CLI, so a field is never renamed or removed.
package view

import (
	"time"

	"letopis/events"
	"letopis/rules"
)

// Entry is one entry as it stands now, or a preview of one.
type Entry struct {
	Seq    rules.Seq   `json:"seq"`
	Time   time.Time   `json:"time,omitzero"`
	Hash   events.Hash `json:"hash,omitempty"`
	Type   EntryType   `json:"type" enum:"play,ruling,record"`
	Action rules.Word  `json:"action"`
	Author string      `json:"author,omitempty"`
	// Actor is the name of the sheet that acted or was acted on.
	Actor string `json:"actor,omitempty"`
	// Scene is set once a campaign has more than one.
	Scene string `json:"scene,omitempty"`
	// Line is the entry with its amendments, as it would be typed, without the note.
	Line string `json:"line"`
	Note string `json:"note,omitempty"`
	Post string `json:"post,omitempty"`

	// Status is voided for a ruling that has been overturned.
	Status      events.Status `json:"status" enum:"standing,voided,lapsed,rewound"`
	StatusLabel string        `json:"status_label"`
	// Lapse is why the rules no longer allow a lapsed entry.
	Lapse string `json:"lapse,omitempty"`
	// Dispute is the entry that opened a dispute which no ruling has closed.
	Dispute rules.Seq `json:"dispute,omitempty"`
	// Veil says how much of it only a GM sees, unless it has been revealed.
	Veil      events.Veil `json:"veil,omitempty" enum:"partly,closed,secret"`
	VeilLabel string      `json:"veil_label,omitempty"`
	Revealed  bool        `json:"revealed,omitempty"`

	Result      rules.Word            `json:"result,omitempty"`
	ResultLabel string                `json:"result_label,omitempty"`
	Facts       map[rules.Word]int64  `json:"facts"`
	FactLabels  map[rules.Word]string `json:"fact_labels"`
	Rolls       []Roll                `json:"rolls"`
	// Changes of a ruling compare the sheets as they were with the sheets as they are.
	Changes []Change `json:"changes"`
	Notes   []string `json:"notes,omitempty"`
	// Waived are the refusals that the GM overrode.
	Waived []string `json:"waived,omitempty"`

	// Target is the entry that a ruling or a record concerns.
	Target       rules.Seq `json:"target,omitempty"`
	OverturnedBy rules.Seq `json:"overturned_by,omitempty"`
	// Revised is present, even if empty, on every ruling.
	Revised []Revised `json:"revised,omitzero"`
	// History lists the disputes of this entry and the rulings that touched it.
	// A page of the log leaves it out.
	History []Mention `json:"history,omitempty"`
	// Offers are the natural answers to what the entry left open.
	Offers []Offer `json:"offers,omitempty"`
	// Then is the entry that the table made by itself after this one.
	Then *Entry `json:"then,omitempty"`

	// Preview means that nothing was recorded.
	Preview bool `json:"preview,omitempty"`
	// During is the round that a previewed play would be part of.
	During *Round `json:"during,omitempty"`
	// Warnings are what a previewed ruling does beyond what its line says.
	Warnings []string `json:"warnings,omitempty"`
	// Digest stands for a preview's consequences. A commit that carries it is refused if they have changed.
	Digest events.Hash `json:"digest,omitempty"`
	// Odds replace the outcome in a preview that needs new dice. Its Rolls then have no faces.
	Odds *Odds `json:"odds,omitempty"`
}

// Round is one round of one battle.
type Round struct {
	Number int64 `json:"number"`
	// Since is the entry that opened it.
	Since rules.Seq `json:"since"`
}

// EntryType says whether an entry is play, a ruling or a record.
type EntryType string

// The types of entry.
const (
	PlayEntry   EntryType = "play"
	RulingEntry EntryType = "ruling"
	RecordEntry EntryType = "record"
)

// Roll is one throw with its working.
type Roll struct {
	Name  rules.Word `json:"name"`
	Label string     `json:"label"`
	Sheet string     `json:"sheet,omitempty"`
	// Dice is the notation, such as 4d6kh3.
	Dice  string `json:"dice"`
	Sides int    `json:"sides"`
	Faces []int  `json:"faces"`
	// Source is the least trustworthy source among the faces. Only drawn dice can be verified.
	Source      rules.Source `json:"source"`
	SourceLabel string       `json:"source_label"`
	// Sources has one element a face, if they are not all from one source.
	Sources   []rules.Source `json:"sources,omitempty"`
	Modifiers []Term         `json:"modifiers"`
	// Kept is what the dice that count add to the total.
	Kept int64 `json:"kept"`
	// Total is withheld where a secret has a part in it.
	Total *int64 `json:"total,omitempty"`
	// Secret marks a roll that only a GM sees. For anyone else it has no dice.
	Secret bool `json:"secret,omitempty"`
	// Target is what the dice must not exceed, in games that roll under. The modifiers add up to it.
	Target *int64 `json:"target,omitempty"`
	// Difficulty is the lowest face that succeeds in a pool. The modifiers add up to it, and Total counts the successes.
	Difficulty *int64 `json:"difficulty,omitempty"`
	// Critical is the lowest face that is a critical success.
	Critical int `json:"critical,omitempty"`
	// Origin is set on a roll that was imported from a thread.
	Origin *Origin `json:"origin,omitempty"`
}

// Term is one term of a working.
type Term struct {
	Source rules.Word `json:"source"`
	Label  string     `json:"label"`
	Value  int64      `json:"value"`
	// Entry is the entry that brought the term about.
	Entry rules.Seq `json:"entry,omitempty"`
}

// Change is one difference on a sheet.
type Change struct {
	Sheet string           `json:"sheet"`
	What  rules.ChangeType `json:"what"`
	// Key is a value's key, a condition's id or an item's name.
	Key   string `json:"key"`
	Label string `json:"label"`
	// From and To are the values, or how many there are of a condition, an item or the sheet.
	From int64 `json:"from"`
	To   int64 `json:"to"`
	// Text is the whole change without the sheet's name, such as "Health 100 → 70".
	Text string `json:"text"`
}

// Revised is an entry before and after a ruling.
type Revised struct {
	Seq    rules.Seq `json:"seq"`
	Line   string    `json:"line"`
	Before Standing  `json:"before"`
	After  Standing  `json:"after"`
	// Warning says that today's rules, not the ruling, caused the difference.
	Warning string `json:"warning,omitempty"`
}

// Standing is how a play entry stood at some time.
type Standing struct {
	Status events.Status `json:"status"`
	Result rules.Word    `json:"result,omitempty"`
	Total  *int64        `json:"total,omitempty"`
	Faces  []int         `json:"faces,omitempty"`
	// Text sums up the status, the result and the total, or gives the reason for a lapse.
	Text    string   `json:"text"`
	Changes []Change `json:"changes,omitempty"`
}

// Mention is another entry, in brief.
type Mention struct {
	Seq    rules.Seq     `json:"seq"`
	Time   time.Time     `json:"time"`
	Action rules.Word    `json:"action"`
	Author string        `json:"author,omitempty"`
	Line   string        `json:"line"`
	Note   string        `json:"note,omitempty"`
	Status events.Status `json:"status"`
	// Text says what it did to the entry or the value in question.
	Text string `json:"text,omitempty"`
}

// Offer is a line that a sheet could play now. It may still need an argument that only the player can choose.
type Offer struct {
	Sheet  string     `json:"sheet"`
	Action rules.Word `json:"action"`
	Label  string     `json:"label"`
	Line   string     `json:"line"`
	Note   string     `json:"note,omitempty"`
	// Needs are the arguments that the line still lacks.
	Needs []rules.Word `json:"needs,omitempty"`
	// Others are the other sheets that it names, and Remark is Note without the advice on typing.
	Others []string `json:"others,omitempty"`
	Remark string   `json:"remark,omitempty"`
}

// Odds are the exact chances of a roll that has not been made.
type Odds struct {
	Results []Chance `json:"results"`
	// Note says what is known when there are no results to list.
	Note string `json:"note,omitempty"`
	// Digest stands for the line, its working and these odds, as [Entry.Digest] does for an outcome.
	Digest events.Hash `json:"digest,omitempty"`
}

// Chance is the chance of one result.
type Chance struct {
	Result rules.Word `json:"result"`
	Label  string     `json:"label"`
	// Fraction is exact, such as 3/8.
	Fraction string  `json:"fraction"`
	Percent  float64 `json:"percent"`
}

// Log is one page of entries, oldest first.
type Log struct {
	Entries []Entry `json:"entries"`
	// Earlier is the value of "before" that gives the page before this one, if there is one.
	Earlier rules.Seq `json:"earlier,omitempty"`
}

// Later is a run of entries in the order recorded.
type Later struct {
	Entries []Entry
	// More means that the campaign goes on after them.
	More bool
}
