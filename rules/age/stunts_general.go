package age

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

const (
	momentumPerPoint = 3
	skirmishPerPoint = 2
	blockadeMetres   = 3
)

// The general stunts that other rules look for.
var (
	guardianAngel      = words.Word("guardian-angel", "Guardian Angel", "Ангел-хранитель")
	whateversHandy     = words.Word("whatevers-handy", "Whatever’s Handy", "Сгодится что угодно")
	injure             = words.Word("injure", "Injure", "Травмировать")
	overcomeToughness  = words.Word("overcome-toughness", "Overcome Toughness", "Преодолеть выносливость")
	knockProne         = words.Word("knock-prone", "Knock Prone", "Сбить с ног")
	disarmWord         = words.Word("disarm", "Disarm", "Обезоруживание", "обезоружить")
	taunt              = words.Word("taunt", "Taunt", "Провокация")
	viciousBlow        = words.Word("vicious-blow", "Vicious Blow", "Жестокий удар")
	blockade           = words.Word("blockade", "Blockade", "Заграждение")
	shockAndAwe        = words.Word("shock-and-awe", "Shock and Awe", "Шок и трепет")
	knockOut           = words.Word("knock-out", "Knock Out", "Нокаут")
	seizeTheInitiative = words.Word("seize-the-initiative", "Seize the Initiative", "Захват инициативы")
	lethalBlow         = words.Word("lethal-blow", "Lethal Blow", "Смертельный удар")
	wound              = words.Word("wound", "Wound", "Ранение")
)

var generalStunts = []stunt{{
	name: words.Word("adrenaline-rush", "Adrenaline Rush", "Прилив адреналина"), cost: upTo(3),
	about:  text.T("regain 1 Fortune a point", "вернуть по 1 Удаче за очко"),
	effect: func(p purchase) { p.by.shiftFortune(p.d, p.roll.id.Entry, p.sp) },
}, {
	name: words.Word("momentum", "Momentum", "Инерция"), cost: upTo(3), needs: buyerSeated,
	about:  text.T("+3 initiative a point", "+3 к инициативе за очко"),
	effect: func(p purchase) { p.by.setInitiative(p.d, p.by.initiative()+momentumPerPoint*p.sp) },
}, {
	name: words.Word("duck-and-weave", "Duck and Weave", "Нырок и уклонение"), cost: upTo(3),
	about:  text.T("+1 Defence a point until your next turn", "пока не настанет ваш ход, каждое очко — это +1 Защиты"),
	effect: func(p purchase) { p.gain(p.briefly(defense, p.sp)) },
}, {
	name: words.Word("take-cover", "Take Cover", "Укрыться"), cost: upTo(3), takes: []rules.Word{rules.Maximum},
	about:  text.T("get behind cover, with a rating of 1 a point", "занять укрытие с рейтингом по числу очков"),
	effect: func(p purchase) { p.d.Set(p.by.Sheet, cover, p.capped(p.sp)) },
}, {
	name: guardianAngel, cost: inStepsOf(1), names: oneAlly,
	about: text.T("take 1 damage a point for an ally within 5 m, until your next turn", "до следующего хода принять за союзника в 5 м по 1 урона за очко"),
	effect: func(p purchase) {
		p.inflict(p.named[0].Sheet, rules.Mark{Traits: worth(p.sp), Until: p.by.untilNextTurn()})
	},
}, {
	name: words.Word("skirmish", "Skirmish", "Стычка"), cost: inStepsOf(1),
	names: naming{most: 1, orSelf: true}, takes: []rules.Word{hazard},
	about: text.T("move the target, or yourself, 2 m a point", "сдвинуть цель или себя на 2 м за очко"),
	check: checkSkirmish, opposed: shove,
	effect: func(p purchase) { p.move(p.opponent(), skirmishPerPoint*p.sp) },
}, {
	name: whateversHandy, cost: exactly(1),
	about:  text.T("grab an improvised weapon", "схватить подручное оружие"),
	effect: func(p purchase) { p.gain(rules.Mark{Until: battleEnd}) },
}, {
	name: words.Word("group-tactics", "Group Tactics", "Групповая тактика"), cost: inStepsOf(2), names: oneAlly,
	about:  text.T("an ally moves 2 m for every 2 points", "сдвинуть союзника: пара очков — это 2 м"),
	effect: func(p purchase) { p.move(p.named[0], p.sp) },
}, {
	name: words.Word("double-team", "Double-Team", "Вдвоём"), cost: exactly(2), names: oneAlly, on: onShot,
	about: text.T("an ally attacks your target at once", "союзник тут же бьёт по вашей цели"),
	check: func(p purchase) error { return refusal(p.d, p.namesOthersThanTarget(), p.named[0].isUp()) },
	effect: func(p purchase) {
		grantAttack(p.d, p.named[0], p.stunt.name, rules.Mark{Other: p.at.ID, Owes: owesAttack, Until: p.by.thisTurn()})
	},
}, {
	name: injure, cost: exactly(2), on: onDamage, effect: onDamageRoll,
	about: text.T("injure a target at half Fortune or less, if the damage beats its Toughness", "цель Потрёпана, если Удачи не больше половины, а урон выше Выносливости"),
}, {
	name: knockProne, cost: exactly(2), on: onFoe,
	about:  text.T("the target falls prone", "цель падает"),
	effect: func(p purchase) { p.foe().become(p.d, prone) },
}, {
	name: overcomeToughness, cost: exactly(2), on: onDamage, effect: onDamageRoll,
	about: text.T("halve the target's Toughness for this hit", "для этого удара у цели лишь половина Выносливости"),
}, {
	name: taunt, cost: exactly(2), on: onFoe, names: anyFoe,
	about:   text.T("outwit someone within 10 m, who must then turn on you", "обмануть противника в 10 м, чтобы он переключился на вас"),
	opposed: versus(skillOf(communication, deception), skillOf(willpower, selfDiscipline)),
	effect:  func(p purchase) { p.inflict(p.at, rules.Mark{Until: p.foe().throughNextTurn()}) },
}, {
	name: viciousBlow, cost: exactly(2), on: onDamage, effect: onDamageRoll,
	about: text.T("+1d6 damage", "+1к6 к урону"),
}, {
	name: blockade, cost: exactly(3), on: onFoe, names: oneAlly, takes: []rules.Word{foeWord},
	about: text.T("step up to 3 m and keep a foe from someone until your next turn", "шагнуть на 3 м и до следующего хода не подпускать врага к союзнику"),
	check: func(p purchase) error { return refusal(p.d, p.by.canReach(p.at), p.namesOthersThanTarget()) },
	effect: func(p purchase) {
		p.move(p.by, blockadeMetres)
		p.inflict(p.at, rules.Mark{Traits: rules.Values{target: rules.IDValue(p.named[0].ID)}, Until: p.by.untilNextTurn()})
	},
}, {
	name: words.Word("expose", "Expose", "Раскрыть"), cost: exactly(3), on: onFoe, names: anyFoe,
	about: text.T("destroy or shift what gives a foe cover", "разрушить или убрать укрытие противника"),
	effect: func(p purchase) {
		p.d.Set(p.at, cover, 0)
		p.d.Note(exposed, p.at)
	},
}, {
	name: words.Word("lightning-attack", "Lightning Attack", "Молниеносная атака"), cost: exactly(3), effect: attackAgain,
	about: text.T("attack again this turn, at any target", "ещё одна атака в этом ходу, по любой цели"),
}, {
	name: shockAndAwe, cost: exactly(aweCost), names: someOthers, takes: opposedOptions, effect: awe,
	about: text.T("cow the witnesses: −1 the next time each faces you", "запугать свидетелей: каждому −1 при следующем столкновении с вами"),
}, {
	name: knockOut, cost: exactly(4), on: onDamage, effect: onDamageRoll,
	about: text.T("knock out a target at half Fortune or less, if the damage beats its Toughness", "цель теряет сознание, если Удачи не больше половины, а урон выше Выносливости"),
}, {
	name: seizeTheInitiative, cost: exactly(4), needs: buyerSeated,
	about:  text.T("go first until somebody else seizes it", "ходить первым, пока инициативу не перехватят"),
	effect: func(p purchase) { p.by.seize(p.d) },
}, {
	name: lethalBlow, cost: exactly(5), on: onDamage, effect: onDamageRoll,
	about: text.T("+2d6 damage", "+2к6 к урону"),
}, {
	name: wound, cost: exactly(5), on: onDamage, effect: onDamageRoll,
	about: text.T("wound a target at half Fortune or less, if the damage beats its Toughness", "цель Ранена, если Удачи не больше половины, а урон выше Выносливости"),
}}

