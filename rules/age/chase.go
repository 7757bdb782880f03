package age

import (
	"cmp"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

const (
	usualChaseTN = 13
	maxGoal      = 1000
)

var (
	chaseWord = words.Word("chase", "Chase", "Погоня")
	inChase   = words.Word("in-chase", "In a chase", "В погоне")
	goalWord  = words.Word("goal", "Goal", "Финиш")
	runners   = words.Word("runners", "Participants", "Участники")

	notInChase = words.Phrase("not-in-chase", "{1} is not in a chase; the GM starts one with {2}", "{1} не участвует в погоне; мастер начинает её действием «{2}»").
			InForms("{1} is not in a chase; the GM starts one", "{1} не участвует в погоне; её начинает мастер")
	hasCrashed = words.Phrase("has-crashed", "{1} has crashed, and is out of the chase until the GM clears that", "{1}: авария; погоню не продолжить, пока мастер не снимет это состояние")
	needsGoal  = words.Phrase("needs-goal", "a new chase needs the total that ends it: {1}=…", "для новой погони нужен итог, на котором она кончится: {1}=…").
			InForms("a new chase needs the total that ends it: fill in “{1}”", "для новой погони нужен итог, на котором она кончится: заполните поле «{1}»")
	chaseTerms = words.Phrase("chase-terms", "The chase runs at target number {1}, until a total of {2}.", "Погоня идёт со сложностью {1} до итога {2}.")
	chaseWon   = words.Phrase("chase-won", "{1} reaches {2} of {3}: the chase is over.", "{1} набирает {2} из {3}: погоня окончена.")
	isAdrift   = words.Phrase("is-adrift", "{1} is helpless and cannot be driven", "{1}: транспорт беспомощен, вести его нельзя")
)

const pursuitWord rules.Word = "pursuit"

// chase is the mark that each participant carries.
type chase struct {
	id       rules.ID
	tn, goal int64
}

func (c character) chase() (chase, bool) {
	m, ok := c.Marks.Latest(inChase)
	return chase{m.ID, m.Traits[tnWord].Number(), m.Traits[goalWord].Number()}, ok
}

func (c character) isChasing() hurdles {
	return must(c.Marks.Has(inChase), notInChase, c, text.Typed(pursuitWord))
}

func (c character) whileChasing() rules.Expiry {
	now, _ := c.chase()
	return rules.Expiry{With: now.id}
}

func (c character) fellowRunners() []character {
	return c.charactersWhere(func(other character) bool { return other.Scene == c.Scene && other.Marks.Has(inChase) })
}

var pursuitAction = rules.Action{
	Name:    words.Word(pursuitWord, "Pursuit", "Преследование"),
	Group:   rules.Movement,
	Title:   text.T("Start a chase", "Начать погоню"),
	Help:    text.T("Start a chase, bring more into it, or change its terms.", "Начать погоню, добавить участников или изменить её условия."),
	Example: text.T("pursuit Naomi Thug goal=12", "преследование Наоми Громила финиш=12"),
	Speech: rules.Verbs("start a chase, start chase, begin a chase, chase begins",
		"начать погоню, начинать погоню, начинается погоня").
		Before(runners, "between, with, after, vs", "между, с, за, против").
		Before(goalWord, "to, up to", "до").
		Aside("start, begin", "начать, начинать, начинается"),
	Subject: rules.Table, GM: true,
	Params: rules.Params{
		{Name: runners, Type: rules.SheetRef, Kinds: characters, Operand: true, Required: true, Many: true, Help: text.T("who runs or drives", "кто бежит или ведёт транспорт")},
		param.Main(param.Number(goalWord, 1, maxGoal, "the chase total that ends it", "итог погони, на котором она кончается")),
		param.Main(param.Number(tnWord, 1, maxTN, "the target number of its tests; by default 13", "сложность её проверок; по умолчанию 13")),
	},
	Decide: startChase,
}

func startChase(d *rules.Decision) error {
	named := deciding(d).charactersOf(d.Arg(runners).IDs()...)
	if named == nil {
		return fault.Invalid(stuntAsks, pursuitWord, text.Typed(runners))
	}
	first := named[0]
	var terms chase
	already := first.fellowRunners()
	if already != nil {
		terms, _ = already[0].chase()
	}
	terms.goal, terms.tn = cmp.Or(d.Arg(goalWord).Number(), terms.goal), givenTN(d, cmp.Or(terms.tn, usualChaseTN))
	if terms.goal == 0 {
		return fault.Invalid(needsGoal, text.Typed(goalWord))
	}
	for _, c := range slices.Concat(already, named) {
		if err := refusal(d, first.isNear(c.Sheet)); err != nil {
			return err
		}
		now, runs := c.chase()
		if !runs {
			d.Set(c.Sheet, chaseTotal, 0)
		}
		d.Mark(c.Sheet, rules.Mark{
			ID: now.id, Kind: inChase, Class: rules.Condition,
			Traits: rules.Values{tnWord: rules.NumberValue(terms.tn), goalWord: rules.NumberValue(terms.goal)},
		})
	}
	d.InScene(first.Scene)
	d.Note(chaseTerms, terms.tn, terms.goal)
	return nil
}

var callOffAction = rules.Action{
	Name:    words.Word("call-off", "Call off", "Прекратить"),
	Group:   rules.Movement,
	Title:   text.T("Call the chase off", "Прекратить погоню"),
	Help:    text.T("End the chase that a character is in, with no winner.", "Прекратить погоню, в которой участвует персонаж, без победителя."),
	Example: text.T("call-off Naomi", "прекратить Наоми"),
	Subject: rules.Named, GM: true,
	Decide: func(d *rules.Decision) error {
		c := actor(d)
		err := refusal(d, c.isChasing())
		c.endChase(d)
		return err
	},
}

func (c character) endChase(d *rules.Decision) {
	for _, runner := range c.fellowRunners() {
		runner.endChaseTurn(d)
		runner.forgetRoll(d)
		d.Unmark(runner.Sheet, runner.Marks.Of(inChase)...)
	}
}

// endChaseTurn stands in for the start of a turn when a chase is run without a battle.
func (c character) endChaseTurn(d *rules.Decision) {
	if c.inBattle() {
		return
	}
	for _, s := range d.Present(c.Scene) {
		d.Unmark(s, s.Marks.Where(func(m rules.Mark) bool {
			ofChase := m.Kind == evasiveManeuver || m.Kind == keepItSteady || extraAttack{m}.stunt() == attackOnTheMove ||
				(m.Kind == pointsWord && pointsOf(m).origin == chaseWord)
			return ofChase && m.Until.TurnStart == c.ID
		})...)
	}
}

// gainGround reports whether the chase goes on.
func (c character) gainGround(d *rules.Decision, by int64) bool {
	now, runs := c.chase()
	d.Add(c.Sheet, chaseTotal, by)
	d.Fact(chaseTotal, c.Numbers[chaseTotal])
	if !runs || c.Numbers[chaseTotal] < now.goal {
		return runs
	}
	d.Note(chaseWon, c, c.Numbers[chaseTotal], now.goal)
	c.endChase(d)
	return false
}

var chaseTest = purpose{name: chaseWord, follow: func(d *rules.Decision, t trial) {
	if t.succeeded() && t.by.gainGround(d, t.drama()) {
		t.earn(d, points{origin: chaseWord})
	}
}}

var chaseAction = rules.Action{
	Name: chaseWord, Rolls: true,
	Group: rules.Movement,
	Help: text.T("Make a chase test: by default Constitution (Running), or Dexterity at the controls. A success adds the Drama Die.",
		"Проверка погони: по умолчанию Телосложение (Бег), а за рулём — Ловкость. Успех прибавляет Куб Драмы."),
	Example: text.T("Naomi: chase dexterity acrobatics", "Наоми: погоня ловкость акробатика"),
	Speech: rules.Verbs("chase, give chase, pursue, flee, run, chase roll, chase test",
		"гнаться, гонюсь, гонится, догонять, преследовать, преследует, убегать, удирать, бросок погони, проверка погони").
		And(withSkill...),
	Params: rules.Params{param.Operand(usualAbility), param.Operand(ownFocus), tnParam, senseParam},
	Decide: func(d *rules.Decision) error {
		c := actor(d)
		v, drives := c.driven()
		usual, moves := skillOf(constitution, running), c.canMove()
		if drives {
			usual, moves = steer, append(v.isWhole(), need(!v.isHelpless(), isAdrift, v)...)
		}
		a, unmet := c.asked(d, usual)
		if err := c.act(d, c.isChasing(), need(!c.Marks.Has(crashed), hasCrashed, c), moves, unmet, c.try(d, chaseWord)); err != nil {
			return err
		}
		if drives {
			a = a.using(v, handling)
		}
		c.endChaseTurn(d)
		now, _ := c.chase()
		a = a.plus(c.useUp(d, c.Marks.Of(punchIt)), c.useUp(d, c.Marks.Of(interference)))
		trial{throw: a.roll(d, chaseWord), tn: givenTN(d, now.tn)}.conclude(d, chaseTest)
		return nil
	},
}
