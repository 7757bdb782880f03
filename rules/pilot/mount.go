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

const (
	pricePerSpace  = 10
	weightPerPrice = 10
)

var (
	mount   = words.Word("mount", "Mount", "Монтаж", "смонтировать")
	unmount = words.Word("unmount", "Unmount", "Демонтаж", "демонтировать")
	// botched is a memo of a failed try at an item.
	botched = words.Word("botched", "Failed try", "Неудачная попытка")

	paidFitting = param.Main(param.Flag(paid, "pay 10 × space, or weight ÷ 10, and roll nothing", "заплатить 10 × место или вес ÷ 10, без броска"))

	mountAction = rules.Action{
		Name:    mount,
		Group:   rules.Possessions,
		Help:    text.T("Put an item on the machine: free on a Repair roll, or paid.", "Установить предмет на машину: бесплатно броском Ремонта или за деньги."),
		Example: text.T("Ivan: mount Laser segment=ra paid", "Иван: монтаж Лазер сегмент=пр платно"),
		Speech: rules.Verbs("mount, install, fit, equip, put, attach",
			"монтировать, монтирует, ставить, ставлю, поставить, поставлю, устанавливать, установить, вешать").
			Before(segmentWord, "on, in, to, into, onto", "в, во, на").
			And(forMoney...),
		Rolls: true,
		Params: rules.Params{
			param.InForm(rules.Form{Leads: true}, itemOperand(rules.IsLoose, "what to mount: the pilot's, or a spare on the machine", "что установить: предмет пилота или запасной на машине")),
			segmentOperand("where it goes on a mech", "куда он ставится на мехе"), param.Operand(frame.Place), paidFitting,
		},
		Decide: decideMount,
	}
	unmountAction = rules.Action{
		Name:    unmount,
		Group:   rules.Possessions,
		Help:    text.T("Take an item off the machine and keep it: free on a Repair roll, or paid.", "Снять предмет с машины и забрать себе: бесплатно броском Ремонта или за деньги."),
		Example: text.T("Ivan: unmount Laser", "Иван: демонтаж Лазер"),
		Speech: rules.Verbs("unmount, uninstall, remove, take off, detach, strip",
			"демонтирует, снимать, снять, сниму, убирать").
			Before(segmentWord, "from, off", "с, со, из").
			And(forMoney...),
		Rolls: true,
		Params: rules.Params{
			param.InForm(rules.Form{Leads: true}, itemOperand(rules.IsFitted, "what to take off", "что снять")),
			segmentOperand("which copy; by default the last mounted", "какой экземпляр; по умолчанию установленный последним"),
			param.Operand(param.Choice(frame.Place.Name, frame.Place.Choices, "the same on a frame", "то же на фрейме")), paidFitting,
		},
		Decide: decideUnmount,
	}

	allMounted   = words.Phrase("all-mounted", `every "{2}" is already mounted on {1}`, "{1}: все предметы «{2}» уже установлены")
	whichSegment = words.Phrase("which-segment", "{1} is a mech; say where it goes with segment= and one of: {2}", "{1} — мех; укажите «сегмент=» и одно из: {2}").
			InForms("{1} is a mech; choose the segment where it goes", "{1} — мех; выберите сегмент")
	segmentGone = words.Phrase("segment-gone", "{1}: repair the destroyed segment first: {2}", "{1}: сначала почините разрушенный сегмент: {2}")
	notThere    = words.Phrase("not-there", `{1} has "{2}" in {3}, not in {4}`, "{1}: «{2}» стоит в {3}, а не в {4}")
	noFee       = words.Phrase("no-fee",
		`"{1}" has neither space nor weight, so the work has no price; the GM gives one with space=`, "у предмета «{1}» нет ни места, ни веса, поэтому у работы нет цены; мастер задаёт их полем «место»").
		InForms("“{1}” has neither space nor weight, so the work has no price; the GM can give it either",
			"у предмета «{1}» нет ни места, ни веса, поэтому у работы нет цены; задать их может мастер")
	triedAlready = words.Phrase("tried-already",
		`{1} has already failed with "{2}" on this visit (entry {3}); to pay for the work, add the flag paid`,
		"{1}: с предметом «{2}» в этот визит уже не вышло (запись {3}); чтобы заплатить за работу, добавьте «платно»").
		InForms("{1} has already failed with “{2}” on this visit (entry {3}); to pay for the work, tick “Paid”",
			"{1}: с предметом «{2}» в этот визит уже не вышло (запись {3}); чтобы заплатить за работу, отметьте «Платно»")
	botchedAlready = words.Phrase("botched-already",
		`{1}: a try at "{2}" has already failed on this visit (entry {3}), and nobody rolls again; to pay for the work, add the flag paid`,
		"{1}: снять «{2}» в этот визит уже не вышло (запись {3}), и нового броска нет ни у кого; чтобы заплатить за работу, добавьте «платно»").
		InForms("{1}: a try at “{2}” has already failed on this visit (entry {3}), and nobody rolls again; to pay for the work, tick “Paid”",
			"{1}: снять «{2}» в этот визит уже не вышло (запись {3}), и нового броска нет ни у кого; чтобы заплатить за работу, отметьте «Платно»")
	botchedUnpriced = words.Phrase("botched-unpriced",
		`{1}: a try at "{2}" has already failed on this visit (entry {3}), and the work has no price until the GM gives the item space or weight`,
		"{1}: с предметом «{2}» в этот визит уже не вышло (запись {3}), а цены у работы нет, пока мастер не задаст ему место или вес")
	wouldCost = words.Phrase("would-cost", "paid, the work would cost {1}", "за деньги эта работа обойдётся в {1}")
	goesOn    = words.Phrase("goes-on", `{1}: "{2}" goes on: {3}`, "{1}: «{2}» ставится в сегмент: {3}")
)

