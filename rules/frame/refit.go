package frame

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	toWord = words.Word("to", "To", "Кому")

	noSpare = words.Phrase("no-spare", `{1} has no spare "{2}": {3} of {3} installed`, "{1}: запасных «{2}» нет, установлено {3} из {3}")
	notNow  = words.Phrase("no-refit-in-battle",
		"{1}: during a battle only the arms can take or drop a system (house rule {2})", "{1}: во время боя системы можно только брать в руки и бросать (домашнее правило «{2}»)")
	wrongCount = words.Phrase("wrong-count", `"{1}" takes {3} in {2}, and the line names {4} different {4|one|ones}`, "«{1}» занимает в «{2}» {3}, а в строке разных номеров: {4}").
			InForms("“{1}” takes {3} in {2}, and {4} {4|is|are} chosen", "«{1}» занимает в «{2}» {3}, а выбрано: {4}")
	slotNotFree = words.Phrase("slot-not-free", "{1}: {2} {3} is taken or at 0; free: {4}", "{1}: {2} {3} — занято или повреждено; свободны: {4}")
	notHeld     = words.Phrase("not-in-arms", `{1}: "{2}" is built in; only what is in the arms can be handed over`, "{1}: система «{2}» встроена; передать можно только то, что в руках")
)

func slotNumbers(en, ru string) rules.Param {
	return param.Many(param.Number(slotsWord, 1, maxSlots, en, ru))
}

var installAction = rules.Action{
	Name:    words.Word("install", "Install", "Установить", "взять"),
	Group:   rules.Possessions,
	Help:    text.T("Put a spare system into slots or arms.", "Поставить запасную систему в слоты или взять в руки."),
	Example: text.T(`Wasp: install "Laser Rifle" grid`, "Оса: установить «Лазерная винтовка» энергосеть"),
	Speech: rules.Verbs("install, fit, mount, equip, put, slot",
		"устанавливать, ставить, ставлю, поставить, поставлю, брать, беру, берет, монтировать, монтирует").
		Before(inWord, "into, on, to", "во, на").
		And(inSlots...),
	Params: rules.Params{
		{
			Name: systemParam.Name, Type: rules.ItemRef, SuitsItem: rules.IsLoose, Operand: true, Required: true, Help: systemParam.Help,
			Form: &rules.Form{Leads: true},
		},
		param.Operand(param.Pinned(param.InForm(rules.Form{Leads: true, Options: everyPlace, Unset: text.T("Where it fits", "Куда поместится")}, Place))),
		slotsAmong(slotsToFill, slotNumbers("which slots or arms; by default the lowest free ones", "в какие слоты или руки; по умолчанию первые свободные")),
	},
	Decide: decideInstall,
}

func decideInstall(d *rules.Decision) error {
	s := d.Actor()
	item, _ := d.Item(systemParam.Name)
	if Installed(s, item) >= item.Qty {
		return fault.Refused(noSpare, s, item.Name, item.Qty)
	}
	slots, err := findRoom(s, item, d.Arg(inWord).Word())
	if err != nil {
		return err
	}
	place := slots[0].place
	d.Pin(inWord, rules.WordValue(place))
	if numbers := d.Arg(slotsWord).Numbers(); len(numbers) > 0 {
		named := slotsNumbered(place, slices.Compact(slices.Sorted(slices.Values(numbers))))
		if len(named) != len(slots) {
			return fault.Refused(wrongCount, item.Name, place, len(slots), len(named))
		}
		free := freeSlots(s, place)
		if i := slices.IndexFunc(named, func(sl slot) bool { return !slices.Contains(free, sl) }); i >= 0 {
			return firstRefusal(checkExists(s, named), fault.Refused(slotNotFree, s, place, named[i].number, numerals(free)))
		}
		slots = named
	}
	if err := firstRefusal(requirePlaced(d, s), requireRefit(d, s, item, place, pilotMount)); err != nil {
		return err
	}
	putIn(d, s, system{name: item.Name, slots: slots})
	return nil
}

func checkExists(s *rules.Sheet, slots []slot) error {
	for _, sl := range slots {
		if total := s.Numbers[sl.place]; sl.number > total {
			return fault.Refused(noSuchSlot, s, sl.place, sl.number, total)
		}
	}
	return nil
}

