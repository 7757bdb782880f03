package spark

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

// A barrier costs more energy against a giant.
const twiceAsLargeCost = 45

var giantCosts = map[rules.Word]int64{gestalt: 60, citybot: 90}

var (
	nothingToBlock = words.Phrase("nothing-to-block", "{1} has no hit for a barrier to stop", "{1}: нет попадания, которое мог бы остановить барьер")
	barrierBlocks  = words.Phrase("barrier-blocks", "{1}: the barrier stops the hit of entry {2}.", "{1}: барьер останавливает удар из записи {2}.")
	barrierEnds    = words.Phrase("barrier-ends", "{1}: the barrier ends.", "{1}: барьер исчезает.")
	barrierBreaks  = words.Phrase("barrier-breaks",
		"{1}: the barrier needs {2} more energy against this attacker, and falls.", "{1}: против такого врага барьеру нужно ещё {2} энергии, и он рушится.")
)

var barrierAction = rules.Action{
	Name:  barrier,
	Group: rules.Combat,
	Help: text.T("Spend all attacks and 30 energy or more to stop every hit on yourself or one ally.",
		"Потратить все атаки и от 30 энергии, чтобы остановить все удары по себе или по одному союзнику."),
	Example: text.T("Trailbreaker: barrier Bee", "Трейлбрейкер: силовой-барьер Би"),
	Speech: rules.Verbs("shield", "прикрывать, прикрыть, закрывать, закрыть, защищать").
		Before(target, "on, around, over, for", "на, вокруг, над, для").
		Aside("raise, put, put up, cast, create, set up, with a barrier, with a force barrier",
			"ставить, ставлю, поставить, поднимать, поднять, создавать, создаю, накрывать, силовым барьером"),
	Params: rules.Params{param.InForm(rules.Form{Sheets: living, Unset: text.T("Yourself", "Себя")},
		sheetOperand(target, "the ally to cover, if not yourself", "кого прикрыть, если не себя")), sacrificeParam},
	Decide: decideBarrier,
}

func (c character) barrierCost(attacker character) int64 {
	if cost, giant := giantCosts[attacker.build()]; giant {
		return cost
	}
	if attacker.size() >= 2*c.size() {
		return twiceAsLargeCost
	}
	return forceBarrier.energy
}

func decideBarrier(d *rules.Decision) error {
	c, covered := actor(d), d.Sheet(target)
	if covered == nil {
		covered = c.Sheet
	}
	p, hits := forceBarrier, covered.Marks.Of(attacked).Where(answerable)
	for _, m := range hits {
		if attacker := d.Find(m.Other); attacker != nil {
			p.energy = max(p.energy, c.barrierCost(character{Sheet: attacker}))
		}
	}
	lasts := d.State().Setting(barrierScope).Word() == wholeRound
	if err := firstRefusal(
		c.requireReach(d, covered), c.requireAble(d), c.requireAttacks(d, 1),
		d.Require(lasts || len(hits) > 0, nothingToBlock, covered), p.require(d, c, 0),
	); err != nil {
		return err
	}
	p.use(d, c)
	for _, m := range hits {
		d.Unmark(covered, m)
		d.Note(barrierBlocks, covered, m.ID.Entry)
	}
	if lasts {
		d.Mark(covered, rules.Mark{
			Kind: barrier, Class: rules.Condition, Other: c.ID, Until: thisRound,
			Traits: rules.Values{energy: rules.NumberValue(p.energy)},
		})
	}
	c.spendAttacks(d, maxAttacks)
	return nil
}

// holdBarrier reports whether a standing barrier stops a new hit. Its maker
// pays the difference for a larger attacker than it has met so far.
func holdBarrier(d *rules.Decision, m rules.Mark, attacker, covered character) bool {
	maker := d.Find(m.Other)
	if maker == nil {
		return false
	}
	c := view(d.State(), maker)
	cost := c.barrierCost(attacker)
	if due := cost - m.Traits[energy].Number(); due > 0 {
		if c.energy() < due || c.isOut() {
			d.Unmark(covered.Sheet, m)
			d.Note(barrierBreaks, covered, due)
			return false
		}
		d.Add(maker, energy, -due)
		m.Traits = m.Traits.With(energy, rules.NumberValue(cost))
		d.Mark(covered.Sheet, m)
	}
	d.Note(barrierBlocks, covered, d.Seq())
	return true
}

func (c character) madeBarrier(m rules.Mark) bool { return m.Kind == barrier && m.Other == c.ID }

// coveredByBarrier lists those over whom the character holds one.
func (c character) coveredByBarrier() (covered []*rules.Sheet) {
	for _, s := range c.st.Sheets {
		if slices.ContainsFunc(s.Marks, c.madeBarrier) {
			covered = append(covered, s)
		}
	}
	return covered
}

func (c character) dropBarriers(d *rules.Decision) {
	for _, s := range c.coveredByBarrier() {
		d.Unmark(s, s.Marks.Where(c.madeBarrier)...)
		d.Note(barrierEnds, s)
	}
}

// lowerBarriers is for an attack or a power. Outside a battle no round ends a
// barrier, but its maker could do neither in the round that it took.
func (c character) lowerBarriers(d *rules.Decision) {
	if !c.countsAttacks() {
		c.dropBarriers(d)
	}
}
