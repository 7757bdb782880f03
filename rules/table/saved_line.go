package table

import (
	"unicode/utf8"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	saveAction = rules.Action{
		Name:  rules.Save,
		Title: text.T("Save a line as a button", "Сохранить строку как кнопку"),
		Help: text.T("Keep a line of this sheet's under a name, as a button. What it leaves out is asked for when it is pressed.",
			"Сохранить строку этой анкеты под названием, как кнопку. Недостающее можно указать при нажатии."),
		Example: text.T(`Jazz: save Snipe "attack skill=shooting aim=part"`, "Джаз: сохранить Снайпер «атака навык=стрельба прицел=часть»"),
		Speech:  rules.Verbs("save", "сохранять").Before(rules.ButtonArg, "as", "как").Naming(rules.ButtonArg, rules.NewName),
		Params: rules.Params{
			buttonParam(rules.Form{Title: text.T("Name of the button", "Название кнопки")}),
			{
				Name: rules.CommandArg, Type: rules.Prose, Operand: true, Required: true,
				Help: text.T("the line, in quotes, without the sheet's name", "строка в кавычках, без имени анкеты"),
				Form: &rules.Form{Title: text.T("Line", "Строка"), Options: likelyLines, Open: true, Help: text.T(
					"as an entry shows it under “Line”; up to 300 characters", "в том виде, в каком её показывает запись под словом «Строка»; до 300 символов")},
			},
		},
		Decide: save,
	}
	forgetAction = rules.Action{
		Name:    words.Word("forget", "Forget", "Забыть"),
		Title:   text.T("Remove a button", "Удалить кнопку"),
		Help:    text.T("Remove a saved line.", "Удалить сохранённую строку."),
		Example: text.T("Jazz: forget Snipe", "Джаз: забыть Снайпер"),
		Speech:  rules.Verbs("forget", "забывать, забудь").Naming(rules.ButtonArg, rules.NewName),
		Suits:   func(f rules.Filling) bool { return f.Actor.Lines != nil },
		Params:  rules.Params{buttonParam(rules.Form{Options: savedNames})},
		Decide:  forget,
	}
	// pressAction is declared for help and completion. The grammar reads the saved line in its place.
	pressAction = rules.Action{
		Name: rules.Press,
		Help: text.T("Send a saved line, as if it were typed now. Further arguments are added to it.",
			"Отправить сохранённую строку, как если бы её набрали сейчас. Остальные аргументы дописываются к ней."),
		Example: text.T("Jazz: press Snipe", "Джаз: нажать Снайпер"),
		Speech:  rules.Verbs("press", "нажимать, жму, жмет").Naming(rules.ButtonArg, rules.NewName),
		Suits:   func(rules.Filling) bool { return false },
		Params:  rules.Params{buttonParam(rules.Form{Options: savedNames})},
		Decide:  func(*rules.Decision) error { return fault.Invalid(pressedByLine) },
	}

	pressedByLine = words.Phrase("pressed-by-line", "a button is pressed by a line, which is read as the saved one", "кнопку нажимают строкой, вместо которой читается сохранённая")
	tooManySaved  = words.Phrase("saved-limit", "{1} already has {2} saved lines, which is the limit", "{1}: сохранённых строк уже {2}, больше нельзя")
	longSaved     = words.Phrase("saved-length", "a saved line has at most {1} characters, and this has {2}", "в сохранённой строке может быть не больше {1} символов, а здесь {2}")
	notSaved      = words.Phrase("not-saved", `{1} has no saved line "{2}"`, "{1}: нет сохранённой строки «{2}»")
)

func buttonParam(form rules.Form) rules.Param {
	return rules.Param{
		Name: rules.ButtonArg, Type: rules.Name, Operand: true, Required: true, Form: &form,
		Help: text.T("the name of the saved line", "название сохранённой строки"),
	}
}

func savedNames(f rules.Filling) []rules.Option { return rules.NameOptions(f.Actor.SavedNames()...) }

// likelyLines show a newcomer what one looks like.
func likelyLines(f rules.Filling) (all []rules.Option) {
	for _, action := range f.Registry.Kind(f.Actor.Kind).Favourites {
		all = append(all, rules.Option{Value: rules.WordValue(action), Label: new(f.Registry.Kind(f.Actor.Kind).Words.Labelled(action))})
	}
	return append(all, rules.Option{Value: rules.TextValue("roll 1d6"), Label: new(rollsADie.With())})
}

var rollsADie = text.Say("Roll 1d6", "Бросок 1к6")

func save(d *rules.Decision) error {
	s, name, typed := d.Actor(), d.Arg(rules.ButtonArg).Text(), d.Arg(rules.CommandArg).Text()
	old, replaces := s.SavedLine(name)
	switch length := utf8.RuneCountInString(typed); {
	case length > rules.MaxSavedLength:
		return fault.Invalid(longSaved, rules.MaxSavedLength, length)
	case replaces:
		name = old.Name
	case len(s.Lines) >= rules.MaxSavedLines:
		return fault.Refused(tooManySaved, s, len(s.Lines))
	}
	d.Emit(rules.Effect{Op: rules.OpSaveLine, Sheet: s.ID, Value: rules.TextValue(name, typed), N: rules.FlagValue(s.Secret || s.Offstage).Number()})
	return checkName(name)
}

func forget(d *rules.Decision) error {
	s, name := d.Actor(), d.Arg(rules.ButtonArg).Text()
	saved, ok := s.SavedLine(name)
	if !ok {
		return fault.Suggesting(fault.Refused(notSaved, s, name), name, s.SavedNames())
	}
	d.Emit(rules.Effect{Op: rules.OpSaveLine, Sheet: s.ID, Value: rules.TextValue(saved.Name)})
	return nil
}
