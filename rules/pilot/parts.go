package pilot

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/rules"
	"letopis/rules/frame"
)

// part is a damaged segment, slot, armour or shield.
type part struct {
	name    rules.Word
	missing int64
	// rate is the price of one hit or point.
	rate int64
	// free says that the free roll can restore it.
	free bool
}

func isDamaged(st *rules.State, pilot *rules.Sheet, name rules.Word) bool {
	return slices.ContainsFunc(damageOf(st, bodyOf(st, pilot)), func(p part) bool { return p.isNamed(name) })
}

// damageOf lists a machine's damage in the default order of repair.
func damageOf(st *rules.State, s *rules.Sheet) (parts []part) {
	switch {
	case isMech(s):
		for _, segment := range segments {
			if missing := wholeHits(s, segment) - hitsLeft(s, segment); missing > 0 {
				parts = append(parts, part{segment, missing, st.Setting(hitPrice).Number(), true})
			}
		}
	case s.Kind == frame.Kind:
		for _, damage := range frame.Damaged(s) {
			setting := defencePrice
			if damage.Slot {
				setting = slotPrice
			}
			parts = append(parts, part{damage.Part, damage.Points, st.Setting(setting).Number(), damage.Slot})
		}
	}
	return parts
}

func freelyRepairable(st *rules.State, s *rules.Sheet) []part {
	return slices.DeleteFunc(damageOf(st, s), func(p part) bool { return !p.free })
}

// work is a repair: the parts that it touches, each missing just what it gets back.
type work []part

func (w work) points() (sum int64) {
	for _, p := range w {
		sum += p.missing
	}
	return sum
}

func (w work) cost() (sum int64) {
	for _, p := range w {
		sum += p.missing * p.rate
	}
	return sum
}

// of keeps one part, or the slots of one of a frame's parameters.
func (w work) of(name rules.Word) work {
	return slices.DeleteFunc(slices.Clone(w), func(p part) bool { return !p.isNamed(name) })
}

// limited gives each part, in order, as much as allowed returns for it.
func (w work) limited(allowed func(part) int64) (less work) {
	for _, p := range w {
		if p.missing = min(p.missing, allowed(p)); p.missing > 0 {
			less = append(less, p)
		}
	}
	return less
}

// upTo keeps the first so many points.
func (w work) upTo(points int64) work {
	return w.limited(func(p part) int64 {
		n := min(p.missing, points)
		points -= n
		return n
	})
}

// within keeps as much as a sum pays for.
func (w work) within(sum int64) work {
	return w.limited(func(p part) int64 {
		if p.rate == 0 {
			return p.missing
		}
		n := min(p.missing, sum/p.rate)
		sum -= n * p.rate
		return n
	})
}

func (w work) carryOut(d *rules.Decision, machine *rules.Sheet) {
	for _, p := range w {
		if machine.Kind == mechKind {
			d.Add(machine, structure.Dot(p.name), p.missing)
			continue
		}
		for range p.missing {
			frame.Restore(d, machine, p.name)
		}
	}
}

var notDamaged = words.Phrase("not-damaged", "{1} has nothing that this can repair in: {2}", "{1}: здесь этим ремонтом чинить нечего: {2}")

// isNamed takes the name of a frame's parameter for each of its slots.
func (p part) isNamed(name rules.Word) bool {
	parameter, _ := p.name.Cut()
	return p.name == name || parameter == name
}

// pick splits damage into the parts that the line names, in its order, and the rest. In a
// revision the names are a preference, so that less damage does not undo the whole repair.
func pick(d *rules.Decision, machine *rules.Sheet, damage work) (named, rest work, err error) {
	rest = slices.Clone(damage)
	for _, name := range d.Arg(partsWord).Words() {
		meant := func(p part) bool { return p.isNamed(name) }
		if !d.Revising() && !slices.ContainsFunc(damage, meant) {
			return nil, nil, fault.Refused(notDamaged, machine, name)
		}
		for _, p := range rest {
			if meant(p) {
				named = append(named, p)
			}
		}
		rest = slices.DeleteFunc(rest, meant)
	}
	return named, rest, nil
}
