package frame

import (
	"cmp"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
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
		{Name: sizeWord, Type: rules.Prose, Worded: wordSize, Help: text.T(`the room it takes, as in "2 Grid OR 1 Arm"`, "сколько места занимает, например «2 Энергосеть ИЛИ 1 Рука»")},
		{Name: fixedWord, Type: rules.Flag, Help: text.T("once installed, it cannot come out", "после установки её нельзя снять")},
		costField, poolField, heatField, damageField, DamageType, mendField, partField,
	}

	targetKey   = words.Word("target", "Target", "Цель")
	targetParam = rules.Param{
		Name: targetKey, Type: rules.SheetRef, Operand: true,
		Help: text.T("who takes its damage or its repair", "кто получает урон или ремонт"),
		Form: &rules.Form{Leads: true, Sheets: withinReach, Unset: text.T("No other sheet", "Без цели")},
	}

	cannotAct    = words.Phrase("cannot-act", "{1} is disabled and cannot act: a parameter is at 0", "{1}: машина обездвижена и не может действовать — один из параметров на нуле")
	isShutDown   = words.Phrase("is-shut-down", "{1}: {2} is shut down until the next turn", "{1}: параметр «{2}» отключён до следующего хода")
	doesNotWork  = words.Phrase("does-not-work", `{1} cannot use "{2}" ({3})`, "{1}: систему «{2}» нельзя применить ({3})")
	tooFewInPool = words.Phrase("too-few-successes",
		"{1}: this takes {3} {3|success|successes} of {2}, and {4} {4|is|are} left this turn", "{1}: нужно успехов из пула «{2}»: {3}, а на этот ход осталось {4}")
	isSwitchedOff = words.Phrase("switched-off", "{1} is fully shut down until its next turn", "{1}: машина полностью отключена до своего следующего хода")
	needsNoTarget = words.Phrase("needs-no-target", `"{1}" neither deals damage nor repairs, so it takes no target`, "«{1}» не наносит урона и не чинит, поэтому цель не нужна")
	usedAlready   = words.Phrase("used-already",
		`{1} has already used "{2}" this round; what costs no successes and no heat works once a round`,
		"{1}: система «{2}» в этом раунде уже применялась; то, что не стоит ни успехов, ни тепла, работает раз в раунд")
	notAFrame = words.Phrase("not-a-frame", "{1} is no frame, so the GM applies the damage: {2}, {3}", "{1} — не фрейм, поэтому урон применяет мастер: {2}, {3}")
)

var useAction = rules.Action{
	Name:    words.Word("use", "Use", "Применить", "использовать"),
	Group:   rules.Combat,
	Title:   text.T("Use a system", "Применить систему"),
	Help:    text.T("Use an installed system: pay its successes, take its heat, and deal its damage or repair.", "Применить установленную систему: потратить успехи, получить тепло, нанести урон или починить."),
	Example: text.T(`Wasp: use "Laser Rifle" Hornet`, "Оса: применить «Лазерная винтовка» Шершень"),
	Speech: rules.Verbs("use, fire, shoot, shot, attack, activate, engage, hit",
		"применять, использует, стрелять, выстрелить, атаковать, атакует, активировать, активирует, включать, включить, бить, бью, бьет, врубать").
		HopesTo("hit", "попасть, попаду, попадет").
		Before(systemKey, "with, using, from", "из, с, со").
		Before(targetKey, "at, on, against", "в, во, по, на, против"),
	Params: rules.Params{
		systemParam, targetParam, copyParam,
		param.InForm(rules.Form{Main: true, Leads: true, Asked: mends},
			param.Choice(partWord, mendable, "what a repairing system restores; by default the first damage", "что восстанавливает ремонтная система; по умолчанию первое повреждение")),
		param.InForm(rules.Form{Main: true, Options: slotsToMend, Asked: mends}, slotNumbers("which slots it restores, in order", "какие слоты она восстанавливает, по порядку")),
	},
	Overt:  []rules.Word{damageWord},
	Decide: decideUse,
}

func decideUse(d *rules.Decision) error {
	s, target := d.Actor(), d.Sheet(targetParam.Name)
	// A turn that starts here may change which copies work.
	unable := firstRefusal(requireAble(d, s), Act(d, s))
	item, sys, err := namedSystem(d, func(sys system) bool { return sys.isReady(s) })
	if err != nil {
		return err
	}
	damage, points := item.Traits[damageWord].Number(), item.Traits[mendWord].Number()
	if target != nil && damage+points == 0 && !d.Revising() {
		return fault.Refused(needsNoTarget, item.Name)
	}
	if err := firstRefusal(unable, requireNear(d, s, target), d.Discharge(s, item), activate(d, s, item, sys)); err != nil {
		return err
	}
	patient := cmp.Or(target, s)
	if damage > 0 {
		patient = s // a system that does both repairs its own frame
		fire(d, s, target, damage, item.Traits[DamageType.Name].Word())
	}
	return mendWith(d, item, patient)
}