// fittingFee is the price of mounting or removing one item.
func fittingFee(item rules.Item) (fee int64, priced bool) {
	if n := item.Traits[space].Number(); n > 0 {
		return n * pricePerSpace, true
	}
	return divideUp(item.Traits[weight].Number(), weightPerPrice), item.Traits.Has(weight) || item.Traits.Has(space)
}

// fit pays or rolls for the line's work on an item, and reports whether it gets done.
// A failure is kept on the first of the bearers, and one on any of them rules out the roll.
func fit(d *rules.Decision, item rules.Item, qty int64, bearers ...*rules.Sheet) (bool, error) {
	fee, priced := fittingFee(item)
	fee *= qty
	c := charge{step: d.Intent().Action, name: item.Name, qty: qty}
	if d.Arg(paid).Flag() {
		if c.sum = fee; !priced {
			return false, fault.Refused(noFee, item.Name)
		}
		return true, payWorkshop(d, c)
	}
	for _, s := range bearers {
		refusal := triedAlready
		if !priced {
			refusal = botchedUnpriced
		} else if s.ID != d.Actor().ID {
			refusal = botchedAlready
		}
		failure, tried := s.Marks.Where(about(item.Name)).Latest(botched)
		if err := d.Require(!tried, refusal, s, item.Name, failure.ID.Entry); err != nil {
			return false, err
		}
	}
	result := passOrFail(test(d, repair, nil))
	if d.Result(result); result == rules.Success {
		bill(d, c)
		return true, nil
	}
	failure, _ := bearers[0].Marks.Where(about(item.Name)).Latest(botched)
	d.Mark(bearers[0], rules.Mark{ID: failure.ID, Kind: botched, Class: rules.Memo, Name: item.Name, Until: rules.Expiry{Visit: true}})
	if priced {
		d.Note(wouldCost, fee)
	}
	return false, nil
}

