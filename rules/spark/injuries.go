package spark

import (
	"maps"
	"slices"

	"letopis/rules"
)

var (
	place   = words.Word("in", "In", "Где")
	leaking = words.Word("leak", "Leak", "Утечка")
)

// placeOf says where an injured fuel line runs, if that was given.
func placeOf(m rules.Mark) rules.Word { return m.Traits[place].Word() }

func severityOf(m rules.Mark) rules.Word {
	_, severity := m.Kind.Cut()
	return severity
}

// injury is how badly one system works, and the mark that is to blame.
type injury struct {
	severity rules.Word
	mark     rules.Mark
}

func (i injury) atLeast(other injury) injury {
	if i.severity == "" || (i.severity == damaged && other.severity == destroyed) {
		return other
	}
	return i
}

// injuryOf counts a limb's fuel line too: the limb is damaged while the line
// leaks, and dead once a destroyed line has run dry.
func (c character) injuryOf(system rules.Word) injury {
	var worst injury
	for _, m := range c.conditions {
		switch injured, severity := m.Kind.Cut(); {
		case severity != "" && slices.Contains(sides(injured), system):
			worst = worst.atLeast(injury{severity, m})
		case injured == fuelLine && placeOf(m) == system:
			if slices.ContainsFunc(c.Marks.Of(leaking), func(l rules.Mark) bool { return l.Until.With == m.ID }) {
				severity = damaged
			}
			worst = worst.atLeast(injury{severity, m})
		}
	}
	return worst
}

func (c character) injuryInfluences() []influence {
	if len(c.conditions) == 0 {
		return nil
	}
	var found []influence
	for _, p := range pairs {
		if p.both == legs {
			found = append(found, c.legInfluences(p)...)
		} else {
			found = append(found, p.influences(c.injuryOf(p.left), c.injuryOf(p.right))...)
		}
	}
	for _, system := range systems {
		hurt := c.injuryOf(system)
		if r, ok := singles[system.Dot(hurt.severity)]; ok {
			found = append(found, influence{r, hurt.mark.Modifier(0)})
		}
	}
	return found
}

func (c character) legInfluences(p pair) []influence {
	left, right := c.injuryOf(p.left), c.injuryOf(p.right)
	severed := c.conditions.Of(fuelLine.Dot(destroyed)).Where(func(m rules.Mark) bool { return placeOf(m) == torso })
	if len(severed) == 0 {
		return p.influences(left, right)
	}
	own := influence{severedTorso, severed[0].Modifier(0)}
	if c.st.Setting(torsoFuel).Word() == adds {
		starved := injury{damaged, severed[0]}
		return append(p.influences(left.atLeast(starved), right.atLeast(starved)), own)
	}
	own.row = worse(own.row, row{mods: rules.Numbers{speed: p.bothDamaged.mods[speed]}})
	legRows := p.influences(left, right)
	switch {
	case len(legRows) == 0:
	case legRows[0].capsAgility:
		return legRows // worse in every way
	default:
		own.row = worse(own.row, legRows[0].row)
	}
	return []influence{own}
}

func (p pair) influences(left, right injury) []influence {
	worst, side, other := left, p.left, right
	if left.atLeast(right).severity != left.severity {
		worst, side, other = right, p.right, left
	}
	source := rules.Modifier{Source: side.Dot(worst.severity), Entry: max(left.mark.ID.Entry, right.mark.ID.Entry)}
	if other.severity == worst.severity {
		source.Source = p.both.Dot(worst.severity)
	}
	var r row
	switch {
	case worst.severity == "":
		return nil
	case other.severity == destroyed:
		r = p.bothDestroyed
	case worst.severity == destroyed && other.severity == damaged:
		r, source.Source = worse(p.oneDestroyed, p.bothDamaged), p.both
	case worst.severity == destroyed:
		r = p.oneDestroyed
	case other.severity == damaged:
		r = p.bothDamaged
	default:
		r = p.oneDamaged
	}
	return []influence{{r, source}}
}

// worse takes the heavier of two rows' penalties, key by key.
func worse(a, b row) row {
	mods := maps.Clone(a.mods)
	for key, penalty := range b.mods {
		mods[key] = min(mods[key], penalty)
	}
	return row{mods: mods}
}

// sides lists the systems that a name stands for.
func sides(system rules.Word) []rules.Word {
	for _, p := range pairs {
		if p.both == system {
			return []rules.Word{p.left, p.right}
		}
	}
	return []rules.Word{system}
}

var noWorse = words.Phrase("no-worse", "It gets no worse ({1}).", "Хуже уже не станет ({1}).")

// inflict puts an injury in the place of a lighter one to the same system. The
// mark says where: the place of a fuel line, or the name of a weapon.
func inflict(d *rules.Decision, s *rules.Sheet, system, severity rules.Word, m rules.Mark) {
	m.Kind = system.Dot(severity)
	_, reopens := selfRepairs[m.Kind]
	for _, old := range s.Marks {
		injured, _ := old.Kind.Cut()
		switch {
		case injured != system || old.Class != rules.Condition || placeOf(old) != placeOf(m) || !sameWeapon(old, m):
		case severityOf(old) == damaged && (severity == destroyed || reopens):
			d.Unmark(s, old)
		case old.Until.Rounds == 0: // one that the GM set for a time does not stand in for a real one
			d.Note(noWorse, old.Kind)
			return
		}
	}
	markInjury(d, s, m)
}

// markInjury adds the leak that goes with an injury. A leak outlasts its battle.
func markInjury(d *rules.Decision, s *rules.Sheet, m rules.Mark) {
	m.Class, m.Overt = rules.Condition, true
	if l, ok := selfRepairs[m.Kind]; ok {
		m.Rule.PerRound, m.Until.Rounds = rules.Numbers{energy: -l.energy}, l.rounds
	}
	m = d.Mark(s, m)
	switch m.Kind {
	case fuelLine.Dot(destroyed):
		l := severedLeak
		if placeOf(m) == torso {
			l = severedTorsoLeak
		}
		d.Mark(s, rules.Mark{
			Kind: leaking, Class: rules.Condition,
			Rule: rules.Rule{PerRound: rules.Numbers{energy: -l.energy}}, Until: rules.Expiry{Rounds: l.rounds, With: m.ID},
		})
	case back.Dot(destroyed):
		inflict(d, s, fuelLine, damaged, rules.Mark{Traits: rules.Values{place: rules.WordValue(torso)}})
	}
}
