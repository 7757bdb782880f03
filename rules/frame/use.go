package frame

import (
	"cmp"
	"slices"

	"letopis/internal/fault"
	"letopis/internal/param"
	"letopis/internal/text"
	"letopis/rules"
)

var (
	costWord = words.Word("cost", "Cost", "Затраты")
	mendWord = words.Word("mend", "Mend", "Починить", "починка")
	disabled = words.Word("disabled", "Disabled", "Машина обездвижена")
	heatMade = words.Word("heat-made", "Heat made", "Набрано тепла")

	costField   = param.Number(costWord, 0, maxSlots, "the successes that a use takes", "сколько успехов уходит на применение")
	poolField   = param.Choice(pool, parameters, "the pool that pays; by default the parameter that the system is in", "из какого пула платить; по умолчанию параметр, где стоит система")
	heatField   = param.Number(heat, 0, maxAmount, "the heat that a use makes", "сколько тепла даёт применение")
	damageField = param.Number(damageWord, 0, maxAmount, "the damage that a use deals", "урон от применения")
	mendField   = param.Number(mendWord, 0, maxAmount, "the points that a use restores", "сколько единиц восстанавливает применение")
	partField   = param.Choice(partWord, mendable, "the only part that it restores", "единственная часть, которую она восстанавливает")

	systemFields = rules.Params{
		{Name: sizeWord, Type: rules.Prose, Help: text.T(`the room it takes, as in "2 Grid OR 1 Arm"`, "сколько места занимает, например «2 Энергосеть ИЛИ 1 Рука»")},
		{Name: fixedWord, Type: rules.Flag, Help: text.T("once installed, it cannot come out", "после установки её нельзя снять")},
		costField, poolField, heatField, damageField, DamageType, mendField, partField,
	}

	targetParam = rules.Param{
		Name: words.Word("target", "Target", "Цель"), Type: rules.SheetRef, Operand: true,
		Help: text.T("who takes its damage or its repair", "кто получает урон или ремонт"),
	}

	cannotAct    = words.Phrase("cannot-act", "{1} is disabled and cannot act: a parameter is at 0", "{1}: машина обездвижена и не может действовать — один из параметров на нуле")
	isShutDown   = words.Phrase("is-shut-down", "{1}: {2} is shut down until the next turn", "{1}: параметр «{2}» отключён до следующего хода")
	doesNotWork  = words.Phrase("does-not-work", `{1} cannot use "{2}" ({3})`, "{1}: систему «{2}» нельзя применить ({3})")
	tooFewInPool = words.Phrase("too-few-successes",
		"{1}: this takes {3} {3|success|successes} of {2}, and {4} {4|is|are} left this turn", "{1}: нужно успехов из пула «{2}»: {3}, а на этот ход осталось {4}")
	isSwitchedOff = words.Phrase("switched-off", "{1} is fully shut down until its next turn", "{1}: машина полностью отключена до своего следующего хода")
	needsNoTarget = words.Phrase("needs-no-target", `"{1}" neither deals damage nor repairs, so it takes no target`, "«{1}» не наносит урона и не чинит, поэтому цель не нужна")
	notAFrame     = words.Phrase("not-a-frame", "{1} is no frame, so the GM applies the damage: {2}, {3}", "{1} — не фрейм, поэтому урон применяет мастер: {2}, {3}")
)

var useAction = rules.Action{
	Name:    words.Word("use", "Use", "Применить", "использовать"),
	Help:    text.T("Use an installed system: pay its successes, take its heat, and deal its damage or repair.", "Применить установленную систему: потратить успехи, получить тепло, нанести урон или починить."),
	Example: text.T(`Wasp: use "Laser Rifle" Hornet`, "Оса: применить «Лазерная винтовка» Шершень"),
	Params: rules.Params{
		systemParam, targetParam, copyParam,
		param.Choice(partWord, mendable, "what a repairing system restores; by default the first damage", "что восстанавливает ремонтная система; по умолчанию первое повреждение"),
		slotNumbers("which slots it restores, in order", "какие слоты она восстанавливает, по порядку"),
	},
	Overt:  []rules.Word{damageWord},
	Decide: decideUse,
}

