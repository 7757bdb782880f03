package frame

import (
	"slices"

	"letopis/internal/fault"
	"letopis/internal/param"
	"letopis/internal/text"
	"letopis/rules"
)

var (
	turnWord        = words.Word("turn", "Turn", "Ход")
	fullWord        = words.Word("full", "Full", "Полное")
	partialWord     = words.Word("partial", "Partial", "Частичное")
	fullShutdown    = words.Word("full-shutdown", "Full Shutdown", "Полное отключение")
	partialShutdown = words.Word("partial-shutdown", "Partial Shutdown, online", "Частичное отключение, работает")
	poweredUp       = words.Word("powered-up", "Powered up", "Машина работает")
	dissipated      = words.Word("dissipated", "Heat shed", "Рассеяно тепла")

	// turnDue and turnOpen carry the offers before and after a turn. turnTaken counts the budget.
	turnDue   = words.Word("turn-due", "A turn to take", "Ход не начат")
	turnOpen  = words.Word("turn-open", "This turn's pools", "Пулы этого хода")
	turnTaken = words.Word("turn-taken", "Turn taken", "Ход сделан")

	shutdownParam = param.Choice(words.Word("shutdown", "Shutdown", "Отключение"), []rules.Word{fullWord, partialWord},
		"full sheds 6 more heat and rolls nothing; partial sheds 2 more and rolls one parameter",
		"полное рассеивает ещё 6 тепла и ничего не бросает; частичное — ещё 2 и бросает один параметр")
	onlineParam = param.Choice(words.Word("online", "Online", "Работает", "включено"), parameters,
		"the parameter that a partial shutdown leaves on", "параметр, который остаётся включён при частичном отключении")

	shutdownBonus = map[rules.Word]int64{partialWord: 2, fullWord: 6}

	onlineNeeded = words.Phrase("online-needed",
		"a partial shutdown leaves one parameter on, so {1}={2} and {3}= go together", "при частичном отключении работает один параметр, поэтому {1}={2} и {3}= пишутся вместе")
	onceARound = words.Phrase("once-a-round",
		"{1} has already taken its turn this round, in entry {2}", "{1}: ход в этом раунде уже сделан в записи {2}")
	forcedShutdown = words.Phrase("forced-shutdown",
		"{1} is disabled, so its turn is a full shutdown", "{1}: машина обездвижена, поэтому её ход — полное отключение")
	goesOffline = words.Phrase("goes-offline", `{1}: "{2}" stops working`, "{1}: система «{2}» перестаёт работать")
)

var turnAction = rules.Action{
	Name: turnWord,
	Help: text.T("Start a frame's turn: declare any shutdown, shed heat, suffer what is left of it, and roll the pools.",
		"Начать ход фрейма: объявить отключение, рассеять тепло, применить перегрев и бросить пулы."),
	Example: text.T("Wasp: turn shutdown=partial online=grid", "Оса: ход отключение=частичное работает=энергосеть"),
	Rolls:   true,
	Params:  rules.Params{shutdownParam, onlineParam, strainParam, burnParam},
	Decide:  decideTurn,
}

func decideTurn(d *rules.Decision) error {
	s, shutdown, online := d.Actor(), d.Arg(shutdownParam.Name).Word(), d.Arg(onlineParam.Name).Word()
	if (shutdown == partialWord) != (online != "") {
		return fault.Invalid(onlineNeeded, text.Typed(shutdownParam.Name), text.Typed(partialWord), text.Typed(onlineParam.Name))
	}
	strainFirst, badStrain := pairOf(d, strainParam)
	burnFirst, badBurn := pairOf(d, burnParam)
	earlier, taken := s.Marks.Latest(turnTaken)
	if err := firstRefusal(badStrain, badBurn, requirePlaced(d, s), d.Require(!taken, onceARound, s, earlier.ID.Entry)); err != nil {
		return err
	}

	endTurn(d, s)
	if inBattle(d.State(), s) {
		d.Mark(s, rules.Mark{Kind: turnTaken, Class: rules.Memo, Until: rules.Expiry{Rounds: 1, Battle: true}})
	}
	d.Mark(s, rules.Mark{Kind: turnOpen, Class: rules.OpenRoll})
	for _, sys := range systemsOf(s) {
		if sys.works() && sys.cutOff(s) {
			sys.become(d, s, offline)
			d.Note(goesOffline, s, sys.title())
		}
	}
	if isDisabled(s) {
		shutdown = fullWord
		d.Note(forcedShutdown, s)
	}
	shutDown(d, s, shutdown, online)
	d.Fact(dissipated, -d.Add(s, heat, -dissipationOf(d.State(), s).Sum()-shutdownBonus[shutdown]))
	overheat(d, s, strainFirst, burnFirst)
	rollPools(d, s)
	return nil
}

func shutDown(d *rules.Decision, s *rules.Sheet, shutdown, online rules.Word) {
	kind := poweredUp
	switch shutdown {
	case fullWord:
		kind = fullShutdown
	case partialWord:
		kind = partialShutdown.Dot(online)
	}
	if d.Result(kind); kind != poweredUp {
		d.Mark(s, rules.Mark{Kind: kind, Class: rules.Condition})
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

// endTurn drops all that lasts from one turn to the next.
func endTurn(d *rules.Decision, s *rules.Sheet) {
	d.Unmark(s, s.Marks.Where(func(m rules.Mark) bool {
		return isShutdown(m) || (m.Class != rules.Counter && slices.Contains([]rules.Word{strained, turnDue, turnOpen, turnTaken}, m.Kind))
	})...)
	for _, p := range parameters {
		d.Set(s, pool.Dot(p), 0)
	}
}

// inBattle goes by the scene, since it is often the pilot who has the seat.
func inBattle(st *rules.State, s *rules.Sheet) bool { return st.Scene(s.Scene).Battle != nil }

// callTurn leaves alone a frame that has no seat and has taken no turn: it may just be parked in the scene.
func callTurn(d *rules.Decision, s *rules.Sheet) {
	fights := d.State().BattleOf(s) != nil || (inBattle(d.State(), s) && s.Marks.Has(turnOpen))
	if fights && !s.Marks.Has(turnTaken) {
		d.Unmark(s, s.Marks.Of(turnDue)...)
		d.Mark(s, rules.Mark{Kind: turnDue, Class: rules.OpenRoll})
	}
}

// standDown lets a frame that only gives up its seat keep its pools and its shutdown.
func standDown(d *rules.Decision, s *rules.Sheet, left bool) {
	if left {
		d.Unmark(s, s.Marks.Of(turnDue)...)
	} else {
		endTurn(d, s)
	}
}
