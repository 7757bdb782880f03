package spec

import (
	"cmp"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

// Place is where something stands in a file. Lines and columns count characters from 1.
type Place struct{ Line, Column int }

// Problem is something wrong with a file. Its message says what to do about it. One of the whole file has no place.
type Problem struct {
	Line, Column int
	Message      rules.Message
}

// Quoted is the message as an entry can store it.
func (p Problem) Quoted() rules.Message {
	return text.Quoted(text.T(p.Message.In(text.English), p.Message.In(text.Russian))).With()
}

// maxProblems bounds the list, and the search for suggestions with it.
const maxProblems = 500

var manyProblems = text.Say("there are more problems; mend these {1} and check again", "есть и другие ошибки; исправьте эти ({1}) и проверьте снова")

// Report gathers problems.
type Report struct {
	problems []Problem
	// trying counts the problems of a trial in place of keeping them.
	trying *int
	full   bool
	// compared counts the characters of the names that suggestions have been sought among.
	compared int
}

// Add keeps one problem for each place, as whatever follows from the first would only confuse.
func (r *Report) Add(at Place, p *text.Phrase, args ...any) {
	r.add(at, func() rules.Message { return p.With(args...) })
}

func (r *Report) add(at Place, message func() rules.Message) {
	switch {
	case r.trying != nil:
		*r.trying++
	case r.full || slices.ContainsFunc(r.problems, func(p Problem) bool { return p.Line == at.Line && p.Column == at.Column }):
	case len(r.problems) == maxProblems:
		r.full = true
	default:
		r.problems = append(r.problems, Problem{at.Line, at.Column, message()})
	}
}

// passes reports whether a check finds nothing, and keeps none of what it does find.
func (r *Report) passes(check func()) bool {
	found, outer := 0, r.trying
	r.trying = &found
	check()
	r.trying = outer
	return found == 0
}

func (r *Report) refusal(at Place, err error) {
	r.add(at, func() rules.Message { return fault.From(err).Message })
}

// Problems are in the order of the file.
func (r *Report) Problems() []Problem {
	all := slices.SortedStableFunc(slices.Values(r.problems), func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	if r.full {
		all = append(all, Problem{Message: manyProblems.With(maxProblems)})
	}
	return all
}

// quoted keeps a file's own text short, and from steering a terminal.
func quoted(s string) string { return text.Excerpt(s, rules.MaxName) }
