package line

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

// Draft is [Line.Resolve] for a line that may still lack required arguments.
func (l Line) Draft(r *rules.Registry, st *rules.State) (Command, error) {
	return l.withCrowds(r, st, func(rs *resolver) error { return rs.line(l) })
}

// WithOperand undoes [Line.CutOperand].
func (l Line) WithOperand(first string) Line {
	l.tokens = slices.Insert(slices.Clone(l.tokens), 0, token{text: first, quoted: true})
	return l
}

// WithArgument returns the line with one more value, given by name.
func (l Line) WithArgument(name rules.Word, value string) Line {
	l.tokens = append(slices.Clip(l.tokens), token{key: string(name), text: value, quoted: true})
	return l
}

// Spell writes a value as [Compose] reads it, with words as their ids. None is the empty list.
func Spell(st *rules.State, p rules.Param, v rules.Value) []string {
	if v.IsZero() || (p.Type == rules.EntryRef && v.Entry() == 0) {
		return nil
	}
	p.Choices = nil // so that none is translated
	return formatter{st: st, lang: text.English, action: &rules.Action{}}.plain(p, v)
}

// HasKeys reports whether any argument is given as key=value.
func (l Line) HasKeys() bool {
	return slices.ContainsFunc(l.tokens, func(t token) bool { return t.key != "" })
}

// HasBare reports whether a value is written with neither quotes nor a key.
func (l Line) HasBare(value string) bool {
	return slices.ContainsFunc(l.tokens, func(t token) bool { return t.key == "" && !t.quoted && text.Tidy(t.text) == value })
}