func decideMount(d *rules.Decision) error {
	machine, err := ownMachine(d)
	if err != nil {
		return err
	}
	holder, item, err := d.Locate(rules.ItemSource, d.Actor(), machine)
	if err := cmp.Or(err, requirePeace(d)); err != nil {
		return err
	}
	if holder.ID != machine.ID {
		err = d.CanHandOver(holder, machine, item, 1)
	} else if d.Registry().Loose(machine, item) == 0 {
		err = fault.Refused(allMounted, machine, item.Name)
	}
	if err != nil {
		return err
	}
	attach, err := planMount(d, machine, item)
	if err != nil {
		return err
	}
	if done, err := fit(d, item, 1, d.Actor()); !done || err != nil {
		return err
	}
	if holder.ID != machine.ID {
		if err := d.HandOver(holder, machine, item, 1); err != nil {
			return err
		}
	}
	attach()
	return nil
}

// planMount is [frame.Install] for either kind of machine.
func planMount(d *rules.Decision, machine *rules.Sheet, item rules.Item) (attach func(), err error) {
	segment, place := d.Arg(segmentWord).Word(), d.Arg(frame.Place.Name).Word()
	switch {
	case machine.Kind == frame.Kind && segment != "":
		return nil, fault.Refused(noSegments, machine)
	case machine.Kind == frame.Kind:
		return frame.Install(d, machine, item, place)
	case segment == "" || place != "":
		var typed []text.Typed
		for _, segment := range segments {
			typed = append(typed, text.Typed(segment))
		}
		return nil, fault.Invalid(whichSegment, machine, typed)
	}
	return func() {
		stack, _ := machine.ItemNamed(item.Name)
		setMounts(d, machine, stack, append(mountsOf(stack), segment))
		d.Note(goesOn, machine, stack.Name, segment)
	}, d.Require(hitsLeft(machine, segment) > 0, segmentGone, machine, segment)
}

func decideUnmount(d *rules.Decision) error {
	machine, err := ownMachine(d)
	if err != nil {
		return err
	}
	_, item, err := d.Locate(rules.ItemSource, machine)
	if err := cmp.Or(err, requirePeace(d)); err != nil {
		return err
	}
	if machine.Kind != frame.Kind { // a frame's own rules ask that
		if err := d.RequireUnbound(machine, item); err != nil {
			return err
		}
	}
	detach, err := planUnmount(d, machine, item)
	if err != nil {
		return err
	}
	if done, err := fit(d, item, 1, d.Actor(), machine); !done || err != nil {
		return err
	}
	detach()
	// A destroyed system is scrapped, and with no room in the pilot's hold the item stays as a spare.
	if stack, _ := machine.ItemNamed(item.Name); stack.Qty == item.Qty && d.CanHandOver(machine, d.Actor(), stack, 1) == nil {
		return d.HandOver(machine, d.Actor(), stack, 1)
	}
	return nil
}

// planUnmount is [frame.Uninstall] for either kind of machine.
func planUnmount(d *rules.Decision, machine *rules.Sheet, item rules.Item) (detach func(), err error) {
	mounts, segment, place := mountsOf(item), d.Arg(segmentWord).Word(), d.Arg(frame.Place.Name).Word()
	i := len(mounts) - 1
	switch {
	case machine.Kind == frame.Kind && segment != "":
		return nil, fault.Refused(noSegments, machine)
	case machine.Kind == frame.Kind:
		return frame.Uninstall(d, machine, item, place)
	case i < 0:
		return nil, fault.Refused(notMounted, machine, item.Name)
	case place != "":
		return nil, fault.Refused(notThere, machine, item.Name, mounts, place)
	case segment != "":
		if i = slices.Index(mounts, segment); i < 0 {
			return nil, fault.Refused(notThere, machine, item.Name, mounts, segment)
		}
	}
	return func() { setMounts(d, machine, item, slices.Delete(mounts, i, i+1)) }, nil
}
