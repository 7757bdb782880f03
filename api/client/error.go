package client

import (
	"context"
	"errors"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// Code tells a program what kind of failure it met.
type Code string

// The codes.
const (
	// CodeUnknown means that there is no such campaign, action, argument, sheet or entry.
	CodeUnknown Code = "unknown"
	// CodeInvalid means that a value is malformed or out of range.
	CodeInvalid Code = "invalid"
	// CodeRefused means that the rules do not allow it now.
	CodeRefused Code = "refused"
	// CodeForbidden means that the token is missing or wrong, or that its bearer may not do this.
	CodeForbidden Code = "forbidden"
	// CodeConflict means a lost race, an outdated preview or a reused command id.
	CodeConflict Code = "conflict"
	// CodeUnavailable means that the server or its store could not be reached.
	// A write may have been recorded all the same, so retry it with the same command id.
	CodeUnavailable Code = "unavailable"
	// CodeCorrupt means that the campaign's record is damaged.
	CodeCorrupt Code = "corrupt"
)

// Error is how a call fails, whether the server refused it or could not be reached.
type Error struct {
	Code Code
	// Message is for a person, in the client's language.
	Message string
	// Problems are the bad rows of a file that was refused whole.
	Problems []Remark
	// Suggestions are whole lines that the author of a refused one may have meant.
	Suggestions []string

	causes []error
}

// Error returns the message.
func (e *Error) Error() string { return e.Message }

// Unwrap lets [errors.Is] find the context's error, if that is what ended the call.
func (e *Error) Unwrap() []error { return e.causes }

// Failure is the body of every reply that is not a success.
type Failure struct {
	Error Problem `json:"error"`
	// Problems are the bad rows of a file that was refused whole.
	Problems []Remark `json:"problems,omitempty"`
	// Suggestions are whole lines that the author of a refused one may have meant.
	Suggestions []string `json:"suggestions,omitempty"`
}

// Problem says what went wrong, to a program and to a person.
type Problem struct {
	Code    Code   `json:"code" enum:"unknown,invalid,refused,forbidden,conflict,unavailable,corrupt"`
	Message string `json:"message"`
}

var verbatim = text.Say("{1}", "{1}")

// err wraps a fault, so the command line treats the server's failures as it does its own.
func (f Failure) err() *Error {
	var cause error = &fault.Error{Code: fault.Code(f.Error.Code), Message: verbatim.With(f.Error.Message)}
	if f.Problems != nil {
		problems := &fault.Problems{Cause: cause}
		for _, p := range f.Problems {
			problems.List = append(problems.List, fault.Problem{
				Tab: p.Tab, Line: p.Line, Column: p.Column, Text: p.Text, Mark: p.Mark, Message: verbatim.With(p.Message),
			})
		}
		cause = problems
	}
	cause = fault.WithSuggestions(cause, f.Suggestions)
	return &Error{Code: f.Error.Code, Message: f.Error.Message, Problems: f.Problems, Suggestions: f.Suggestions, causes: []error{cause}}
}

// fail reports what the client itself has found wrong.
func (l Lang) fail(code Code, message text.Message) *Error {
	return Failure{Error: Problem{code, message.In(text.Match(string(l)))}}.err()
}

var (
	unreachable = text.Say("cannot reach the server at {1}: {2}", "сервер {1} недоступен: {2}")
	interrupted = text.Say("interrupted", "прервано")
)

// lost reports a request that got no whole reply.
func (c *Client) lost(cause error) error {
	message := unreachable.With(c.base, cause)
	if errors.Is(cause, context.Canceled) {
		message = interrupted.With()
	}
	e := c.lang.fail(CodeUnavailable, message)
	// Other causes stay hidden: a broken connection must not pass for the caller's own broken pipe.
	if errors.Is(cause, context.Canceled) || errors.Is(cause, context.DeadlineExceeded) {
		e.causes = append(e.causes, cause)
	}
	return e
}
