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
	failure := client.Failure{Error: client.Problem{Code: client.Code(coded.Code), Message: coded.Message.In(lang)}}
	if problems, ok := errors.AsType[*fault.Problems](err); ok {
		failure.Problems = Remarks(problems.List, lang)
	}
	return failure
}
