package view

import (
	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/intake/spreadsheet"
	"letopis/rules"
)

// Remarks puts problems or notes into one language.
func Remarks(all []fault.Problem, lang text.Lang) []client.Remark {
	told := make([]client.Remark, len(all))
	for i, p := range all {
		told[i] = client.Remark{Tab: p.Tab, Line: p.Line, Message: p.Message.In(lang)}
	}
	return told
}

// LoadOf tells a plan.
func LoadOf(registry *rules.Registry, plan spreadsheet.Plan, lang text.Lang) client.Load {
	told := client.Load{Loaded: len(plan.Steps), Rows: []client.Remark{}, Notes: Remarks(plan.Notes, lang)}
	for _, step := range plan.Steps {
		told.Rows = append(told.Rows, client.Remark{Tab: step.Tab, Line: step.Line, Message: line.Format(registry, plan.After, step.Intent, lang)})
	}
	return told
}

// LoadEffect is what a plan does, free of the language and of the number that its entry would get.
type LoadEffect struct {
	Shown client.Load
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

// inBrief is how many rolls or changes of an entry from a file a page of the log shows.
const inBrief = 10

var andMore = text.Say("…and {1} more, in the entry itself", "…и ещё {1}, в самой записи")

// abridge keeps an entry from a file from filling a page of the log.
func (pr *Presenter) abridge(told *client.Entry) {
	more := max(len(told.Rolls), len(told.Changes)) - inBrief
	if more > 0 && told.FromFile() {
		told.Rolls, told.Changes = told.Rolls[:min(len(told.Rolls), inBrief)], told.Changes[:min(len(told.Changes), inBrief)]
		told.Notes = append(told.Notes, pr.say(andMore, more))
	}
}