// requireRefit treats a refit in battle as the frame's own action, and otherwise as a workshop's.
func requireRefit(d *rules.Decision, s *rules.Sheet, item rules.Item, place, pilotsWay rules.Word) error {
	if !inBattle(d.State(), s) {
		return requireNoFee(d, s, item, place, pilotsWay)
	}
	return firstRefusal(
		d.Require(place == arms || d.State().Setting(battleRefit).Flag(), notNow, s, text.Typed(battleRefit.Name)),
		d.Require(!isDisabled(s), cannotAct, s),
		d.Require(!s.Marks.Has(fullShutdown), isShutDown, s, place),
		Act(d, s),
	)
}

// payToLetGo is for what leaves the arms. Putting it down to give it as a spare is no way round handing it over.
func payToLetGo(d *rules.Decision, s *rules.Sheet) error {
	return spend(d, s, engines, d.State().Setting(handCost).Number())
}

var uninstallAction = rules.Action{
	Name:    words.Word("uninstall", "Uninstall", "Извлечь"),
	Group:   rules.Possessions,
	Help:    text.T("Take a system out and keep it as a spare. A destroyed one is scrapped.", "Извлечь систему и оставить её в запасе. Уничтоженная выбрасывается."),
	Example: text.T(`Wasp: uninstall "Laser Rifle"`, "Оса: извлечь «Лазерная винтовка»"),
	Speech: rules.Verbs("uninstall, remove, unequip, take out, take off, detach",
		"извлекать, снимать, снять, сниму, вынимать, вынуть, демонтировать, демонтирует"),
	Params: rules.Params{systemParam, copyParam},
	Decide: func(d *rules.Decision) error {
		s := d.Actor()
		item, sys, err := namedSystem(d, func(sys system) bool { return sys.id == firstToGo(copiesOf(s, sys.name)).id })
		if err != nil {
			return err
		}
		if err := firstRefusal(checkRemovable(d, s, item, sys), requireRefit(d, s, item, sys.place(), pilotUnmount)); err != nil {
			return err
		}
		if sys.isHeld() && inBattle(d.State(), s) {
			if err := payToLetGo(d, s); err != nil {
				return err
			}
		}
		takeOut(d, s, item, sys)
		return nil
	},
}

var handAction = rules.Action{
	Name:    words.Word("hand", "Hand over", "Вручить"),
	Group:   rules.Possessions,
	Title:   text.T("Pass from arm to arm", "Передать из рук в руки"),
	Help:    text.T("Pass what a frame holds in its arms into another frame's arms.", "Передать предмет из рук в руки другому фрейму."),
	Example: text.T(`Wasp: hand Hornet "Laser Rifle"`, "Оса: вручить Шершень «Лазерная винтовка»"),
	Speech:  rules.Verbs("hand, hand over", "вручать").Before(toWord, "to", ""),
	Params:  rules.Params{param.Operand(param.Required(otherFrame(toWord, "who takes it", "кто принимает"))), systemParam, copyParam},
	Decide:  decideHand,
}

func decideHand(d *rules.Decision) error {
	s, taker := d.Actor(), d.Sheet(toWord)
	item, sys, err := namedSystem(d, system.isHeld)
	if err != nil {
		return err
	}
	if !sys.isHeld() {
		return fault.Refused(notHeld, s, sys.title())
	}
	err = firstRefusal(
		requireAble(d, s), Act(d, s),
		d.Require(!item.Traits[fixedWord].Flag(), isFixed, s, sys.title()),
		payToLetGo(d, s), requireNear(d, s, taker),
		d.Require(!isDisabled(taker), cannotAct, taker), d.Require(!taker.Marks.Has(fullShutdown), isSwitchedOff, taker),
	)
	if err != nil {
		return err
	}
	vacate(d, s, sys)
	if err := d.HandOver(s, taker, item, 1); err != nil {
		return err
	}
	item, _ = taker.ItemNamed(item.Name)
	slots, err := findRoom(taker, item, arms)
	if err != nil {
		return err
	}
	putIn(d, taker, system{name: item.Name, slots: slots, state: sys.state})
	return nil
}