var (
	noInitiative = words.Phrase("no-initiative", "{1} changes initiative, and {2} is not in a battle", "приём «{1}» меняет инициативу, а {2} не в бою")
	isTheTarget  = words.Phrase("is-the-target", "{1} needs somebody other than its target, {2}", "для приёма «{1}» нужен кто-то кроме его цели ({2})")
	skirmishWhom = words.Phrase("skirmish-whom", "{1} moves you or the attack's target, and {2} is neither", "«{1}» сдвигает вас или цель атаки, а {2} — ни то ни другое")
	ownHazard    = words.Phrase("own-hazard", "only the attack's target can be pushed into a hazard", "толкнуть в опасность можно только цель атаки")
	exposed      = words.Phrase("exposed", "{1} has no cover left, unless the GM finds it too massive to break.", "{1} остаётся без укрытия, если только мастер не сочтёт его слишком массивным.")
)

func buyerSeated(p purchase) hurdles { return must(p.by.inBattle(), noInitiative, p.stunt.name, p.by) }

func versus(own, theirs skill) func(purchase) (skill, skill) {
	return func(purchase) (skill, skill) { return own, theirs }
}

// capped holds a number to the line's max=.
func (p purchase) capped(n int64) int64 {
	if most := p.d.Arg(rules.Maximum); !most.IsZero() {
		return min(n, most.Number())
	}
	return n
}

func (p purchase) namesOthersThanTarget() hurdles {
	return must(!slices.ContainsFunc(p.named, func(c character) bool { return c.ID == p.at.ID }), isTheTarget, p.stunt.name, p.at)
}

// opponent is whom a stunt is tested against or moves: by default the attack's target, if that is a character.
func (p purchase) opponent() character {
	switch {
	case p.named != nil:
		return p.named[0]
	case p.isAt(ageKind):
		return p.foe()
	default:
		return p.by
	}
}

func checkSkirmish(p purchase) error {
	moved := p.opponent()
	return refusal(p.d,
		need(moved.ID == p.by.ID || moved.ID == p.roll.target, skirmishWhom, p.stunt.name, moved),
		must(moved.ID != p.by.ID || !p.d.Arg(hazard).Flag(), ownHazard))
}

func shove(p purchase) (own, theirs skill) {
	return p.roll.weapon.skill(), p.opponent().better(heave, tumble)
}
