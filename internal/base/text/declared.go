package text

import (
	"maps"
	"slices"
)

// Declared lists the glossary's own words, in order.
func (g *Glossary) Declared() []Word { return slices.Sorted(maps.Keys(g.labels)) }

// LabelLike lets a former id read as the word that took its place. Nothing that is typed comes to mean it.
func (g *Glossary) LabelLike(former, now Word) {
	g.labels[former] = g.labels[now]
	g.home.addLabel(former, g.labels[now])
}
