package uploads

import (
	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/intake/spreadsheet"
	"letopis/internal/view"
	"letopis/rules"
)

var handedTo = text.Say("{1} is handed over to {2}", "анкета «{1}» поручается игроку {2}")

// LoadOf tells a plan.
func LoadOf(registry *rules.Registry, plan spreadsheet.Plan, lang text.Lang) client.Load {
	told := client.Load{Loaded: spreadsheet.Rows(plan.Intent()), Rows: []client.Remark{}, Notes: view.Remarks(plan.Notes, lang)}
	for _, step := range plan.Steps {
		told.Rows = append(told.Rows, client.Remark{Tab: step.Tab, Line: step.Line, Message: line.Format(registry, plan.After, step.Intent, lang)})
	}
	for _, h := range plan.Handovers {
		told.Handovers = append(told.Handovers, client.Remark{Tab: h.Tab, Line: h.Line, Message: handedTo.In(lang, h.Sheet.Name, h.Member)})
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
