package table

import (
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	clearWord = words.Word("clear", "Clear", "Снять")
	clearName = named(nameParam("the condition, or the first part of its name", "состояние или первая часть его названия"),
		rules.Form{Title: conditionTitle, Options: conditionsToClear})
	closeWord = words.Word("close", "Close", "Закрыть")
	entryWord = words.Word("entry", "Entry", "Запись")
	sheetWord = words.Word("on", "On", "У")

	clearAction = rules.Action{
		Name:    clearWord,
		Group:   rules.Harm,
		Title:   text.T("Clear a condition", "Снять состояние"),
		Help:    text.T("Take a condition off a sheet.", "Снять состояние с анкеты."),
		Example: text.T("clear Jazz Rust", "снять Джаз Ржавчина"),
		Speech: rules.Speech{}.DoneTo("", "clear, remove, lift, cure", "сними, снимать, убрать, убери, убирать").
			Before("", "from, off, on", "с, со").
			Naming(nameWord, rules.ConditionNames).
			Aside("condition", "состояние").
			Exclaims("is no longer, no longer", "больше не, уже не"),
		Subject: rules.Named, GM: true,
		Params: rules.Params{clearName},
		Decide: clearSheet,
	}
	sceneClearAction = rules.Action{
		Name:    clearWord,
		Title:   text.T("Clear a scene's condition", "Снять состояние со сцены"),
		Help:    text.T("Take a condition off a scene.", "Снять состояние со сцены."),
		Example: text.T("clear Smoke scene=Bridge", "снять Дым сцена=Мост"),
		Speech: rules.Verbs("remove, lift", "сними, снимать, убрать, убери, убирать").
			Naming(nameWord, rules.ConditionNames).
			Before(sceneWord, "from, in", "с, со, в, из").
			Aside("condition", "состояние"),
		Subject: rules.Table, GM: true,
		Params: rules.Params{clearName, sceneParam},
		Decide: clearScene,
	}
	closeAction = rules.Action{
		Name:  closeWord,
		Title: text.T("Close an open roll", "Закрыть открытый бросок"),
		Help: text.T("Close what an entry left open, such as an attack that nobody will answer.",
			"Закрыть то, что осталось открытым после записи, например атаку, на которую уже не ответят."),
		Example: text.T("close 12", "закрыть 12"),
		Speech:  rules.Verbs("close", "закрой, закрываю"),
		Subject: rules.Table, GM: true,
		Params: rules.Params{
			{
				Name: entryWord, Type: rules.EntryRef, Operand: true, Required: true, Help: text.T("the entry of the roll", "запись с броском"),
				Form: &rules.Form{Leads: true, Options: openRolls},
			},
			{
				Name: sheetWord, Type: rules.SheetRef, Help: text.T("close it on this sheet only", "закрыть только у этой анкеты"),
				Form: &rules.Form{Title: text.T("Sheet", "Анкета")},
			},
		},
		Decide: closeRoll,
	}

	noCondition      = words.Phrase("no-condition", `{1} has no condition "{2}"`, "{1}: нет состояния «{2}»")
	noSceneCondition = words.Phrase("no-scene-condition", `no scene has the condition "{1}"`, "ни в одной сцене нет состояния «{1}»")
	conditionOfScene = words.Phrase("condition-of-scene",
		`"{1}" is on the whole scene {2}; clear it without naming a sheet`, "состояние «{1}» наложено на всю сцену «{2}»; снимайте его, не называя анкету")
	derivedCondition = words.Phrase("derived-condition",
		`{1}: "{2}" follows from the rest of the sheet and cannot be cleared by itself`,
		"{1}: состояние «{2}» следует из остальной анкеты, отдельно его снять нельзя")
	nothingToClose = words.Phrase("nothing-to-close", "entry {1} has no open roll to close", "у записи {1} нет открытого броска, который можно закрыть")
)

func clearSheet(d *rules.Decision) error {
	s, name := d.Actor(), givenName(d)
	scene := d.Scene(s.Scene)
	switch found := conditionsNamed(d, s.Marks, name); {
	case found != nil:
		d.Unmark(s, found...)
		return nil
	case conditionsNamed(d, scene.Marks, name) != nil:
		return fault.Refused(conditionOfScene, name, scene)
	case conditionsNamed(d, d.Registry().Read(d.State(), s).Conditions, name) != nil:
		return fault.Refused(derivedCondition, s, name)
	default:
		return fault.Suggesting(fault.Refused(noCondition, s, name), name, conditionSpellings(d.Kind(s).Words, s.Marks))
	}
}

func clearScene(d *rules.Decision) error {
	name := givenName(d)
	var all rules.Marks
	for _, scene := range d.State().Scenes {
		all = append(all, scene.Marks...)
	}
	scene, err := chooseScene(d, func(scene *rules.Scene) bool { return conditionsNamed(d, scene.Marks, name) != nil },
		fault.Suggesting(fault.Refused(noSceneCondition, name), name, conditionSpellings(words.Within(vocabulary(d)), all)))
	if err != nil {
		return err
	}
	found := conditionsNamed(d, scene.Marks, name)
	if found == nil {
		return fault.Suggesting(fault.Refused(noCondition, scene, name), name, conditionSpellings(words, scene.Marks))
	}
	bearer{scene: scene}.unmark(d, found...)
	return nil
}

// conditionsNamed lets "left-leg" stand for "left-leg.damaged".
func conditionsNamed(d *rules.Decision, marks rules.Marks, name string) rules.Marks {
	return marks.Where(func(m rules.Mark) bool {
		if m.Kind == rules.HomeMade {
			return m.Class == rules.Condition && sameName(m.Name, name)
		}
		first, _ := m.Kind.Cut()
		_, spelt := vocabulary(d).Find([]rules.Word{m.Kind, first}, name)
		return m.Class == rules.Condition && spelt
	})
}

func conditionSpellings(glossary *text.Glossary, marks rules.Marks) []string {
	var spellings []string
	for _, m := range marks {
		switch first, _ := m.Kind.Cut(); {
		case m.Class != rules.Condition:
		case m.Kind == rules.HomeMade:
			spellings = append(spellings, m.Name)
		default:
			spellings = append(spellings, glossary.Spellings([]rules.Word{first})...)
		}
	}
	return spellings
}

func closeRoll(d *rules.Decision) error {
	entry, only, closed := d.Arg(entryWord).Entry(), d.Arg(sheetWord).ID(), false
	for _, s := range d.State().Sheets {
		open := s.Marks.Where(func(m rules.Mark) bool { return m.Class == rules.OpenRoll && m.ID.Entry == entry })
		if open != nil && (only.IsZero() || only == s.ID) {
			d.InScene(s.Scene)
			d.Unmark(s, open...)
			closed = true
		}
	}
	if !closed {
		return fault.Refused(nothingToClose, entry)
	}
	return nil
}
