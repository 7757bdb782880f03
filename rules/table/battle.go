package table

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

// StartBattle is the action that starts a battle.
const StartBattle rules.Word = "battle"

var (
	battleWord     = words.Word(StartBattle, "Battle", "Бой")
	initiativeWord = words.Word("initiative", "Initiative", "Инициатива")

	battleAction = rules.Action{
		Name:    battleWord,
		Group:   rules.Turns,
		Title:   text.T("Start a battle", "Начать бой"),
		Help:    text.T("Start a battle and open its first turn.", "Начать бой и открыть первый ход."),
		Example: text.T("battle Jazz Grimlock initiative=15,10", "бой Джаз Гримлок инициатива=15,10"),
		Speech: rules.Speech{}.Exclaims("fight, fights, combat", "битва, битву, сражение, схватка, схватку, драка").
			Aside("start, begin, began, new",
				"начать, начинать, начинается, начни, начнем, начало, начался, новый").
			Before(sheetsWord, "with, against, vs, versus, between", "с, со, против, между").
			And(inScene...),
		Subject: rules.Table, GM: true,
		Params: rules.Params{
			{
				Name: sheetsWord, Type: rules.SheetRef, Operand: true, Many: true, Pinned: true,
				Help: text.T("who fights; by default everyone in the scene", "кто сражается; по умолчанию все в сцене"),
				Form: &rules.Form{Title: text.T("Who fights", "Кто сражается")},
			},
			{
				Name: initiativeWord, Type: rules.Number, Many: true, Min: -rules.MaxModifier, Max: rules.MaxModifier,
				Help: text.T("a number for each sheet, in the same order", "по числу на анкету, в том же порядке"),
				Form: &rules.Form{Main: true},
			},
			{
				Name: roundWord, Type: rules.Number, Min: 1, Max: maxRounds,
				Help: text.T("the round to start at, for a fight already under way", "с какого раунда начать, если бой уже идёт"),
			},
			sceneParam, rules.DiceParam,
		},
		Decide: startBattle,
	}
	endAction = rules.Action{
		Name:    words.Word("end", "End", "Завершить", "конец"),
		Group:   rules.Turns,
		Title:   text.T("End the battle", "Завершить бой"),
		Help:    text.T("End a battle, close its open rolls and report on it.", "Завершить бой, закрыть открытые броски и подвести итоги."),
		Example: text.T("end", "завершить"),
		Speech: rules.Verbs("finish, stop, over",
			"закончить, заканчивать, окончить, окончен, закончен, закончился, завершен, завершать").OnlyWith(sceneWord, "battle, fight, combat", "бой, битва, сражение, схватка").
			Aside("battle, fight, combat, of, is", "бой, битва, сражение, схватка").
			And(inScene...),
		Subject: rules.Table, GM: true,
		Params: rules.Params{sceneParam, rules.DiceParam},
		Decide: endBattle,
	}

	nobodyToFight = words.Phrase("nobody-to-fight",
		"no scene has sheets in it and no battle yet", "нет сцены, где есть анкеты и ещё не идёт бой")
	emptyScene     = words.Phrase("empty-scene", "there is nobody to fight in scene {1}", "в сцене «{1}» некому сражаться")
	battleUnderWay = words.Phrase("battle-under-way", "scene {1} already has a battle", "в сцене «{1}» уже идёт бой")
	notInScene     = words.Phrase("not-in-scene", "{1} is in scene {2}, not in {3}", "{1} в сцене «{2}», а не в сцене «{3}»")
	namedTwice     = words.Phrase("named-twice", "{1} is named twice", "анкета указана дважды: {1}")
	badInitiative  = words.Phrase("initiative-count",
		"initiative needs one number a sheet: {1} {1|sheet|sheets}, {2} {2|number|numbers}",
		"инициатива задаётся по числу на анкету: анкет {1}, чисел {2}")
	noBattle        = words.Phrase("no-battle", "no battle is under way", "сейчас нет боя")
	noBattleInScene = words.Phrase("no-battle-in-scene", "scene {1} has no battle", "в сцене «{1}» нет боя")
)

