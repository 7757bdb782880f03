package client

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"letopis/events"
	"letopis/rules"
)

// Entry is one entry as it stands now, or a preview of one.
type Entry struct {
	Seq    rules.Seq   `json:"seq"`
	Time   time.Time   `json:"time,omitzero"`
	Hash   events.Hash `json:"hash,omitempty"`
	Type   EntryType   `json:"type" enum:"play,ruling,record,answer"`
	Action rules.Word  `json:"action"`
	Author string      `json:"author,omitempty"`
	// Via is set if a bot made the entry. Author then names both, as in "Anna, via Bot".
	Via *Via `json:"via,omitempty"`
	// AddedRule marks an action that a game's file declares. Its results mean what that file's author meant.
	AddedRule bool `json:"added_rule,omitempty"`
	// Actor is the name of the sheet that acted or was acted on.
	Actor string `json:"actor,omitempty"`
	// Crowd names all the actors, if there were several. Actor is then the first.
	Crowd []string `json:"crowd,omitempty"`
	// Steps say how it came out for each sheet of a crowd, or for each line that the line holds.
	Steps []EntryStep `json:"steps,omitempty"`
	// Scene is set once a campaign has more than one.
	Scene string `json:"scene,omitempty"`
	// Headline tells the entry in a sentence, as it stands now. Only one that counts is told with its result.
	Headline string `json:"headline"`
	// Line is the entry with its amendments, as it would be typed, without the note.
	Line string `json:"line"`
	Note string `json:"note,omitempty"`
	Post string `json:"post,omitempty"`
	// Prose is the text of a narration, or the public text of a description. It may have line breaks.
	Prose string `json:"prose,omitempty"`

	// Status is voided for a ruling that has been overturned.
	Status      events.Status `json:"status" enum:"standing,voided,lapsed,rewound"`
	StatusLabel string        `json:"status_label"`
	// Lapse is why the rules no longer allow a lapsed entry.
	Lapse string `json:"lapse,omitempty"`
	// Dispute is the entry that opened a dispute which no ruling has closed.
	Dispute rules.Seq `json:"dispute,omitempty"`
	// OpenDisputes are all such, each with the correction that its author proposes.
	OpenDisputes []Proposal `json:"open_disputes,omitempty"`
	// Proposal is set if the entry is a proposal or a dispute.
	Proposal *Proposal `json:"proposal,omitempty"`
	// Accepts is the proposal or the dispute whose line this entry is, and Proposer its author.
	Accepts  rules.Seq `json:"accepts,omitempty"`
	Proposer string    `json:"proposer,omitempty"`
	// Veil says how much of it only a GM sees, unless it has been revealed.
	Veil      events.Veil `json:"veil,omitempty" enum:"partly,closed,secret"`
	VeilLabel string      `json:"veil_label,omitempty"`
	Revealed  bool        `json:"revealed,omitempty"`
	// Placement is set if a ruling has put it elsewhere in play order than where it was recorded.
	Placement *Placement `json:"placement,omitempty"`

	Result      rules.Word            `json:"result,omitempty"`
	ResultLabel string                `json:"result_label,omitempty"`
	Facts       map[rules.Word]int64  `json:"facts"`
	FactLabels  map[rules.Word]string `json:"fact_labels"`
	// IdleFacts are those of Facts that a reader can do without, such as a discount of 0.
	IdleFacts []rules.Word `json:"idle_facts,omitempty"`
	Rolls     []Roll       `json:"rolls"`
	// Changes of a ruling compare the sheets as they were with the sheets as they are.
	Changes []Change `json:"changes"`
	Notes   []string `json:"notes,omitempty"`
	// Report is the same notes with a table for those that fit one, if the entry ended a battle.
	Report *BattleReport `json:"report,omitempty"`
	// Game is set if the entry adds a game file, fixes one or overturns a fix.
	Game *GameChange `json:"game,omitempty"`
	// Waived are the refusals that the GM overrode.
	Waived []string `json:"waived,omitempty"`

	// Target is the entry that a ruling or a record concerns.
	Target       rules.Seq `json:"target,omitempty"`
	OverturnedBy rules.Seq `json:"overturned_by,omitempty"`
	// VoidedBy is the ruling to overturn for a void entry to count again.
	VoidedBy rules.Seq `json:"voided_by,omitempty"`
	// Revised is present, even if empty, on every ruling.
	Revised []Revised `json:"revised,omitzero"`
	// History lists the comments on this entry, its disputes and the rulings that touched it.
	// A page of the log leaves it out.
	History []Mention `json:"history,omitempty"`
	// Offers are the natural answers to what the entry left open.
	Offers []Offer `json:"offers,omitempty"`
	// Then is the entry that the table made by itself after this one.
	Then *Entry `json:"then,omitempty"`
	Posted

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

	// Answer stands in for all the rest if the line was a question, which records nothing.
	Answer *Answer `json:"answer,omitempty"`
}

