package age

import (
	"slices"

	"letopis/rules"
)

// purchase is a stunt with the roll that pays for it.
type purchase struct {
	// d is nil while the stunt is only on offer.
	d     *rules.Decision
	stunt stunt
	by    character
	roll  *points
	sp    int64
	// at is the roll's target, or the foe that the line names. It is nil if there is none.
	at    *rules.Sheet
	named []character
	// foeWeaponName is the one to disarm or break. Empty means the first in hand.
	foeWeaponName string
	// footing is the Footwork that the line spends on the stunt's own roll.
	footing rules.Modifiers
}

func (c character) price(s stunt, roll *points) purchase {
	p := purchase{stunt: s, by: c, roll: roll, sp: s.cost.least, at: c.find(roll.target)}
	if s.name == penetrateHull && p.isAt(vehicleKind) {
		p.sp = max(p.vehicle().hull().Sum(), p.sp)
	}
	return p
}

func (p purchase) isAt(kind rules.Word) bool { return p.at != nil && p.at.Kind == kind }
func (p purchase) foe() character            { return p.by.character(p.at) }
func (p purchase) vehicle() vehicle          { return p.by.vehicle(p.at) }

func (p purchase) hit() hit {
	h, _ := p.by.hitFrom(p.roll.id.Entry)
	return h
}

var (
	wrongGroup  = words.Phrase("wrong-group", "{1} is among the {2}, and the points of entry {3} buy only: {4}", "«{1}» относится к группе «{2}», а на очки записи {3} доступны только: {4}")
	noGroup     = words.Phrase("no-group", "{1} is among the {2}, which the points of entry {3} do not buy", "«{1}» относится к группе «{2}», а на очки записи {3} она недоступна")
	nothingAwes = words.Phrase("nothing-awes", "{1} follows a physical feat or an opponent taken out, and entry {2} is neither",
		"«{1}» возможен после физического подвига или выведения противника из строя, а запись {2} — ни то ни другое")
	wrongWeapon = words.Phrase("wrong-weapon", "{1} needs a weapon of class {2}", "для приёма «{1}» нужно оружие класса «{2}»")
	onceARound  = words.Phrase("once-a-round", "{1} has already used {2}: a stunt can be used once a round", "{1}: приём «{2}» уже был, а каждый приём доступен раз в раунд")
	oncePerRoll = words.Phrase("once-per-roll", "{1} has already bought {2} with this roll", "{1}: приём «{2}» на этот бросок уже куплен")
	tooFew      = words.Phrase("too-few", "{1} takes {2} SP, and {3} has {4} left from entry {5}", "на приём «{1}» нужно {2} ОП, а от записи {5} осталось {4} ({3})")
	needsFoe    = words.Phrase("needs-foe", "{1} needs a character as the attack's target", "для приёма «{1}» целью атаки должен быть персонаж")
	needsHit    = words.Phrase("needs-hit", "{1} needs a hit whose damage is yet to be rolled", "для приёма «{1}» нужно попадание, урон которого ещё не брошен")
	needsCraft  = words.Phrase("needs-vehicle", "{1} needs a vehicle as the roll's target", "для приёма «{1}» целью броска должен быть транспорт")
	hullUnpaid  = words.Phrase("hull-unpaid", "{1} has Hull {2}: spend that much on {3} before any other vehicle stunt", "{1}: Корпус {2}; до других приёмов техники потратьте столько ОП на «{3}»")
)

