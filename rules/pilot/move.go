package pilot

import (
	"cmp"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	hexesWord = words.Word("hexes", "Hexes", "Гексы", "гексов")
	run       = words.Word("run", "Run", "Бегом", "бег")
	backward  = words.Word("backward", "Backward", "Спиной")
	firing    = words.Word("firing", "Firing", "С огнём")
	weave     = words.Word("weave", "Weave", "Непредсказуемо", "петляя")
	pursue    = words.Word("pursue", "Pursue", "Преследуя", "преследование")
	jump      = words.Word("jump", "Jump", "Прыжок")

	// manoeuvres add up. Firing comes only with backward, which makes the rulebook's −4.
	manoeuvres = modifierTable{{run, -1}, {backward, -2}, {firing, -2}, {weave, -2}}

	moveAction = rules.Action{
		Name:    words.Word("move", "Move", "Движение", "идти"),
		Group:   rules.Movement,
		Help:    text.T("Roll Piloting to cross ground. A failure brings a roll against falling.", "Бросить Пилотирование на движение. При провале следует бросок на устойчивость."),
		Example: text.T("Ivan: move 4 hilly run", "Иван: движение 4 холмы бегом"),
		Speech: rules.Verbs("move, walk, go, went, advance, step",
			"иду, идет, пойду, пройти, проходить, прохожу, прошел, прошла, двигаться, движусь, шагать, перемещаться, продвигаться").
			Implying(run, rules.FlagValue(true), "run, ran, sprint, dash", "бежать, бегу, бежит, побежать, пробегать, пробежать, бег").
			Implying(backward, rules.FlagValue(true), "back up, back away, back off, reverse, retreat",
				"пятиться, пячусь, отходить, отхожу, отступать").
			Means(backward, rules.FlagValue(true), "backwards, back, in reverse", "назад, задом, задним ходом, спиной вперед").
			Means(run, rules.FlagValue(true), "at a run, running", "").
			Means(weave, rules.FlagValue(true), "weaving, zigzag, zigzagging", "зигзагом").
			Means(firing, rules.FlagValue(true), "while firing, while shooting", "стреляя, ведя огонь").
			Before(pursue, "after, chasing", "за").
			And(overGround...),
		Rolls: true,
		Params: rules.Params{
			hexesOperand(1, maxHexes), terrainParam, overProneParam, coveredParam,
			param.Main(param.Flag(run, "at full speed: −1", "на полной скорости: −1")),
			param.Flag(backward, "facing the pursuer: −2", "лицом к преследователю: −2"),
			param.Flag(firing, "backward and free to fire: −4 in all", "спиной и с ведением огня: всего −4"),
			param.Flag(weave, "unpredictably: −2, and attacks on the machine take −1", "петляя: −2, а атаки по машине получают −1"),
			{
				Name: pursue, Type: rules.SheetRef, Kinds: combatants,
				Help: text.T("the quarry; initiative becomes 1 below theirs", "жертва; инициатива становится на 1 хуже, чем у неё"),
				Form: &rules.Form{Sheets: otherBody},
			},
		},
		Decide: move,
	}
	jumpAction = rules.Action{
		Name:    jump,
		Group:   rules.Movement,
		Help:    text.T("Jump 3 to 10 hexes, at −1 for every two begun.", "Прыгнуть на 3–10 гексов: −1 за каждые начатые два."),
		Example: text.T("Ivan: jump 5 rough", "Иван: прыжок 5 изрытая"),
		Speech:  rules.Verbs("jump, leap, hop", "прыгать, прыгнуть, прыгну").And(overGround...),
		Rolls:   true,
		Params:  rules.Params{hexesOperand(3, 10), terrainParam, overProneParam},
		Decide:  decideJump,
	}
	coveredParam = param.Number(words.Word("covered", "Covered", "Успел пройти"), 0, maxHexes,
		"the hexes crossed before the hard ground, if not all; a fall hurts by these and the round's earlier ones", "сколько гексов пройдено до трудного места, если не все; от них и от прежних за раунд зависит урон при падении")

	riseFirst = words.Phrase("rise-first", "{1} cannot move ({2}); it has to rise first", "{1} не может двигаться ({2}): сначала нужно подняться")
	staysPut  = words.Phrase("stays-put", "{1} cannot move in this round: {2}", "{1} не может двигаться в этом раунде: {2}")
	noLegs    = words.Phrase("no-legs", "{1} has lost {2} of {3} limbs, so its speed is 0", "{1}: потеряно конечностей {2} из {3}, скорость упала до 0")
	tooFast   = words.Phrase("too-fast",
		"{1} has speed {2}, and this would make {3} {3|hex|hexes} in a round", "{1}: скорость {2}, а за раунд вышло бы {3} {3|гекс|гекса|гексов}")
	jumpedAlready = words.Phrase("jumped-already", "{1} has already jumped this round", "{1}: в этом раунде прыжок уже был")
	pastTheEnd    = words.Phrase("past-the-end", "a move of {1} cannot have covered {2}", "при движении на {1} нельзя успеть пройти {2}")
	chasesItself  = words.Phrase("chases-itself", "{1} cannot pursue itself", "{1} не может преследовать себя")
	followsAt     = words.Phrase("follows-at", "{1} now acts at initiative {3}, after {2}", "{1} теперь ходит с инициативой {3}, следом за: {2}")
)

func hexesOperand(least, most int64) rules.Param {
	return rules.Param{Name: hexesWord, Type: rules.Number, Operand: true, Required: true, Min: least, Max: most, Help: text.T("how many hexes", "сколько гексов")}
}

