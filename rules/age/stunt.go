package age

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

// stunt is one row of the rulebook's tables.
type stunt struct {
	name  rules.Word
	about rules.Text
	cost  cost
	// weapon is the class that it takes, if its group is not enough.
	weapon rules.Word
	// on is what of the roll it works on.
	on subject
	// names says whom the line may or must name.
	names naming
	// takes are its further arguments, and asks those of them that must be given.
	takes, asks []rules.Word
	// needs are its own requirements. They must not read the line, since offers have none.
	needs func(p purchase) hurdles
	// check refuses a line whose arguments do not suit the state.
	check func(p purchase) error
	// opposed gives the skills of the test that must be won first.
	opposed func(p purchase) (own, theirs skill)
	effect  func(p purchase)

	group rules.Word
}

// subject is what a stunt works on. The zero value needs nothing of the roll but its points.
type subject int

const (
	// onFoe is the character that the attack hit.
	onFoe subject = iota + 1
	// onDamage is the hit on a character, whose damage is yet to be rolled.
	onDamage
	// onShot is the hit, whatever it struck.
	onShot
	onVehicle
)

// naming says how many characters a stunt's line names.
type naming struct {
	least, most int
	// orFoe makes the attack's target the default, and the one named the foe.
	orFoe bool
	// ally means that the one named is on the buyer's side, which only a form has to say.
	ally bool
	// orSelf lets the buyer be named.
	orSelf bool
	// orAboard gives those named, or else some who are in a vehicle. If that is nobody, the line must name some.
	orAboard func(p purchase) []character
}

const maxNamed = 20

var (
	oneOther   = naming{least: 1, most: 1}
	oneAlly    = naming{least: 1, most: 1, ally: true}
	someOthers = naming{least: 1, most: maxNamed}
	anyOthers  = naming{most: maxNamed}
	anyFoe     = naming{most: 1, orFoe: true}
)

// cost is from least to most, in steps. A most of 0 is no limit.
type cost struct{ least, most, step int64 }

func exactly(n int64) cost        { return cost{n, n, 1} }
func upTo(most int64) cost        { return cost{1, most, 1} }
func inStepsOf(step int64) cost   { return cost{step, 0, step} }
func either(low, high int64) cost { return cost{low, high, high - low} }

// within lists the amounts that some points can pay.
func (c cost) within(points int64) (amounts []int64) {
	const mostListed = 20
	for sp := c.least; sp <= points && c.allows(sp) && len(amounts) < mostListed; sp += c.step {
		amounts = append(amounts, sp)
	}
	return amounts
}

func (c cost) allows(sp int64) bool {
	return sp >= c.least && (c.most == 0 || sp <= c.most) && (sp-c.least)%c.step == 0
}

var (
	costsExactly = words.Phrase("costs-exactly", "{1} SP", "{1} ОП")
	costsRange   = words.Phrase("costs-range", "{1}–{2} SP", "{1}–{2} ОП")
	costsEither  = words.Phrase("costs-either", "{1} or {2} SP", "{1} или {2} ОП")
	costsAtLeast = words.Phrase("costs-at-least", "{1}+ SP", "{1}+ ОП")
	costsInSteps = words.Phrase("costs-in-steps", "{1}+ SP in steps of {2}", "{1}+ ОП с шагом {2}")
)

func (c cost) message() rules.Message {
	switch {
	case c.least == c.most:
		return costsExactly.With(c.least)
	case c.most == 0 && c.step == 1:
		return costsAtLeast.With(c.least)
	case c.most == 0:
		return costsInSteps.With(c.least, c.step)
	case c.step == 1:
		return costsRange.With(c.least, c.most)
	default:
		return costsEither.With(c.least, c.most)
	}
}

var (
	chaseGroup     = words.Word("chase-stunts", "Chase stunts", "Приёмы в погоне")
	generalGroup   = words.Word("general-stunts", "General combat stunts", "Общие боевые приёмы")
	gunGroup       = words.Word("gun-stunts", "Gun stunts", "Приёмы стрельбы")
	grapplingGroup = words.Word("grappling-stunts", "Grappling stunts", "Приёмы борьбы")
	meleeGroup     = words.Word("melee-stunts", "Melee stunts", "Приёмы ближнего боя")
	vehicleGroup   = words.Word("vehicle-stunts", "Vehicle stunts", "Приёмы боевой техники")

	// stunts are all 69, in the rulebook's order.
	stunts = slices.Concat(
		grouped(chaseGroup, chaseStunts), grouped(generalGroup, generalStunts), grouped(gunGroup, gunStunts),
		grouped(grapplingGroup, grapplingStunts), grouped(meleeGroup, meleeStunts), grouped(vehicleGroup, vehicleStunts))
)

func grouped(group rules.Word, table []stunt) []stunt {
	for i := range table {
		table[i].group = group
	}
	return table
}

func stuntNames() (names []rules.Word) {
	for _, s := range stunts {
		names = append(names, s.name)
	}
	return names
}

func stuntNamed(name rules.Word) (stunt, bool) {
	if i := slices.IndexFunc(stunts, func(s stunt) bool { return s.name == name }); i >= 0 {
		return stunts[i], true
	}
	return stunt{}, false
}

func (s stunt) description() rules.Message { return text.Say(s.about.EN, s.about.RU).With() }

// groups lists the groups of stunts that a roll's points can buy.
func (p points) groups(w world) []rules.Word {
	var groups []rules.Word
	switch p.origin {
	case chaseWord:
		return []rules.Word{chaseGroup}
	case sabotage:
		return []rules.Word{vehicleGroup}
	case attackWord:
		groups = []rules.Word{generalGroup}
	default:
		return nil
	}
	switch {
	case p.weapon.isFirearm():
		groups = append(groups, gunGroup)
	case p.weapon.class() == grappling:
		groups = append(groups, grapplingGroup)
	case p.weapon.class() == melee:
		groups = append(groups, meleeGroup)
	}
	if at := w.find(p.target); at != nil && at.Kind == vehicleKind {
		groups = append(groups, vehicleGroup)
	}
	return groups
}
