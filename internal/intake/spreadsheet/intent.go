package spreadsheet

import (
	"cmp"
	"maps"
	"slices"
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
	noColumn  = text.Say("no sheet or item has the key “{1}” (a heading that starts with # is left out; to keep such columns and Player, import with --keep or its tick box)",
		"ни у анкет, ни у предметов нет поля «{1}» (столбец, заголовок которого начинается с #, пропускается; чтобы сохранить такие столбцы и столбец «Игрок», добавьте --keep или поставьте галочку)")
	likelySlip = text.Say("the column “{1}” has numbers and looks like a misspelt key; mend its heading, or give it another",
		"в столбце «{1}» числа, а заголовок похож на поле с опечаткой; исправьте его или назовите столбец иначе")
	notOfKind  = text.Say("a sheet of the kind {1} has no “{2}”", "у анкеты вида «{1}» нет поля «{2}»")
	givenTwice = text.Say("{1} is given twice", "поле «{1}» указано дважды")
)

func (p *planner) kinds() (names []rules.Word) {
	for _, kind := range p.registry.Kinds() {
		names = append(names, kind.Name)
	}
	return names
}

// ownedSheet reads a row with an owner as a sheet, such as a machine for sale, if it names a kind.
func (p *planner) ownedSheet(rec record) record {
	i := slices.IndexFunc(rec.cells, func(c cell) bool { return spells(c.key, kindParam) && p.isKind(c.value) })
	if !rec.isItem || i < 0 {
		return rec
	}
	rec.isItem, rec.kind, rec.cells = false, rec.cells[i].value, slices.Delete(slices.Clone(rec.cells), i, i+1)
	if rec.owner != "" {
		rec.cells = append(rec.cells, cell{place: rec.place, heading: rec.header.place, key: rec.header.cells[rec.header.owner], value: rec.owner, written: rec.owner})
	}
	return rec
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
			return in, []fault.Problem{rec.fails(err)}
		}
		p.keepStory(p.unread(p.registry.Kind(in.Args[kindParam].Word()), in.Args[rules.NotationParam.Name].Text()))
		if i := slices.IndexFunc(rec.cells, p.namesPlayer); i >= 0 {
			p.extras.player = rec.cells[i]
			p.extras.description = slices.DeleteFunc(p.extras.description, func(c cell) bool { return c.row == rec.cells[i].row })
		}
		return in, nil
	}
	params := p.registry.Action(in.Action, in.Kind).AllParams(p.registry, p.After, in)
	params = slices.DeleteFunc(slices.Clone(params), func(p rules.Param) bool { return p.IsPassage() }) // these are a record's extras
	for _, c := range each(p, rec.cells) {
		param, known := params.SpeltIn(p.vocabulary, c.key)
		if rec.isItem && spells(c.key, costColumn) {
			if param, known = params.Find(p.costKey(rec.header, in.Kind, c)); !known {
				continue
			}
		}
		switch counter, counts := p.counterIn(in.Args[kindParam].Word(), c); {
		case !p.profile && isRemark(c.key):
			p.keepCell(c)
		case !known && !p.profile && p.isWorkedOut(in.Args[kindParam].Word(), c.key):
			p.note(c.heading.says(workedOut, c.key))
		case !known && counts:
			p.extras.counters = append(p.extras.counters, counter)
		case !known && !rec.isItem && p.namesPlayer(c) && p.extras.player.value == "":
			p.extras.player = c
		case !known || (p.profile && param.Name == kindParam):
			wrong := p.unknownOnce(in, params, c)
			if problems = append(problems, wrong...); p.profile {
				p.extras.description = append(p.extras.description, c)
			} else if wrong == nil {
				p.keepCell(c)
			}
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
		p.keepStory(p.story(p.extras.description))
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
	if err == nil && param.Type == rules.Number && slices.ContainsFunc(values, line.HasDice) {
		return fault.Invalid(notRolled, c.key, c.value)
	}
	maps.Copy(in.Args, command.Intent.Args)
	return err
}

var notRolled = text.Say("{1}: “{2}” is dice, and a load rolls none; write a number", "{1}: «{2}» — это кубики, а при загрузке они не бросаются; напишите число")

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
	if !p.profile && (problems == nil || problems[0].Line == c.heading.row) {
		p.badHeadings[heading] = problems
	}
	return problems
}

// unknown blames the heading unless another kind has that key. A profile's other
// lines are its story, as are a table's other columns if they are kept, so there only a likely slip in a score's name is a problem.
func (p *planner) unknown(in rules.Intent, params rules.Params, c cell) []fault.Problem {
	if err := params.Ambiguity(c.key); err != nil {
		return []fault.Problem{c.heading.fails(err)}
	}
	key, kind := text.Excerpt(c.key, 40), in.Args[kindParam].Word()
	spellings := p.registry.Kind(kind).Words.Spellings(params.Names())
	isSlip := key != "" && strings.IndexAny(strings.TrimPrefix(c.value, "-"), "0123456789") == 0 && text.Suggest(key, spellings) != nil
	if p.profile && isSlip {
		return []fault.Problem{c.fails(fault.Suggesting(fault.Unknown(notOfKind, kind, key), key, spellings))}
	} else if p.profile {
		return nil
	}
	for _, other := range p.registry.Kinds() {
		if _, has := p.vocabulary.Find(other.Fields.Names(), key); has && kind != "" {
			return []fault.Problem{c.says(notOfKind, kind, key)}
		}
	}
	if p.options.Keep && !isSlip {
		return nil
	} else if p.options.Keep {
		return []fault.Problem{c.heading.fails(fault.Suggesting(fault.Unknown(likelySlip, key), key, spellings))}
	}
	return []fault.Problem{c.heading.fails(fault.Suggesting(fault.Unknown(noColumn, key), key, spellings))}
}
