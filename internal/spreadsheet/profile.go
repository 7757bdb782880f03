package spreadsheet

import (
	"regexp"
	"slices"
	"strings"

	"letopis/internal/fault"
	"letopis/internal/text"
	"letopis/rules"
)

var (
	bbcode  = regexp.MustCompile(`(?i)\[/?(?:(?:[bius]|color|size|font|align|center|url|quote|spoiler|code|list|ul|ol|li|table|tr|td|hr)(?:=[^\]]*)?|\*)\]|\*\*`)
	bullet  = regexp.MustCompile(`^(?:[-–—•*·>]+|\d+(?:\.\d+)*[.)])\s*`)
	profile = regexp.MustCompile(`^(\pL[^:=]*?)\s*(?:[:=]|\s[-–—]\s|[–—])\s*(.*)$|^(\pL\D*?)[\s-]+(\d.*)$`)
	// bonus is the modifier that players write after a score: "Agility: 6 (+1)".
	bonus = regexp.MustCompile(`^(\d+)\s*\((?:[-+−–]\s*\d+|0)[^)]*\)$`)

	neither = text.Say("{1}, and no line of a profile gives a name, as in “Name: Jazz”; add such a line, or give the name with the import",
		"{1}, и нет строки с именем, как в анкете: «Имя: Джаз»; добавьте такую строку или укажите имя при импорте")
	notAField  = text.Say("left out: {1}", "пропущено: {1}")
	secondName = text.Say("a second name; paste one profile at a time", "второе имя; вставляйте по одной анкете за раз")
	whichKind  = text.Say("cannot tell which kind of sheet this is; add a line such as “Kind: spark”, or give one of these kinds with the import: {1}",
		"непонятно, какого вида эта анкета; добавьте строку вроде «Вид: искра» или укажите при импорте один из видов: {1}")
)

func (f *File) readProfile(source string) error {
	rec := record{place: place{row: 1}, name: f.options.Name}
	named := false
	for i, line := range strings.Split(source, "\n") {
		r, filled := newRow(place{row: i + 1}, []string{bbcode.ReplaceAllString(line, "")})
		if !filled {
			continue
		}
		key, value := cutField(r.cells[0])
		isName := spells(key, nameParam) && value != ""
		if !isName {
			f.pasted = append(f.pasted, cell{r.place, r.place, key, line})
		}
		switch {
		case value == "":
			rec.cells = append(rec.cells, cell{r.place, r.place, "", r.cells[0]})
		case isName && named:
			f.problems = append(f.problems, r.says(secondName))
		case isName:
			if named = true; rec.name == "" {
				rec.place, rec.name = r.place, value
			}
		default:
			rec.cells = append(rec.cells, cell{r.place, r.place, key, value})
		}
	}
	if rec.name == "" {
		return fault.Invalid(neither, noHeader.With())
	}
	f.records, f.profile = []record{rec}, true
	return nil
}

// cutField returns no value for a line that is not a key with one.
func cutField(line string) (key, value string) {
	found := profile.FindStringSubmatch(bullet.ReplaceAllString(line, ""))
	if found == nil {
		return "", ""
	}
	if value = strings.TrimRight(found[2]+found[4], ".,; "); isBlank(value) {
		return "", ""
	}
	return found[1] + found[3], bonus.ReplaceAllString(value, "$1")
}

// notation hands a profile whole to a kind that reads its own rulebook's notation.
func (p *planner) notation(at place) cell {
	var lines []string
	for _, c := range p.pasted {
		if !spells(c.key, kindColumn) {
			lines = append(lines, c.value)
		}
	}
	return cell{place: at, value: strings.Join(lines, "\n")}
}

// profileKind takes the kind that the profile or the options name, or else the one that knows the most
// of its lines and, among equals, has the most sheets. It returns the record without the line that named it.
// A line such as "Kind: Autobot" is the story's, and names none.
func (p *planner) profileKind(rec record) (record, error) {
	for i, c := range rec.cells {
		if _, isKind := text.Find(p.kinds(), c.value); isKind && spells(c.key, kindColumn) {
			rec.kind, rec.cells = c.value, slices.Delete(slices.Clone(rec.cells), i, i+1)
			return rec, nil
		}
	}
	if p.options.Kind != "" {
		return rec, nil
	}
	best := []int{0, 0}
	for _, kind := range p.registry.Kinds() {
		known := 0
		for _, c := range rec.cells {
			if _, ok := text.Find(kind.Fields.Names(), c.key); ok {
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
		return rec, fault.Invalid(whichKind, typed(p.kinds()))
	}
	return rec, nil
}

func typed(all []rules.Word) []text.Typed {
	spelt := make([]text.Typed, len(all))
	for i, w := range all {
		spelt[i] = text.Typed(w)
	}
	return spelt
}
