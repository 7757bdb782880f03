package age

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	dieWord  = words.Word("die", "Die", "Куб")
	faceWord = words.Word("face", "Face", "Грань")
	// changedKey marks a roll in which Fortune has set a die.
	changedKey rules.Word = "changed"

	purposes = []purpose{
		plainTest, openTest, initiativeTest, strike, chaseTest, firstAid, escape, breakThrough, regainControl, sabotageTest, emergencyRepair,
		retry(stuntTest, winStuntAfterAll), retry(shockAndAwe, aweAfterAll), avert(crashed), avert(outOfControl),
	}

	noRollToChange = words.Phrase("no-roll-to-change",
		"{1} has no roll to change: Fortune changes the latest one, before any stunt or damage, or a test just failed inside a stunt",
		"{1}: нет броска, который можно изменить: Удача меняет последний, до приёмов и урона, или только что проваленную проверку внутри приёма")
	changedOnce  = words.Phrase("changed-once", "Fortune sets one die of a roll, and has done so", "Удача меняет только один кубик броска, и он уже изменён")
	sameFace     = words.Phrase("same-face", "die {1} already shows {2}", "на кубике {1} уже {2}")
	lacksFortune = words.Phrase("lacks-fortune", "{1} has {2} Fortune, and that face costs {3}", "{1}: Удачи {2}, а эта грань стоит {3}")
	wouldFail    = words.Phrase("would-fail", "that face would turn a success into a failure", "с этой гранью успех стал бы провалом")
	diceNow      = words.Phrase("dice-now", "The dice now show {1}, {2} and {3}.", "Теперь на кубиках {1}, {2} и {3}.")
)

var fortuneAction = rules.Action{
	Name:  fortune,
	Group: rules.Checks,
	Title: text.T("Spend Fortune", "Потратить Удачу"),
	Help: text.T("Set one die of the latest roll to a face, for that much Fortune. The Drama Die costs double.",
		"Выставить грань одного кубика в последнем броске за столько же Удачи. Куб Драмы стоит вдвое дороже."),
	Example: text.T("Naomi: fortune die=1 face=5", "Наоми: удача куб=1 грань=5"),
	Speech: rules.Verbs("spend fortune, use fortune, burn fortune",
		"тратить удачу, трачу удачу, потратить удачу, жечь удачу").
		Before(faceWord, "to, into, as", "на, в, до").
		Aside("turn, change, set, on, to", "менять, поменять, повернуть, поворачивать, на").
		Before(dieWord, "", "кубик").
		Aside("", "удачей"),
	Params: rules.Params{
		param.Required(param.Operand(param.InForm(rules.Form{Leads: true, Options: diceShown},
			param.Number(dieWord, 1, testDice, "which die; the third is the Drama Die", "номер кубика; третий — Куб Драмы")))),
		param.Required(param.Operand(param.InForm(rules.Form{Options: facesPriced}, param.Number(faceWord, 1, d6, "its new face", "новая грань")))),
		rules.FromParam, rules.DiceParam,
	},
	Decide: changeDie,
}

func changeDie(d *rules.Decision) error {
	c, die, face := actor(d), d.Arg(dieWord).Number(), d.Arg(faceWord).Number()
	memo, err := d.RestOn(c.Sheet, lastRoll, nil)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(purposes, func(p purpose) bool { return memo != nil && p.name == memo.Traits[purposeKey].Word() })
	if i < 0 {
		return fault.Refused(noRollToChange, c)
	}
	cost, was := priceOfFace(c.st, die, face), c.recall(*memo)
	t := was
	t.faces[die-1], t.details = face, was.details.With(changedKey, rules.FlagValue(true))
	if err := refusal(d,
		need(!was.details[changedKey].Flag(), changedOnce),
		must(t.faces != was.faces || d.Revising(), sameFace, die, face),
		need(c.Numbers[fortune] >= cost, lacksFortune, c, c.Numbers[fortune], cost),
		must(t.succeeded() || !was.succeeded() || purposes[i].redo != nil, wouldFail),
	); err != nil {
		return err
	}
	c.shiftFortune(d, memo.ID.Entry, -cost)
	d.Note(diceNow, t.faces[0], t.faces[1], t.faces[dramaDie])
	if redo := purposes[i].redo; redo != nil {
		err := redo(d, was, t)
		t.rememberUntil(d, purposes[i].name, memo.Until)
		return err
	}
	was.takeBack(d, purposes[i], memo.ID.Entry)
	if t.succeeded() {
		t = t.restoreThrift(d)
	}
	t.conclude(d, purposes[i])
	return nil
}

func priceOfFace(st *rules.State, die, face int64) int64 {
	price := face * st.Setting(faceCost).Number()
	if die-1 == dramaDie {
		price *= st.Setting(dramaCost).Number()
	}
	return price
}

// takeBack undoes those consequences of a trial that concluding it again would not overwrite.
func (t trial) takeBack(d *rules.Decision, p purpose, entry rules.Seq) {
	c := t.by
	made := c.Marks.Where(func(m rules.Mark) bool {
		return m.ID.Entry == entry && (m.Class == rules.OpenRoll || (m.Kind == empty && !m.Traits[longBurst].Flag()))
	})
	d.Unmark(c.Sheet, made...)
	if made.Has(extraAttackWord) { // only a Pistol Whip that waited comes of a roll itself
		renew(d, c.Sheet, rules.Mark{Kind: pistolWhip})
	}
	if p.name == chaseTest.name && t.succeeded() {
		d.Add(c.Sheet, chaseTotal, -t.drama())
	}
}

var reserveAction = rules.Action{
	Name:  reserve,
	Group: rules.Harm,
	Title: text.T("Hold Fortune back", "Приберечь Удачу"),
	Help: text.T("Hold some Fortune back: damage takes conditions instead of it. 0 spends it all again.",
		"Придержать часть Удачи: вместо неё урон наложит состояния. 0 — снова тратить всю."),
	Example: text.T("Naomi: reserve 5", "Наоми: резерв 5"),
	Speech: rules.Verbs("reserve, set aside, keep, hold back",
		"резервировать, резервирует, откладывать, отложить, оставлять, оставить").
		Aside("fortune, points, in reserve", "удача, очки, единицы, в резерв, в резерве"),
	Params: rules.Params{param.Required(param.Operand(param.Number(amount, 0, maxAmount, "the Fortune to keep", "сколько Удачи придержать")))},
	Decide: func(d *rules.Decision) error {
		d.Set(d.Actor(), reserve, d.Arg(amount).Number())
		return nil
	},
}

var recovery = words.Word("recovery", "Recovery", "Передышка")

// leaveBattle gives Fortune back only when the whole battle ends, so that it comes once.
func leaveBattle(d *rules.Decision, s *rules.Sheet, left bool) {
	c := deciding(d).character(s)
	d.Unmark(s, s.Marks.Of(ebbing)...) // the end of a battle is not a turn
	d.Set(s, cover, 0)
	if left || c.has(dead) || s.Numbers[fortune] == s.Numbers[maxFortune] {
		return
	}
	terms := rules.Modifiers{}.Plus(constitution, c.ability(constitution)).Plus(level, s.Numbers[level])
	d.Add(s, fortune, max(rollDice(d, ownRoll(recovery, s), s, c.st.Setting(fortuneRecovery).Text(), terms), 0))
}

// ownRoll names a roll after its sheet, so that it keeps its dice when a ruling removes another sheet.
func ownRoll(name rules.Word, s *rules.Sheet) rules.Word { return name.Dot(rules.Word(s.ID.String())) }
