package spreadsheet

import (
	"cmp"
	"maps"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/rules"
)

// The table's words that a row stands for.
const (
	addAction rules.Word = "add"
	kindParam rules.Word = "kind"
	nameParam rules.Word = "name"
)

var (
	emptyCell = text.Say("the cell “{1}” is empty", "ячейка «{1}» пуста")
	noOwner   = text.Say("there is no sheet “{1}”; add it first, as with: add trader {1}", "нет анкеты «{1}»; сначала добавьте её, например: добавить торговец {1}")
	noKind    = text.Say("“{1}” is no kind of sheet; choose from: {2}", "«{1}» — не вид анкеты; выберите из: {2}")
	noColumn  = text.Say("no sheet or item has the key “{1}” (a heading that starts with # is left out)",
		"ни у анкет, ни у предметов нет поля «{1}» (столбец, заголовок которого начинается с #, пропускается)")
	notOfKind  = text.Say("a sheet of the kind {1} has no “{2}”", "у анкеты вида «{1}» нет поля «{2}»")
	givenTwice = text.Say("{1} is given twice", "поле «{1}» указано дважды")
)

func (p *planner) kinds() (names []rules.Word) {
	for _, kind := range p.registry.Kinds() {
		names = append(names, kind.Name)
	}
	return names
}

// start returns a record's intent, as far as is needed to know its keys.
func (p *planner) start(rec record) (rules.Intent, error) {
	kindName, ownerName := cmp.Or(rec.kind, p.options.Kind), cmp.Or(rec.owner, p.options.Owner)
	switch kind, isKind := p.vocabulary.Find(p.kinds(), kindName); {
	case rec.name == "":
		return rules.Intent{}, fault.Invalid(emptyCell, nameColumn)
	case rec.isItem && ownerName == "":
		return rules.Intent{}, fault.Invalid(emptyCell, ownerColumn)
	case rec.isItem:
		owner := p.After.SheetNamed(ownerName)
		if owner == nil {
			typed := text.Excerpt(ownerName, rules.MaxName)
			return rules.Intent{}, fault.Suggesting(fault.Unknown(noOwner, typed), typed, p.After.SheetNames())
		}
		return rules.Intent{Action: rules.ItemSource, Actor: owner.ID, Kind: owner.Kind, Args: rules.Values{nameParam: rules.TextValue(rec.name)}}, nil
	case kindName == "":
		return rules.Intent{}, fault.Invalid(emptyCell, kindColumn)
	case !isKind:
		return rules.Intent{}, fault.Invalid(noKind, text.Excerpt(kindName, 40), text.AsTyped(p.kinds()))
	default:
		return rules.Intent{Action: addAction, Args: rules.Values{kindParam: rules.WordValue(kind), nameParam: rules.TextValue(rec.name)}}, nil
	}
}

// intent reads each cell by itself, so that every bad one is reported.
func (p *planner) intent(rec record) (in rules.Intent, problems []fault.Problem) {
	var err error
	if p.profile {
		rec, err = p.profileKind(rec)
	}
	if err == nil {
		in, err = p.start(rec)
	}
	if rec.isItem && rec.owner == "" && fault.Is(err, fault.CodeUnknown) { // an unknown owner that the options name is one problem, not one a row
		return in, []fault.Problem{rec.header.fails(err)}
	} else if err != nil {
		return in, []fault.Problem{rec.fails(err)}
	}
	if p.profile && p.registry.Kind(in.Args[kindParam].Word()).Paste != nil {
		if err := p.fill(in, rules.NotationParam, p.notation(rec.place)); err != nil {
			problems = append(problems, rec.fails(err))
		}
		return in, problems
	}
	params := p.registry.Action(in.Action, in.Kind).AllParams(p.registry, p.After, in)
	for _, c := range each(p, rec.cells) {
		param, known := params.SpeltIn(p.vocabulary, c.key)
		if rec.isItem && spells(c.key, costColumn) {
			if param, known = params.Find(p.costKey(rec.header, in.Kind, c)); !known {
				continue
			}
		}
		switch {
		case !known || (p.profile && param.Name == kindParam):
			problems = append(problems, p.unknownOnce(in, params, c)...)
		case in.Args.Has(param.Name):
			problems = append(problems, c.heading.says(givenTwice, c.key))
		default:
			if err := p.fill(in, param, c); err != nil {
				problems = append(problems, c.fails(err))
			}
		}
	}
	if p.profile && problems == nil {
		problems = p.scoreRemarks(in, params, rec.cells)
	}
	return in, problems
}

func (p *planner) fill(in rules.Intent, param rules.Param, c cell) error {
	values, err := p.values(param, c)
	if err != nil {
		return err
	}
	l, err := line.Compose("", string(in.Action), map[string][]string{string(param.Name): values}, "")
	if err != nil {
		return err
	}
	command, err := l.Changes(p.registry, p.After, in)
	maps.Copy(in.Args, command.Intent.Args)
	return err
}

// badHeading is a heading that is no key of the sheets of one kind, or of their items.
type badHeading struct {
	place
	key    string
	action rules.Word
	kind   rules.Word
}

// unknownOnce looks for what a heading may have meant only in the first row under it.
func (p *planner) unknownOnce(in rules.Intent, params rules.Params, c cell) []fault.Problem {
	heading := badHeading{c.heading, c.key, in.Action, cmp.Or(in.Kind, in.Args[kindParam].Word())}
	problems, known := p.badHeadings[heading]
	if !known {
		problems = p.unknown(in, params, c)
	}
	if !p.profile && problems[0].Line == c.heading.row {
		p.badHeadings[heading] = problems
	}
	return problems
}

// unknown blames the heading unless another kind has that key. A profile's other
// lines are its story, so there only a likely slip in a score's name is a problem.
func (p *planner) unknown(in rules.Intent, params rules.Params, c cell) []fault.Problem {
	if err := params.Ambiguity(c.key); err != nil {
		return []fault.Problem{c.heading.fails(err)}
	}
	key, kind := text.Excerpt(c.key, 40), in.Args[kindParam].Word()
	spellings := p.registry.Kind(kind).Words.Spellings(params.Names())
	if p.profile {
		if key != "" && strings.IndexAny(strings.TrimPrefix(c.value, "-"), "0123456789") == 0 && text.Suggest(key, spellings) != nil {
			return []fault.Problem{c.fails(fault.Suggesting(fault.Unknown(notOfKind, kind, key), key, spellings))}
		}
		p.leaveOut(cell{place: c.place, value: strings.TrimPrefix(c.key+": "+c.value, ": ")})
		return nil
	}
	for _, other := range p.registry.Kinds() {
		if _, has := p.vocabulary.Find(other.Fields.Names(), key); has && kind != "" {
			return []fault.Problem{c.says(notOfKind, kind, key)}
		}
	}
	return []fault.Problem{c.heading.fails(fault.Suggesting(fault.Unknown(noColumn, key), key, spellings))}
}
