package gamefile

import (
	"slices"
	"strings"

	"letopis/internal/base/formula"
	"letopis/internal/base/text"
	"letopis/internal/game/gamefile/spec"
)

var startsAs = text.Say("by default {1}; worked out once, for a new sheet", "по умолчанию {1}; считается один раз, при создании анкеты")

// hint puts a formula into a field's help, with labels for the ids that only its author knows.
func (k *kind) hint(phrase *text.Phrase, e *spec.Expr) text.Text {
	return text.T(phrase.In(text.English, k.inLabels(e, text.English)), phrase.In(text.Russian, k.inLabels(e, text.Russian)))
}

func (k *kind) inLabels(e *spec.Expr, lang text.Lang) string {
	source := []rune(e.Source)
	lastFirst := func(a, b *formula.Ref) int { return b.At - a.At }
	for _, ref := range slices.SortedFunc(slices.Values(e.Refs), lastFirst) {
		l := e.Links[ref.Index]
		id := l.Key.ID
		if l.Table != nil {
			id = l.Table.ID
		}
		if name := ref.Written(); id != "" && name != "" && strings.HasPrefix(string(source[ref.At:]), name) {
			source = slices.Replace(source, ref.At, ref.At+len([]rune(name)), []rune(k.game.Words.Label(id, lang))...)
		}
	}
	return string(source)
}
