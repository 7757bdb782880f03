package wire

import (
	"strconv"
	"strings"

	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/rules"
)

// Manual is the games' declarations, in one language.
type Manual struct {
	Actions  []Action    `json:"actions"`
	Kinds    []Kind      `json:"kinds"`
	Settings []Parameter `json:"settings"`
}

// Keyword is a word of the grammar.
type Keyword struct {
	ID rules.Word `json:"id"`
	// Typed is how a line in the reader's language spells it. The id is always accepted too.
	Typed string `json:"typed"`
	Label string `json:"label"`
}

// Action describes one action. A name may be declared once for each kind of sheet.
type Action struct {
	Keyword
	// Section is the heading under which a list of actions shows it.
	Section string    `json:"section"`
	Help    string    `json:"help"`
	Usage   string    `json:"usage"`
	Example string    `json:"example"`
	Kinds   []Keyword `json:"kinds,omitempty"`
	// Actor means that it concerns a sheet.
	Actor     bool        `json:"actor"`
	GM        bool        `json:"gm,omitempty"`
	Arguments []Parameter `json:"arguments"`
	// Open means that it takes further arguments, such as the fields of a kind.
	Open bool `json:"open,omitempty"`
}

// Kind describes a kind of sheet.
type Kind struct {
	Keyword
	Fields     []Parameter `json:"fields"`
	ItemFields []Parameter `json:"item_fields,omitempty"`
	Conditions []Keyword   `json:"conditions,omitempty"`
	Modifiable []Keyword   `json:"modifiable,omitempty"`
}

// Parameter describes an argument, a field or a setting.
type Parameter struct {
	Keyword
	Type     rules.Type `json:"type"`
	Help     string     `json:"help,omitempty"`
	Operand  bool       `json:"operand,omitempty"`
	Required bool       `json:"required,omitempty"`
	GM       bool       `json:"gm,omitempty"`
	Many     bool       `json:"many,omitempty"`
	Relative bool       `json:"relative,omitempty"`
	Min      *int64     `json:"min,omitempty"`
	Max      *int64     `json:"max,omitempty"`
	Choices  []Keyword  `json:"choices,omitempty"`
	Default  string     `json:"default,omitempty"`
}

var (
	everyGame = text.T("Every game", "Для всех игр")
	rulings   = text.T("Rulings and disputes", "Решения мастера и споры")
	yes, no   = text.T("yes", "да"), text.T("no", "нет")
)

// Describe reads the declarations.
func Describe(r *rules.Registry, lang text.Lang) Manual {
	m := Manual{Settings: describer{lang: lang}.parameters(r.Settings())}
	for _, a := range r.Actions() {
		d := describer{a.Words, lang}
		action := Action{
			Keyword: d.keyword(a.Name), Section: everyGame.In(lang), Help: a.Help.In(lang),
			Usage: line.Usage(a, lang), Example: a.Example.In(lang), Kinds: d.keywords(a.Kinds),
			Actor: a.Subject != rules.Table, GM: a.GM, Arguments: d.parameters(a.Params), Open: a.Open != nil,
		}
		if len(action.Kinds) > 0 {
			action.Section = action.Kinds[0].Label
		} else if a.Decide == nil { // it concerns the log, not the state
			action.Section = rulings.In(lang)
		}
		m.Actions = append(m.Actions, action)
	}
	for _, k := range r.Kinds() {
		d := describer{k.Words, lang}
		m.Kinds = append(m.Kinds, Kind{
			Keyword: d.keyword(k.Name), Fields: d.parameters(k.Fields), ItemFields: d.parameters(k.ItemFields),
			Conditions: d.keywords(k.Conditions), Modifiable: d.keywords(k.Modifiable),
		})
	}
	return m
}

type describer struct {
	words *text.Glossary
	lang  text.Lang
}

func (d describer) keyword(w rules.Word) Keyword {
	return Keyword{ID: w, Typed: d.words.Spell(w, d.lang), Label: d.words.Label(w, d.lang)}
}

func (d describer) keywords(words []rules.Word) []Keyword {
	var all []Keyword
	for _, w := range words {
		all = append(all, d.keyword(w))
	}
	return all
}

func (d describer) parameters(params rules.Params) []Parameter {
	all := []Parameter{}
	for _, p := range params {
		if p.Hidden {
			continue
		}
		described := Parameter{
			Keyword: d.keyword(p.Name), Type: p.Type, Help: p.Help.In(d.lang), Operand: p.Operand, Required: p.Required,
			GM: p.GM, Many: p.Many, Relative: p.Relative, Choices: d.keywords(p.Choices), Default: d.initial(p),
		}
		if p.Type == rules.Number {
			described.Min, described.Max = &p.Min, &p.Max
		}
		all = append(all, described)
	}
	return all
}

// initial spells a parameter's default.
func (d describer) initial(p rules.Param) string {
	var parts []string
	switch {
	case p.Default.IsZero():
	case p.Type == rules.Flag && p.Default.Flag():
		return yes.In(d.lang)
	case p.Type == rules.Flag:
		return no.In(d.lang)
	case p.Type == rules.Choice:
		for _, w := range p.Default.Words() {
			parts = append(parts, d.words.Spell(w, d.lang))
		}
	default:
		parts = append(parts, p.Default.Texts()...)
		for _, n := range p.Default.Numbers() {
			parts = append(parts, strconv.FormatInt(n, 10))
		}
	}
	return strings.Join(parts, ",")
}
