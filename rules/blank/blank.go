// Package blank is a sheet with no rules of its own, for a game that Letopis does not know.
// The table's counters are its numbers, and free rolls read them.
package blank

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	words     = text.BuiltIn("blank")
	blankKind = words.Word("blank", "Blank", "Чистый лист", "пустая", "пустой", "бланк")
)

// Game returns the one kind of sheet.
func Game() rules.Game {
	return rules.Game{
		Name: blankKind, Words: words, Title: text.T("Any other game", "Любая другая игра"),
		About: text.T("A blank sheet: give it counters of your own, and name them in any roll.",
			"Чистый лист: заведите на нём свои счётчики и называйте их в любых бросках."),
		Kinds: []rules.Kind{{Name: blankKind, Favourites: []rules.Word{"roll"}}},
	}
}