// Expect returns the digest that stands for a preview, whether it shows an outcome or odds.
func (e Entry) Expect() events.Hash {
	if e.Odds != nil {
		return e.Odds.Digest
	}
	return e.Digest
}

// IsPlay reports that the entry is something that happened in the game, as an inserted one is too.
func (e Entry) IsPlay() bool { return e.Type == PlayEntry || e.Action == rules.Word(events.Insert) }

// LooseNotes are the notes that its report has no place for, or all of them if it has none.
// The steps that say more than its headline does come first.
func (e Entry) LooseNotes() (notes []string) {
	if e.Report != nil {
		return e.Report.Notes
	}
	for _, step := range e.Steps {
		if step.Result != "" || step.Skipped != "" || len(step.Facts) > 0 {
			notes = append(notes, step.Headline)
		}
	}
	return append(notes, e.Notes...)
}

// FromFile reports that the entry is a load, an import or a game file, which no line amends or rerolls.
func (e Entry) FromFile() bool {
	return e.Action == rules.ForumImport || e.Action == rules.Load || (e.Game != nil && e.Type == PlayEntry)
}

// FactTexts writes each fact with its label. It leaves out a total that a roll's working shows.
func (e Entry) FactTexts() []string {
	var parts []string
	for _, key := range slices.Sorted(maps.Keys(e.Facts)) {
		shown := slices.ContainsFunc(e.Rolls, func(r Roll) bool {
			return r.Total != nil && !r.Continued && *r.Total+r.Earlier == e.Facts[key]
		})
		if (key != rules.Total || !shown) && !slices.Contains(e.IdleFacts, key) {
			parts = append(parts, fmt.Sprintf("%s %d", e.FactLabels[key], e.Facts[key]))
		}
	}
	return parts
}

// Placement is where a ruling has put an entry in play order.
type Placement struct {
	// By is the insert, which is the entry itself, or the latest reorder that stands.
	By     rules.Seq `json:"by"`
	Before rules.Seq `json:"before"`
	// Label says so in words, such as "moved before #12".
	Label string `json:"label"`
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
	Seq rules.Seq `json:"seq"`
	// Headline has no result: Before and After give that.
	Headline string   `json:"headline"`
	Line     string   `json:"line"`
	Before   Standing `json:"before"`
	After    Standing `json:"after"`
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
	Seq      rules.Seq     `json:"seq"`
	Time     time.Time     `json:"time"`
	Action   rules.Word    `json:"action"`
	Author   string        `json:"author,omitempty"`
	Headline string        `json:"headline"`
	Line     string        `json:"line"`
	Note     string        `json:"note,omitempty"`
	Status   events.Status `json:"status"`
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
	// Amount is an argument that the line leaves at its least, and Amounts are all that the player could give it.
	Amount  rules.Word `json:"amount,omitempty"`
	Amounts []int64    `json:"amounts,omitempty"`
}

// Log is one page of entries, oldest first.
type Log struct {
	Entries []Entry `json:"entries"`
	// Earlier is the value of "before" that gives the page before this one, if there is one.
	Earlier rules.Seq `json:"earlier,omitempty"`
}
