package spec

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"letopis/internal/base/text"
)

var (
	badIndent  = text.Say("indent with plain spaces; this line has a tab", "отступы делают обычными пробелами, а здесь табуляция")
	strayColon = text.Say(`there is a colon where none can be: line this up with its neighbours, or put text that has ": " in quotes`,
		`здесь не может быть двоеточия: выровняйте строку по соседним или возьмите текст с «: » в прямые кавычки "…"`)
	noColon = text.Say(`this needs a colon with a space after it, as in "str: 10"; if it is a comment, start it with #`,
		"здесь нужно двоеточие и пробел после него, например «сила: 10»; если это комментарий, начните его со знака #")
	openQuote  = text.Say("this quote is not closed; add the same one at the end of the text", "эта кавычка не закрыта; поставьте такую же в конце текста")
	openBraces = text.Say(`this bracket is not closed, or text inside it has one of , : [ ] { } and must be in quotes`,
		`эта скобка не закрыта, либо внутри есть текст со знаками , : [ ] { } — его нужно взять в прямые кавычки "…"`)
	noAnchor = text.Say(`"*" starts an alias, and nothing above is marked with & and that name; if this is text, put it in quotes`,
		`со знака «*» начинается ссылка, а выше нет метки & с таким именем; если это текст, возьмите его в прямые кавычки "…"`)
	oddStart  = text.Say("text that starts with this sign, or has a backslash, must be in single quotes", "текст, который начинается с этого знака или содержит «\\», берут в одинарные кавычки")
	outOfLine = text.Say(`this does not fit where it stands: line it up with its neighbours, and put text that starts with "{", "[" or a quote in quotes`,
		`это не подходит на своё место: выровняйте строку по соседним, а текст, который начинается с «{», «[» или кавычки, целиком возьмите в прямые кавычки "…"`)
	oddCharacter = text.Say("this line has a control character; delete it", "в этой строке есть управляющий символ; удалите его")
	needsDash    = text.Say(`each line of a list starts with a plain hyphen and a space, "- ", right under the one before`,
		"каждая строка списка начинается с обычного дефиса и пробела, «- », ровно под предыдущей")
	curlyQuotes = text.Say(`only straight quotes, "…", hold text together; put them in place of these`,
		`текст здесь берут только в прямые кавычки "…"; поставьте их вместо этих`)
	semicolon     = text.Say("inside { } write commas, not semicolons", "внутри { } пишут запятые, а не точки с запятой")
	fence         = text.Say("this line only marks code in a post or a page; delete it", "эта строка лишь обозначает код в посте или на странице; удалите её")
	roundBrackets = text.Say("these brackets should be curly: { }", "здесь нужны фигурные скобки: { }")
)

var (
	// oddDash is what an editor, or a missed space, makes of the "- " of a list.
	oddDash  = regexp.MustCompile(`^ *([–—−•]|-\pL)`)
	gluedKey = regexp.MustCompile(`^ *(?:- +)?(\pL[\pL\pN _-]*:[{\["].*)`)
	// keyed is a line with a key, and opener one whose value is on the lines below.
	keyed  = regexp.MustCompile(`:(\s|$)`)
	opener = regexp.MustCompile(`(:|^---)\s*(#.*)?$`)
)

// slips are the usual causes of a line that YAML refuses. Each marks its place with a group.
var slips = []struct {
	form *regexp.Regexp
	say  *text.Phrase
}{
	{oddDash, needsDash},
	{regexp.MustCompile("^ *(```)"), fence},
	{gluedKey, noSpace},
	{regexp.MustCompile(`^[^"']*?[:-] +([«“„‘])`), curlyQuotes},
	{regexp.MustCompile(`^[^"']*\{[^"';]*(;) *[\pL_]+:`), semicolon},
	{regexp.MustCompile(`^[^:]*: +(\()[\pL_]+: `), roundBrackets},
}

// advice words the library's errors, which are for programmers and in English only. It goes by a part of each.
var advice = []struct {
	about string
	say   *text.Phrase
	// opened means that the place to mend is where the thing began, and local that the rest of the file reads well without the line.
	opened, local bool
}{
	{about: "mapping values are not allowed", say: strayColon, local: true},
	{about: "expected ':'", say: noColon, opened: true, local: true},
	{about: "quoted scalar", say: openQuote, opened: true},
	{about: "flow", say: openBraces, opened: true, local: true},
	{about: "anchor", say: noAnchor, local: true},
	{about: "alias", say: noAnchor, local: true},
	{about: "cannot start any token", say: oddStart, local: true},
}

