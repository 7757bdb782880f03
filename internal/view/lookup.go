package view

import (
	"strings"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/ruling"
	"letopis/rules"
)

var noSheet = text.Say(`there is no sheet "{1}"`, "нет анкеты «{1}»")

// FindSheet takes a name, an alias or an id.
func FindSheet(st *rules.State, typed string) (*rules.Sheet, error) {
	if s := st.SheetNamed(typed); s != nil {
		return s, nil
	}
	if id, err := rules.ParseID(strings.TrimPrefix(typed, "#")); err == nil && st.Sheet(id) != nil {
		return st.Sheet(id), nil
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
