package script

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"letopis/internal/base/text"
	"letopis/rules"
)

func (p *Player) checkSheet(words []string) (err error) {
	var (
		at     int64
		asSeen bool
		checks []string
	)
	for _, word := range words[min(1, len(words)):] {
		if seq, ok := strings.CutPrefix(word, "at="); ok {
			if at, err = strconv.ParseInt(seq, 10, 64); err != nil {
				return err
			}
		} else if word == "as-seen" {
			asSeen = true
		} else {
			checks = append(checks, word)
		}
	}
	if len(checks) == 0 {
		return errNoChecks
	}
	st, err := p.campaign.State(rules.Seq(at), asSeen)
	if err != nil {
		return err
	}
	s := st.SheetNamed(words[0])
	if s == nil {
		return fmt.Errorf("there is no sheet %q", words[0])
	}
	reading := p.campaign.Registry().Read(st, s)
	var failed []error
	for _, check := range checks {
		failed = append(failed, sheetCheck(s, reading, check))
	}
	return errors.Join(failed...)
}

func sheetCheck(s *rules.Sheet, reading rules.Reading, check string) error {
	if want, ok := strings.CutPrefix(check, "note~"); ok {
		return mentions("the notes", reading.Notes, want)
	}
	if strings.HasPrefix(check, "+") || strings.HasPrefix(check, "-") {
		name, open := strings.CutPrefix(check[1:], "open:")
		marks := reading.Conditions
		if open {
			marks = s.Marks.Where(func(m rules.Mark) bool { return m.Class == rules.OpenRoll })
		}
		has := slices.ContainsFunc(marks, func(m rules.Mark) bool {
			return string(m.Kind) == name || (m.Kind == rules.HomeMade && text.Fold(m.Name) == text.Fold(name))
		})
		return expect(check[1:], strconv.FormatBool(has), strconv.FormatBool(check[0] == '+'))
	}
	key, want, ok := strings.Cut(check, "=")
	if !ok {
		return fmt.Errorf("cannot read the check %q", check)
	}
	if name, ok := strings.CutPrefix(key, "item:"); ok {
		item, _ := s.ItemNamed(name)
		return expect(key, strconv.FormatInt(item.Qty, 10), want)
	}
	// A value that is not shown reads as 0, but a misspelt key must not pass for one.
	word := rules.Word(text.FoldWord(key))
	if _, spelt := reading.Figure(rules.Word(key)); spelt { // a file's id may have capitals and underscores
		word = rules.Word(key)
	}
	figure, shown := reading.Figure(word)
	if _, stored := s.Numbers[word]; !shown && !stored && !(*text.Glossary)(nil).Knows(word) {
		return fmt.Errorf("%s has no value %q", s.Name, key)
	}
	return expect(key, strconv.FormatInt(figure.Value, 10), want)
}
