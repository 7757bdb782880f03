package spreadsheet

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	descriptionColumn = words.Word("column-description", "Description", "Описание")

	keptLine   = text.Say("no number of the sheet, so it goes into the description: {1}", "это не число анкеты, поэтому попадёт в описание: {1}")
	keptColumn = text.Say("the column “{1}” goes into the description", "столбец «{1}» попадёт в описание")
	keptRemark = text.Say("the column “{1}” goes into the GM's note, which players do not see", "столбец «{1}» попадёт в заметку мастера, игроки её не видят")
	overflows  = text.Say("a description takes {1} characters, so the rest is left out, from: {2}",
		"в описание помещается {1} символов, поэтому остальное пропущено, начиная с: {2}")
	undescribed = text.Say("the description is left out: {1}", "описание пропущено: {1}")
)

// extras are what a record says that no field holds. Each cell's value is a line to keep.
type extras struct {
	description, note []cell
	player            cell
	counters          []counter
}

// isKeptRemark reports a column of remarks that Keep takes. Row numbers and what a # sets aside are never wanted.
func isKeptRemark(heading string) bool {
	return isRemark(heading) && !strings.HasPrefix(heading, "#") && !strings.HasPrefix(heading, "№")
}

// keepCell takes a table's cell whose heading is no key.
func (p *planner) keepCell(c cell) {
	linesOf := func(written string) (lines []cell) {
		for line := range strings.Lines(strings.TrimSpace(written)) {
			lines = append(lines, cell{place: c.place, value: tidy(line)})
		}
		return lines
	}
	switch heading := text.Excerpt(c.key, 40); {
	case spells(c.key, descriptionColumn):
		p.note(c.heading.says(keptColumn, heading))
		p.extras.description = append(linesOf(c.written), p.extras.description...)
	case isRemark(c.key) || forTheGM.MatchString(c.key): // the GM wrote it in a file that no player was to see
		p.note(c.heading.says(keptRemark, heading))
		p.extras.note = append(p.extras.note, linesOf(c.written)...)
	default:
		p.note(c.heading.says(keptColumn, heading))
		p.extras.description = append(p.extras.description, linesOf(c.key+": "+c.written)...)
	}
}

// forTheGM finds a heading or a label that says its text is not for players.
var forTheGM = regexp.MustCompile(`(?i)(?:^|\PL)(?:gm|dm|гм|мастер[ау]?|secrets?|spoilers?|hidden|тайн[аы]|секреты?|спойлеры?)(?:\PL|$)`)

// keepStory parts a profile's other lines between the description and the GM's note.
func (p *planner) keepStory(lines []cell) {
	p.extras.description = nil
	for _, c := range lines {
		if label, _, found := strings.Cut(c.value, ":"); found && len(strings.Fields(label)) <= 3 && forTheGM.MatchString(label) {
			p.extras.note = append(p.extras.note, c)
		} else {
			p.extras.description = append(p.extras.description, c)
		}
	}
}

// profileLine is a line of a profile without its markup, and how many fields were cut from it.
type profileLine struct {
	written string
	fields  int
}

// story puts a profile's unknown fields back into lines. A line that gave the sheet nothing is kept as it was written.
func (p *planner) story(unknown []cell) (lines []cell) {
	for len(unknown) > 0 {
		first, parts := unknown[0], []string{}
		for len(unknown) > 0 && unknown[0].row == first.row {
			parts, unknown = append(parts, unknown[0].written), unknown[1:]
		}
		whole := p.lines[first.row]
		if len(parts) < whole.fields {
			whole.written = strings.Join(parts, ", ")
		}
		if label, rest, _ := strings.Cut(whole.written, ":"); spells(label, descriptionColumn) {
			whole.written = strings.TrimSpace(rest)
		}
		if _, filled := p.lines[first.row-1]; !filled && lines != nil {
			lines = append(lines, cell{place: first.place})
		}
		if strings.ContainsAny(whole.written, "0123456789") { // it may be a score that was not understood
			p.note(first.says(keptLine, text.Excerpt(whole.written, longestLeftOut)))
		}
		if whole.written != "" {
			lines = append(lines, cell{place: first.place, value: whole.written})
		}
	}
	return lines
}

// unread returns the lines of a profile that are mostly not its kind's notation.
func (p *planner) unread(kind *rules.Kind, notation string) (lines []cell) {
	pasted, _ := kind.Paste(notation) // what is wrong with it refuses the sheet
	pieces := pasted.Unread
	for i, raw := range each(p, p.pasted) {
		line, skipped := tidy(withoutBBCode(raw)), 0
		for ; len(pieces) > 0 && strings.Contains(line, tidy(withoutBBCode(pieces[0]))) && skipped < len(line); pieces = pieces[1:] {
			skipped += len(pieces[0])
		}
		if 2*skipped > len(line) {
			lines = append(lines, cell{place: place{row: i + 1}, value: line})
		}
	}
	return lines
}

// describe adds the step that keeps a record's extras. The sheet or the item stands without it.
func (p *planner) describe(at place, s *rules.Sheet, item rules.Value, kept extras) {
	in := rules.Intent{Action: rules.Describe, Actor: s.ID, Kind: s.Kind, Args: rules.Values{}}
	for part, lines := range map[rules.Word][]cell{rules.PublicText: kept.description, rules.GMNote: kept.note} {
		if written := p.passage(lines); written != "" {
			in.Args[part] = rules.TextValue(written)
		}
	}
	if len(in.Args) == 0 {
		return
	}
	if !item.IsZero() {
		in.Args[rules.ItemSource] = item
	}
	if err := p.step(at, in); err != nil {
		p.note(at.says(undescribed, fault.From(err).Message))
	}
}

// passage joins lines, and notes where it had to stop.
func (p *planner) passage(lines []cell) string {
	var kept []string
	room := rules.MaxPassage
	for _, c := range lines {
		line := text.Excerpt(c.value, rules.MaxPassage+1)
		if length := utf8.RuneCountInString(line); length <= room {
			kept, room = append(kept, line), room-length-1
			continue
		}
		runes := []rune(line)
		room = max(room, 0)
		p.note(c.says(overflows, rules.MaxPassage, text.Excerpt(string(runes[room:]), longestLeftOut)))
		kept = append(kept, string(runes[:room]))
		break
	}
	return strings.TrimSpace(strings.Join(kept, "\n"))
}
