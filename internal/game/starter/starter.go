// Package starter holds the smallest file that is a game, for a GM to write their own from.
package starter

import (
	_ "embed"

	"letopis/internal/base/text"
)

var (
	//go:embed en.yaml
	english string
	//go:embed ru.yaml
	russian string
)

// Source returns it with its ids and comments in a language.
func Source(lang text.Lang) string { return text.T(english, russian).In(lang) }
