package frame

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"letopis/internal/base/text"
	"letopis/rules"
)

// The rulebook's marks. They are the same in every language.
const (
	damagedTag   = "[!!]"
	destroyedTag = "[X]"
	fixedTag     = "[F]"
	armTag       = "[Arm]"
	emptyTag     = "[Empty]"
)

// detail is one line of a system's card: a number, and a word that goes with it.
type detail struct{ number, word rules.Param }

var details = []detail{
	{costField, poolField}, {number: heatField}, {damageField, DamageType}, {mendField, partField},
}

// notation writes a frame's numbers, then its slots, then a card for each system.
func notation(_ *rules.State, s *rules.Sheet, lang text.Lang) string {
	var lines []string
	figure := func(key rules.Word, now, most int64) {
		value := strconv.FormatInt(most, 10)
		if now != most {
			value = fmt.Sprint(now, "/", most)
		}
		lines = append(lines, words.Label(key, lang)+": "+value)
	}
	for _, defence := range slices.Backward(defences) {
		figure(defence, s.Numbers[defence], s.Numbers[full(defence)])
	}
	for _, key := range []rules.Word{capacity, dissipation, heat} {
		figure(key, s.Numbers[key], s.Numbers[key])
	}
	systems := systemsOf(s)
	for _, place := range places {
		lines = append(lines, "")
		figure(place, working(s, place), s.Numbers[place])
		for _, sl := range slotsOf(s, place) {
			lines = append(lines, fmt.Sprint(sl.number, ": ", writeSlot(s, systems, sl)))
		}
	}
	byName := func(a, b rules.Item) int { return strings.Compare(text.Fold(a.Name), text.Fold(b.Name)) }
	for _, item := range slices.SortedFunc(slices.Values(s.Items), byName) {
		lines = append(lines, writeCard(s, item, lang)...)
	}
	return strings.Join(lines, "\n")
}

func writeSlot(s *rules.Sheet, systems []system, sl slot) string {
	var written string
	if sl.place != arms && sl.points(s) < slotPoints {
		written = fmt.Sprintf("[%d/%d]", sl.points(s), slotPoints)
	}
	sys, taken := systemIn(systems, sl)
	switch {
	case sl.isDestroyed(s), taken && sys.showsDestroyed(s, sl):
		written += destroyedTag
	case taken && !sys.works():
		written += damagedTag
	}
	if !taken {
		return written + emptyTag
	}
	if item, _ := s.ItemNamed(sys.name); item.Traits[fixedWord].Flag() {
		written += fixedTag
	}
	if written += bracketed(sys.name); sys.ordinal > 0 {
		written += fmt.Sprintf(" (%d)", sys.ordinal)
	}
	return written
}

// showsDestroyed spares a slot that is only at 0 the mark, where it would read as
// a destroyed slot, provided that another of the system's slots carries it.
func (sys system) showsDestroyed(s *rules.Sheet, sl slot) bool {
	return sys.state == destroyed &&
		(sl.works(s) || !slices.ContainsFunc(sys.slots, func(other slot) bool { return other.works(s) || other.isDestroyed(s) }))
}

func writeCard(s *rules.Sheet, item rules.Item, lang text.Lang) []string {
	sz, err := sizeOf(item)
	if err != nil {
		return nil // cargo is no part of the notation
	}
	copies, title := copiesOf(s, item.Name), bracketed(item.Name)
	if item.Traits[fixedWord].Flag() {
		title += fixedTag
	}
	if slices.ContainsFunc(copies, system.isHeld) {
		title += armTag
	}
	lines := []string{"", title, words.Label(sizeWord, lang) + ": " + sz.write(lang)}
	for _, d := range details {
		if n, word := item.Traits[d.number.Name].Number(), item.Traits[d.word.Name].Word(); n > 0 || word != "" {
			lines = append(lines, strings.TrimSpace(fmt.Sprint(words.Label(d.number.Name, lang), ": ", n, " ", words.Label(word, lang))))
		}
	}
	if item.Qty != max(int64(len(copies)), 1) {
		lines = append(lines, fmt.Sprint(words.Label(rules.Qty, lang), ": ", item.Qty))
	}
	return lines
}

// bracketed quotes a name that would read as anything else, such as X or Mk [2].
func bracketed(name string) string {
	plain := "[" + name + "]"
	c := newCursor(plain)
	_, heading := text.Find(places, name)
	if e := c.entry(); c.rest != "" || heading || strings.Contains(name, "|") || strings.ContainsFunc(name, isHidden) || e != (entry{name: name}) {
		return "[" + lookalike.ReplaceAllStringFunc(strconv.Quote(name), spellOut) + "]"
	}
	return plain
}

// lookalike finds the wide forms of ASCII, some of which a paste would turn into the plain ones.
var lookalike = regexp.MustCompile(`[！-～]`)

func spellOut(char string) string { return strings.Trim(strconv.QuoteToASCII(char), `"`) }

// isHidden finds the characters that a paste would drop, and that quoting spells out.
func isHidden(r rune) bool { return unicode.Is(unicode.Cf, r) }