func startBattle(d *rules.Decision) error {
	scene, err := sceneToFightIn(d)
	if err != nil {
		return err
	}
	if scene.Battle != nil {
		return fault.Refused(battleUnderWay, scene)
	}
	entrants, err := entrantsOf(d, scene)
	if err != nil {
		return err
	}
	round := max(d.Arg(roundWord).Number(), 1)
	d.Emit(rules.Effect{Op: rules.OpBattle, Scene: scene.ID, ID: d.NewID(), N: round})
	for _, e := range entrants {
		d.Seat(scene.ID, e.seat(d))
	}
	for _, e := range entrants {
		joined(d, e.sheet)
	}
	advance(d, scene)
	d.Fact(roundWord, round)
	return nil
}

func sceneToFightIn(d *rules.Decision) (*rules.Scene, error) {
	named := d.Sheets(sheetsWord)
	return chooseScene(d, func(scene *rules.Scene) bool {
		if named != nil {
			return scene.ID == named[0].Scene
		}
		return occupied(d.State(), scene) && (scene.Battle == nil || len(d.State().Scenes) == 1)
	}, fault.Refused(nobodyToFight))
}

func entrantsOf(d *rules.Decision, scene *rules.Scene) ([]entrant, error) {
	ids := d.Arg(sheetsWord).IDs()
	if ids == nil {
		for _, s := range d.Present(scene.ID) {
			ids = append(ids, s.ID)
		}
		d.Pin(sheetsWord, rules.IDValue(ids...))
	}
	numbers := d.Arg(initiativeWord).Numbers()
	if numbers != nil && len(numbers) != len(ids) {
		return nil, fault.Invalid(badInitiative, len(ids), len(numbers))
	}
	var entrants []entrant
	for i, id := range ids {
		switch s := d.Find(id); {
		case s == nil || s.Archived: // removed by a ruling; the others keep their numbers
		case slices.Index(ids, id) < i:
			return nil, fault.Invalid(namedTwice, s)
		case s.Scene != scene.ID && d.Revising():
			d.Note(notInScene, s, d.Scene(s.Scene), scene)
		case s.Scene != scene.ID:
			return nil, fault.Refused(notInScene, s, d.Scene(s.Scene), scene)
		case numbers != nil:
			entrants = append(entrants, entrant{s, rules.NumberValue(numbers[i])})
		default:
			entrants = append(entrants, entrant{sheet: s})
		}
	}
	if entrants == nil {
		return nil, fault.Refused(emptyScene, scene)
	}
	return entrants, nil
}

func sceneOfBattle(d *rules.Decision) (*rules.Scene, error) {
	scene, err := chooseScene(d, func(scene *rules.Scene) bool { return scene.Battle != nil }, fault.Refused(noBattle))
	if err == nil && scene.Battle == nil {
		return nil, fault.Refused(noBattleInScene, scene)
	}
	return scene, err
}

func endBattle(d *rules.Decision) error {
	scene, err := sceneOfBattle(d)
	if err != nil {
		return err
	}
	present := d.Present(scene.ID)
	ending := append(listMarks(d, scene, present, func(m *rules.Mark) bool { return endsWithBattle(*m) }), timedBy(d, scene, scene.Battle.Seats...)...)
	open := listMarks(d, scene, present, func(m *rules.Mark) bool { return m.Class == rules.OpenRoll && !m.Lasting })
	for _, s := range present {
		if hook := d.Kind(s).BattleEnding; hook != nil {
			hook(d, s, false)
		}
	}
	ending.expire(d)
	open.each(func(b bearer, m rules.Mark) { b.unmark(d, m) })
	report(d, scene)
	d.Emit(rules.Effect{Op: rules.OpEndBattle, Scene: scene.ID})
	return nil
}
