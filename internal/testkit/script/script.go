// Package script runs test scripts, the same way on the pure rules and on a
// whole campaign:
//
//	case TITLE          starts a case; lines before the first case set up every case
//	LINE                must be accepted
//	@name LINE          the same; later lines may write @name for its entry number
//	! LINE              must fail as refused or invalid
//	= CHECK…            the last entry, or the last failure
//	= @name CHECK…      that entry as it stands now
//	? SHEET CHECK…      a sheet, now or with at=N and as-seen
//	// comment
//
// The checks of an entry are FACT=N, result=, status=, seq=, faces= (all its
// dice), mod:SOURCE=N (the sum of its rolls' terms with that source or name),
// arg:KEY=VALUE, from=N, note~TEXT and waived~TEXT. Those of a failure are
// error~TEXT and code=CODE, which also allows that code. Those of a sheet are
// KEY=N, item:NAME=QTY, +CONDITION, -CONDITION, +open:KIND, -open:KIND and
// note~TEXT. TEXT is a part of the English message. Quotes keep spaces in a check.
package script

import (
	"strings"
	"testing"

	"letopis/rules"
)

// Campaign is what a script plays on.
type Campaign interface {
	Registry() *rules.Registry
	// Do plays a line and returns its own entry, not any that followed by itself.
	Do(line string) (Entry, error)
	// Entry returns an entry as it stands now.
	Entry(seq rules.Seq) (Entry, error)
	// State returns the state just after an entry, or the present one if at is 0.
	// AsSeen asks for it as the table saw it then, not as corrected since.
	State(at rules.Seq, asSeen bool) (*rules.State, error)
}

// Entry is as much of an entry as a script can check.
type Entry struct {
	Seq rules.Seq
	// Status is standing, voided, lapsed or rewound.
	Status  string
	Intent  rules.Intent
	Outcome rules.Outcome
}

// Case is a part of a script that starts from a fresh campaign.
type Case struct {
	// Title is empty if the script has no case lines.
	Title string
	Steps []Step
}

// Step is one line of a script.
type Step struct {
	// Number counts the script's lines from 1.
	Number int
	Text   string
}

// Parse splits a script into its cases.
func Parse(source string) []Case {
	cases := []Case{{}}
	for i, line := range strings.Split(source, "\n") {
		line = strings.TrimSpace(line)
		if title, ok := strings.CutPrefix(line, "case "); ok {
			cases = append(cases, Case{Title: title, Steps: append([]Step(nil), cases[0].Steps...)})
		} else if line != "" && !strings.HasPrefix(line, "//") {
			last := &cases[len(cases)-1]
			last.Steps = append(last.Steps, Step{Number: i + 1, Text: line})
		}
	}
	if len(cases) > 1 {
		return cases[1:]
	}
	return cases
}

// Run plays each case of a script as a subtest, on a campaign of its own.
func Run(t *testing.T, source string, open func(t *testing.T) Campaign) {
	t.Helper()
	for _, c := range Parse(source) {
		play := func(t *testing.T) {
			t.Helper()
			if len(c.Steps) == 0 {
				t.Fatal("the script has no lines")
			}
			if err := NewPlayer(open(t)).Play(c.Steps); err != nil {
				t.Fatal(err)
			}
		}
		if c.Title == "" {
			play(t)
		} else {
			t.Run(c.Title, play)
		}
	}
}
