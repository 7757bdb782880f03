package fault

import "errors"

// suggested is the refusal of a line, with whole lines that its author may have meant.
type suggested struct {
	error
	lines []string
}

func (s *suggested) Unwrap() error { return s.error }

// WithSuggestions adds whole lines to a refusal, if there are any.
func WithSuggestions(err error, lines []string) error {
	if len(lines) == 0 {
		return err
	}
	return &suggested{err, lines}
}

// Suggestions returns the lines that a refusal carries.
func Suggestions(err error) []string {
	if s, ok := errors.AsType[*suggested](err); ok {
		return s.lines
	}
	return nil
}
