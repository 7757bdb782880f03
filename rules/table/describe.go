package table

import (
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	describing = rules.Speech{}.DoneTo("", "describe", "описать, опиши, опишу").Aside("as", "как, так")

	describeAction = rules.Action{
		Name:  rules.Describe,
		Title: text.T("Describe", "Описание"),
		Help: text.T("Give a sheet, or one of its items, a text that everyone reads and a note for the GM alone.",
			"Дать анкете или её предмету описание для всех и заметку только для мастера."),
		Example: text.T(`describe Jazz "Born in Iacon." gm="A double agent."`, "описать Джаз «Родом из Иакона.» мастер=«Двойной агент.»"),
		Speech:  describing,
		Subject: rules.Named,
		Params: rules.Params{
			{
				Name: rules.ItemSource, Type: rules.ItemRef, Operand: true,
				Help: text.T("the item to describe; by default the sheet itself", "какой предмет описать; по умолчанию саму анкету"),
				// The form holds one thing's texts, so an item's is reached from the item.
				Form: &rules.Form{Asked: func(rules.Filling, rules.Word) bool { return false }},
			},
			descriptionParam, noteParam,
		},
		Decide: describeSheet,
	}
	describeSceneAction = rules.Action{
		Name:  rules.Describe,
		Title: text.T("Describe a scene", "Описание сцены"),
		Help: text.T("Give a scene a text that everyone reads and a note for the GM alone.",
			"Дать сцене описание для всех и заметку только для мастера."),
		Example: text.T(`describe Bridge "Dust hangs in the air."`, "описать Мост «В воздухе висит пыль.»"),
		Speech:  describing.Aside("scene", "сцена"),
		Subject: rules.Table, GM: true, Overt: []rules.Word{rules.PublicText},
		Params: rules.Params{param.Operand(sceneParam), descriptionParam, noteParam},
		Decide: describeScene,
	}

	descriptionParam = rules.Param{
		Name: rules.PublicText, Type: rules.Prose, Operand: true,
		Help: text.T(`what everyone reads, in quotes, with \n for a new line; none clears it`,
			`что читают все, в кавычках; \n начинает новую строку, «нет» стирает`),
		Form: &rules.Form{
			Title: text.T("Description", "Описание"), Help: text.T("everyone reads it; up to 4,000 characters", "его читают все; до 4000 символов"),
			Recorded: func(f rules.Filling) rules.Value { return passage(aboutInForm(f).Text) },
		},
	}
	noteParam = rules.Param{
		Name: rules.GMNote, Type: rules.Prose, GM: true, Sealed: true,
		Help: text.T("what only a GM reads; none clears it", "что читает только мастер; «нет» стирает"),
		Form: &rules.Form{
			Main: true, Title: text.T("The GM's note", "Заметка мастера"),
			Help:     text.T("no player sees it; up to 4,000 characters", "игроки её не видят; до 4000 символов"),
			Recorded: func(f rules.Filling) rules.Value { return passage(aboutInForm(f).Note) },
		},
	}

	nothingWritten = words.Phrase("nothing-written",
		"give the description in quotes, or none to clear it", "напишите описание в кавычках или «нет», чтобы его стереть").
		InForms("write the description, or change it", "напишите или измените описание")
)

func passage(written string) rules.Value {
	if written == "" {
		return rules.Value{}
	}
	return rules.TextValue(written)
}

func aboutInForm(f rules.Filling) rules.Description {
	if f.Actor != nil {
		if item, held := f.Actor.Item(f.Args[rules.ItemSource]); held {
			return item.About
		}
		return f.Actor.About
	}
	if scene := f.State.Scene(f.Args[sceneWord].ID()); scene != nil && f.Args.Has(sceneWord) {
		return scene.About
	}
	if len(f.State.Scenes) == 1 {
		return f.State.Scenes[0].About
	}
	return rules.Description{}
}

func describeSheet(d *rules.Decision) error {
	item, _ := d.Item(rules.ItemSource)
	return write(d, rules.Effect{Sheet: d.Actor().ID, ID: item.ID})
}

func describeScene(d *rules.Decision) error {
	scene, err := anyScene(d)
	if err != nil {
		return err
	}
	return write(d, rules.Effect{Scene: scene.ID})
}

// write never compares with what is there: a player's entry must not depend on the GM's note.
func write(d *rules.Decision, where rules.Effect) error {
	if !d.Has(rules.PublicText) && !d.Has(rules.GMNote) {
		return fault.Invalid(nothingWritten)
	}
	writeGiven(d, where)
	return nil
}

func writeGiven(d *rules.Decision, where rules.Effect) {
	for _, part := range rules.Passages {
		if d.Has(part) {
			where.Op, where.Key, where.Value = rules.OpDescribe, part, d.Arg(part)
			d.Emit(where)
		}
	}
}

// folded makes a part of the description one more field of a new sheet.
func folded(part rules.Param) rules.Param {
	part.Operand, part.Form = false, &rules.Form{Title: part.Form.Title, Help: part.Form.Help}
	return part
}
