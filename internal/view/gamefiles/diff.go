package gamefiles

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/diff"

	"letopis/api/client"
)

const (
	// mostLines keeps a file that was rewritten from burying what that does to play.
	mostLines = 40
	// longestLine has room for the longest formula.
	longestLine = 1100
)

// compare gives the changed lines, each run with the line before and after it. More counts those that did not fit.
func compare(old, now string) (shown []client.DiffLine, more int) {
	all := unified(old, now)
	changed := func(l client.DiffLine) bool { return l.Change != client.LineKept }
	gap := false
	for i, l := range all {
		switch gap = gap || l.Gap; {
		case len(shown) >= mostLines && changed(l):
			more++
		case len(shown) >= mostLines, !slices.ContainsFunc(all[max(i-1, 0):min(i+2, len(all))], changed):
			gap = true
		default:
			if letters := []rune(l.Text); len(letters) > longestLine {
				l.Text = string(letters[:longestLine]) + "…"
			}
			l.Gap, gap = gap && shown != nil, false
			shown = append(shown, l)
		}
	}
	return shown, more
}

// unified reads the library's text back into lines with their numbers.
func unified(old, now string) (all []client.DiffLine) {
	_, hunks, differ := strings.Cut(string(diff.Diff("", []byte(old), "", []byte(now))), "\n@@")
	if !differ {
		return nil
	}
	var inOld, inNew, length int
	gap := false
	for line := range strings.Lines("@@" + hunks) {
		l := client.DiffLine{Line: inNew, Text: strings.TrimSuffix(line[1:], "\n"), Gap: gap}
		switch line[0] {
		case '@':
			_, err := fmt.Sscanf(line, "@@ -%d,%d +%d", &inOld, &length, &inNew)
			gap = err == nil
			continue
		case '-':
			l.Change, l.Line, inOld = client.LineRemoved, inOld, inOld+1
		case '+':
			l.Change, inNew = client.LineAdded, inNew+1
		case ' ':
			l.Change, inOld, inNew = client.LineKept, inOld+1, inNew+1
		default: // a remark that the file has no last line end
			continue
		}
		all, gap = append(all, l), false
	}
	return all
}
