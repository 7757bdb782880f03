package table

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	narrationParam = rules.Param{
		Name: rules.PublicText, Type: rules.Prose, Operand: true, Required: true,
		Help: text.T(`what happens, in quotes, with \n for a new line`, `что происходит, в кавычках; \n начинает новую строку`),
		Form: &rules.Form{Title: text.T("What happens", "Что происходит"), Help: text.T("up to 4,000 characters", "до 4000 символов")},
	}
	narrating = rules.Verbs("narrate", "рассказывать, рассказываю, расскажу, повествовать, повествую")

	narrateAction = rules.Action{
		Name:    rules.Narrate,
		Group:   rules.Turns,
		Help:    text.T("Write a sheet's part of the story into the chronicle.", "Записать в летопись рассказ от имени анкеты."),
		Example: text.T(`Jazz: narrate "I run for the bridge."`, "Джаз: рассказать «Бегу к мосту.»"),
		Speech:  narrating,
		Overt:   []rules.Word{rules.PublicText}, Anywhere: true,
		Params: rules.Params{narrationParam},
		Decide: func(*rules.Decision) error { return nil },
	}
	tableNarrateAction = rules.Action{
		Name:    rules.Narrate,
		Group:   rules.Turns,
		Help:    text.T("Write what happens in a scene into the chronicle.", "Записать в летопись, что происходит в сцене."),
		Example: text.T(`narrate "The bridge gives way."`, "рассказать «Мост рушится.»"),
		Speech:  narrating.And(inScene...),
		Subject: rules.Table,
		Params:  rules.Params{narrationParam, sceneParam},
		Decide: func(d *rules.Decision) error {
			_, err := anyScene(d)
			return err
		},
	}
)
