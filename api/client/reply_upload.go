package client

import (
	"time"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/rules"
)

// Load is a table or a profile that was loaded, or would be.
type Load struct {
	// Seq is the entry. A preview has none.
	Seq     rules.Seq `json:"seq,omitempty"`
	Preview bool      `json:"preview,omitempty"`
	// Digest is what expect takes, to record just what a preview showed.
	Digest events.Hash `json:"digest,omitempty"`
	Loaded int         `json:"loaded"`
	// Rows say what each row does, as a line. Notes say what was left out. A retry has neither.
	Rows  []Remark `json:"rows"`
	Notes []Remark `json:"notes"`
	// Handovers say who gets which sheet. Each is an entry of its own, after the load.
	Handovers []Remark `json:"handovers,omitempty"`
	Posted
}

// Remark is something said of one line of a file, or one row of a table.
type Remark struct {
	// Tab names the worksheet, in a workbook of several.
	Tab     string `json:"tab,omitempty"`
	Line    int    `json:"line"`
	Message string `json:"message"`
	// Column counts characters from 1, and Text is the line, or as much of it as lies around the column.
	// Mark is where in Text the column is. Only a game file's problems have them. Line 0 is the whole file.
	Column int    `json:"column,omitempty"`
	Text   string `json:"text,omitempty"`
	Mark   int    `json:"mark,omitempty"`
}

// Place writes the line's number, with its tab or its column.
func (r Remark) Place() string {
	return fault.Problem{Tab: r.Tab, Line: r.Line, Column: r.Column}.Place()
}

// ForumImport is what importing a thread did, or would do.
type ForumImport struct {
	// Seq is the entry. There is none in a preview, or if no roll was new.
	Seq     rules.Seq `json:"seq,omitempty"`
	Preview bool      `json:"preview,omitempty"`
	// Digest is what expect takes, to record just what a preview showed.
	Digest   events.Hash `json:"digest,omitempty"`
	Imported int         `json:"imported"`
	// Skipped tags are already in the campaign, or quote another.
	Skipped  int      `json:"skipped"`
	Problems []Remark `json:"problems"`
	// Notes point out skipped tags that were imported with other faces.
	Notes []Remark `json:"notes,omitempty"`
	// Sample is there if the file has tags that some forums scramble.
	Sample *SchemeSample `json:"sample,omitempty"`
	Posted
	// Hint says what to try, if the file gave no roll at all.
	Hint  string `json:"hint,omitempty"`
	Rolls []Roll `json:"rolls"`
}

// SchemeSample is one roll under each scheme, to compare with what the forum shows.
type SchemeSample struct {
	// Message names the scheme in use, and says what to do with the sample.
	Message  string          `json:"message"`
	Dice     string          `json:"dice"`
	Origin   Origin          `json:"origin"`
	Readings []SchemeReading `json:"readings"`
}

// SchemeReading is what one scheme makes of a tag.
type SchemeReading struct {
	Scheme rules.Word `json:"scheme"`
	Label  string     `json:"label"`
	InUse  bool       `json:"in_use,omitempty"`
	// Faces are missing if the scheme needs the post's number or time, and the file lacks it. Lacks then says so.
	Faces []int  `json:"faces,omitempty"`
	Lacks string `json:"lacks,omitempty"`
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
