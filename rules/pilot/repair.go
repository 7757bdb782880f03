package pilot

import (
	"cmp"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/frame"
	"letopis/rules/internal/param"
)

const hitsPerSuccess = 10

var (
	partsWord  = words.Word("parts", "Parts", "Части", "part", "часть", "segment", "сегмент", "slots", "слоты")
	paid       = words.Word("paid", "Paid", "Платно")
	affordable = words.Word("affordable", "As far as the money goes", "На сколько хватит")
	budget     = words.Word("budget", "Budget", "Бюджет")
	points     = words.Word("points", "Hits", "Хиты", "очки")
	restored   = words.Word("restored", "Restored", "Восстановлено")
	wasted     = words.Word("wasted", "Wasted", "Сгорело")

	repairAction = rules.Action{
		Name:  repair,
		Group: rules.Harm,
		Help: text.T("Make the free repair roll after a battle, or pay to repair some parts or everything.",
			"Сделать бросок бесплатного ремонта после боя или заплатить за ремонт отдельных частей либо всей машины."),
		Example: text.T("Ivan: repair ct paid", "Иван: ремонт цт платно"),
		Speech: rules.Verbs("repair, fix, mend, patch up",
			"починить, ремонтировать, ремонтирует, отремонтировать, чиниться, починка").
			Aside("mech, machine, everything, all, free, for free",
				"мех, машина, все, бесплатно, бесплатный").
			And(forMoney...).
			Means(affordable, rules.FlagValue(true), "what i can afford, as much as i can afford, as far as i can afford",
				"на сколько хватит денег, сколько хватит, насколько хватит, на все деньги").
			Before(budget, "for up to, up to, within", "не дороже, в пределах, до"),
		Rolls: true,
		Params: rules.Params{
			{
				Name: partsWord, Type: rules.Choice, Choices: slices.Concat(segments, frame.Parts()), Operand: true, Many: true, Suits: isDamaged,
				Help: text.T("what to pay for, or a frame's slots to restore first; by default everything", "за что платить или какие слоты фрейма чинить первыми; по умолчанию всё"),
			},
			param.Main(param.Flag(paid, "pay, and roll nothing", "за деньги, без броска")),
			param.Main(param.Flag(affordable, "pay for as much as the money covers", "оплатить столько, на сколько хватит денег")),
			{Name: budget, Type: rules.Number, Min: 1, Max: rules.MaxNumber, Help: text.T("pay at most this", "заплатить не больше этого")},
			{Name: points, Type: rules.Number, Min: 1, Max: rules.MaxNumber, Help: text.T("pay for at most this many hits or points", "оплатить не больше стольких хитов или очков")},
		},
		Decide: decideRepair,
	}

	noFreeRepair = words.Phrase("no-free-repair",
		"{1} has no free repair: there is one roll after each battle that counts, until the next begins. To pay, add the flag paid",
		"{1}: бесплатного ремонта нет — он даётся один раз после засчитанного боя и до начала следующего. Для ремонта за деньги добавьте «платно»").
		InForms("{1} has no free repair: there is one roll after each battle that counts, until the next begins. To pay, tick “Paid”",
			"{1}: бесплатного ремонта нет: он даётся один раз после каждого зачтённого боя, до начала следующего. Чтобы заплатить, отметьте «Платно»")
	nothingBroken = words.Phrase("nothing-broken", "{1} has nothing that this can repair", "{1}: этим ремонтом чинить нечего")
	placeFirst    = words.Phrase("place-first", "{1} must first place its damage in slots", "{1}: сначала нужно распределить урон по слотам")
	splitsEvenly  = words.Phrase("splits-evenly",
		"the free roll is split evenly among a mech's damaged segments; to pay for one, add the flag paid",
		"бесплатный ремонт делится поровну между повреждёнными сегментами; чтобы заплатить за один, добавьте «платно»").
		InForms("the free roll is split evenly among a mech's damaged segments; to pay for one, tick “Paid”",
			"бесплатный бросок делится поровну между повреждёнными сегментами меха; чтобы заплатить за один, отметьте «Платно»")
	tooDear = words.Phrase("too-dear",
		"this repair costs {2}, and {1} has {3}; to repair as far as the money goes, add the flag affordable",
		"этот ремонт стоит {2}, а денег ({1}) — {3}; чтобы починить, на сколько хватит, добавьте «на-сколько-хватит»").
		InForms("this repair costs {2}, and {1} has {3}; tick “As far as the money goes” to repair a part",
			"{1}: этот ремонт стоит {2}, а есть {3}; чтобы починить часть, отметьте «На сколько хватит»")
	buysNothing = words.Phrase("buys-nothing", "{1} does not pay for a single point, which costs {2}", "суммы {1} не хватит и на одно очко: оно стоит {2}")
	mended      = words.Phrase("mended", "{1}: {2} +{3}", "{1}: {2} +{3}")
	mendedFor   = words.Phrase("mended-for", "{1}: {2} +{3} × {4} = {5}", "{1}: {2} +{3} × {4} = {5}")
	paysTooSoon = words.Phrase("pays-too-soon",
		"{1} has an unused free repair, which might have covered some of this", "{1}: бесплатный ремонт не использован, а он мог бы покрыть часть этой работы")
	stillToPay = words.Phrase("still-to-pay", "{1}: the rest of the repair would cost {2}", "{1}: оставшийся ремонт обойдётся в {2}")
)

