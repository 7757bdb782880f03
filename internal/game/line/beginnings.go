package line

import (
	"iter"
	"strings"

	"letopis/internal/base/text"
	"letopis/rules"
)

// beginnings tells whether the words after a name could be read as the rest of another, as with Drone and Drone 2.
type beginnings struct {
	asked int
	// index is made for a line that names many sheets.
	index map[beginning]bool
}

// beginning is the first words of a name, and how many they are.
type beginning struct {
	text  string
	words int
}

func (b *beginnings) has(st *rules.State, name string) bool {
	words := 1 + strings.Count(text.Tidy(name), " ")
	if b.asked++; b.asked <= fewLookups {
		for other := range beginningsIn(st) {
			if other.words == words && text.Alike(other.text, name) {
				return true
			}
		}
		return false
	}
	if b.index == nil {
		b.index = map[beginning]bool{}
		for other := range beginningsIn(st) {
			b.index[beginning{text.FoldName(other.text), other.words}] = true
		}
	}
	return b.index[beginning{text.FoldName(name), words}]
}

func beginningsIn(st *rules.State) iter.Seq[beginning] {
	return func(yield func(beginning) bool) {
		more := true
		cut := func(name string) {
			for at, words := 0, 0; at < len(name) && more; at++ {
				if name[at] == ' ' {
					words++
					more = yield(beginning{name[:at], words})
				}
			}
		}
		for _, s := range st.Sheets {
			cut(s.Name)
			for _, alias := range s.Aliases {
				cut(alias)
			}
			for i := range s.Items {
				cut(s.Items[i].Name)
			}
		}
		for _, scene := range st.Scenes {
			cut(scene.Name)
		}
	}
}
