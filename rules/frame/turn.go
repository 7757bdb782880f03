package frame

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	turnWord        = words.Word("turn", "Turn", "Ход")
	fullWord        = words.Word("full", "Full", "Полное")
	partialWord     = words.Word("partial", "Partial", "Частичное")
	fullShutdown    = words.Word("full-shutdown", "Full Shutdown", "Полное отключение")
	partialShutdown = words.Word("partial-shutdown", "Partial Shutdown, online", "Частичное отключение, работает")
	poweredUp       = words.Word("powered-up", "Powered up", "Машина работает")
	dissipated      = words.Word("dissipated", "Heat shed", "Рассеяно тепла")

	// turnDue and turnOpen carry the offers before and after a turn.
	turnDue  = words.Word("turn-due", "A turn to take", "Ход не начат")
	turnOpen = words.Word("turn-open", "This turn's pools", "Пулы этого хода")

	shutdownParam = param.InForm(rules.Form{Main: true, Leads: true, Asked: mayStayOn, Unset: text.T("No shutdown", "Без отключения")},
		param.Choice(words.Word("shutdown", "Shutdown", "Отключение"), []rules.Word{fullWord, partialWord},
			"full sheds 6 more heat and rolls nothing; partial sheds 2 more and rolls one parameter",
			"полное рассеивает ещё 6 тепла и ничего не бросает; частичное — ещё 2 и бросает один параметр"))
	onlineParam = param.InForm(rules.Form{Main: true, Asked: isPartial}, param.Choice(words.Word("online", "Online", "Работает", "включено"), parameters,
		"the parameter that a partial shutdown leaves on", "параметр, который остаётся включён при частичном отключении"))

	shutdownBonus = map[rules.Word]int64{partialWord: 2, fullWord: 6}

	onlineNeeded = words.Phrase("online-needed",
		"a partial shutdown leaves one parameter on, so {1}={2} and {3}= go together", "при частичном отключении работает один параметр, поэтому {1}={2} и {3}= пишутся вместе").
		InForms("a partial shutdown, and no other, leaves one parameter on: choose it under “{3}”",
			"один параметр работает только при частичном отключении: выберите его в поле «{3}»")
	onceARound = words.Phrase("once-a-round",
		"{1} has already taken its turn this round, in entry {2}", "{1}: ход в этом раунде уже сделан в записи {2}")
	tooLateToShutDown = words.Phrase("too-late-to-shut-down",
		"{1} has already acted this round, in entry {2}; a shutdown is declared before that", "{1}: в этом раунде уже было действие в записи {2}, а отключение объявляют до него")
	forcedShutdown = words.Phrase("forced-shutdown",
		"{1} is disabled, so its turn is a full shutdown", "{1}: машина обездвижена, поэтому её ход — полное отключение")
	goesOffline = words.Phrase("goes-offline", `{1}: "{2}" stops working`, "{1}: система «{2}» перестаёт работать")
)

var turnAction = rules.Action{
	Name:  turnWord,
	Group: rules.Combat, TitleNow: turnTitle,
	Help: text.T("Start a frame's turn: declare any shutdown, shed heat, suffer what is left of it, and roll the pools.",
		"Начать ход фрейма: объявить отключение, рассеять тепло, применить перегрев и бросить пулы."),
	Example: text.T("Wasp: turn shutdown=partial online=grid", "Оса: ход отключение=частичное работает=энергосеть"),
	Speech: rules.Verbs("start turn, begin turn, start my turn, start of turn, take my turn, roll pools, roll my pools",
		"ходить, хожу, начинать ход, начать ход, начало хода, кидать пулы, бросать пулы").
		Aside("start, begin", "начинать, начать").
		Implying(shutdownParam.Name, rules.WordValue(fullWord), "shut down, power down", "отключаться, отключиться").OnlyWith("", "fully, completely, frame", "полностью, фрейм").
		Before(shutdownParam.Name, "with, in", "с, в").
		Before(onlineParam.Name, "keeping, leaving, keep", "оставляя, оставлять"),
	Rolls: true,
	Params: rules.Params{
		shutdownParam, onlineParam,
		heatPair(func(t tier) [2]int64 { return t.strain }, strainParam), heatPair(func(t tier) [2]int64 { return t.burn }, burnParam),
	},
	Decide: decideTurn,
}

