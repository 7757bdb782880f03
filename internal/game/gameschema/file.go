package gameschema

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

const (
	idRef          definition = "id"
	textRef        definition = "text"
	formulaRef     definition = "formula"
	numberRef      definition = "number"
	flagRef        definition = "flag"
	kindRef        definition = "kind"
	fieldRef       definition = "field"
	conditionRef   definition = "condition"
	actionRef      definition = "action"
	argumentRef    definition = "argument"
	requirementRef definition = "requirement"
	resultRef      definition = "result"
	effectRef      definition = "effect"
	labelsRef      definition = "labels"
)

// Editors differ on \p{L}, so these take any character outside ASCII for a letter.
const (
	idPattern = `^([A-Za-z]|[^\x00-\x7F])([A-Za-z0-9 _-]|[^\x00-\x7F])*$`
	// YAML leaves +2, or 2 * 3, to be read as text.
	numberPattern = `^[-+−–×*/()0-9 ]+$`
	rowPattern    = `^[-+−–]?[0-9]+$`
)

func ids() *schema { return oneOrMore(idRef.ref()) }

func (w writer) file() *schema {
	s := section(properties{
		"game": w.about(idRef.ref(),
			"The game's id, the same in every version of it.", "Название игры, одно и то же во всех её версиях."),
		"title": w.about(textRef.ref(), "The title that people read.", "Заголовок, который видят люди."),
		"about": w.about(textRef.ref(), "One sentence about the game.", "Одна фраза об игре."),
		"kinds": w.about(byID(kindRef.ref()),
			"The kinds of sheet. Under the name of a built-in kind, such as spark, the file adds to that kind.",
			"Виды анкет. Под названием встроенного вида, например spark, файл дополняет этот вид."),
		"tables": w.about(byID(&schema{Type: []jsonType{object}, PropertyNames: &schema{Pattern: rowPattern}, Others: &others{numberRef.ref()}}),
			"Numbers in steps. With rank: {1: 2, 5: 3}, rank(6) is 3: the row with the greatest key not above 6, or else the first.",
			"Ступенчатые таблицы. При ранг: {1: 2, 5: 3} выражение ранг(6) равно 3: берётся строка с наибольшим ключом не выше 6, иначе первая."),
		"conditions": w.about(byID(conditionRef.ref()),
			"What can be set on a sheet, or follows from its numbers.", "Состояния: их накладывают на анкету, или они следуют из её чисел."),
		"actions": w.about(byID(actionRef.ref()),
			"What sheets do: the rolls, the results and the effects.", "Действия анкет: броски, исходы и эффекты."),
		"names": w.about(byID(labelsRef.ref()),
			"Labels and other spellings, for any id in the file. The first is the label.",
			"Подписи и другие написания для любого названия в файле. Первое написание служит подписью."),
	})
	s.Draft, s.Type, s.Required = draft, []jsonType{object}, []string{"game"}
	s.Title = text.T("A game for Letopis", "Игра для Летописи").In(w.lang)
	s.Definitions = properties{}
	for name, part := range map[definition]*schema{
		idRef: {Type: []jsonType{str}, Pattern: idPattern, MaxLength: rules.MaxName}, textRef: w.inLanguages(typed(str, number, null)),
		formulaRef: typed(str, integer, boolean), numberRef: {Type: []jsonType{integer, str}, Pattern: numberPattern},
		flagRef: either(typed(boolean), enum("yes", "no", "Yes", "No", "on", "off", "да", "нет", "Да", "Нет")),
		kindRef: w.kind(), fieldRef: w.field(), conditionRef: w.condition(), actionRef: w.action(), argumentRef: w.argument(),
		requirementRef: w.requirement(), resultRef: w.result(), effectRef: w.effect(),
		labelsRef: w.inLanguages(oneOrMore(&schema{Type: []jsonType{str, number}, MaxLength: rules.MaxName})),
	} {
		s.Definitions[string(name)] = part
	}
	return w.about(s, "One game: its sheets, conditions and actions. For formulas and names, run letopis game check.",
		"Одна игра: её анкеты, состояния и действия. Формулы и названия проверяет команда letopis game check.")
}

// inLanguages takes one wording for both, or one for each.
func (w writer) inLanguages(wording *schema) *schema {
	return either(wording, section(properties{
		"en": w.about(new(*wording), "In English.", "По-английски."),
		"ru": w.about(new(*wording), "In Russian.", "По-русски."),
	}))
}
