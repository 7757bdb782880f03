package age

import (
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

const (
	hamstringSpeed = -3
	maxCrush       = 3
)

// The melee stunts that other rules look for.
var (
	footwork   = words.Word("footwork", "Footwork", "Работа ног")
	bindWeapon = words.Word("bind-weapon", "Bind Weapon", "Связать оружие")
	armorCrush = words.Word("armor-crush", "Armor Crush", "Пробить броню")
)

var meleeStunts = []stunt{{
	name: words.Word("parry", "Parry", "Парирование"), cost: upTo(3), on: onFoe,
	about:  text.T("the foe has −1 Defence a point until your next turn", "до вашего следующего хода Защита врага ниже на 1 за очко"),
	effect: func(p purchase) { p.inflict(p.at, p.briefly(defense, -p.sp)) },
}, {
	name: footwork, cost: inStepsOf(1),
	about:  text.T("+1 a point to one combat roll, through your next turn", "+1 за очко к одному боевому броску, по ваш следующий ход"),
	effect: func(p purchase) { p.gain(rules.Mark{Traits: worth(p.sp), Until: p.by.throughNextTurn()}) },
}, {
	name: words.Word("feint", "Feint", "Финт"), cost: exactly(1), on: onFoe,
	about: text.T("the foe has −1 initiative for the rest of the fight", "инициатива врага до конца боя ниже на 1"),
	needs: func(p purchase) hurdles { return must(p.foe().inBattle(), noInitiative, p.stunt.name, p.at) },
	effect: func(p purchase) {
		if now := p.foe().initiative(); now > 1 {
			p.foe().setInitiative(p.d, now-1)
		}
	},
}, {
	name: disarmWord, cost: exactly(2), on: onFoe,
	takes: []rules.Word{weaponWord}, needs: foeArmed, check: pinFoeWeapon, opposed: crossBlades,
	about: text.T("knock the foe's weapon 1d6 + Strength metres away", "выбить оружие врага на 1к6 + Сила метров"),
	effect: func(p purchase) {
		item, _ := p.foeWeapon()
		far := max(rollD6(p.d, metres, p.by.Sheet, 1, p.by.rating(skillOf(strength))...), 0)
		p.d.Fact(metres, far)
		p.d.Note(knockedAway, item.Name, far, p.at)
		renew(p.d, p.at, rules.Mark{Kind: disarmed, Name: item.Name, Until: battleEnd})
	},
}, {
	name: words.Word("hamstring", "Hamstring", "Подсечка"), cost: exactly(3), on: onFoe,
	about: text.T("the foe has −3 Speed for the rest of the fight, and is restrained at 0", "Скорость врага до конца боя ниже на 3; при 0 он Скован"),
	effect: func(p purchase) {
		p.d.Mark(p.at, rules.Mark{Kind: p.stunt.name, Class: rules.Condition, Rule: changing(speed, hamstringSpeed), Until: battleEnd})
		if p.foe().pace().Sum() == 0 {
			p.foe().afflict(p.d, rules.Mark{Kind: restrained, Until: battleEnd})
		}
	},
}, {
	name: bindWeapon, cost: exactly(3), on: onFoe, opposed: crossBlades,
	about:  text.T("the foe's next melee attack on you misses", "следующий удар врага вас не достанет"),
	effect: func(p purchase) { p.inflict(p.at, rules.Mark{Until: battleEnd}) },
}, {
	name: armorCrush, cost: exactly(4), on: onDamage, takes: []rules.Word{rules.Maximum},
	about: text.T("up to 3 of the damage lowers the foe's armour instead, for 1d6 rounds", "до 3 урона уходит в броню врага и ослабляет её на 1к6 раундов"),
	needs: func(p purchase) hurdles { return need(p.at.Blank || p.foe().armor().Sum() > 0, noArmor, p.at) },
	effect: func(p purchase) {
		p.hit().with(armorCrush, rules.NumberValue(p.capped(maxCrush))).save(p.d, p.by)
	},
}, {
	name: words.Word("break-weapon", "Break Weapon", "Сломать оружие"), cost: exactly(5), on: onFoe,
	takes: []rules.Word{weaponWord}, needs: foeArmed, check: pinFoeWeapon, opposed: crossBlades,
	about: text.T("destroy the foe's weapon", "уничтожить оружие врага"),
	effect: func(p purchase) {
		item, _ := p.foeWeapon()
		p.d.AddQty(p.at, item, -1)
		p.d.Unmark(p.at, p.foe().marksOn(empty, item.Name)...)
	},
}}

var (
	noArmor     = words.Phrase("no-armor", "{1} wears no armour to crush", "{1}: брони нет, пробивать нечего")
	unarmed     = words.Phrase("unarmed", "{1} has no weapon in hand", "{1}: в руках нет оружия")
	notInHand   = words.Phrase("not-in-hand", `{1} has no weapon "{2}" in hand`, "{1}: в руках нет оружия «{2}»")
	knockedAway = words.Phrase("knocked-away", `"{1}" lands {2} m from {3}.`, "{3}: «{1}» отлетает на {2} м.")
)

func foeArmed(p purchase) hurdles {
	// The items of a secret sheet are unknown to players, so the stunt stays on offer.
	return must(p.at.Blank || len(p.foe().weapons()) > 0, unarmed, p.at)
}

// foeWeapon is the one that the line names, or else the first in hand.
func (p purchase) foeWeapon() (rules.Item, bool) {
	name := p.foeWeaponName
	for _, item := range p.foe().weapons() {
		if name == "" || text.Alike(item.Name, name) {
			return item, true
		}
	}
	return rules.Item{}, false
}

func pinFoeWeapon(p purchase) error {
	item, ok := p.foeWeapon()
	if name := p.foeWeaponName; !ok {
		return fault.Suggesting(fault.Refused(notInHand, p.at, name), name, itemNames(p.foe().weapons()))
	}
	p.d.Pin(weaponWord, rules.TextValue(item.Name))
	return nil
}

// crossBlades is opposed melee attack rolls. A foe with no melee weapon has only its fists.
func crossBlades(p purchase) (own, theirs skill) {
	own, theirs = skillOf(fighting, p.roll.weapon.skill().focuses...), p.foe().fists().skill()
	for _, item := range p.foe().weapons() {
		if w := weaponOf(item); w.isClose() {
			theirs = p.foe().better(theirs, w.skill())
		}
	}
	own.attacks, theirs.attacks = true, true
	return own, theirs
}
