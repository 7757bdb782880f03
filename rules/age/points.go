package age

import (
	"slices"

	"letopis/rules"
)

var (
	spWord     = words.Word("sp", "Stunt points", "ОП", "очки")
	pointsWord = words.Word("stunt-points", "Stunt points", "Очки приёмов")
)

// points are the unspent stunt points of one roll.
type points struct {
	id   rules.ID
	left int64
	// origin is the kind of roll: an attack, a chase test, sabotage, or nothing for any other test.
	origin rules.Word
	// target is kept among the traits: as the mark's Other, a secret one would hide the points from their owner.
	target rules.ID
	weapon weapon
	bought []rules.Word
	// awes means a physical feat, or an opponent taken out.
	awes bool
}

const (
	originKey rules.Word = "origin"
	boughtKey rules.Word = "bought"
)

func pointsOf(m rules.Mark) points {
	return points{
		id: m.ID, left: m.Traits[spWord].Number(), origin: m.Traits[originKey].Word(), target: m.Traits[target].ID(),
		weapon: weaponIn(m.Traits), bought: m.Traits[boughtKey].Words(), awes: m.Traits[shockAndAwe].Flag(),
	}
}

func (p points) save(d *rules.Decision, c character) {
	m := rules.Mark{ID: p.id, Kind: pointsWord, Class: rules.OpenRoll, Until: c.untilNextTurn()}
	if p.left <= 0 {
		d.Unmark(c.Sheet, m)
		return
	}
	m.Traits = p.weapon.traits.With(spWord, rules.NumberValue(p.left))
	if p.origin != "" {
		m.Traits[originKey] = rules.WordValue(p.origin)
	}
	if !p.target.IsZero() {
		m.Traits[target] = rules.IDValue(p.target)
	}
	if p.bought != nil {
		m.Traits[boughtKey] = rules.WordValue(p.bought...)
	}
	if p.awes {
		m.Traits[shockAndAwe] = rules.FlagValue(true)
	}
	d.Mark(c.Sheet, m)
}

// grant announces the points of a new roll.
func (p points) grant(d *rules.Decision, c character) {
	d.Fact(spWord, p.left)
	p.save(d, c)
}

// latestRoll is the entry that a stunt rests on by default. An extra attack
// without points does not hide the roll that paid for it, and a veiled hit may be one.
func (c character) latestRoll() rules.Seq {
	for _, m := range slices.Backward(c.Marks) {
		if m.Class == rules.OpenRoll && (m.Kind == pointsWord || (m.Kind == hitWord && m.Traits != nil && !hit{m}.isExtra())) {
			return m.ID.Entry
		}
	}
	return 0
}

func (c character) pointsFrom(entry rules.Seq) (points, bool) {
	m, ok := c.Marks.From(pointsWord, entry)
	return pointsOf(m), ok
}

// closePoints follows the damage. After a takedown the points stay, for Shock and Awe alone.
func (c character) closePoints(d *rules.Decision, entry rules.Seq, felled bool) {
	p, ok := c.pointsFrom(entry)
	switch {
	case !ok:
	case (felled || p.awes) && p.left >= aweCost && !c.hasBought(p, shockAndAwe):
		points{id: p.id, left: p.left, origin: victory, awes: true}.save(d, c)
	default:
		d.Note(pointsLost, p.left)
		points{id: p.id}.save(d, c)
	}
}

func (c character) hasBought(p points, stunt rules.Word) bool {
	return slices.Contains(p.bought, stunt) || c.hasUsed(stunt)
}
