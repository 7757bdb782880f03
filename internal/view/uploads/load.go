package uploads

import (
	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/intake/spreadsheet"
	"letopis/internal/view"
	"letopis/rules"
)

// LoadOf tells a plan.
func LoadOf(registry *rules.Registry, plan spreadsheet.Plan, lang text.Lang) client.Load {
	told := client.Load{Loaded: len(plan.Steps), Rows: []client.Remark{}, Notes: view.Remarks(plan.Notes, lang)}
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
