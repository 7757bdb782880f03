package spark

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	justice   = words.Word("justice", "Blazing Justice", "Пылающее правосудие", "правосудие")
	charged   = words.Word("charged", "Charged Strike", "Заряженный удар", "заряженный")
	warCry    = words.Word("warcry", "War Cry", "Боевой клич", "клич")
	barrier   = words.Word("barrier", "Force Barrier", "Силовой барьер", "барьер")
	sacrifice = words.Word("sacrifice", "Sacrifice", "Жертва", "самопожертвование")
	allies    = words.Word("allies", "Allies", "Союзники")

	sparkUses   = words.Word("spark-uses", "Spark powers used", "Применено Сил Искры")
	sparkMargin = words.Word("spark-margin", "Spark left after the next power", "Запас Искры после следующей Силы")
	nextUse     = words.Word("next-use", "The next power", "Следующая Сила")

	sacrificeParam = param.InForm(rules.Form{Main: true, Asked: nextPowerKills},
		param.Flag(sacrifice, "use the power even if it puts the Spark out", "применить Силу, даже если Искра погаснет"))
)

// sparkPower is one of the four powers of the Spark.
type sparkPower struct {
	name                  rules.Word
	bonus, energy, health int64
	// mind is the state of mind that it needs, which only the GM can judge.
	mind *text.Phrase
}

var (
	blazingJustice = sparkPower{name: justice, bonus: 10, energy: 30, health: 25, mind: words.Phrase("justice-mind",
		"Blazing Justice takes an all-out will to win against a stronger foe; the GM judges that.",
		"Пылающему правосудию нужна беззаветная воля к победе над более сильным врагом; это оценивает мастер.")}
	chargedStrike = sparkPower{name: charged, bonus: 5, energy: 30, mind: words.Phrase("charged-mind",
		"A Charged Strike takes knowing that everything hangs on this blow; the GM judges that.",
		"Заряженному удару нужна уверенность, что от него зависит всё; это оценивает мастер.")}
	warCryPower = sparkPower{name: warCry, energy: 10, mind: words.Phrase("warcry-mind",
		"A War Cry takes a true wish to lead others on, from care or from fury; the GM judges that.",
		"Боевому кличу нужен искренний порыв повести за собой, из заботы или из ярости; это оценивает мастер.")}
	forceBarrier = sparkPower{name: barrier, energy: 30, mind: words.Phrase("barrier-mind",
		"A Force Barrier takes the resolve to stand or to protect at any cost; the GM judges that.",
		"Силовому барьеру нужна решимость устоять или защитить любой ценой; это оценивает мастер.")}
)

var (
	onePower   = words.Phrase("one-power", "only one Spark power works at a time", "одновременно действует только одна Сила Искры")
	stillCries = words.Phrase("still-cries", "{1} can use no other power while the War Cry lasts", "{1}: пока длится Боевой клич, другие Силы недоступны")
	stillHolds = words.Phrase("still-holds", "{1} can use no other power while the barrier stands", "{1}: пока стоит барьер, другие Силы недоступны")
	tooLittle  = words.Phrase("too-little-energy", "{1} needs {2} energy, has {3}", "{1}: нужно {2} энергии, есть {3}")
	tooFrail   = words.Phrase("too-little-health", "{1} needs {2} health to pay for this, has {3}", "{1}: это стоит {2} здоровья, есть {3}")
	tooHealthy = words.Phrase("too-healthy", "Blazing Justice needs less than {2} health, and {1} has {3}", "{1}: для Пылающего правосудия здоровья должно быть меньше {2}, а сейчас {3}")
	wouldDie   = words.Phrase("would-die",
		"this would kill {1}: exhaustion would reach {2}, and {3} is {4}; add sacrifice to go through with it",
		"{1}: Искра погаснет, истощение достигнет {2}, а {3} — {4}; чтобы пойти на это, добавьте «жертва»").
		InForms("this would kill {1}: exhaustion would reach {2}, and {3} is {4}; to go through with it, tick “Sacrifice”",
			"{1}: Искра погаснет, истощение достигнет {2}, а {3} — {4}; чтобы пойти на это, отметьте «Жертва»")
	sparkOut  = words.Phrase("spark-out", "{1}: the Spark goes out.", "{1}: Искра гаснет.")
	notCrying = words.Phrase("not-crying", "{1} has no War Cry to stop", "{1}: Боевой клич сейчас не звучит")
	stopAlone = words.Phrase("stop-alone", "a War Cry stops for all allies at once, so name none", "Боевой клич стихает сразу для всех, называть союзников не нужно")
	cryEnds   = words.Phrase("cry-ends", "{1}: the War Cry ends.", "{1}: Боевой клич стихает.")
)

// nextExhaustion is n+1 after n uses, which have added up to 1+2+…+n.
func (c character) nextExhaustion() int64 {
	next := int64(1)
	for next*(next+1)/2 <= c.exhaustion() {
		next++
	}
	return next
}

// weakestAttribute counts the companion and leaves out injuries, which cannot kill.
func (c character) weakestAttribute() (weakest rules.Word, value int64) {
	bonuses := c.companionRow().mods
	for _, key := range attributes {
		if n := c.stored(key) + bonuses[key]; weakest == "" || n < value {
			weakest, value = key, n
		}
	}
	return weakest, value
}

// sparkMargin is what the next power would leave of the weakest attribute. At 0 it kills.
func (c character) sparkMargin() rules.Modifiers {
	weakest, value := c.weakestAttribute()
	return rules.Modifiers{}.Plus(weakest, value).Plus(exhaustion, -c.exhaustion()).Plus(nextUse, -c.nextExhaustion())
}

func (c character) requireEnergy(d *rules.Decision, cost int64) error {
	return d.Require(c.energy() >= cost, tooLittle, c, cost, c.energy())
}

