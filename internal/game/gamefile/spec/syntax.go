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
	badIndent  = text.Say("indent with plain spaces; this line has a tab or a no-break space", "отступы делают обычными пробелами, а здесь табуляция или неразрывный пробел")
	strayColon = text.Say(`there is a colon where none can be: line this up with its neighbours, or put text that has ": " in quotes`,
		"здесь не может быть двоеточия: выровняйте строку по соседним или возьмите текст с «: » в кавычки")
	noColon    = text.Say(`this needs a colon with a space after it, as in "str: 10"`, "здесь нужно двоеточие и пробел после него, например «сила: 10»")
	openQuote  = text.Say("this quote is not closed; add the same one at the end of the text", "эта кавычка не закрыта; поставьте такую же в конце текста")
	openBraces = text.Say(`this bracket is not closed, or text inside it has one of , : [ ] { } and must be in quotes`,
		"эта скобка не закрыта, либо внутри есть текст со знаками , : [ ] { } — его нужно взять в кавычки")
	noAnchor = text.Say(`"*" starts an alias, and nothing above is marked with & and that name; if this is text, put it in quotes`,
		"со знака «*» начинается ссылка, а выше нет метки & с таким именем; если это текст, возьмите его в кавычки")
	oddStart  = text.Say("text that starts with this sign, or has a backslash, must be in single quotes", "текст, который начинается с этого знака или содержит «\\», берут в одинарные кавычки")
	outOfLine = text.Say(`this does not fit where it stands: line it up with its neighbours, and put text that starts with "{", "[" or a quote in quotes`,
		"это не подходит на своё место: выровняйте строку по соседним, а текст, который начинается с «{», «[» или кавычки, целиком возьмите в кавычки")
	oddCharacter = text.Say("this line has a control character; delete it", "в этой строке есть управляющий символ; удалите его")
)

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
	oddIndent = regexp.MustCompile(`^ *[\t\x{a0}][\s\x{a0}]*[^\s\x{a0}#]`)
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
		at, local := adviseOn(failure, report)
		if !local || at.Line < 1 || at.Line > len(lines) || heads(lines, at.Line-1) {
			return
		}
		lines[at.Line-1] = ""
		if _, _, err = documents(strings.Join(lines, "\n")); err == nil {
			return
		}
	}
}

func adviseOn(failure *yaml.LoadError, report *Report) (at Place, local bool) {
	said := failure.ContextMsg + " " + failure.Message
	at = Place{failure.Mark.Line, failure.Mark.Column}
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
			report.Add(at, a.say)
			return at, a.local
		}
	}
	report.Add(at, outOfLine)
	return at, false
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
