package age

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

const (
	hinderPerPoint = -2
	grappleDefense = -2
	pinDefense     = -4
	shieldPenalty  = -2
	// escapeBase is what the binder's Fighting (Grappling) is added to.
	escapeBase = 10
)

// The grappling stunts that other rules look for, and what two of them leave on the target.
var (
	hinder      = words.Word("hinder", "Hinder", "Помеха")
	takedown    = words.Word("takedown", "Takedown", "Бросок")
	humanShield = words.Word("human-shield", "Human Shield", "Живой щит")
	strangle    = words.Word("strangle", "Strangle", "Удушение")
	hostage     = words.Word("hostage", "Hostage", "Заложник")

	held       = words.Word("held", "Held in place", "Не может отойти")
	pinnedDown = words.Word("pinned", "Pinned", "Прижат")

	noRestraint = words.Phrase("no-restraint", "{1} needs handcuffs or rope: {2} holds no item with the flag {3}",
		"для приёма «{1}» нужны наручники или верёвка: {2} не держит предмета с флагом «{3}»").
		InForms("{1} needs handcuffs or rope, and {2} has none", "для приёма «{1}» нужны наручники или верёвка, а их нет ({2})")
)

var grapplingStunts = []stunt{{
	name: hinder, cost: upTo(3), on: onFoe,
	about: text.T("the foe's melee damage is 2 less a point until your next turn", "до вашего следующего хода ближний урон врага ниже на 2 за очко"),
	effect: func(p purchase) {
		p.inflict(p.at, rules.Mark{Traits: worth(hinderPerPoint * p.sp), Until: p.by.untilNextTurn()})
	},
}, {
	name: words.Word("grapple", "Grapple", "Захват"), cost: exactly(1), on: onFoe, opposed: versus(wrestle, wrestle),
	about:  text.T("hold the foe in place for its next turn; you both have −2 Defence", "не дать врагу отойти на его следующем ходу; у обоих −2 к Защите"),
	effect: func(p purchase) { p.clinch(held, grappleDefense) },
}, {
	name: takedown, cost: exactly(2), on: onFoe, opposed: versus(wrestle, wrestle),
	about: text.T("you both fall; the foe takes 1d6 and stays down until you rise or it hits you", "падаете оба; враг получает 1к6 и лежит, пока вы не встанете или он не попадёт по вам"),
	effect: func(p purchase) {
		down := p.by.become(p.d, prone)
		p.foe().become(p.d, prone)
		p.inflict(p.at, rules.Mark{Until: rules.Expiry{With: down.ID, Battle: true}})
		p.harm(blow{amount: rollD6(p.d, damageWord, p.by.Sheet, 1)}, p.foe())
	},
}, {
	name: humanShield, cost: exactly(3), on: onFoe, opposed: versus(wrestle, wrestle),
	about: text.T("until your next turn, shots at you are at −2 and their misses hit the foe", "до следующего хода по вам стреляют с −2, а промахи достаются врагу"),
	effect: func(p purchase) {
		p.d.Unmark(p.by.Sheet, p.by.Marks.Of(humanShield)...)
		p.gain(rules.Mark{Other: p.at.ID, Traits: worth(shieldPenalty), Until: p.by.untilNextTurn()})
	},
}, {
	name: strangle, cost: exactly(3), on: onFoe, opposed: versus(wrestle, skillOf(constitution, stamina)),
	about:  text.T("the foe loses the minor action of its next turn", "враг остаётся без второстепенного действия в своём следующем ходу"),
	effect: func(p purchase) { p.inflict(p.at, rules.Mark{Until: p.foe().throughNextTurn()}) },
}, {
	name: hostage, cost: exactly(4), on: onFoe, opposed: versus(wrestle, wrestle),
	about: text.T("if the foe acts or your side is attacked, strike it with +2 on the Drama Die", "если враг дёрнется или атакуют ваших, ударить его с +2 к Кубу Драмы"),
	effect: func(p purchase) {
		threat := grantAttack(p.d, p.by, hostage, rules.Mark{Other: p.at.ID, Until: p.by.untilNextTurn()})
		p.inflict(p.at, rules.Mark{Until: rules.Expiry{With: threat.ID}})
	},
}, {
	name: words.Word("pin", "Pin", "Удержание"), cost: exactly(4), on: onFoe, opposed: versus(wrestle, wrestle),
	about:  text.T("the foe has only free actions on its next turn; you both have −4 Defence", "в следующем ходу у врага лишь действия без затрат; у обоих −4 к Защите"),
	effect: func(p purchase) { p.clinch(pinnedDown, pinDefense) },
}, {
	name: words.Word("restrain", "Restrain", "Сковать"), cost: exactly(5), on: onFoe, opposed: versus(wrestle, wrestle),
	about: text.T("cuff or tie the foe, who can then only try to escape", "заковать или связать врага: ему остаётся только вырываться"),
	needs: func(p purchase) hurdles {
		binds := func(item rules.Item) bool { return item.Traits[restraint].Flag() && !item.Stowed }
		return need(slices.ContainsFunc(p.by.Items, binds), noRestraint, p.stunt.name, p.by, text.Typed(restraint))
	},
	effect: func(p purchase) {
		p.inflict(p.at, rules.Mark{Kind: restrained, Traits: worth(escapeBase + p.by.rating(wrestle).Sum())})
	},
}}

// clinch costs both their Defence until the buyer's next turn, and the foe its freedom on its own.
func (p purchase) clinch(grip rules.Word, penalty int64) {
	p.gain(p.briefly(defense, penalty))
	p.inflict(p.at, p.briefly(defense, penalty))
	p.inflict(p.at, rules.Mark{Kind: grip, Until: p.foe().throughNextTurn()})
}
