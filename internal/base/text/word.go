package text

import "strings"

// Word is the id of an action, argument, key, value or condition. It is what
// entries store and also its English spelling in a line. Dots join words into a
// compound, such as "per-round.energy".
type Word string

// Dot joins two words into a compound.
func (w Word) Dot(next Word) Word { return w + "." + next }

// Cut splits a compound at its first dot.
func (w Word) Cut() (first, rest Word) {
	a, b, _ := strings.Cut(string(w), ".")
	return Word(a), Word(b)
}

func isNumeral(w Word) bool { return strings.Trim(string(w), "0123456789") == "" }

// Abridged shortens each long run of numbered words in a list, as in "grid.1, …, grid.20".
func Abridged(words []Word) (short []Word) {
	series := func(i int) string { return strings.TrimRight(string(words[i]), "0123456789") }
	for start, end := 0, 0; start < len(words); start = end {
		for end < len(words) && series(end) == series(start) {
			end++
		}
		if end-start > longestRun {
			short = append(short, words[start], "…", words[end-1])
		} else {
			short = append(short, words[start:end]...)
		}
	}
	return short
}

const longestRun = 5
