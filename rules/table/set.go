package table

import (
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	setAction = rules.Action{
		Name:    words.Word("set", "Set", "Настроить"),
		Title:   text.T("House rules", "Домашние правила"),
		Help:    text.T("Change a house rule for the whole campaign.", "Изменить домашнее правило для всей кампании."),
		Example: text.T("set auto-round=yes", "настроить автораунд=да"),
		Speech: rules.Verbs("set, enable, turn on", "настрой, установить, включить").
			Or("disable, turn off", "выключить, отключить").Signed(-1),
		Subject: rules.Table, GM: true,
		Open:   func(r *rules.Registry, _ *rules.State, _ rules.Intent) rules.Params { return r.Settings() },
		Decide: set,
	}

	nothingToSet = words.Phrase("nothing-to-set", "name a setting to change: {1}", "укажите, какую настройку изменить: {1}").
			InForms("change at least one house rule", "измените хотя бы одно правило")
)

func set(d *rules.Decision) error {
	if len(d.Intent().Args) == 0 {
		var names []text.Typed
		for _, name := range d.Registry().Settings().Names() {
			names = append(names, text.Typed(name))
		}
		return fault.Invalid(nothingToSet, names)
	}
	for _, setting := range d.Registry().Settings() {
		if v := d.Arg(setting.Name); d.Has(setting.Name) {
			if v.IsZero() && !setting.Many {
				v = setting.Default
			}
			d.Emit(rules.Effect{Op: rules.OpSetting, Key: setting.Name, Value: v})
		}
	}
	return nil
}
