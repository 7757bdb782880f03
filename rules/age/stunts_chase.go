package age

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

const (
	evasionPenalty      = -2
	steadyBonus         = 1
	interferencePenalty = -2
	shortCutGain        = 2
)

// The chase stunts that other rules look for.
var (
	punchIt         = words.Word("punch-it", "Punch It", "Форсаж")
	evasiveManeuver = words.Word("evasive-maneuver", "Evasive Maneuver", "Резкий манёвр")
	attackOnTheMove = words.Word("attack-on-the-move", "Attack on the Move", "Атака на ходу")
	keepItSteady    = words.Word("keep-it-steady", "Keep It Steady", "Держи курс")
	interference    = words.Word("interference", "Interference", "Срыв")
)

var chaseStunts = []stunt{{
	name: punchIt, cost: inStepsOf(1), needs: stillChasing,
	about:  text.T("+1 a point to your next chase test", "+1 за очко к вашей ближайшей проверке погони"),
	effect: func(p purchase) { p.gain(rules.Mark{Traits: worth(p.sp), Until: p.by.whileChasing()}) },
}, {
	name: evasiveManeuver, cost: exactly(2),
	about: text.T("attacks on you and your vehicle are at −2 until your next turn", "до следующего хода вас и ваш транспорт атакуют с −2"),
	effect: func(p purchase) {
		p.gain(p.briefly(incoming, evasionPenalty))
		if v, aboard := p.by.ride(); aboard {
			p.inflict(v.Sheet, p.briefly(incoming, evasionPenalty))
		}
	},
}, {
	name: words.Word("follow-the-leader", "Follow the Leader", "Следуй за лидером"), cost: exactly(2),
	names: anyOthers, asks: []rules.Word{tnWord}, takes: []rules.Word{abilityWord, focusWord, mod}, effect: followTheLeader,
	about: text.T("you and those on your tail pass a test as hard as you choose, or crash", "вы и преследователи проходите проверку выбранной вами сложности или терпите аварию"),
}, {
	name: attackOnTheMove, cost: exactly(3), effect: attackAgain,
	about: text.T("attack at once, with your own weapon or the vehicle's", "тут же атаковать своим оружием или оружием транспорта"),
}, {
	name: keepItSteady, cost: exactly(3), names: naming{most: maxNamed, orAboard: purchase.passengers},
	about: text.T("passengers have +1 to attacks and balance until your next turn", "до вашего следующего хода у пассажиров +1 к атакам и равновесию"),
	effect: func(p purchase) {
		for _, passenger := range p.passengers() {
			m := p.briefly(toHit, steadyBonus)
			m.Traits = worth(steadyBonus)
			p.inflict(passenger.Sheet, m)
		}
	},
}, {
	name: interference, cost: exactly(4), names: oneOther, needs: stillChasing,
	about: text.T("another has −2 to their next chase test", "у другого участника −2 к ближайшей проверке погони"),
	check: func(p purchase) error { return refusal(p.d, p.named[0].isChasing()) },
	effect: func(p purchase) {
		p.inflict(p.named[0].Sheet, rules.Mark{Traits: worth(interferencePenalty), Until: p.named[0].whileChasing()})
	},
}, {
	name: words.Word("short-cut", "Short Cut", "Короткий путь"), cost: exactly(5), needs: stillChasing,
	about:  text.T("+2 to your chase total", "продвинуться в погоне ещё на 2"),
	effect: func(p purchase) { p.by.gainGround(p.d, shortCutGain) },
}}

var (
	crashed = words.Word("crashed", "Crashed", "Авария")

	crashes = words.Phrase("crashes", "{1} crashes; the GM says how badly.", "{1} терпит аварию; её тяжесть определяет мастер.")
)

func stillChasing(p purchase) hurdles { return p.by.isChasing() }

func (p purchase) passengers() []character {
	v, aboard := p.by.ride()
	if p.named != nil || !aboard {
		return p.named
	}
	return slices.DeleteFunc(v.crew(), func(c character) bool { return c.ID == p.by.ID })
}

var following = words.Word("following", "Following", "Следом")

func followTheLeader(p purchase) {
	usual := tumble
	if _, drives := p.by.driven(); drives {
		usual = steer
	}
	s, tn := usual.named(p.d), p.d.Arg(tnWord).Number()
	lead := trial{throw: p.by.attempt(s).plus(p.d.Mod()).roll(p.d, testWord), tn: tn}
	lead.state(p.d)
	lead.riskCrash(p.d)
	for _, follower := range p.named {
		t := trial{throw: follower.attempt(s).roll(p.d, following), tn: tn}
		if t.riskCrash(p.d); t.succeeded() {
			t.resisted(p.d)
		}
	}
}

func (t trial) riskCrash(d *rules.Decision) {
	t.risk(d, t.by.Sheet, rules.Mark{Kind: crashed, Until: t.by.whileChasing()})
	if !t.succeeded() {
		d.Note(crashes, t.by)
	}
}
