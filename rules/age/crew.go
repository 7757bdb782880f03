package age

import (
	"cmp"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

const controlTN = 15

var (
	aboardWord = words.Word("aboard", "Aboard", "На борту")
	operator   = words.Word("operator", "Operator", "Оператор", "driver", "водитель", "пилот")
	control    = words.Word("control", "Control", "Контроль")

	notAboard     = words.Phrase("not-aboard", "{1} is not aboard a vehicle", "{1} не в транспорте")
	notOperator   = words.Phrase("not-operator", "{1} is not at the controls of a vehicle", "{1} не управляет транспортом")
	atTheControls = words.Phrase("at-the-controls", "{1} is at the controls of {2}, and must leave them first",
		"{2}: за управлением сейчас {1}, сначала место должно освободиться")
	inControl    = words.Phrase("in-control", "{1} is not out of control", "{1}: контроль не потерян")
	triedAlready = words.Phrase("tried-already", "{1} has already tried to regain control this round", "{1}: в этом раунде попытка вернуть контроль уже была")
	keepsControl = words.Phrase("keeps-control", "{1} keeps control of {2}.", "{1} удерживает контроль: {2}.")
	losesControl = words.Phrase("loses-control", "{1} loses control of {2}.", "{1} теряет контроль: {2}.")
)

// berth is the mark that puts a character aboard a vehicle in their scene.
func (c character) berth() (vehicle, rules.Word) {
	for _, m := range c.Marks {
		if m.Kind != aboardWord && m.Kind != operator {
			continue
		}
		if s := c.find(m.Other); s != nil && s.Scene == c.Scene {
			return c.vehicle(s), m.Kind
		}
	}
	return vehicle{}, ""
}

func (c character) ride() (vehicle, bool) {
	v, role := c.berth()
	return v, role != ""
}

func (c character) driven() (vehicle, bool) {
	v, role := c.berth()
	return v, role == operator
}

func (v vehicle) crew() []character {
	return v.charactersWhere(func(c character) bool {
		own, aboard := c.ride()
		return aboard && own.ID == v.ID
	})
}

// operators are one or none.
func (v vehicle) operators() []character {
	return slices.DeleteFunc(v.crew(), func(c character) bool { return !c.Marks.Has(operator) })
}

// hasControlsFor keeps everyone else from the controls while the operator can act.
func (v vehicle) hasControlsFor(c character) (unmet hurdles) {
	for _, other := range v.operators() {
		unmet = need(other.ID == c.ID || other.downed() != "", atTheControls, other, v)
	}
	return unmet
}

var boardAction = rules.Action{
	Name:    words.Word("board", "Board", "Сесть"),
	Group:   rules.Movement,
	Help:    text.T("Get into a vehicle, or with none named, get out.", "Сесть в транспорт; если он не назван — выйти."),
	Example: text.T("Naomi: board Rover operator", "Наоми: сесть Ровер оператор"),
	Speech: rules.Verbs("board, get in, get into, got in, got into, climb into, jump into, hop in, hop into, enter",
		"садиться, сажусь, сяду, сел, села, залезать, залезть, запрыгивать").OnlyWith(vehicleKind, "", "").
		Implying(operator, rules.FlagValue(true), "drive, take the wheel, take the wheel of, get behind the wheel, get behind the wheel of",
			"").OnlyWith(vehicleKind, "", "").
		Means(operator, rules.FlagValue(true), "at the wheel, to drive, and drive, and take the wheel", "за руль, за рулем, за штурвал").
		Before(vehicleKind, "in, into, on", "в, во, на").
		Implying(vehicleKind, rules.Value{}, "get out, got out, get out of, climb out of, jump out of, exit",
			"выходить из, выхожу из, вылезать, вылезать из, выпрыгивать из").
		Aside("vehicle, car", "машина, транспорт"),
	Params: rules.Params{
		param.InForm(rules.Form{Leads: true, Unset: text.T("Get out", "Выйти")},
			sheetOperand(vehicleKind, vehicles, "which vehicle", "какой транспорт")),
		param.Main(param.Flag(operator, "take the controls", "взять управление")),
	},
	Decide: board,
}

func board(d *rules.Decision) error {
	c, old := actor(d), slices.Concat(d.Actor().Marks.Of(aboardWord), d.Actor().Marks.Of(operator))
	d.Unmark(c.Sheet, old...)
	if d.Sheet(vehicleKind) == nil {
		return cmp.Or(refusal(d, must(old != nil, notAboard, c)), c.act(d, c.canMove()))
	}
	v, role := c.vehicle(d.Sheet(vehicleKind)), aboardWord
	if d.Arg(operator).Flag() {
		role = operator
		if err := refusal(d, v.hasControlsFor(c)); err != nil {
			return err
		}
		for _, relieved := range v.operators() {
			d.Unmark(relieved.Sheet, relieved.Marks.Of(operator)...)
			renew(d, relieved.Sheet, rules.Mark{Kind: aboardWord, Other: v.ID})
		}
	}
	renew(d, c.Sheet, rules.Mark{Kind: role, Other: v.ID})
	return c.act(d, must(c.Scene == v.Scene, elsewhere, c, v), v.isWhole(), c.canMove())
}

// holdControl is the operator's test against losing the vehicle.
func (v vehicle) holdControl(d *rules.Decision, driver character) {
	a := driver.attempt(steer).using(v, handling).plus(rules.Modifiers{}.Plus(rules.ModParam.Name, d.Arg(opposingMod).Number()))
	if down := driver.downed(); down != "" {
		a.doom = down
	}
	t := trial{throw: a.roll(d, control), tn: controlTN, other: v.ID}
	if t.risk(d, v.Sheet, rules.Mark{Kind: outOfControl}); t.succeeded() {
		d.Note(keepsControl, driver, v)
		t.resisted(d)
		return
	}
	d.Note(losesControl, driver, v)
}

var regainControl = purpose{name: control, follow: func(d *rules.Decision, t trial) {
	if v := t.by.find(t.other); v != nil && t.succeeded() {
		d.Unmark(v, v.Marks.Of(outOfControl)...)
	}
	t.earn(d, points{})
}}

var controlAction = rules.Action{
	Name: control, Rolls: true,
	Group:   rules.Movement,
	Help:    text.T("Try to regain control of a vehicle, once a round, at target number 15.", "Попытаться вернуть контроль над транспортом: раз в раунд, сложность 15."),
	Example: text.T("Naomi: control", "Наоми: контроль"),
	Speech: rules.Verbs("control, keep control, control test, steer",
		"удерживать, удержать, проверка контроля, контролировать, контролирует").
		Before(vehicleKind, "of, over, for", "над").
		Aside("", "управление").
		And(againstNumber...),
	Params: rules.Params{param.InForm(rules.Form{Unset: text.T("The one being driven", "Тот, которым управляете")},
		sheetOperand(vehicleKind, vehicles, "by default the one being driven", "по умолчанию тот, которым управляет персонаж")), tnParam},
	Decide: func(d *rules.Decision) error {
		c := actor(d)
		v, drives := c.driven()
		if named := d.Sheet(vehicleKind); named != nil {
			v = c.vehicle(named)
		} else if !drives {
			return fault.Refused(notOperator, c)
		}
		if err := c.act(d, c.isNear(v.Sheet), v.isWhole(), v.hasControlsFor(c),
			must(v.Marks.Has(outOfControl), inControl, v), need(!c.hasUsed(control), triedAlready, c)); err != nil {
			return err
		}
		c.use(d, control)
		t := c.attempt(steer).using(v, handling).plus(d.Mod()).roll(d, control)
		trial{throw: t, tn: givenTN(d, controlTN), other: v.ID}.conclude(d, regainControl)
		return nil
	},
}

var sabotageTest = purpose{name: sabotage, follow: func(d *rules.Decision, t trial) {
	t.earn(d, points{origin: sabotage, target: t.other, left: t.details[stuntWord].Number()})
}}

var sabotageAction = rules.Action{
	Name: sabotage, Rolls: true,
	Group: rules.Movement,
	Help: text.T("Tamper with a vehicle, by default with Dexterity (Sabotage). Its points buy vehicle stunts.",
		"Испортить транспорт, по умолчанию Ловкостью (Саботаж). Очки идут на приёмы техники."),
	Example: text.T("Naomi: sabotage Rover tn=13", "Наоми: саботаж Ровер сложность=13"),
	Speech: rules.Verbs("sabotage, tamper with", "саботировать, саботирует, портить, порчу, испортить, ломать").
		Before(target, "on, of", "на, в").
		And(withSkill...),
	Params: rules.Params{
		param.Required(sheetOperand(target, vehicles, "which vehicle", "какой транспорт")), param.Operand(usualAbility), param.Operand(ownFocus),
		param.Main(param.Number(tnWord, 1, maxTN, "by default the vehicle's Defence", "по умолчанию Защита транспорта")),
		param.Titled("Stunt attack", "Атака приёмом", param.Flag(stuntWord, "as a stunt attack: a success gives 1 more stunt point", "как атака приёмом: успех даёт на 1 очко приёмов больше")),
	},
	Decide: func(d *rules.Decision) error {
		c := actor(d)
		v := c.vehicle(d.Sheet(target))
		a, unmet := c.asked(d, skillOf(dexterity, sabotage))
		if err := c.act(d, c.isNear(v.Sheet), v.isWhole(), unmet, c.try(d, sabotage)); err != nil {
			return err
		}
		details := rules.Values{stuntWord: rules.FlagValue(d.Arg(stuntWord).Flag())}
		trial{throw: a.roll(d, testWord), tn: givenTN(d, v.defense().Sum()), other: v.ID, details: details}.conclude(d, sabotageTest)
		return nil
	},
}
