package age

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

const (
	breachStep    = 3
	ruptureDice   = 3
	skewerTop     = 6
	skewerTopDice = 2
)

// The vehicle stunts that other rules look for.
var (
	systemDamage  = words.Word("system-damage", "System Damage", "Сбой систем")
	penetrateHull = words.Word("penetrate-hull", "Penetrate Hull", "Пробитие корпуса")
	hullBreach    = words.Word("hull-breach", "Hull Breach", "Сквозная пробоина")
	slowdown      = words.Word("slowdown", "Slowdown", "Замедление")
	disableDrive  = words.Word("disable-drive", "Disable Drive", "Вырубить привод")
	disableEngine = words.Word("disable-engine", "Disable Engine", "Вырубить двигатель")
)

// anyOperator lets the line name who is at the controls, where nobody is recorded as such.
var (
	anyOperator = naming{most: 1, orSelf: true}
	controlMod  = []rules.Word{opposingMod}
	damageMod   = []rules.Word{mod}
)

var vehicleStunts = []stunt{{
	name: systemDamage, cost: upTo(3), on: onVehicle, asks: []rules.Word{systemWord},
	about: text.T("−1 a point to handling, sensors or weapons, until repaired", "до ремонта −1 за очко к управлению, сенсорам или вооружению"),
	check: func(p purchase) error {
		return refusal(p.d, must(slices.Contains(systems, p.system()), notASystem, systemDamage, systems))
	},
	effect: func(p purchase) { p.vehicle().worsen(p.d, damageTo(p.system()), -p.sp, worstPenalty) },
}, {
	name: penetrateHull, cost: inStepsOf(1), on: onVehicle,
	about: text.T("pay the Hull, to open the other vehicle stunts", "оплатить Корпус и открыть остальные приёмы техники"),
	needs: func(p purchase) hurdles {
		hull := p.vehicle().hull().Sum()
		return append(need(hull > 0 || p.at.Blank, noHull, p.at), need(hull == 0 || p.sp == hull, wholeHull, p.at, hull, p.sp)...)
	},
	effect: func(p purchase) { p.d.Note(hullPaid, p.at) },
}, {
	name: words.Word("off-course", "Off Course", "Сбить с курса"), cost: exactly(2), on: onVehicle,
	names: naming{most: 1, orSelf: true, orAboard: purchase.drivers}, takes: controlMod, check: checkOperator, effect: purchase.shakeOperator,
	about: text.T("the operator tests at 15 or loses control", "оператор проходит проверку 15 или теряет контроль"),
}, {
	name: words.Word("scuttle", "Scuttle", "Добить"), cost: exactly(2), on: onVehicle,
	about: text.T("destroy a helpless vehicle", "уничтожить беспомощный транспорт"),
	needs: func(p purchase) hurdles {
		return need(p.vehicle().isHelpless() || p.at.Blank, notHelpless, p.stunt.name, p.at)
	},
	effect: func(p purchase) { renew(p.d, p.at, rules.Mark{Kind: destroyed}) },
}, {
	name: words.Word("shrapnel", "Shrapnel", "Осколки"), cost: either(2, 4), on: onVehicle,
	names: naming{most: maxNamed, orSelf: true, orAboard: purchase.compartment}, takes: damageMod, check: checkAboard,
	about: text.T("all in one compartment take 1d6 for every 2 points", "всем в отсеке по 1к6 урона за каждые 2 очка"),
	effect: func(p purchase) {
		p.harm(blow{amount: rollD6(p.d, damageWord, p.by.Sheet, p.sp/2, p.d.Mod()...)}, p.compartment()...)
	},
}, {
	name: hullBreach, cost: inStepsOf(breachStep), on: onVehicle,
	about: text.T("−1 Hull for every 3 points, until repaired", "до ремонта Корпус ниже на 1 за каждые 3 очка"),
	needs: func(p purchase) hurdles { return need(p.vehicle().hull().Sum() > 0 || p.at.Blank, noHull, p.at) },
	effect: func(p purchase) {
		p.d.Mark(p.at, rules.Mark{Kind: hullBreach, Class: rules.Condition, Rule: changing(hullWord, -p.sp/breachStep)})
	},
}, {
	name: slowdown, cost: exactly(3), on: onVehicle, names: anyOperator, takes: controlMod, check: checkOperator, effect: purchase.slowDown,
	about: text.T("one speed class less; at slow, the operator tests at 15", "скорость на категорию ниже; на медленной оператор проходит проверку 15"),
}, {
	name: disableDrive, cost: exactly(4), on: onVehicle, names: anyOperator, takes: controlMod, check: checkOperator, effect: purchase.disable,
	about: text.T("the vehicle is helpless, and the operator tests at 15", "транспорт беспомощен, а оператор проходит проверку 15"),
}, {
	name: words.Word("skewer", "Skewer", "Навылет"), cost: either(4, skewerTop), on: onVehicle,
	names: naming{least: 1, most: 1, orSelf: true}, takes: damageMod, check: checkAboard, effect: skewer,
	about: text.T("one occupant takes 4d6; for 6 points, the lesser of 6d6 and your damage +2d6", "одному внутри 4к6; за 6 очков — меньшее из 6к6 и вашего урона +2к6"),
}, {
	name: words.Word("rupture", "Rupture", "Разрыв"), cost: exactly(5), on: onVehicle,
	names: naming{most: maxNamed, orSelf: true}, asks: []rules.Word{systemWord}, takes: []rules.Word{mod, opposingMod}, check: checkAboard, effect: rupture,
	about: text.T("3d6 penetrating to a compartment, and −3 to a system or a Slowdown", "3к6 проникающего всем в отсеке и вдобавок −3 к системе или Замедление"),
}, {
	name: disableEngine, cost: exactly(6), on: onVehicle, names: anyOperator, takes: controlMod, check: checkOperator, effect: purchase.disable,
	about: text.T("as Disable Drive, and only emergency power is left", "как «Вырубить привод», и остаётся лишь аварийное питание"),
}}

