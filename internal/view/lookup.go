package view

import (
	"slices"
	"strings"
	"unicode"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/rules"
)

var noSheet = text.Say(`there is no sheet "{1}"`, "нет анкеты «{1}»")

// FindSheet takes a name, an alias or an id, or else the last word of just one name, as a sentence does.
func FindSheet(st *rules.State, typed string) (*rules.Sheet, error) {
	if s := st.SheetNamed(typed); s != nil {
		return s, nil
	}
	if id, err := rules.ParseID(strings.TrimPrefix(typed, "#")); err == nil && st.Sheet(id) != nil {
		return st.Sheet(id), nil
	}
	others := func(s *rules.Sheet) bool { return !text.Alike(s.Name[strings.LastIndexByte(s.Name, ' ')+1:], typed) }
	if fitting := slices.DeleteFunc(slices.Clone(st.Sheets), others); len(fitting) == 1 && strings.ContainsFunc(typed, unicode.IsLetter) {
		return fitting[0], nil
	}
	return nil, fault.Suggesting(fault.Unknown(noSheet, typed), typed, st.SheetNames())
}

// SecretSheet refuses a question about the numbers of a sheet that the viewer may not see.
var SecretSheet = text.Say("{1} is secret: only a GM sees its numbers", "{1} — тайная анкета: её числа видит только мастер")

// StateAt returns the state at a moment.
func (pr *Presenter) StateAt(past client.Past) (*rules.State, error) {
	if past.At == 0 {
		return pr.Now, nil
	}
	e, err := ruling.Find(pr.Reader, past.At)
	if err != nil {
		return nil, err
	}
	if past.AsSeen {
		return pr.Reader.AsSeen(e.Seq)
	}
	return pr.Reader.Corrected(e.Place)
}
