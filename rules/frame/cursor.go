package frame

import (
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"letopis/internal/base/text"
	"letopis/rules"
)

const (
	quotedName = `\["(?:[^"\\]|\\.)*"\]`
	// mostMarks on one side of a name is one of each, and keeps looking ahead cheap.
	mostMarks = 6
)

var (
	// markup matches a quoted name first, to leave it alone, and then what ends a line, and what only styles it.
	markup = regexp.MustCompile(`(?i)(` + quotedName + `)` +
		`|(\r\n?|\n|\[/?(?:br|hr|tr|\*|li|list|ul|ol|table|quote|spoiler|code|hide|center|left|right|align|indent)(?:=[^\]]*| \w+=[^\]]*)?\]` +
		`|</?(?:br|hr|p|div|tr|li|ul|ol|table|h\d|pre|blockquote)\b[^<>]*>)` +
		`|\[img\b[^\]]*\][^\[]*\[/img\]|\[/?(?:b|i|u|s|color|size|font|url|td|th|abbr)(?:=[^\]]*)?\]` +
		`|</?(?:b|i|u|s|em|strong|span|font|a|td|th|code)\b[^<>]*>|\*\*|__|` + "`" + `|\\[\[\]]|&#?\w+;`)

	inBrackets = regexp.MustCompile(`^(?:` + quotedName + `|\[[^\[\]]*\])`)
	copyNumber = regexp.MustCompile(`^\((\d{1,3})\)`)
	copyInName = regexp.MustCompile(`^(.*?) ?\((\d{1,3})\)$`)
	slotWear   = regexp.MustCompile(`^\d+ ?/ ?\d+$`)

	emptyNames = []string{"", "-", "–", "—", "empty", "пусто", "пустой", "свободно", "none", "нет"}
)

// cursor walks over a post from which the markup has gone, with | between its lines.
type cursor struct{ rest string }

func newCursor(post string) *cursor {
	plain := markup.ReplaceAllStringFunc(text.FromLookalikes(post), func(found string) string {
		switch groups := markup.FindStringSubmatch(found); {
		case groups[1] != "":
			return found
		case groups[2] != "":
			return "|"
		case found[0] == '\\':
			return found[1:]
		case found[0] == '&' && !strings.ContainsFunc(html.UnescapeString(found), text.IsControl):
			return html.UnescapeString(found)
		default:
			return ""
		}
	})
	return &cursor{text.Tidy(plain)}
}

// take moves past a pattern that starts here, after any space, and returns its groups.
func (c *cursor) take(pattern *regexp.Regexp) []string {
	rest := strings.TrimLeft(c.rest, " ")
	found := pattern.FindStringSubmatch(rest)
	if found != nil {
		c.rest = rest[len(found[0]):]
	}
	return found
}

func (c *cursor) at(pattern *regexp.Regexp) bool { return new(*c).take(pattern) != nil }

// whole reads digits that a pattern has matched. Too many give a number that every range refuses.
func whole(digits string) int64 {
	n, _ := strconv.ParseInt(digits, 10, 64)
	return min(n, rules.MaxNumber+1)
}

// entry is a name in brackets with the marks around it.
type entry struct {
	// name is empty for an empty slot.
	name string
	// bare marks a name that had no brackets.
	bare    bool
	ordinal int64
	// wear is what a mark such as [1/2] holds.
	wear                               string
	damaged, destroyed, fixed, inAnArm bool
}

// mark takes one of the rulebook's marks, if one comes next.
func (c *cursor) mark(e *entry) bool {
	if found := c.take(copyNumber); found != nil {
		e.ordinal = whole(found[1])
		return true
	}
	ahead := *c
	found := ahead.take(inBrackets)
	if found == nil {
		return false
	}
	switch inside := text.Fold(found[0][1 : len(found[0])-1]); {
	case inside == "!!" || inside == "!" || inside == "‼":
		e.damaged = true
	case inside == "x" || inside == "х" || inside == "×": // Latin, Cyrillic and the sign
		e.destroyed = true
	case inside == "f":
		e.fixed = true
	case inside == "arm" || inside == "рука":
		e.inAnArm = true
	case slotWear.MatchString(inside):
		e.wear = strings.ReplaceAll(inside, " ", "")
	default:
		return false
	}
	*c = ahead
	return true
}

// unbracketed runs to the end of the line, a mark or the next slot.
var unbracketed = regexp.MustCompile(`^([^|\[]*?) ?(?:$|[|\[]| \d+ ?:)`)

func (c *cursor) entry() (e entry) {
	for n := 0; n < mostMarks && c.mark(&e); {
		n++
	}
	if found := c.take(inBrackets); found != nil {
		e.setName(found[0][1 : len(found[0])-1])
	} else {
		name := unbracketed.FindStringSubmatch(c.rest)[1]
		c.rest, e.bare = c.rest[len(name):], true
		e.setName(strings.TrimRight(name, " ,;"))
	}
	for n := 0; n < mostMarks && !c.startsEntry() && c.mark(&e); {
		n++
	}
	return e
}

// startsEntry tells the marks before the next name from those after the last, where a post has lost its line breaks.
func (c *cursor) startsEntry() bool {
	ahead := *c
	for n := 0; n < mostMarks && strings.HasPrefix(c.rest, " [") && ahead.mark(&entry{}) && strings.HasPrefix(ahead.rest, "["); n++ {
		if !new(ahead).mark(&entry{}) {
			return true
		}
	}
	return false
}

func (e *entry) setName(written string) {
	name, err := strconv.Unquote(written)
	if err == nil && written[0] == '"' && utf8.ValidString(name) && !strings.ContainsFunc(name, text.IsControl) {
		e.name = text.Tidy(name)
		return
	}
	name = text.Tidy(written)
	if found := copyInName.FindStringSubmatch(name); found != nil {
		name, e.ordinal = found[1], whole(found[2])
	}
	if !slices.Contains(emptyNames, text.Fold(name)) {
		e.name = name
	}
}