var (
	notASystem  = words.Phrase("not-a-system", "{1} strikes one of: {2}", "«{1}» бьёт по одной из систем: {2}")
	noHull      = words.Phrase("no-hull", "{1} has no Hull rating", "{1}: рейтинга Корпуса нет")
	wholeHull   = words.Phrase("whole-hull", "{1} has Hull {2}, which takes just that many points, not {3}", "{1}: Корпус {2}, и нужно ровно столько очков, а указано {3}")
	hullPaid    = words.Phrase("hull-paid", "The Hull of {1} is penetrated: this roll can buy the other vehicle stunts.", "{1}: Корпус пробит, на этот бросок доступны остальные приёмы техники.")
	notHelpless = words.Phrase("not-helpless", "{1} destroys only a helpless vehicle, and {2} is not", "приём «{1}» уничтожает только беспомощный транспорт, а {2} на ходу")
	noOperator  = words.Phrase("no-operator", "Nobody is at the controls of {1}, so there is no control test.", "{1}: за управлением никого нет, проверки контроля не будет.")
	otherRide   = words.Phrase("other-ride", "{1} is aboard {2}, not {3}", "{1} на борту другого транспорта: {2}, а не {3}")
	otherDriver = words.Phrase("other-driver", "{1} is at the controls of {2}, not {3}", "{2}: управляет {1}, а не {3}")
	lesserOf    = words.Phrase("lesser-of", "The lesser of {1} and {2} counts.", "Берётся меньшее из {1} и {2}.")
)

func (p purchase) system() rules.Word { return p.d.Arg(systemWord).Word() }

// checkAboard takes the line's word for anyone who is not recorded in another vehicle.
func checkAboard(p purchase) error {
	var unmet hurdles
	for _, c := range p.named {
		v, aboard := c.ride()
		unmet = append(unmet, need(!aboard || v.ID == p.at.ID, otherRide, c, v, p.at)...)
	}
	return refusal(p.d, unmet)
}

func checkOperator(p purchase) error {
	if drivers := p.vehicle().operators(); len(drivers) > 0 && p.named != nil {
		return refusal(p.d, need(drivers[0].ID == p.named[0].ID, otherDriver, drivers[0], p.at, p.named[0]))
	}
	return checkAboard(p)
}

// compartment is those named, or else all aboard.
func (p purchase) compartment() []character {
	if p.named != nil {
		return p.named
	}
	return p.vehicle().crew()
}

// drivers is the one named, or else whoever is at the controls.
func (p purchase) drivers() []character {
	if p.named != nil {
		return p.named
	}
	return p.vehicle().operators()
}

func (p purchase) shakeOperator() {
	v, drivers := p.vehicle(), p.drivers()
	if len(drivers) == 0 {
		p.d.Note(noOperator, v)
		return
	}
	v.holdControl(p.d, drivers[0])
}

func (p purchase) slowDown() {
	v := p.vehicle()
	v.worsen(p.d, slowdown, -1, -int64(len(speedClasses)))
	if v.speed().Sum() <= 1 {
		p.shakeOperator()
	}
}

func (p purchase) disable() {
	renew(p.d, p.at, rules.Mark{Kind: p.stunt.name})
	p.shakeOperator()
}

func skewer(p purchase) {
	damage := rollD6(p.d, p.stunt.name, p.by.Sheet, p.sp, p.d.Mod()...)
	if w := p.roll.weapon; p.sp == skewerTop && w.damage() != "" {
		own := rollDice(p.d, damageWord, p.by.Sheet, w.damage(), append(p.by.damageTerms(w), p.d.Mod()...))
		own += rollD6(p.d, damageBonus, p.by.Sheet, skewerTopDice)
		p.d.Note(lesserOf, damage, own)
		damage = min(damage, own)
	}
	p.harm(blow{amount: damage}, p.named...)
}

func rupture(p purchase) {
	if victims := p.compartment(); len(victims) > 0 {
		p.harm(blow{amount: rollD6(p.d, damageWord, p.by.Sheet, ruptureDice, p.d.Mod()...), pierces: penetrating}, victims...)
	}
	if p.system() != speed {
		p.vehicle().worsen(p.d, damageTo(p.system()), worstPenalty, worstPenalty)
		return
	}
	p.named = nil // they are the compartment, not the operator
	p.slowDown()
}
