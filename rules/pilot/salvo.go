package pilot

import (
	"cmp"
	"slices"

	"letopis/rules"
	"letopis/rules/frame"
)

var (
	// narrow marks a hit that the penalty for moving backward would have changed.
	narrow = words.Word("narrow", "Narrow hit", "Попадание на грани")

	firedAlready = words.Phrase("fired-already", `{1} has already fired "{2}" this round`, "{1}: из оружия «{2}» в этом раунде уже стреляли")
	salvoTooBig  = words.Phrase("salvo-too-big",
		"{1}: this makes {3} weapons fired from one segment ({2}), so each of those shots needs together={3} or more",
		"{1}: с одного сегмента ({2}) выходит орудий: {3}, поэтому каждому из этих выстрелов нужно залпом={3} или больше").
		InForms("{1}: this makes {3} weapons fired from one segment ({2}), so each of those shots needs {3} or more under “Together”",
			"{1}: с одного сегмента ({2}) стреляет уже орудий: {3}, поэтому у каждого такого выстрела в поле «Залпом» должно быть не меньше {3}")
	firedFirst = words.Phrase("fired-first",
		"{1} has fired this round (entry {2}) without the penalty for: {3}. Such a manoeuvre has to come before the shot",
		"{1}: в этом раунде уже был выстрел (запись {2}) без штрафа «{3}». Такой манёвр заявляется до выстрела")
)

// shot is one copy of a weapon being fired.
type shot struct {
	weapon  string
	segment rules.Word
	// sharing is how many weapons crowd the segment.
	sharing int64
}

func shotsFrom(shooter *rules.Sheet, segment rules.Word) rules.Marks {
	return shooter.Marks.Of(fired).Where(func(m rules.Mark) bool { return m.Traits[segmentWord].Word() == segment })
}

// pickShot fires the best placed of the copies that have not fired this round.
// A frame's systems have limits of their own.
func pickShot(d *rules.Decision, shooter *rules.Sheet, weapon rules.Item, mounts []rules.Word) (shot, error) {
	counted := limitsAttacks(d) && shooter.Kind != frame.Kind
	unfired := slices.Clone(mounts)
	for _, m := range shooter.Marks.Of(fired).Where(about(weapon.Name)) {
		if i := slices.Index(unfired, m.Traits[segmentWord].Word()); counted && i >= 0 {
			unfired = slices.Delete(unfired, i, i+1)
		}
	}
	if err := d.Require(len(unfired) > 0, firedAlready, shooter, weapon.Name); err != nil {
		return shot{}, err
	}
	if len(unfired) > 0 {
		mounts = unfired
	}
	best := slices.MinFunc(mounts, func(a, b rules.Word) int { return cmp.Compare(weaponsOn(shooter, a), weaponsOn(shooter, b)) })
	s := shot{weapon.Name, best, weaponsOn(shooter, best)}
	if given := d.Arg(together); !given.IsZero() {
		s.sharing = given.Number()
	}
	if !counted || best == hull {
		return s, nil
	}
	return s, s.requireSalvo(d, shooter)
}

// requireSalvo holds a segment's shots to the number of weapons that each of them declared.
func (s shot) requireSalvo(d *rules.Decision, shooter *rules.Sheet) error {
	earlier, declared := shotsFrom(shooter, s.segment), s.sharing
	for _, m := range earlier {
		declared = min(declared, m.Traits[together].Number())
	}
	used := min(int64(len(earlier))+1-extraSlots(shooter, s.segment), weaponsOn(shooter, s.segment))
	return d.Require(used <= max(declared, 1), salvoTooBig, shooter, s.segment, used)
}

func (s shot) remember(d *rules.Decision, shooter *rules.Sheet, isNarrow bool) {
	if inRounds(d) {
		noteForRound(d, shooter, rules.Mark{Kind: fired, Name: s.weapon, Traits: rules.Values{
			segmentWord: rules.WordValue(s.segment), together: rules.NumberValue(s.sharing), narrow: rules.FlagValue(isNarrow),
		}})
	}
}

// requireUnfired refuses a stance that the round's shots should have been made in. Moving
// backward has a price of its own for firing, so it only must not have cost a shot its hit.
func requireUnfired(d *rules.Decision, machine *rules.Sheet, stance rules.Word) error {
	shots := machine.Marks.Where(func(m rules.Mark) bool { return stance != reversing || m.Traits[narrow].Flag() })
	m, has := shots.Latest(fired)
	return d.Require(!has || !inRounds(d) || is(d.State(), machine, stance), firedFirst, machine, m.ID.Entry, stance)
}