func decideUse(d *rules.Decision) error {
	s, target := d.Actor(), d.Sheet(targetParam.Name)
	item, sys, err := namedSystem(d, func(sys system) bool { return sys.works() && sys.isPowered(s) })
	if err != nil {
		return err
	}
	damage, points := item.Traits[damageWord].Number(), item.Traits[mendWord].Number()
	if target != nil && damage+points == 0 && !d.Revising() {
		return fault.Refused(needsNoTarget, item.Name)
	}
	err = firstRefusal(
		requireAble(d, s),
		d.Require(sys.works(), doesNotWork, s, sys.title(), sys.state),
		d.Require(sys.isPowered(s), isShutDown, s, sys.place()),
		spend(d, s, poolOf(item, sys), item.Traits[costWord].Number()),
		requireNear(d, s, target),
	)
	if err != nil {
		return err
	}
	d.Tally(s, heatMade, d.Add(s, heat, item.Traits[heat].Number()))
	patient := cmp.Or(target, s)
	if damage > 0 {
		patient = s // a system that does both repairs its own frame
		fire(d, s, target, damage, item.Traits[DamageType.Name].Word())
	}
	return mendWith(d, item, patient)
}

func fire(d *rules.Decision, s, target *rules.Sheet, damage int64, damageType rules.Word) {
	switch d.Fact(damageWord, damage); {
	case target == nil:
	case target.Kind == Kind:
		strikeFrom(d, s, target, damage, damageType)
	default:
		d.Note(notAFrame, target, damage, damageType)
	}
}

// isPowered leaves what is held to the pool that pays for it.
func (sys system) isPowered(s *rules.Sheet) bool {
	return sys.isHeld() || isOnline(s, sys.place())
}

// poolOf gives a held system the pool of the parameter that it could be built into, or else Grid.
func poolOf(item rules.Item, sys system) rules.Word {
	sz, _ := sizeOf(item) // an installed system has one
	for _, place := range slices.Concat(item.Traits[pool].Words(), []rules.Word{sys.place()}, sz.places()) {
		if place != arms {
			return place
		}
	}
	return grid
}

func requireAble(d *rules.Decision, s *rules.Sheet) error {
	return firstRefusal(requirePlaced(d, s), d.Require(!isDisabled(s), cannotAct, s))
}

// RequireReady refuses what a pilot would do with a frame that has damage to place or is fully shut down.
func RequireReady(d *rules.Decision, s *rules.Sheet) error {
	return firstRefusal(requirePlaced(d, s), d.Require(!s.Marks.Has(fullShutdown), isSwitchedOff, s))
}

func requireNear(d *rules.Decision, s, other *rules.Sheet) error {
	if other == nil {
		return nil
	}
	return d.RequireSameScene(s, other)
}

// spend needs the parameter online even for what costs nothing.
func spend(d *rules.Decision, s *rules.Sheet, parameter rules.Word, cost int64) error {
	left := s.Numbers[pool.Dot(parameter)]
	d.Add(s, pool.Dot(parameter), -cost)
	return firstRefusal(
		d.Require(isOnline(s, parameter), isShutDown, s, parameter),
		d.Require(left >= cost, tooFewInPool, s, parameter, cost, left),
	)
}

var spendAction = rules.Action{
	Name:    words.Word("spend", "Spend", "Потратить"),
	Help:    text.T("Spend successes on an action that no system covers, such as a move.", "Потратить успехи на действие, для которого нет системы, например на движение."),
	Example: text.T("Wasp: spend engines 2", "Оса: потратить двигатели 2"),
	Params: rules.Params{
		param.Operand(param.Required(param.Choice(parameterWord, parameters, "the pool that pays", "из какого пула платить"))),
		param.Operand(param.Number(amountWord, 1, maxSlots, "how many successes; by default one", "сколько успехов; по умолчанию один")),
		param.Number(heat, 0, maxAmount, "the heat that the action makes", "сколько тепла даёт действие"),
	},
	Decide: func(d *rules.Decision) error {
		s := d.Actor()
		d.Tally(s, heatMade, d.Add(s, heat, d.Arg(heat).Number()))
		return firstRefusal(requireAble(d, s), spend(d, s, d.Arg(parameterWord).Word(), max(d.Arg(amountWord).Number(), 1)))
	},
}