// isPaid reports that a line asks for work that is paid for, and not rolled.
func isPaid(args rules.Values) bool {
	return slices.ContainsFunc([]rules.Word{paid, affordable, budget, points}, func(arg rules.Word) bool { return args[arg].Flag() })
}

func decideRepair(d *rules.Decision) error {
	machine, err := ownMachine(d)
	if err != nil {
		return err
	}
	// Damage that a ruling let through was not there to be placed.
	if hasUnplacedDamage(machine) && !d.Revising() {
		return fault.Refused(placeFirst, machine)
	}
	mend := repairFree
	if isPaid(d.Intent().Args) {
		mend = repairPaid
	}
	if err := requirePeace(d); err != nil {
		return err
	}
	if err := mend(d, machine); err != nil {
		return err
	}
	if rest := work(damageOf(d.State(), machine)); len(rest) > 0 {
		d.Note(stillToPay, machine, rest.cost())
	}
	return nil
}

// freeWork is what so many successes restore of some damage, and all that they had to give.
func freeWork(st *rules.State, machine *rules.Sheet, damage work, successes int64) (done work, allowance int64) {
	if machine.Kind == frame.Kind {
		allowance = max(successes, 0) * st.Setting(frameRepair).Number()
		return damage.upTo(allowance), allowance
	}
	allowance = max(successes, 0) * hitsPerSuccess
	return damage.limited(func(part) int64 { return allowance / int64(len(damage)) }), allowance
}

func repairFree(d *rules.Decision, machine *rules.Sheet) error {
	pilot, damage := d.Actor(), freelyRepairable(d.State(), machine)
	if err := d.Require(pilot.Marks.Has(freeRepair), noFreeRepair, pilot); err != nil {
		return err
	}
	switch {
	case len(damage) == 0:
		return fault.Refused(nothingBroken, machine)
	case machine.Kind == mechKind && !d.Arg(partsWord).IsZero():
		return fault.Refused(splitsEvenly)
	}
	first, rest, err := pick(d, machine, damage)
	if err != nil {
		return err
	}
	roll := test(d, repair, nil)
	d.Result(passOrFail(roll))
	done, allowance := freeWork(d.State(), machine, append(first, rest...), margin(roll))
	done.carryOut(d, machine)
	for _, p := range done {
		d.Note(mended, machine, p.name, p.missing)
	}
	d.Fact(restored, done.points())
	d.Fact(wasted, allowance-done.points())
	drop(d, pilot, freeRepair)
	bill(d, charge{step: freeRepair, name: machine.Name, qty: done.points()})
	return nil
}

func repairPaid(d *rules.Decision, machine *rules.Sheet) error {
	pilot := d.Actor()
	done, err := orderedWork(d, machine)
	if err != nil {
		return err
	}
	if money := pilot.Numbers[rules.Money]; done.cost() > money {
		return fault.Refused(tooDear, pilot, done.cost(), money)
	}
	for _, p := range done {
		d.Note(mendedFor, machine, p.name, p.missing, p.rate, p.missing*p.rate)
	}
	if pilot.Marks.Has(freeRepair) && slices.ContainsFunc(done, func(p part) bool { return p.free }) {
		d.Note(paysTooSoon, pilot)
	}
	done.carryOut(d, machine)
	if len(damageOf(d.State(), machine)) == 0 {
		stopWaitingForRepair(d, pilot)
	}
	d.Fact(restored, done.points())
	return payWorkshop(d, charge{step: repair, name: machine.Name, qty: done.points(), sum: done.cost()})
}

// orderedWork is the damage that a paid repair's line asks for.
func orderedWork(d *rules.Decision, machine *rules.Sheet) (work, error) {
	wanted, rest, err := pick(d, machine, damageOf(d.State(), machine))
	if d.Arg(partsWord).IsZero() {
		wanted = rest
	}
	if err != nil || len(wanted) == 0 {
		return nil, cmp.Or(err, fault.Refused(nothingBroken, machine))
	}
	wanted = wanted.upTo(cmp.Or(d.Arg(points).Number(), rules.MaxNumber))
	limit := cmp.Or(d.Arg(budget).Number(), rules.MaxNumber)
	if d.Arg(affordable).Flag() {
		limit = min(limit, d.Actor().Numbers[rules.Money])
	}
	if done := wanted.within(limit); len(done) > 0 {
		return done, nil
	}
	return nil, fault.Refused(buysNothing, limit, wanted[0].rate)
}

func stopWaitingForRepair(d *rules.Decision, pilot *rules.Sheet) {
	if m, unused := pilot.Marks.Latest(freeRepair); unused && m.Owes != "" {
		m.Owes = ""
		d.Mark(pilot, m)
	}
}
