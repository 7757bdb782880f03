package view

import (
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/intake/spreadsheet"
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
	// Digest is what expect takes, to record just what a preview showed.
	Digest events.Hash `json:"digest,omitempty"`
	Loaded int         `json:"loaded"`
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

// LoadEffect is what a plan does, free of the language and of the number that its entry would get.
type LoadEffect struct {
	Shown Load
	// Made are the numbers of the new sheets, some of which follow the house rules.
	Made []rules.Numbers
}

// EffectOfLoad is the same for two plans that do the same.
func EffectOfLoad(registry *rules.Registry, plan spreadsheet.Plan) LoadEffect {
	effect := LoadEffect{Shown: LoadOf(registry, plan, text.English)}
	for _, s := range plan.Made {
		effect.Made = append(effect.Made, s.Numbers)
	}
	return effect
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
