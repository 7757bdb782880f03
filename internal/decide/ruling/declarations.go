// Package ruling corrects the past. A ruling changes what stands about earlier
// entries, and every later play entry is decided again with its own dice.
package ruling

import (
	"math"

	"letopis/events"
	"letopis/internal/base/text"
	"letopis/rules"
)

var words = text.BuiltIn("ruling")

func verb(v events.Verb, en, ru string) rules.Word {
	return words.Word(rules.Word(v), en, ru)
}

var (
	void     = verb(events.Void, "Void", "Отменить")
	amend    = verb(events.Amend, "Correct", "Исправить")
	reroll   = verb(events.Reroll, "Reroll", "Перебросить")
	insert   = verb(events.Insert, "Insert", "Вставить")
	reorder  = verb(events.Reorder, "Reorder", "Переставить")
	rewind   = verb(events.Rewind, "Rewind", "Откатить")
	overturn = verb(events.Overturn, "Overturn", "Пересмотреть")
	uphold   = verb(events.Uphold, "Uphold", "Подтвердить")
	concede  = verb(events.Concede, "Concede", "Признать")

	entryParam = rules.Param{
		Name: words.Word("entry", "Entry", "Запись"), Type: rules.Number, Min: 1, Max: math.MaxInt32, Operand: true, Required: true,
		Help: text.T("the entry's number", "номер записи"),
	}
	beforeParam = rules.Param{
		Name: words.Word("before", "Before", "Перед"), Type: rules.Number, Min: 2, Max: math.MaxInt32, Required: true,
		Help: text.T("the entry that it goes before", "запись, перед которой это случилось"),
	}
	lineParam = rules.Param{
		Name: words.Word("line", "Line", "Строка"), Type: rules.Prose, Operand: true, Required: true,
		Help: text.T("the forgotten line", "забытая строка"),
	}
	allParam = rules.Param{
		Name: words.Word("all", "All", "Все"), Type: rules.Flag,
		Help: text.T("rewind every scene", "откатить все сцены"),
	}
	keepParam = rules.Param{
		Name: words.Word("keep", "Keep", "Оставить"), Type: rules.Number, Many: true, Min: 1, Max: math.MaxInt32,
		Help: text.T("later entries that stand, and are decided again without the rest", "более поздние записи, которые остаются и решаются заново без остальных"),
		Form: &rules.Form{
			Main: true, Title: text.T("Keep these entries", "Оставить эти записи"),
			Help: text.T("those not ticked are rewound", "остальные записи уберёт откат"),
		},
	}
	forceParam = rules.Param{
		Name: rules.ForceParam.Name, Type: rules.Flag,
		Help: text.T("go ahead without a preview, though another scene would change", "откатить без предпросмотра, даже если изменится и другая сцена"),
	}
)

// EntryParam is the operand by which a ruling or a record names its entry.
func EntryParam() rules.Param { return entryParam }

func declare(name rules.Word, help, example rules.Text, params ...rules.Param) rules.Action {
	action := rules.Action{Name: name, Help: help, Example: example, Speech: speeches[name], Subject: rules.Table, Nature: rules.Ruling, GM: true, Params: params}
	if name == amend { // its further arguments are the amended action's, which the state cannot tell
		action.Open = func(*rules.Registry, *rules.State, rules.Intent) rules.Params { return nil }
	}
	return action
}

// Game declares the rulings, so that parsing, help and the API treat them like
// any action. They have no Decide: they need the log, not just the state.
func Game() rules.Game {
	return rules.Game{Name: "rulings", Words: words, Story: story, Actions: []rules.Action{
		declare(void,
			text.T("The entry did not happen.", "Этой записи не было."),
			text.T("void 12 # out of range", "отменить 12 # цель была слишком далеко"), entryParam),
		declare(amend,
			text.T("The entry happened with other arguments, given by name, or with another actor=. Its dice stay, unless dice= overrides them.",
				"Запись была с другими аргументами (укажите их по имени) или с другим исполнителем. Кубики остаются прежними, если не задать кубики=."),
			text.T("correct 12 mod=-4 # the fog was forgotten", "исправить 12 мод=-4 # забыли про туман"), entryParam),
		declare(reroll,
			text.T("The entry gets fresh dice.", "Кубики этой записи бросаются заново."),
			text.T("reroll 12 # rolled before the GM's answer", "перебросить 12 # бросок сделан до ответа мастера"), entryParam),
		declare(insert,
			text.T("A forgotten action happened before an entry.", "Забытое действие случилось перед указанной записью."),
			text.T(`insert before=12 "Jazz: hurt 10" # posted earlier`, "вставить перед=12 «Джаз: урон 10» # пост был раньше"), lineParam, beforeParam),
		declare(reorder,
			text.T("The entry happened before another.", "Запись случилась раньше другой."),
			text.T("reorder 14 before=12 # the medic came second", "переставить 14 перед=12 # медик пришёл позже"), entryParam, beforeParam),
		declare(rewind,
			text.T("The entry's scene returns to just after it.", "Сцена возвращается к моменту сразу после этой записи."),
			text.T("rewind 12 # replay the ambush", "откатить 12 # переиграем засаду"), entryParam, keepParam, allParam, forceParam),
		declare(overturn,
			text.T("Reverses a ruling.", "Отменяет прежнее решение мастера."),
			text.T("overturn 15 # there was no fog", "пересмотреть 15 # тумана не было"), entryParam),
		declare(uphold,
			text.T("The entry stands, and its dispute is closed.", "Запись остаётся в силе, спор закрыт."),
			text.T("uphold 12 # the bonus was still on", "подтвердить 12 # бонус ещё действовал"), entryParam),
		declare(concede,
			text.T("The entry was wrong, but the story has moved on: its dispute is closed and nothing is recomputed.",
				"Запись была ошибочной, но история ушла вперёд: спор закрыт, пересчёта нет."),
			text.T("concede 12 # true, but too late to replay", "признать 12 # верно, но переигрывать поздно"), entryParam),
	}}
}

// Intent returns a ruling as its line would be read. For an insert, inserted is the
// forgotten line. An amendment's arguments are left out: they are another action's.
func Intent(r *events.Ruling, inserted string) rules.Intent {
	args := rules.Values{}
	if r.Verb != events.Insert {
		args[entryParam.Name] = rules.EntryValue(r.Target)
	}
	if r.Before != 0 {
		args[beforeParam.Name] = rules.EntryValue(r.Before)
	}
	for _, seq := range r.Kept {
		args[keepParam.Name] = rules.NumberValue(append(args[keepParam.Name].Numbers(), int64(seq))...)
	}
	if r.All {
		args[allParam.Name] = rules.FlagValue(true)
	}
	if r.Verb == events.Insert {
		args[lineParam.Name] = rules.TextValue(inserted)
	}
	return rules.Intent{Action: rules.Word(r.Verb), Args: args}
}
