package view

import (
	"errors"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// FailureOf puts an error into one language.
func FailureOf(err error, lang text.Lang) client.Failure {
	coded := fault.From(err)
	failure := client.Failure{Error: client.Problem{Code: client.Code(coded.Code), Message: coded.Message.In(lang)}, Suggestions: fault.Suggestions(err)}
	if problems, ok := errors.AsType[*fault.Problems](err); ok {
		failure.Problems = Remarks(problems.List, lang)
	}
	return failure
}

// Remarks puts problems or notes into one language.
func Remarks(all []fault.Problem, lang text.Lang) []client.Remark {
	told := make([]client.Remark, len(all))
	for i, p := range all {
		told[i] = client.Remark{Tab: p.Tab, Line: p.Line, Message: p.Message.In(lang), Column: p.Column, Text: p.Text, Mark: p.Mark}
	}
	return told
}

var asTold = text.Say("{1}", "{1}")

// ProblemsOf makes what a server has told into the problems of an error.
func ProblemsOf(told []client.Remark) []fault.Problem {
	all := make([]fault.Problem, len(told))
	for i, r := range told {
		all[i] = fault.Problem{Tab: r.Tab, Line: r.Line, Message: asTold.With(r.Message), Column: r.Column, Text: r.Text, Mark: r.Mark}
	}
	return all
}
