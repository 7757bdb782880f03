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
	bbcode  = regexp.MustCompile(`(?i)\[/?(?:[a-z]+(?:=[^\]]*)?|\*)\]|\*\*`)
	bullet  = regexp.MustCompile(`^(?:[-–—•*·>]+|\d+(?:\.\d+)*[.)])\s*`)
	profile = regexp.MustCompile(`^(\pL[^:=]*?)\s*(?:[:=]|\s[-–—]\s|[–—])\s*(.*)$|^(\pL\D*?)[\s-]+(\d.*)$`)
	// bonus is the modifier that players write after a score: "Agility: 6 (+1)".
	bonus = regexp.MustCompile(`^(\d+)\s*\((?:[-+−–]\s*\d+|0)[^)]*\)$`)

	neither = text.Say("{1}, and no line of a profile gives a name, as in “Name: Jazz”; for a profile without one, add --name",
		"{1}, и нет строки с именем, как в анкете: «Имя: Джаз»; для анкеты без имени добавьте --name")
	notAField  = text.Say("left out: {1}", "пропущено: {1}")
	secondName = text.Say("a second name; paste one profile at a time", "второе имя; вставляйте по одной анкете за раз")
	whichKind  = text.Say("cannot tell which kind of sheet this is; add a line such as “Kind: spark”, or --kind with one of: {1}",
		"непонятно, какого вида эта анкета; добавьте строку вроде «Вид: искра» или --kind с одним из значений: {1}")
)

func (f *File) readProfile(source string) error {
	rec := record{place: place{row: 1}, name: f.options.Name}
	named := false
	for i, line := range strings.Split(source, "\n") {
		r, filled := newRow(place{row: i + 1}, []string{bbcode.ReplaceAllString(line, "")})
		if !filled {
			continue
		}
		found := profile.FindStringSubmatch(bullet.ReplaceAllString(r.cells[0], ""))
		if found == nil {
			f.notes = append(f.notes, r.says(notAField, text.Excerpt(r.cells[0], 40)))
			continue
		}
		key, value := found[1]+found[3], bonus.ReplaceAllString(strings.TrimRight(found[2]+found[4], ".,; "), "$1")
		switch isName := spells(key, "name"); {
		case isBlank(value):
			f.notes = append(f.notes, r.says(notAField, text.Excerpt(r.cells[0], 40)))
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

// profileKind takes the kind that the profile or the options name, or else the one that knows the most of its lines.
// It returns the record without the line that named it. A line such as "Kind: Autobot" is the story's, and names none.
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
	most := 0
	for _, kind := range p.registry.Kinds() {
		known := 0
		for _, c := range rec.cells {
			if _, ok := text.Find(kind.Fields.Names(), c.key); ok {
				known++
			}
		}
		if known > most {
			most, rec.kind = known, string(kind.Name)
		} else if known == most {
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