// Fire uses an installed weapon for a pilot's shot, whose charge and damage are the caller's to deal with.
func Fire(d *rules.Decision, s *rules.Sheet, weapon rules.Item) error {
	copies := copiesOf(s, weapon.Name)
	if len(copies) == 0 {
		return nil // the GM has forced a shot from a spare
	}
	sys := copies[max(slices.IndexFunc(copies, func(sys system) bool { return sys.isReady(s) }), 0)]
	return firstRefusal(activate(d, s, weapon, sys), mendWith(d, weapon, s))
}

// activate pays for one use of a system.
func activate(d *rules.Decision, s *rules.Sheet, item rules.Item, sys system) error {
	err := firstRefusal(
		d.Require(sys.works(), doesNotWork, s, sys.title(), sys.state),
		d.Require(sys.isPowered(s), isShutDown, s, sys.place()),
		d.Require(!isUsedUp(d.State(), s, item), usedAlready, s, item.Name),
		spend(d, s, poolOf(item, sys), item.Traits[costWord].Number()),
	)
	if isFree(item) {
		noteForRound(d, s, systemUsed, item.Name)
	}
	d.Tally(s, heatMade, d.Add(s, heat, item.Traits[heat].Number()))
	return err
}

// isFree reports a weapon or a repairing system that neither successes nor heat would limit.
func isFree(item rules.Item) bool {
	acts := item.Traits[damageWord].Number()+item.Traits[mendWord].Number()+item.Traits[pilotRange].Number() > 0
	return acts && item.Traits[costWord].Number()+item.Traits[heat].Number() == 0
}

// isUsedUp gives each working copy of a free system one use in a round.
func isUsedUp(st *rules.State, s *rules.Sheet, item rules.Item) bool {
	uses := memosOfRound(st, s, systemUsed).Where(func(m rules.Mark) bool { return m.Name == item.Name })
	return isFree(item) && len(uses) >= max(len(where(copiesOf(s, item.Name), system.works)), 1)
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

func (sys system) isReady(s *rules.Sheet) bool { return sys.works() && sys.isPowered(s) }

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
	return firstRefusal(requirePlaced(d, s), requireSwitchedOn(d, s))
}

func requireSwitchedOn(d *rules.Decision, s *rules.Sheet) error {
	return d.Require(!s.Marks.Has(fullShutdown), isSwitchedOff, s)
}

func giving(d *rules.Decision, s *rules.Sheet, _ rules.Item) error {
	return firstRefusal(requireAble(d, s), requireSwitchedOn(d, s))
}

// RequireEngines refuses a move in a frame whose partial shutdown has taken its Engines. A full one is for [RequireReady].
func RequireEngines(d *rules.Decision, s *rules.Sheet) error {
	return d.Require(isOnline(s, engines) || s.Marks.Has(fullShutdown), isShutDown, s, engines)
}

// requireNear is for what a frame does to another sheet, which may be nil.
func requireNear(d *rules.Decision, s, other *rules.Sheet) error {
	if other == nil || other.ID == s.ID {
		return nil
	}
	return firstRefusal(d.RequireSameScene(s, other), RequireSeat(d, s))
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
	Group:   rules.Combat,
	Title:   text.T("Spend successes", "Потратить успехи"),
	Help:    text.T("Spend successes on an action that no system covers, such as a move.", "Потратить успехи на действие, для которого нет системы, например на движение."),
	Example: text.T("Wasp: spend engines 2", "Оса: потратить двигатели 2"),
	Speech: rules.Verbs("spend, spent, burn", "тратить, трачу, потрачу").
		Aside("success, point, of, from, pool", "успех, очко, единица, из, пул").
		Before(heat, "for, with, gaining", "за, с"),
	Params: rules.Params{
		param.Operand(param.Required(param.InForm(rules.Form{Options: parametersNoted(successesLeft, pool)},
			param.Choice(parameterWord, parameters, "the pool that pays", "из какого пула платить")))),
		param.Operand(param.Number(amountWord, 1, maxSlots, "how many successes; by default one", "сколько успехов; по умолчанию один")),
		param.Number(heat, 0, maxAmount, "the heat that the action makes", "сколько тепла даёт действие"),
	},
	Decide: func(d *rules.Decision) error {
		s := d.Actor()
		err := firstRefusal(requireAble(d, s), Act(d, s), spend(d, s, d.Arg(parameterWord).Word(), max(d.Arg(amountWord).Number(), 1)))
		d.Tally(s, heatMade, d.Add(s, heat, d.Arg(heat).Number()))
		return err
	},
}
