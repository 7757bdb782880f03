package spreadsheet

import (
	"regexp"
	"slices"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	bbcode     = regexp.MustCompile(`(?i)\[/?(?:(?:[bius]|color|size|font|align|center|url|quote|spoiler|code|list|ul|ol|li|table|tr|hr)(?:=[^\]]*)?|\*)\]|\*\*`)
	tableCell  = regexp.MustCompile(`(?i)\[/?t[dh](?:[= ][^\]]*)?\]`)
	bullet     = regexp.MustCompile(`^(?:[-–—•*·>|]+|\d+(?:\.\d+)*[.)])\s*`)
	loneNumber = regexp.MustCompile(`^\d+(?: ?/ ?\d+)?$`)

	neither = text.Say("{1}, and no line of a profile gives a name, as in “Name: Jazz”; add such a line, or give the name with the import",
		"{1}, и нет строки с именем, как в анкете: «Имя: Джаз»; добавьте такую строку или укажите имя при импорте")
	secondName = text.Say("a second name; paste one profile at a time", "второе имя; вставляйте по одной анкете за раз")
	whichKind  = text.Say("cannot tell which kind of sheet this is; add a line such as “Kind: spark”, or give one of these kinds with the import: {1}",
		"непонятно, какого вида эта анкета; добавьте строку вроде «Вид: искра» или укажите при импорте один из видов: {1}")
)

// ErrNoName refuses a text that is no table, and has no name to be a profile.
var ErrNoName = fault.Invalid(neither, noHeader.With())

// IsOfNoKind reports the problem of a profile that no kind of sheet can claim.
func IsOfNoKind(p fault.Problem) bool { return p.Message.Said == whichKind.With().Said }

func withoutBBCode(line string) string {
	if !strings.ContainsAny(line, "[*") {
		return line
	}
	return bbcode.ReplaceAllString(tableCell.ReplaceAllString(line, " "), "")
}

func (p *planner) readProfile() (problems []fault.Problem, err error) {
	rec, cutter, named := record{place: place{row: 1}, name: p.options.Name}, newFieldCutter(p.registry), false
	p.lines = map[int]profileLine{}
	for i, raw := range each(p, p.text) {
		at, line := place{row: i + 1}, tidy(withoutBBCode(raw))
		// In a forum's table a number may stand on the line below its key.
		if last := len(rec.cells) - 1; last >= 0 && loneNumber.MatchString(line) && rec.cells[last].key == "" {
			if label := strings.TrimRight(rec.cells[last].value, ": "); cutter.isKey(label) {
				line, rec.cells = label+": "+line, rec.cells[:last]
			}
		}
		fields := cutter.cut(bullet.ReplaceAllString(line, ""))
		if line != "" {
			p.lines[at.row] = profileLine{line, len(fields)}
		}
		for _, f := range fields {
			isName := spells(f.key, nameParam)
			switch {
			case f.key == "":
				rec.cells = append(rec.cells, cell{place: at, heading: at, value: f.written, written: f.written})
			case isName && named:
				problems = append(problems, at.says(secondName))
			case isName:
				if named = true; rec.name == "" {
					rec.place, rec.name = at, f.value
				}
			default:
				rec.cells = append(rec.cells, cell{place: at, heading: at, key: f.key, value: f.value, score: f.score, written: f.written})
			}
			if isName || spells(f.key, kindColumn) && p.isKind(f.value) {
				line = strings.Replace(line, f.written, "", 1)
				raw = bullet.ReplaceAllString(line, "")
			}
		}
		p.pasted = append(p.pasted, raw)
	}
	if rec.name == "" {
		return nil, ErrNoName
	}
	p.records, p.profile = []record{rec}, true
	return problems, nil
}

func (p *planner) isKind(typed string) bool {
	return slices.ContainsFunc(p.kinds(), p.vocabulary.SpeltAs(typed))
}

// scoreRemarks takes the 20 of "Fortune: 12/20" where the sheet has a place for it, and notes any other remark on a number.
func (p *planner) scoreRemarks(in rules.Intent, params rules.Params, cells []cell) (problems []fault.Problem) {
	for _, c := range each(p, cells) {
		param, known := params.SpeltIn(p.vocabulary, c.key)
		if top, hasTop := TopOf(params, param.Name); hasTop && c.score.top != "" && !in.Args.Has(top.Name) && !isImplied(top, c.score.top) {
			if err := p.fill(in, top, cell{place: c.place, key: c.key, value: c.score.top}); err != nil {
				problems = append(problems, c.fails(err))
			}
		} else if known && c.score.whole != "" {
			p.note(c.says(readAs, c.key, text.Excerpt(c.score.whole, longestLeftOut), c.value))
		}
	}
	return problems
}

// notation hands a profile whole to a kind that reads its own rulebook's notation.
func (p *planner) notation(at place) cell {
	return cell{place: at, value: strings.Join(p.pasted, "\n")}
}

// profileKind takes the kind that the profile or the options name, or else the one that knows the most
// of its lines and, among equals, has the most sheets. It returns the record without the line that named it.
// A line such as "Kind: Autobot" is the story's, and names none.
func (p *planner) profileKind(rec record) (record, error) {
	for i, c := range rec.cells {
		if p.isKind(c.value) && spells(c.key, kindColumn) {
			rec.kind, rec.cells = c.value, slices.Delete(slices.Clone(rec.cells), i, i+1)
			return rec, nil
		}
	}
	if p.options.Kind != "" {
		return rec, nil
	}
	best := []int{0, 0}
	for _, kind := range p.registry.Kinds() {
		known, keys := 0, kind.Fields.Names()
		for _, c := range each(p, rec.cells) {
			if _, ok := p.vocabulary.Find(keys, c.key); ok {
				known++
			}
		}
		inPlay := len(slices.DeleteFunc(slices.Clone(p.After.Sheets), func(s *rules.Sheet) bool { return s.Kind != kind.Name }))
		switch fit := []int{known, inPlay}; {
		case known > 0 && slices.Compare(fit, best) > 0:
			best, rec.kind = fit, string(kind.Name)
		case slices.Equal(fit, best):
			rec.kind = ""
		}
	}
	if rec.kind == "" {
		return rec, fault.Invalid(whichKind, text.AsTyped(p.kinds()))
	}
	return rec, nil
}
