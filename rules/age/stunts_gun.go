package age

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

const sprayDefense = 1

// The gun stunts that other rules look for.
var (
	precisionMarksmanship = words.Word("precision-marksmanship", "Precision Marksmanship", "Точный выстрел")
	ricochet              = words.Word("ricochet", "Ricochet", "Рикошет")
	shortBurst            = words.Word("short-burst", "Short Burst", "Короткая очередь")
	strafe                = words.Word("strafe", "Strafe", "Обстрел на ходу")
	suppressiveFire       = words.Word("suppressive-fire", "Suppressive Fire", "Подавляющий огонь")
	rapidReload           = words.Word("rapid-reload", "Rapid Reload", "Быстрая перезарядка")
	efficientGunner       = words.Word("efficient-gunner", "Efficient Gunner", "Эффективный стрелок")
	longBurst             = words.Word("long-burst", "Long Burst", "Длинная очередь")
	pistolWhip            = words.Word("pistol-whip", "Pistol Whip", "Удар пистолетом")
	calledShot            = words.Word("called-shot", "Called Shot", "Уязвимая точка")
	snipersPerch          = words.Word("snipers-perch", "Sniper’s Perch", "Выгодная позиция")
	sprayAndPray          = words.Word("spray-and-pray", "Spray and Pray", "Палить наобум")
)

var gunStunts = []stunt{{
	name: words.Word("overwatch", "Overwatch", "Дозор"), cost: upTo(3), on: onFoe, names: anyFoe,
	about:  text.T("a foe attacks at −1 a point until your next turn", "пока не настанет ваш ход, каждое очко отнимает 1 от атак врага"),
	effect: func(p purchase) { p.inflict(p.at, p.briefly(toHit, -p.sp)) },
}, {
	name: precisionMarksmanship, cost: upTo(4),
	about:  text.T("an aimed shot gains +1 more a point, through your next turn", "по ваш следующий ход Прицеливание даёт ещё +1 за очко"),
	effect: func(p purchase) { p.gain(rules.Mark{Traits: worth(p.sp), Until: p.by.throughNextTurn()}) },
}, {
	name: ricochet, cost: upTo(3), on: onDamage, effect: onDamageRoll,
	about: text.T("get around 1 armour from cover a point", "обойти по 1 пункту брони укрытия за очко"),
}, {
	name: shortBurst, cost: upTo(3), weapon: automatic, on: onDamage, effect: onDamageRoll,
	about: text.T("the target has 1 less Toughness a point for this hit", "для этого удара у цели −1 Выносливости за очко"),
}, {
	name: strafe, cost: upTo(3), weapon: automatic, on: onShot, names: anyOthers, check: checkSpread,
	about: text.T("move 1 m a point, and hit all that near the target for half damage", "пройти по 1 м за очко и задеть половиной урона всех на таком же расстоянии от цели"),
	effect: func(p purchase) {
		p.move(p.by, p.sp)
		p.spread()
	},
}, {
	name: suppressiveFire, cost: upTo(5), weapon: automatic,
	about: text.T("until your next turn, attack all who end theirs within 1 m a point of the spot", "до следующего хода стрелять по каждому, кто закончит ход у этой точки: радиус 1 м за очко"),
	effect: func(p purchase) {
		p.d.Fact(metres, p.sp)
		grantAttack(p.d, p.by, suppressiveFire, rules.Mark{Traits: p.sameWeapon().With(amount, rules.NumberValue(p.sp)), Until: p.by.untilNextTurn()})
	},
}, {
	name: rapidReload, cost: exactly(1),
	about:  text.T("your next reload in this fight is free", "ближайшая перезарядка в этом бою не тратит действия"),
	effect: func(p purchase) { p.gain(rules.Mark{Until: battleEnd}) },
}, {
	name: efficientGunner, cost: inStepsOf(2),
	about:  text.T("your next miss checks capacity at −1 for every 2 points", "при ближайшем промахе проверка ёмкости идёт с −1 за каждые 2 очка"),
	effect: func(p purchase) { p.gain(rules.Mark{Traits: worth(-p.sp / 2)}) },
}, {
	name: longBurst, cost: exactly(2), weapon: automatic, effect: attackAgain,
	about: text.T("fire again within 5 m of the target, at −2 and for +2 damage; then check capacity", "ещё выстрел в 5 м от цели, с −2 к атаке и +2 к урону; затем проверка ёмкости"),
}, {
	name: pistolWhip, cost: exactly(3), weapon: pistol, on: onFoe, takes: []rules.Word{later},
	about: text.T("club an adjacent foe with the butt, now or when a miss empties the pistol", "ударить соседнего врага рукоятью: сейчас или когда промах опустошит магазин"),
	effect: func(p purchase) {
		if p.d.Arg(later).Flag() || p.hit().Traits[distance].Number() > adjacent {
			p.gain(rules.Mark{})
		} else {
			p.by.swingButt(p.d, p.at.ID)
		}
	},
}, {
	name: calledShot, cost: exactly(4), on: onDamage, effect: onDamageRoll,
	about: text.T("this hit is penetrating", "это попадание проникающее"),
}, {
	name: snipersPerch, cost: exactly(4),
	about:  text.T("your firearms have double range on your next turn", "на следующем ходу ваш огнестрел бьёт вдвое дальше"),
	effect: func(p purchase) { p.gain(rules.Mark{Until: p.by.throughNextTurn()}) },
}, {
	name: sprayAndPray, cost: exactly(5), weapon: automatic, on: onShot, names: someOthers, check: checkSpread,
	about:  text.T("the roll also strikes all within 5 m of the target, who have +1 Defence", "бросок задевает и всех в 5 м от цели, у них +1 к Защите"),
	effect: func(p purchase) { p.spread(rules.Modifier{Source: sprayAndPray, Value: sprayDefense}) },
}}

var (
	alsoHit = words.Phrase("also-hit", "The total of {2} hits {1} too.", "Итог {2} задевает и эту цель: {1}.")
	notHit  = words.Phrase("not-hit", "The total of {2} misses {1}.", "Итог {2} проходит мимо этой цели: {1}.")
)

func checkSpread(p purchase) error { return refusal(p.d, p.namesOthersThanTarget()) }

// spread holds the attack's total against the Defence of each one named. The notes
// carry the first target too, since the total has its modifiers and it may be secret.
func (p purchase) spread(edge ...rules.Modifier) {
	h := p.hit()
	total := h.Traits[rules.Total].Number()
	var caught []rules.ID
	for _, other := range p.named {
		if total < p.by.defenseOf(p.d, other.Sheet, edge...).Sum() {
			p.d.Note(notHit, other, total, p.at)
			continue
		}
		p.d.Note(alsoHit, other, total, p.at)
		p.d.Unmark(p.by.Sheet, p.by.marksWith(takedown, other.ID)...)
		caught = append(caught, other.ID)
	}
	if caught != nil {
		h.with(p.stunt.name, rules.IDValue(caught...)).save(p.d, p.by)
	}
}