var (
	oddIndent = regexp.MustCompile(`^ *\t\s*[^\s#]`)
	// unprintable is what YAML allows nowhere.
	unprintable = regexp.MustCompile(`[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\x{fffe}\x{ffff}]`)
)

// maxSyntaxProblems bounds how often a file is parsed again.
const maxSyntaxProblems = 8

// explainSyntax goes on past a line that is wrong by itself, since the library stops at its first error.
func explainSyntax(source string, err error, report *Report) {
	lines := strings.Split(source, "\n")
	if checkCharacters(lines, report) {
		return
	}
	for range maxSyntaxProblems {
		failure, ok := errors.AsType[*yaml.LoadError](err)
		if !ok {
			report.Add(Place{}, notText)
			return
		}
		at, local := adviseOn(failure, lines, report)
		if !local || at.Line < 1 || at.Line > len(lines) || heads(lines, at.Line-1) {
			return
		}
		lines[at.Line-1] = ""
		if _, _, err = documents(strings.Join(lines, "\n")); err == nil {
			return
		}
	}
}

func adviseOn(failure *yaml.LoadError, lines []string, report *Report) (at Place, local bool) {
	said := failure.ContextMsg + " " + failure.Message
	at, say := Place{failure.Mark.Line, failure.Mark.Column}, outOfLine
	switch {
	case strings.Contains(said, "depth"):
		report.Add(at, tooDeep, maxNesting)
		return at, false
	case strings.Contains(said, "escape"):
		report.Add(at, oddStart)
		return at, true
	}
	for _, a := range advice {
		if strings.Contains(said, a.about) {
			if a.opened && failure.ContextMark.Line > 0 {
				at = Place{failure.ContextMark.Line, failure.ContextMark.Column}
			}
			say, local = a.say, a.local
			break
		}
	}
	if at.Line < 1 || at.Line > len(lines) {
		report.Add(at, say)
		return at, false
	}
	if i := runsInto(lines, at.Line-1); say == strayColon && i >= 0 {
		at, say = Place{i + 1, 1 + indentOf(lines[i])}, noColon
	}
	line := lines[at.Line-1]
	for _, slip := range slips {
		if m := slip.form.FindStringSubmatchIndex(line); m != nil {
			at.Column = 1 + utf8.RuneCountInString(line[:m[2]])
			report.Add(at, slip.say, spacedOut(line[m[2]:]))
			return at, local
		}
	}
	report.Add(at, say)
	return at, local
}

// runsInto finds a line above that should have had a key. YAML takes it for the start of a long text,
// and fails only at the next colon, on a line that is right. It returns −1 if there is none.
func runsInto(lines []string, failed int) int {
	first := -1
	for i, line := range slices.Backward(lines[:failed]) {
		switch rest := strings.TrimSpace(line); {
		case rest == "" || rest[0] == '#':
		case oddDash.MatchString(line) && indentOf(line) < indentOf(lines[failed]):
			return i
		case opener.MatchString(line):
			return first
		case keyed.MatchString(line):
			return -1
		case strings.HasPrefix(rest, "- "):
			if indentOf(line)+len("- ") != indentOf(lines[failed]) {
				return -1
			}
			return i
		default:
			first = i
		}
	}
	return first
}

// checkCharacters reports whether it found any that cannot be seen in an editor.
func checkCharacters(lines []string, report *Report) (found bool) {
	for i, line := range lines {
		if at := unprintable.FindStringIndex(line); at != nil {
			report.Add(Place{i + 1, 1 + utf8.RuneCountInString(line[:at[0]])}, oddCharacter)
			found = true
		} else if oddIndent.MatchString(line) {
			report.Add(Place{i + 1, 1 + indentOf(line)}, badIndent)
			found = true
		}
	}
	return found
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// heads reports a line with others indented under it.
func heads(lines []string, i int) bool {
	next := slices.IndexFunc(lines[i+1:], func(line string) bool { return strings.TrimSpace(line) != "" })
	return next >= 0 && indentOf(lines[i+1+next]) > indentOf(lines[i])
}
