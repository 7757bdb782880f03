package text

// Pair labels the dotted word of two equals, which would otherwise read as a thing and its part.
// It is still typed and written back as its two parts.
func (g *Glossary) Pair(first, second Word) Word {
	pair := first.Dot(second)
	both := T(g.Label(first, English)+" and "+g.Label(second, English), g.Label(first, Russian)+" и "+g.Label(second, Russian))
	g.labels[pair] = label{both, g.Spell(pair, Russian)}
	g.home.addLabel(pair, g.labels[pair])
	return pair
}