// hurdles are all that stands in the way, whatever else the line says.
func (p purchase) hurdles() hurdles {
	s, c, entry := p.stunt, p.by, p.roll.id.Entry
	all := slices.Concat(c.isUp(), c.isUntied(), p.fitsRoll(),
		need(s.weapon == "" || s.weapon == p.roll.weapon.class(), wrongWeapon, s.name, s.weapon),
		need(!c.hasUsed(s.name), onceARound, c, s.name),
		need(c.hasUsed(s.name) || !c.hasBought(*p.roll, s.name), oncePerRoll, c, s.name))
	if missing := p.hasSubject(); missing != nil {
		return append(all, missing...)
	}
	if s.on == onVehicle {
		hull := p.vehicle().hull().Sum()
		paid := hull == 0 || s.name == penetrateHull || slices.Contains(p.roll.bought, penetrateHull)
		all = slices.Concat(all, p.vehicle().isWhole(), need(paid, hullUnpaid, p.at, hull, penetrateHull))
	}
	if s.needs != nil {
		all = append(all, s.needs(p)...)
	}
	return append(all, need(p.sp <= p.roll.left, tooFew, s.name, p.sp, c, p.roll.left, entry)...)
}

func (p purchase) fitsRoll() hurdles {
	s, entry, groups := p.stunt, p.roll.id.Entry, p.roll.groups(p.by.world)
	switch {
	case s.name == shockAndAwe:
		return need(p.roll.awes, nothingAwes, s.name, entry)
	case groups == nil:
		return need(false, noGroup, s.name, s.group, entry)
	default:
		return need(slices.Contains(groups, s.group), wrongGroup, s.name, s.group, entry, groups)
	}
}

func (p purchase) hasSubject() hurdles {
	_, hits := p.by.hitFrom(p.roll.id.Entry)
	switch name := p.stunt.name; p.stunt.on {
	case onFoe:
		return must(p.isAt(ageKind), needsFoe, name)
	case onDamage:
		return append(must(p.isAt(ageKind), needsFoe, name), must(hits, needsHit, name)...)
	case onShot:
		return must(hits && p.at != nil, needsHit, name)
	case onVehicle:
		return must(p.isAt(vehicleKind), needsCraft, name)
	default:
		return nil
	}
}

// gain puts the stunt's own mark on the buyer.
func (p purchase) gain(m rules.Mark) {
	m.Kind = p.stunt.name
	renew(p.d, p.by.Sheet, m)
}

// inflict puts a mark on another sheet: the stunt's own, unless it has a kind.
func (p purchase) inflict(s *rules.Sheet, m rules.Mark) {
	if m.Kind == "" {
		m.Kind = p.stunt.name
	}
	m.Other = p.by.ID
	renew(p.d, s, m)
}

// briefly is a change to a value until the buyer's next turn.
func (p purchase) briefly(key rules.Word, by int64) rules.Mark {
	return rules.Mark{Rule: changing(key, by), Until: p.by.untilNextTurn()}
}

// onDamageRoll keeps the stunt for when the damage is rolled.
func onDamageRoll(p purchase) {
	p.hit().with(p.stunt.name, rules.NumberValue(p.sp)).save(p.d, p.by)
}

// attackAgain grants the buyer an attack at once, by default with the same weapon.
func attackAgain(p purchase) {
	grantAttack(p.d, p.by, p.stunt.name, rules.Mark{Owes: owesAttack, Traits: p.sameWeapon(), Until: p.by.thisTurn()})
}

func (p purchase) sameWeapon() rules.Values {
	if p.roll.weapon.name() == "" {
		return nil
	}
	return rules.Values{weaponWord: rules.TextValue(p.roll.weapon.name())}
}

// harm deals a stunt's own damage.
func (p purchase) harm(b blow, victims ...character) {
	b.by, b.roll = p.by, p.roll.id.Entry
	for _, victim := range victims {
		if victim.falls(func() { b.land(p.d, victim) }) {
			p.roll.awes = true
		}
	}
}

var (
	metres = words.Word("metres", "Metres", "Метры")
	moves  = words.Phrase("moves", "{1} moves up to {2} m.", "{1} смещается не дальше чем на {2} м.")
)

func (p purchase) move(c character, far int64) {
	p.d.Fact(metres, far)
	p.d.Note(moves, c, far)
}
