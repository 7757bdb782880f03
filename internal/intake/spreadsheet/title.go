package spreadsheet

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"letopis/rules"
)

// bareName is a few words, none of them a number, with none of the punctuation of a field or a sentence.
var bareName = regexp.MustCompile(`^\pL[\pL\d'’-]*(?: \pL[\pL\d'’-]*){0,3}$`)

// CutTitle takes a name that stands alone on a profile's first line. The rest keeps its line numbers.
func CutTitle(r *rules.Registry, profile string) (name, rest string, found bool) {
	lines := strings.Split(profile, "\n")
	bare := func(line string) string { return tidy(withoutBBCode(line)) }
	first := slices.IndexFunc(lines, func(line string) bool { return bare(line) != "" })
	if first < 0 {
		return "", profile, false
	}
	name, lines[first] = bare(lines[first]), ""
	rest, cutter := strings.Join(lines, "\n"), newFieldCutter(r)
	if !bareName.MatchString(name) || utf8.RuneCountInString(name) > rules.MaxName || cutter.isKey(name) || strings.TrimSpace(rest) == "" {
		return "", profile, false
	}
	return name, rest, true
}
