package record

import (
	"strings"
	"unicode"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

var namesOffstage = text.Say("players would read “{1}” here, and that sheet is still offstage; put it another way",
	"здесь игроки прочтут «{1}», а эта анкета ещё за кулисами; скажите иначе")

// checkDiscreet keeps a GM from naming an offstage sheet in a record, which is never sealed.
// A player's words are not checked: their history has no such sheet, so a refusal cannot confirm a guess.
func (d Drafter) checkDiscreet(body *events.Body) error {
	st, err := d.History.State()
	if err != nil {
		return err
	}
	said := spaced(body.Note + " " + body.Record.Proposal)
	for _, s := range st.Sheets {
		if !s.Offstage || d.Author.Role != events.GM {
			continue
		}
		for _, name := range append([]string{s.Name}, s.Aliases...) {
			if whole := spaced(name); strings.TrimSpace(whole) != "" && strings.Contains(said, whole) {
				return fault.Refused(namesOffstage, name)
			}
		}
	}
	return nil
}

// spaced puts one space around each word, so that a name is found only as whole words.
func spaced(s string) string {
	words := strings.FieldsFunc(text.Fold(s), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return " " + strings.Join(words, " ") + " "
}