func move(d *rules.Decision) error {
	machine, err := mobileMachine(d)
	if err != nil {
		return err
	}
	hexes, quarry := d.Arg(hexesWord).Number(), d.Sheet(pursue)
	covered := hexes
	if given := d.Arg(coveredParam.Name); !given.IsZero() {
		covered = given.Number()
	}
	if covered > hexes {
		return fault.Invalid(pastTheEnd, hexes, covered)
	}
	declared := declaredBy(d, machine)
	err = requireSpeed(d, machine, hexes)
	if declared(run) {
		err = cmp.Or(err, requireUnfired(d, machine, running))
	}
	if declared(backward) {
		err = cmp.Or(err, requireUnfired(d, machine, reversing))
	}
	if err := cmp.Or(err, follow(d, machine, quarry)); err != nil {
		return err
	}
	result := manoeuvre(d, machine, manoeuvres.terms(declared), hexesMoved(machine)+covered)
	if result != rules.Success {
		hexes = covered
	}
	countHexes(d, machine, hexes)
	if result == fall {
		return nil
	}
	for _, gait := range []struct{ flag, stance rules.Word }{{run, running}, {weave, weaving}} {
		if declared(gait.flag) {
			adopt(d, machine, rules.Mark{Kind: gait.stance, Until: thisRound})
		}
	}
	if declared(backward) {
		adopt(d, machine, rules.Mark{Kind: reversing, Until: thisRound, Traits: rules.Values{firing: rules.FlagValue(declared(firing))}})
	}
	return nil
}

// declaredBy tells a move's manoeuvres. One that goes backward is firing if the machine has fired this round, or has said that it will.
func declaredBy(d *rules.Decision, machine *rules.Sheet) func(rules.Word) bool {
	earlier, _ := machine.Marks.Latest(reversing)
	goesBack := d.Arg(backward).Flag() || d.Arg(firing).Flag()
	fires := goesBack && (d.Arg(firing).Flag() || machine.Marks.Has(fired) || earlier.Traits[firing].Flag())
	return func(name rules.Word) bool {
		return d.Arg(name).Flag() || (name == backward && goesBack) || (name == firing && fires)
	}
}

func decideJump(d *rules.Decision) error {
	machine, err := mobileMachine(d)
	if err != nil {
		return err
	}
	hexes := d.Arg(hexesWord).Number()
	err = cmp.Or(d.Require(!inRounds(d) || !machine.Marks.Has(jumping), jumpedAlready, machine), requireUnfired(d, machine, jumping))
	// A jump can outdo the speed only if it is the round's whole movement.
	if machine.Marks.Has(moved) || machine.Marks.Has(offKnees) {
		err = cmp.Or(err, requireSpeed(d, machine, hexes))
	}
	if err != nil {
		return err
	}
	countHexes(d, machine, hexes)
	if manoeuvre(d, machine, rules.Modifiers{}.Plus(jump, -divideUp(hexes, 2)), hexesMoved(machine)) != fall {
		adopt(d, machine, rules.Mark{Kind: jumping, Until: thisRound})
	}
	return nil
}

// mobileMachine starts a move. Outside a battle each move stands alone, since no round ends the last.
func mobileMachine(d *rules.Decision) (*rules.Sheet, error) {
	machine, err := drivenMachine(d)
	if err != nil {
		return nil, err
	}
	if !inRounds(d) {
		forgetRound(d, machine)
	}
	return machine, requireMobile(d, machine)
}

func requireMobile(d *rules.Decision, machine *rules.Sheet) error {
	return cmp.Or(
		d.Require(!isImmobile(machine), noLegs, machine, limbsLost(machine), machine.Numbers[limbs]),
		d.Require(!is(d.State(), machine, prone), riseFirst, machine, prone),
		d.Require(!is(d.State(), machine, sitting), riseFirst, machine, sitting),
		d.Require(!machine.Marks.Has(offGround), staysPut, machine, offGround),
		d.Require(!machine.Marks.Has(halted), staysPut, machine, halted),
	)
}

func requireSpeed(d *rules.Decision, machine *rules.Sheet, hexes int64) error {
	terms, known := speedOf(d.State(), machine)
	hexes += hexesMoved(machine)
	return d.Require(!known || hexes <= terms.Sum(), tooFast, machine, terms.Sum(), hexes)
}

// follow seats the pursuer just below the quarry, whichever of pilot and machine holds each seat.
func follow(d *rules.Decision, machine, quarry *rules.Sheet) error {
	if quarry == nil {
		return nil
	}
	quarry = body(d, quarry)
	if quarry.ID == machine.ID {
		return fault.Refused(chasesItself, machine)
	}
	if err := d.RequireSameScene(machine, quarry); err != nil {
		return err
	}
	battle := d.Scene(d.Actor().Scene).Battle
	ahead, chased := firstSeat(battle, append(crewOf(d.State(), quarry), quarry)...)
	if seat, seated := firstSeat(battle, d.Actor(), machine); seated && chased {
		seat.Initiative = ahead.Initiative - 1
		d.Seat(d.Actor().Scene, seat)
		d.Note(followsAt, d.Actor(), quarry, seat.Initiative)
	}
	return nil
}

func firstSeat(battle *rules.Battle, sheets ...*rules.Sheet) (rules.Seat, bool) {
	for _, s := range sheets {
		if seat, seated := battle.Seat(s.ID); seated {
			return seat, true
		}
	}
	return rules.Seat{}, false
}
