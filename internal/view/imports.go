package view

import (
	"fmt"
	"slices"
	"time"

	"letopis/internal/fault"
	"letopis/internal/line"
	"letopis/internal/spreadsheet"
	"letopis/internal/text"
	"letopis/rules"
)

// Remark is something said of one line of a file, or one row of a table.
type Remark struct {
	// Tab names the worksheet, in a workbook of several.
	Tab     string `json:"tab,omitempty"`
	Line    int    `json:"line"`
	Message string `json:"message"`
}

// Place writes the line's number, with its tab.
func (r Remark) Place() string { return fault.Problem{Tab: r.Tab, Line: r.Line}.Place() }

// Remarks puts problems or notes into one language.
func Remarks(all []fault.Problem, lang text.Lang) []Remark {
	told := make([]Remark, len(all))
	for i, p := range all {
		told[i] = Remark{p.Tab, p.Line, p.Message.In(lang)}
	}
	return told
}

// Load is a table or a profile that was loaded, or would be.
type Load struct {
	// Seq is the entry. A preview has none.
	Seq     rules.Seq `json:"seq,omitempty"`
	Preview bool      `json:"preview,omitempty"`
	Loaded  int       `json:"loaded"`
	// Rows say what each row does, as a line. Notes say what was left out. A retry has neither.
	Rows  []Remark `json:"rows"`
	Notes []Remark `json:"notes"`
}

// LoadOf tells a plan.
func LoadOf(registry *rules.Registry, plan spreadsheet.Plan, lang text.Lang) Load {
	told := Load{Loaded: len(plan.Steps), Rows: []Remark{}, Notes: Remarks(plan.Notes, lang)}
	for _, step := range plan.Steps {
		told.Rows = append(told.Rows, Remark{step.Tab, step.Line, line.Format(registry, plan.After, step.Intent, lang)})
	}
	return told
}

// ForumImport is what importing a thread did, or would do.
type ForumImport struct {
	// Seq is the entry. There is none in a preview, or if no roll was new.
	Seq      rules.Seq `json:"seq,omitempty"`
	Preview  bool      `json:"preview,omitempty"`
	Imported int       `json:"imported"`
	// Skipped tags are already in the campaign, or quote another.
	Skipped  int      `json:"skipped"`
	Problems []Remark `json:"problems"`
	// Hint says what to try, if the file gave no roll at all.
	Hint  string `json:"hint,omitempty"`
	Rolls []Roll `json:"rolls"`
}

// ForumRolls are the imported rolls that no action has claimed, oldest first.
type ForumRolls struct {
	Rolls []Roll `json:"rolls"`
}

// Origin is where on a forum an imported roll was made.
type Origin struct {
	// Ref is what dice= takes to claim the roll, such as 12/3. A preview has none.
	Ref    string `json:"ref,omitempty"`
	Line   int    `json:"line"`
	Thread string `json:"thread,omitempty"`
	Author string `json:"author,omitempty"`
	// Time is in RFC 3339, or else as the page wrote it.
	Time string `json:"time,omitempty"`
	Link string `json:"link,omitempty"`
	// Claimed is the entry whose dice it has become.
	Claimed rules.Seq `json:"claimed,omitempty"`
}

// Moment is zero unless the page gave an exact time.
func (o Origin) Moment() time.Time {
	t, _ := time.Parse(time.RFC3339, o.Time)
	return t
}

// Thread tells the rolls that an entry imported. For a preview, seq is 0.
func (t *Teller) Thread(seq rules.Seq, thread []rules.ForumRoll) []Roll {
	claimers := map[rules.TagID]rules.Seq{}
	for _, claim := range t.now.Claims {
		claimers[claim.Tag] = claim.Entry
	}
	told := make([]Roll, len(thread))
	for i, f := range thread {
		told[i] = t.rolls(nil, []rules.Roll{f.Roll(i)})[0]
		told[i].Origin = &Origin{Line: f.Line, Thread: f.Thread, Author: f.Author, Time: f.Time, Link: f.Link, Claimed: claimers[f.ID]}
		if seq != 0 {
			told[i].Origin.Ref = fmt.Sprintf("%d/%d", seq, i+1)
		}
	}
	return told
}

// ForumRolls lists the imported rolls that are still free.
func (t *Teller) ForumRolls() (ForumRolls, error) {
	imports, err := t.reader.Imports()
	free := ForumRolls{Rolls: []Roll{}}
	for _, imported := range imports {
		rolls := t.Thread(imported.Seq, imported.Rolls)
		free.Rolls = append(free.Rolls, slices.DeleteFunc(rolls, func(r Roll) bool { return r.Origin.Claimed != 0 })...)
	}
	return free, err
}

// FromFile reports that the entry is a load or an import, which no ruling amends or rerolls.
func (e Entry) FromFile() bool { return e.Action == rules.ForumImport || e.Action == rules.Load }

// inBrief is how many rolls or changes of an entry from a file a page of the log shows.
const inBrief = 10

var andMore = text.Say("…and {1} more, in the entry itself", "…и ещё {1}, в самой записи")

// abridge keeps an entry from a file from filling a page of the log.
func (t *Teller) abridge(told *Entry) {
	more := max(len(told.Rolls), len(told.Changes)) - inBrief
	if more > 0 && told.FromFile() {
		told.Rolls, told.Changes = told.Rolls[:min(len(told.Rolls), inBrief)], told.Changes[:min(len(told.Changes), inBrief)]
		told.Notes = append(told.Notes, t.say(andMore, more))
	}
}
