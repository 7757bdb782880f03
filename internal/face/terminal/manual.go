package terminal

import (
	"slices"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	kindsLabel    = text.T("Kinds of sheet", "Виды анкет")
	exampleLabel  = text.T("Example", "Пример")
	usageLabel    = text.T("Usage", "Как писать")
	argumentLabel = text.T("Arguments", "Аргументы")
	fieldsLabel   = text.T("Fields, for add and adjust", "Поля, которые можно задать и изменить")
	itemFields    = text.T("Fields of its items", "Поля предметов")
	builtIn       = text.T("Conditions that the GM can set", "Состояния, которые может наложить мастер")
	modifiable    = text.T("What a home-made rule can modify", "На что может влиять самодельное правило")
	settingsLabel = text.T("House rules, changed with the action set", "Домашние правила (как менять: letopis help настроить)")
	gmOnly        = text.T("GM only", "только для мастера")
	moreHelp      = text.Say("For more: letopis help ACTION, letopis help KIND, letopis help settings",
		"Подробнее: letopis help ДЕЙСТВИЕ, letopis help ВИД, letopis help настройки")
	moreArguments = text.Say("It takes further key=value arguments that depend on the sheet or the entry; a sheet's are under: letopis help KIND",
		"Есть и другие аргументы вида ключ=значение, они зависят от анкеты или записи; поля анкеты: letopis help ВИД")
	required  = text.T("required", "обязательно")
	several   = text.T("one or more", "можно несколько")
	orAnother = text.T("or any other name", "или любое другое название")
	relative  = text.T("also += and -=", "можно += и -=")
	orFormula = text.T("or a formula, such as 2d6+3", "или формула, например 2к6+3")
	byDefault = text.Say("by default {1}", "по умолчанию {1}")
	between   = text.Say("{1} to {2}", "от {1} до {2}")
)

var typeLabels = map[rules.Type]text.Text{
	rules.Flag:      text.T("flag", "флаг"),
	rules.Name:      text.T("a name", "название"),
	rules.Prose:     text.T("text", "текст"),
	rules.Link:      text.T("a link", "ссылка"),
	rules.DiceTerms: text.T("dice, such as 3d6+2", "кубики, например 3к6+2"),
	rules.SheetRef:  text.T("a sheet", "анкета"),
	rules.SceneRef:  text.T("a scene", "сцена"),
	rules.ItemRef:   text.T("an item", "предмет"),
	rules.EntryRef:  text.T("an entry's number", "номер записи"),
}

// Actions lists every action by section.
func (p *Page) Actions(m client.Manual) {
	var sections []string
	rows := map[string][]row{}
	for _, a := range m.Actions {
		if !slices.Contains(sections, a.Section) {
			sections = append(sections, a.Section)
		}
		rows[a.Section] = append(rows[a.Section], cells(typed(a.Typed), plain(a.Help)))
	}
	for _, section := range sections {
		p.Gap()
		p.Heading(section)
		p.table(2, rows[section])
	}
	var kinds []Definition
	for _, k := range m.Kinds {
		kinds = append(kinds, Definition{k.Typed, k.Label})
	}
	p.Definitions(kindsLabel, kinds)
	p.Gap()
	p.Say(moreHelp)
}

// Action writes the help of one action.
func (p *Page) Action(a client.Action) {
	p.Gap()
	who := ""
	if a.GM {
		who = gmOnly.In(p.Lang)
	}
	p.line(0, bold(a.Typed), faint(bracket(text.Join("; ", a.Section, who))))
	p.Text(a.Help)
	p.Gap()
	p.section(0, usageLabel, []row{cells(typed(a.Usage))})
	p.Gap()
	p.Heading(exampleLabel.In(p.Lang))
	p.Command(a.Example)
	p.parameters(argumentLabel, a.Arguments)
	if a.Open {
		p.Gap()
		p.Say(moreArguments)
	}
}

// Kind writes what can be set on a kind of sheet.
func (p *Page) Kind(k client.Kind) {
	p.Gap()
	p.line(0, bold(k.Typed), faint(bracket(k.Label)))
	p.parameters(fieldsLabel, k.Fields)
	p.parameters(itemFields, k.ItemFields)
	p.keywords(builtIn, k.Conditions)
	p.keywords(modifiable, k.Modifiable)
}

// Settings writes the house rules that can be set.
func (p *Page) Settings(settings []client.Parameter) { p.parameters(settingsLabel, settings) }

func (p *Page) keywords(heading text.Text, words []client.Keyword) {
	if len(words) > 0 {
		p.Gap()
		p.section(0, heading, []row{cells(typed(spell(words)))})
	}
}

// spell lists words, with a numbered run such as a frame's slots given by its ends.
func spell(words []client.Keyword) string {
	stem := func(i int) string { return strings.TrimRight(words[i].Typed, "0123456789") }
	var all []string
	for i := 0; i < len(words); i++ {
		first := i
		for i+1 < len(words) && strings.HasSuffix(stem(i), ".") && stem(i+1) == stem(i) {
			i++
		}
		if i > first {
			all = append(all, words[first].Typed+" … "+words[i].Typed)
		} else {
			all = append(all, words[i].Typed)
		}
	}
	return strings.Join(all, ", ")
}

func (p *Page) parameters(heading text.Text, params []client.Parameter) {
	if len(params) == 0 {
		return
	}
	var rows []row
	for _, param := range params {
		rows = append(rows, row{{typed(param.Typed)}, {plain(param.Help), faint(bracket(p.allowed(param)))}})
	}
	p.Gap()
	p.section(0, heading, rows)
}

// allowed says which values a parameter takes.
func (p *Page) allowed(param client.Parameter) string {
	values := typeLabels[param.Type].In(p.Lang)
	switch {
	case param.Min != nil && param.Max != nil:
		values = between.In(p.Lang, *param.Min, *param.Max)
	case param.Type == rules.Choice:
		values = spell(param.Choices)
	case len(param.Choices) > 0:
		values = spell(param.Choices) + " " + orAnother.In(p.Lang)
	}
	parts := []string{values}
	if param.Many {
		parts = append(parts, several.In(p.Lang))
	}
	if param.Relative {
		parts = append(parts, relative.In(p.Lang))
	}
	if param.Formula && param.Type == rules.Number {
		parts = append(parts, orFormula.In(p.Lang))
	}
	if param.Required {
		parts = append(parts, required.In(p.Lang))
	}
	if param.GM {
		parts = append(parts, gmOnly.In(p.Lang))
	}
	if param.Default != "" {
		parts = append(parts, byDefault.In(p.Lang, param.Default))
	}
	return text.Join("; ", parts...)
}
