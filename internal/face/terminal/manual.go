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
	whichSettings = text.Say("The house rules and their values are under: letopis help settings", "Домашние правила и их значения: letopis help настройки")
	required      = text.T("required", "обязательно")
	several       = text.T("one or more", "можно несколько")
	orAnother     = text.T("or any other name", "или любое другое название")
	relative      = text.T("also += and -=", "можно += и -=")
	orFormula     = text.T("or a formula, such as 2d6+3", "или формула, например 2к6+3")
	byDefault     = text.Say("by default {1}", "по умолчанию {1}")
	ownActions    = text.T("Its actions", "Действия")
	wholeGame     = text.Say("For its rules in full: letopis game show {1}", "Правила целиком: letopis game show {1}")
	conditionOf   = text.Say("A condition of these kinds of sheet: {1}. To set or clear it: letopis help condition, letopis help clear",
		"Состояние, которое бывает у анкет этих видов: {1}. Как наложить и снять: letopis help состояние, letopis help снять")
	anyNumber = text.T("a number", "число")
	atLeast   = text.Say("{1} or more", "от {1}")
	between   = text.Say("{1} to {2}", "от {1} до {2}")
)

// setAction takes the house rules as its arguments, where other open actions take a sheet's fields.
const setAction rules.Word = "set"

var typeLabels = map[rules.Type]text.Text{
	rules.Flag:      text.T("flag", "флаг"),
	rules.Name:      text.T("a name", "название"),
	rules.Prose:     text.T("text", "текст"),
	rules.Period:    text.T("a length of time", "промежуток времени"),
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
	section := a.Section
	if len(a.Kinds) > 0 && a.Kinds[0].Label != section {
		section += ": " + spell(a.Kinds)
	}
	p.line(0, bold(a.Typed), faint(bracket(text.Join("; ", section, who))))
	p.Text(a.Help)
	p.Gap()
	p.section(0, usageLabel, []row{cells(typed(a.Usage))})
	p.Gap()
	p.Heading(exampleLabel.In(p.Lang))
	p.Command(a.Example)
	p.parameters(argumentLabel, a.Arguments)
	switch {
	case a.ID == setAction:
		p.Gap()
		p.Say(whichSettings)
	case a.Open:
		p.Gap()
		p.Say(moreArguments)
	}
}

// ManualGame writes what a game from a file has.
func (p *Page) ManualGame(game client.ManualGame, actions []client.Action) {
	p.Gap()
	p.line(0, bold(game.Typed), faint(bracket(game.Label)))
	p.Text(game.About)
	p.keywords(kindsLabel, game.Kinds)
	p.actionNames(actions, func(a client.Action) bool { return a.Section == game.Label })
	p.Gap()
	p.Say(wholeGame, strings.ReplaceAll(string(game.ID), " ", "-"))
}

// Condition writes which kinds of sheet can have one.
func (p *Page) Condition(c client.Keyword, kinds []client.Keyword) {
	p.Gap()
	p.line(0, bold(c.Typed), faint(bracket(c.Label)))
	p.Say(conditionOf, spell(kinds))
}

func (p *Page) actionNames(actions []client.Action, fits func(client.Action) bool) {
	var names []client.Keyword
	for _, a := range actions {
		if fits(a) && !slices.Contains(names, a.Keyword) {
			names = append(names, a.Keyword)
		}
	}
	p.keywords(ownActions, names)
}

// Kind writes what can be set on a kind of sheet, and which of the actions are its own.
func (p *Page) Kind(k client.Kind, actions []client.Action) {
	p.Gap()
	p.line(0, bold(k.Typed), faint(bracket(k.Label)))
	p.parameters(fieldsLabel, k.Fields)
	p.parameters(itemFields, k.ItemFields)
	p.keywords(builtIn, k.Conditions)
	p.keywords(modifiable, k.Modifiable)
	p.actionNames(actions, func(a client.Action) bool {
		return slices.ContainsFunc(a.Kinds, func(kind client.Keyword) bool { return kind.ID == k.ID })
	})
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

// span leaves out a top that is only the limit of all numbers.
func (p *Page) span(low, high int64) string {
	switch {
	case high < rules.MaxNumber:
		return between.In(p.Lang, low, high)
	case low > -rules.MaxNumber:
		return atLeast.In(p.Lang, low)
	default:
		return anyNumber.In(p.Lang)
	}
}

// allowed says which values a parameter takes.
func (p *Page) allowed(param client.Parameter) string {
	values := typeLabels[param.Type].In(p.Lang)
	switch {
	case param.Min != nil && param.Max != nil:
		values = p.span(*param.Min, *param.Max)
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
