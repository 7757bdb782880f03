package campaign

import (
	"context"

	"letopis/internal/base/text"
	"letopis/internal/view"
)

// Editions are the hashes of the game files in play, by folded id. Those of two moments differ for a game that
// was added, mended or taken out of play between them.
type Editions map[string]string

// Of is empty for a game that is not in play.
func (e Editions) Of(id string) string { return e[text.FoldWord(id)] }

// Editions returns those of this moment.
func (c *Campaign) Editions(ctx context.Context) (Editions, error) {
	return present(ctx, c, func(p *view.Presenter) (Editions, error) {
		all := Editions{}
		for _, file := range p.Now.Games {
			all[text.FoldWord(file.ID)] = file.Hash
		}
		return all, nil
	})
}