// require takes any other energy that the same action costs.
func (p sparkPower) require(d *rules.Decision, c character, otherEnergy int64) error {
	if err := firstRefusal(
		d.Require(!c.is(crying), stillCries, c),
		d.Require(!c.countsAttacks() || len(c.coveredByBarrier()) == 0, stillHolds, c),
		d.Require(p.name != justice || c.health() < c.halfHealth(), tooHealthy, c, c.halfHealth(), c.health()),
		d.Require(c.health() >= p.health, tooFrail, c, p.health, c.health()),
		c.requireEnergy(d, p.energy+otherEnergy),
	); err != nil {
		return err
	}
	// Dying is the player's choice, so the GM's force does not make it.
	if c.sparkMargin().Sum() <= 0 && !d.Arg(sacrifice).Flag() {
		weakest, value := c.weakestAttribute()
		return fault.Refused(wouldDie, c, c.exhaustion()+c.nextExhaustion(), weakest, value)
	}
	return nil
}

func (p sparkPower) use(d *rules.Decision, c character) {
	fatal := c.sparkMargin().Sum() <= 0
	c.lowerBarriers(d)
	d.Add(c.Sheet, health, -p.health)
	d.Add(c.Sheet, energy, -p.energy)
	d.Add(c.Sheet, exhaustion, c.nextExhaustion())
	d.Tally(c.Sheet, sparkUses, 1)
	d.Note(p.mind)
	if fatal {
		putSparkOut(d, c.Sheet)
	}
}

func putSparkOut(d *rules.Decision, s *rules.Sheet) {
	afflict(d, s, rules.Mark{Kind: dead})
	d.Note(sparkOut, s)
}

func (s *strike) addSparkPower(d *rules.Decision) error {
	switch {
	case s.is(justice) && s.is(charged):
		return fault.Refused(onePower)
	case s.is(justice):
		s.sparkPower = blazingJustice
	case s.is(charged):
		s.sparkPower = chargedStrike
	default:
		return s.by.requireEnergy(d, s.energy)
	}
	s.terms = s.terms.Plus(s.sparkPower.name, s.sparkPower.bonus)
	return s.sparkPower.require(d, s.by, s.energy)
}

var warCryAction = rules.Action{
	Name:  warCry,
	Group: rules.Combat,
	Help: text.T("Give allies +7 and an extra attack, for 10 energy a round. Attacks on the crier get +13 and cannot be dodged.",
		"Дать союзникам +7 и лишнюю атаку ценой 10 энергии за раунд. Атаки по кричащему получают +13, уклоняться от них нельзя."),
	Example: text.T("Prime: warcry Bee Jazz", "Прайм: боевой-клич Би Джаз"),
	Speech: rules.Verbs("rally, inspire, battle cry", "воодушевлять, вдохновлять").
		Before(allies, "for, on, to", "для, на").
		Aside("let out, give, shout, raise", "издавать, издаю, издать, кричать, кричу, бросать"),
	Params: rules.Params{
		param.Many(livingOperand(allies, "those who follow", "кто идёт следом")),
		param.Main(param.Flag(stop, "end the War Cry", "прекратить Боевой клич")), sacrificeParam,
	},
	Decide: decideWarCry,
}

func decideWarCry(d *rules.Decision) error {
	c, followers := actor(d), distinct(d.Sheets(allies))
	if d.Arg(stop).Flag() {
		return c.stopWarCry(d, followers)
	}
	for _, ally := range followers {
		if err := c.requireOther(d, ally); err != nil {
			return err
		}
	}
	if err := firstRefusal(c.requireAble(d), warCryPower.require(d, c, 0)); err != nil {
		return err
	}
	warCryPower.use(d, c)
	reveal(d, c.Sheet)
	d.Unmark(c.Sheet, slices.Concat(c.Marks.Of(crying), c.Marks.Of(exposed))...) // this cry replaces all that is left of the last
	cry := d.Mark(c.Sheet, rules.Mark{
		Kind: crying, Class: rules.Condition, Until: battleEnd,
		Rule: rules.Rule{PerRound: rules.Numbers{energy: -warCryPower.energy}},
	})
	for _, ally := range followers {
		d.Mark(ally, rules.Mark{Kind: inspired, Class: rules.Condition, Other: c.ID, Until: rules.Expiry{With: cry.ID, Battle: true}})
	}
	return nil
}

func (c character) stopWarCry(d *rules.Decision, named []*rules.Sheet) error {
	switch {
	case len(named) > 0:
		return fault.Invalid(stopAlone)
	case !c.Marks.Has(crying):
		return fault.Refused(notCrying, c)
	}
	if c.wasFollowed() { // or a cry could be over before any foe had answered it
		afflict(d, c.Sheet, passing(exposed, 1))
	}
	endWarCry(d, c.Sheet)
	return nil
}

// wasFollowed reports that an ally whom the character inspires has spent an attack this round.
func (c character) wasFollowed() bool {
	return slices.ContainsFunc(c.st.Sheets, func(s *rules.Sheet) bool {
		follows := slices.ContainsFunc(s.Marks.Of(inspired), func(m rules.Mark) bool { return m.Other == c.ID })
		return follows && view(c.st, s).hasSpentAttacks()
	})
}

// sustainWarCry runs before the round's changes, which take the energy.
func sustainWarCry(d *rules.Decision, s *rules.Sheet) {
	if s.Marks.Has(crying) && (character{Sheet: s}).energy() < warCryPower.energy {
		endWarCry(d, s)
	}
}

func endWarCry(d *rules.Decision, s *rules.Sheet) {
	d.Unmark(s, s.Marks.Of(crying)...)
	d.Note(cryEnds, s)
}