func decideTurn(d *rules.Decision) error {
	s, shutdown, online := d.Actor(), d.Arg(shutdownParam.Name).Word(), d.Arg(onlineParam.Name).Word()
	if (shutdown == partialWord) != (online != "") {
		return fault.Invalid(onlineNeeded, text.Typed(shutdownParam.Name), text.Typed(partialWord), text.Typed(onlineParam.Name))
	}
	strainFirst, badStrain := pairOf(d, strainParam)
	burnFirst, badBurn := pairOf(d, burnParam)
	earlier, taken := memosOfRound(d.State(), s, turnTaken).Latest(turnTaken)
	action, begun := memosOfRound(d.State(), s, turnBegun).Latest(turnBegun)
	err := firstRefusal(badStrain, badBurn, requirePlaced(d, s),
		d.Require(!taken, onceARound, s, earlier.ID.Entry), d.Require(!begun || shutdown == "", tooLateToShutDown, s, action.ID.Entry))
	if err != nil {
		return err
	}

	dropTurnConditions(d, s)
	dropPools(d, s)
	drop(d, s, turnTaken, turnBegun)
	noteForRound(d, s, turnTaken, "")
	d.Mark(s, rules.Mark{Kind: turnOpen, Class: rules.OpenRoll})
	if !begun {
		cutOffSystems(d, s)
	}
	if isDisabled(s) {
		d.Note(forcedShutdown, s)
	}
	shutdown = shutDown(d, s, shutdown, online)
	d.Result(powerState(shutdown, online))
	if begun { // the action that began it has dealt with the heat
		d.Fact(dissipated, shedHeat(d, s, shutdownBonus[shutdown]))
	} else {
		d.Fact(dissipated, shedHeat(d, s, dissipationOf(d.State(), s).Sum()+shutdownBonus[shutdown]))
		d.Fact(tierWord, overheat(d, s, strainFirst, burnFirst))
	}
	rollPools(d, s)
	return nil
}

func cutOffSystems(d *rules.Decision, s *rules.Sheet) {
	for _, sys := range systemsOf(s) {
		if sys.works() && sys.cutOff(s) {
			sys.become(d, s, offline)
			d.Note(goesOffline, s, sys.title())
		}
	}
}

// shutDown returns the shutdown that it made, which for a disabled frame is always a full one.
func shutDown(d *rules.Decision, s *rules.Sheet, shutdown, online rules.Word) rules.Word {
	if isDisabled(s) {
		shutdown = fullWord
	}
	if shutdown != "" {
		d.Mark(s, rules.Mark{Kind: powerState(shutdown, online), Class: rules.Condition})
	}
	return shutdown
}

func powerState(shutdown, online rules.Word) rules.Word {
	switch shutdown {
	case fullWord:
		return fullShutdown
	case partialWord:
		return partialShutdown.Dot(online)
	default:
		return poweredUp
	}
}

func isShutdown(m rules.Mark) bool {
	first, _ := m.Kind.Cut()
	return m.Class == rules.Condition && (first == fullShutdown || first == partialShutdown)
}

func isOnline(s *rules.Sheet, parameter rules.Word) bool {
	return !slices.ContainsFunc(s.Marks, isShutdown) || s.Marks.Has(partialShutdown.Dot(parameter))
}

func rollPools(d *rules.Decision, s *rules.Sheet) {
	for _, p := range parameters {
		if !isOnline(s, p) {
			continue
		}
		roll := d.Roll(rules.Roll{
			Name: p, Sheet: s.ID, Count: int(working(s, p)), Sides: poolDie, Pool: true, ByFace: true,
			Modifiers: append(difficultyOf(d.State(), s, p), d.Mod().Negated()...),
		})
		d.Set(s, pool.Dot(p), roll.Total())
	}
}

// dropTurnConditions ends the shutdown and the strain that last from one turn to the next.
func dropTurnConditions(d *rules.Decision, s *rules.Sheet) {
	d.Unmark(s, s.Marks.Where(isShutdown)...)
	drop(d, s, strained)
}

// dropPools also takes the offers to roll them and to spend them.
func dropPools(d *rules.Decision, s *rules.Sheet) {
	drop(d, s, turnDue, turnOpen)
	for _, p := range parameters {
		d.Set(s, pool.Dot(p), 0)
	}
}

func drop(d *rules.Decision, s *rules.Sheet, kinds ...rules.Word) {
	for _, kind := range kinds {
		d.Unmark(s, s.Marks.Of(kind)...)
	}
}
