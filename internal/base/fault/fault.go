// Package fault is the one coded error that serves the rules, the API and the CLI.
package fault

import (
	"errors"

	"letopis/internal/base/text"
)

// Code tells a program what kind of failure it met.
type Code string

// The error codes of the API and the CLI.
const (
	CodeUnknown     Code = "unknown"
	CodeInvalid     Code = "invalid"
	CodeRefused     Code = "refused"
	CodeForbidden   Code = "forbidden"
	CodeConflict    Code = "conflict"
	CodeUnavailable Code = "unavailable"
	CodeCorrupt     Code = "corrupt"
)

// Error is a failure that a user can read in their own language.
type Error struct {
	Code    Code
	Message text.Message
}

func (e *Error) Error() string { return e.Message.In(text.English) }

// Unknown reports that there is no such action, argument, sheet or entry.
func Unknown(p *text.Phrase, args ...any) error { return &Error{CodeUnknown, p.With(args...)} }

// Invalid reports a malformed or out-of-range value.
func Invalid(p *text.Phrase, args ...any) error { return &Error{CodeInvalid, p.With(args...)} }

// Refused reports that a well-formed request is not possible now.
func Refused(p *text.Phrase, args ...any) error { return &Error{CodeRefused, p.With(args...)} }

// Forbidden reports that the caller may not do this.
func Forbidden(p *text.Phrase, args ...any) error { return &Error{CodeForbidden, p.With(args...)} }

// Conflict reports a race or a reused command id.
func Conflict(p *text.Phrase, args ...any) error { return &Error{CodeConflict, p.With(args...)} }

// Unavailable reports that a store or a server cannot be reached or written.
func Unavailable(p *text.Phrase, args ...any) error { return &Error{CodeUnavailable, p.With(args...)} }

// Corrupt reports damage to the record.
func Corrupt(p *text.Phrase, args ...any) error { return &Error{CodeCorrupt, p.With(args...)} }

var unexpected = text.Say("the operation failed: {1}", "операция не удалась: {1}")

// From returns the coded error in err. Any other failure counts as unavailable.
func From(err error) *Error {
	if coded, ok := errors.AsType[*Error](err); ok {
		return coded
	}
	return &Error{CodeUnavailable, unexpected.With(err.Error())}
}

// Is reports whether err carries the code.
func Is(err error, code Code) bool {
	coded, ok := errors.AsType[*Error](err)
	return ok && coded.Code == code
}

var didYouMean = text.BuiltIn("fault").Phrase("did-you-mean",
	"{1}; did you mean {2}?", "{1}; может быть, {2}?")

// Suggesting adds to err the candidates that typed is close to, if there are any.
func Suggesting(err error, typed string, candidates []string) error {
	near := text.Suggest(typed, candidates)
	if len(near) == 0 {
		return err
	}
	coded := From(err)
	return &Error{coded.Code, didYouMean.With(coded.Message, near)}
}

// Within makes a coded error read in a vocabulary, as [text.Glossary.Adopt] does a message.
func Within(vocabulary *text.Glossary, err error) error {
	if coded, ok := errors.AsType[*Error](err); ok && vocabulary != nil {
		return &Error{coded.Code, vocabulary.Adopt(coded.Message)}
	}
	return err
}
