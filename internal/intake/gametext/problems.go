package gametext

import (
	"cmp"
	"slices"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/gamefile"
)

var hasProblems = text.Say("the file has {1} {1|problem|problems}", "в файле {1} {1|ошибка|ошибки|ошибок}")

// HasProblems is the refusal of a file with so many.
func HasProblems(n int) error { return fault.Invalid(hasProblems, n) }

// Refusal refuses a file with all its problems.
func Refusal(source string, all []gamefile.Problem) error {
	return &fault.Problems{Cause: HasProblems(len(all)), List: Shown(source, all)}
}

// A line is shown from so far before a problem's column, and is cut to fit a terminal.
const (
	leadIn      = 48
	widestShown = 72
)

// Shown gives each problem the text of its line.
func Shown(source string, all []gamefile.Problem) []fault.Problem {
	lines := strings.Split(source, "\n")
	shown := make([]fault.Problem, len(all))
	for i, p := range all {
		shown[i] = fault.Problem{Line: p.Line, Column: p.Column, Message: p.Message}
		if p.Line >= 1 && p.Line <= len(lines) {
			shown[i].Text, shown[i].Mark = around([]rune(lines[p.Line-1]), p.Column)
		}
	}
	return shown
}

func around(line []rune, column int) (part string, mark int) {
	column = min(column, len(line)+1)
	start := max(min(column-1-leadIn, len(line)-widestShown), 0)
	end := min(start+widestShown, len(line))
	part, mark = string(line[start:end]), column-start
	if start > 0 {
		part, mark = "…"+part, mark+1
	}
	if end < len(line) {
		part += "…"
	}
	return part, mark
}

// Joined puts the problems of two checks of one file into its order, with one for each place.
func Joined(a, b []gamefile.Problem) []gamefile.Problem {
	byPlace := func(p, q gamefile.Problem) int {
		return cmp.Or(cmp.Compare(p.Line, q.Line), cmp.Compare(p.Column, q.Column))
	}
	all := slices.SortedStableFunc(slices.Values(slices.Concat(a, b)), byPlace)
	return slices.CompactFunc(all, func(p, q gamefile.Problem) bool { return byPlace(p, q) == 0 })
}
