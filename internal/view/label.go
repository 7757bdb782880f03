package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"letopis/api/client"
	"letopis/internal/base/period"
	"letopis/internal/base/text"
	"letopis/rules"
)

// SheetName is empty for the zero id.
func (pr *Presenter) SheetName(id rules.ID) string {
	if id.IsZero() {
		return ""
	}
	if s := pr.Names.Sheet(id); s != nil {
		return s.Name
	}
	return "#" + id.String()
}

// WordsOf returns the glossary of a sheet's game, or else one that knows every game's words.
func (pr *Presenter) WordsOf(id rules.ID) *text.Glossary {
	if s := pr.Names.Sheet(id); s != nil {
		return pr.Registry.Kind(s.Kind).Words
	}
	return pr.Vocabulary()
}

// Label names a word of any game.
func (pr *Presenter) Label(w rules.Word) string { return pr.WordsOf(rules.ID{}).Label(w, pr.Lang) }

// SceneName names a scene as a state has it.
func (pr *Presenter) SceneName(st *rules.State, id rules.ID) string {
	if scene := st.Scene(id); scene != nil {
		return cmp.Or(scene.Name, pr.Label(rules.MainScene))
	}
	return "#" + id.String()
}

// Named labels something that may have both a built-in kind and users' own name.
func (pr *Presenter) Named(words *text.Glossary, kind rules.Word, name string) string {
	switch {
	case name == "":
		return words.Label(kind, pr.Lang)
	case kind == rules.HomeMade, kind == rules.ItemSource, !words.Knows(kind), string(kind) == text.FoldWord(name):
		return name
	default:
		return words.Label(kind, pr.Lang) + ": " + name
	}
}

// The values of a flag.
var (
	Yes = text.T("yes", "да")
	No  = text.T("no", "нет")
)

// Value writes a trait or a setting for reading.
func (pr *Presenter) Value(words *text.Glossary, p rules.Param, v rules.Value) string {
	switch {
	case p.Type == rules.Flag && v.Flag():
		return Yes.In(pr.Lang)
	case p.Type == rules.Flag:
		return No.In(pr.Lang)
	case isNone(p, v):
		return "—"
	case p.Type == rules.EntryRef && !p.Many && len(v.Numbers()) == 2:
		return fmt.Sprintf("%d/%d", v.Numbers()[0], v.Numbers()[1])
	case p.Worded != nil:
		return p.Worded(v, pr.Lang)
	case p.Type == rules.ItemRef:
		return v.ItemName()
	case p.Type == rules.Period:
		return period.Period(v.Number()).In(pr.Lang)
	}
	var parts []string
	for _, n := range v.Numbers() {
		parts = append(parts, strconv.FormatInt(n, 10))
	}
	for _, s := range v.Texts() {
		switch id, err := rules.ParseID(s); {
		case p.Type == rules.SheetRef && err == nil:
			s = pr.SheetName(id)
		case slices.Contains(p.Choices, rules.Word(s)):
			s = words.Label(rules.Word(s), pr.Lang)
		}
		parts = append(parts, s)
	}
	return strings.Join(parts, ", ")
}

// isNone knows that no entry is stored as entry 0.
func isNone(p rules.Param, v rules.Value) bool {
	return v.IsZero() || (p.Type == rules.EntryRef && v.Entry() == 0)
}

// Terms tells the working of a roll or a figure.
func (pr *Presenter) Terms(words *text.Glossary, modifiers rules.Modifiers) []client.Term {
	terms := make([]client.Term, len(modifiers))
	for i, m := range modifiers {
		label := pr.Named(words, m.Source, m.Name)
		switch {
		case m.Via != "" && m.Source == rules.Base:
			label = words.Label(m.Via, pr.Lang)
		case m.Via != "" && m.Via != m.Source:
			label += " → " + words.Label(m.Via, pr.Lang)
		}
		if !m.Of.IsZero() {
			label += " (" + pr.SheetName(m.Of) + ")"
		}
		terms[i] = client.Term{Source: m.Source, Label: label, Value: m.Value, Entry: m.Entry, Aside: m.Aside, Input: m.Input}
	}
	return terms
}

// CounterLabel names a key that is a counter, or that ends in one, as the GM wrote it. With no sheet, anybody's counter will do.
func (pr *Presenter) CounterLabel(words *text.Glossary, s *rules.Sheet, key rules.Word) (label string, counted bool) {
	if first, rest := key.Cut(); rest != "" {
		label, counted = pr.CounterLabel(words, s, rest)
		return words.Label(first, pr.Lang) + ": " + label, counted
	}
	sheets := []*rules.Sheet{s}
	if s == nil {
		sheets = pr.Now.Sheets
	}
	for _, s := range sheets {
		if counter, ok := s.Counter(key); ok {
			return counter.Name, true
		}
	}
	return "", false
}

// KeyLabel names a key of a sheet's, which may be one of its counters. The sheet may be nil.
func (pr *Presenter) KeyLabel(words *text.Glossary, s *rules.Sheet, key rules.Word) string {
	if s != nil || !words.Knows(key) {
		if label, counted := pr.CounterLabel(words, s, key); counted {
			return label
		}
	}
	return words.Label(key, pr.Lang)
}
