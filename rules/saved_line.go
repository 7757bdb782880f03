package rules

import "letopis/internal/base/text"

// SavedLine is a line that a sheet keeps under a name, as it was typed.
type SavedLine struct {
	Name string `json:"name"`
	Line string `json:"line"`
	// Secret marks one that was saved while its sheet was secret or offstage. It may name any secret, so it stays the GM's.
	Secret bool `json:"secret,omitempty"`
}

// The limits of a sheet's saved lines.
const (
	MaxSavedLines = 12
	// MaxSavedLength is in characters.
	MaxSavedLength = 300
)

// The grammar knows these, since it checks the line that is saved, and reads it in place of one that presses it.
var (
	Save  = words.Word("save", "Save", "Сохранить")
	Press = words.Word("press", "Press", "Нажать")
	// ButtonArg names a saved line, and CommandArg is the line.
	ButtonArg  = words.Word("button", "Button", "Кнопка")
	CommandArg = words.Word("command", "Command", "Команда")
)

// SavedLine finds one by its name as typed.
func (s *Sheet) SavedLine(name string) (SavedLine, bool) {
	return text.Named(s.Lines, name, func(l SavedLine) string { return l.Name })
}

// SavedNames lists the names of the sheet's saved lines.
func (s *Sheet) SavedNames() (names []string) {
	for _, l := range s.Lines {
		names = append(names, l.Name)
	}
	return names
}

func applyToLines(lines []SavedLine, e Effect) []SavedLine {
	texts := e.Value.Texts()
	same := func(l SavedLine) bool { return l.Name == e.Value.Text() }
	if len(texts) > 1 {
		return put(lines, SavedLine{Name: texts[0], Line: texts[1], Secret: e.N != 0}, same)
	}
	return without(lines, same)
}
