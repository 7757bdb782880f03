package gamefiles

import (
	"slices"
	"sync"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/gamefile"
	"letopis/internal/game/shipped"
	"letopis/rules"
)

// ShippedNames lists the games that ship. The list is the caller's.
func ShippedNames() []string { return slices.Clone(shipped.Names()) }

var notShipped = text.Say("no game “{1}” ships with Letopis; there are: {2}", "готовой игры «{1}» нет; есть: {2}")

// ShippedSource finds a game that ships by its name, however that is typed.
func ShippedSource(typed string) (name, source string, err error) {
	for _, name := range shipped.Names() {
		if text.FoldWord(name) == text.FoldWord(typed) {
			source, _ := shipped.Source(name)
			return name, source, nil
		}
	}
	return "", "", fault.Unknown(notShipped, text.Excerpt(typed, rules.MaxName), shipped.Names())
}

// summaries are kept by name, since they never change and every list of games has them all.
var summaries sync.Map

func shippedGame(r *rules.Registry, name, source string, lang text.Lang) client.Game {
	summary, known := summaries.Load(name)
	if !known {
		summary, _ = summaries.LoadOrStore(name, gamefile.Summarize(r, source))
	}
	return Game(name, summary.(gamefile.Summary), lang)
}

// Shipped tells the games that come with Letopis, as for a campaign with none in play.
func Shipped(r *rules.Registry, lang text.Lang) client.Games {
	told := client.Games{InPlay: []client.GameInPlay{}, Shipped: []client.Game{}}
	for _, name := range shipped.Names() {
		source, _ := shipped.Source(name)
		told.Shipped = append(told.Shipped, shippedGame(r, name, source, lang))
	}
	return told
}

// ShippedFile tells one of them with its text.
func ShippedFile(r *rules.Registry, typed string, lang text.Lang) (client.GameFile, error) {
	name, source, err := ShippedSource(typed)
	if err != nil {
		return client.GameFile{}, err
	}
	return client.GameFile{Game: shippedGame(r, name, source, lang), Source: source}, nil
}
