package pilot

import (
	"cmp"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

const (
	sitValue       = +1
	lieValue       = -2
	offKneesValue  = +1
	offGroundValue = -2
)

var (
	sit = words.Word("sit", "Sit", "Сесть", "посадить")
	lie = words.Word("lie", "Lie down", "Лечь", "положить")

	sitAction = rules.Action{
		Name:    sit,
		Group:   rules.Movement,
		Help:    text.T("Sit a walker down, at +1. It is harder to hit and cannot move.", "Посадить шагающую машину: +1. По ней труднее попасть, но двигаться она не может."),
		Example: text.T("Ivan: sit", "Иван: сесть"),
		Speech: rules.Verbs("sit, sat, crouch, kneel",
			"садиться, сажусь, сяду, сел, села, приседать, присесть, присел").
			Aside("down", "").
			And(onGround...),
		Rolls: true, Params: rules.Params{terrainParam},
		Decide: func(d *rules.Decision) error { return lower(d, row{sit, sitValue}, sitting) },
	}
	lieAction = rules.Action{
		Name:    lie,
		Group:   rules.Movement,
		Help:    text.T("Lay a walker down, at −2. It is much harder to hit, and shoots worse.", "Положить шагающую машину: −2. По ней гораздо труднее попасть, но и стреляет она хуже."),
		Example: text.T("Ivan: lie", "Иван: лечь"),
		Speech: rules.Verbs("lie, lay, go prone, drop prone", "ложиться, лягу, лег, легла, залечь, залегать, залег").
			Aside("down", "").
			And(onGround...),
		Rolls: true, Params: rules.Params{terrainParam},
		Decide: func(d *rules.Decision) error { return lower(d, row{lie, lieValue}, prone) },
	}
	riseAction = rules.Action{
		Name:  words.Word("rise", "Rise", "Встать", "stand", "поднять", "подняться"),
		Group: rules.Movement,
		Help: text.T("Stand a walker up: from its knees at +1 with half speed, or from the ground at −2 with no move this round.",
			"Поднять шагающую машину: с колен (+1, скорость вдвое меньше) или с земли (−2, без движения в этом раунде)."),
		Example: text.T("Ivan: rise", "Иван: встать"),
		Speech: rules.Verbs("rise, rose, stand, stood, get up, got up", "вставать, встаю, встану, подниматься").
			Aside("up", "на ноги, с земли").
			And(onGround...),
		Rolls: true, Params: rules.Params{terrainParam},
		Decide: rise,
	}

	notAWalker = words.Phrase("not-a-walker", "{1} is wheeled, and only a walker can do this", "{1}: ходовая колёсная, а этот манёвр только для шаговой")
	alreadyLow = words.Phrase("already-low", "{1} is already down: {2}", "{1} уже не стоит: {2}")
	hasMoved   = words.Phrase("has-moved", "{1} has already moved, and going down takes the whole round's move", "{1}: в этом раунде уже было движение, а этот манёвр занимает весь ход")
	fellMoving = words.Phrase("fell-moving", "{1} has moved this round, and rising from the ground takes the whole round's move", "{1}: в этом раунде уже было движение, а подъём с земли занимает весь ход")
	onePosture = words.Phrase("one-posture", "{1} has already tried to sit, lie down or rise this round", "{1}: в этом раунде уже была попытка сесть, лечь или подняться")
	alreadyUp  = words.Phrase("already-up", "{1} is already standing", "{1} уже стоит")
)

func walker(d *rules.Decision) (*rules.Sheet, error) {
	machine, err := drivenMachine(d)
	if err != nil {
		return nil, err
	}
	return machine, d.Require(!machine.Traits[wheeled].Flag(), notAWalker, machine)
}

func lower(d *rules.Decision, how row, posture rules.Word) error {
	machine, err := walker(d)
	if err != nil {
		return err
	}
	// Sitting up from the ground would be a way round the harder roll to rise.
	for _, held := range []rules.Word{prone, posture} {
		if machine.Marks.Has(held) {
			return fault.Refused(alreadyLow, machine, held)
		}
	}
	err = requireUnmoved(d, machine, hasMoved)
	if posture == prone {
		err = cmp.Or(err, requireUnfired(d, machine, prone))
	}
	if err != nil {
		return err
	}
	_, err = changePosture(d, machine, how, posture)
	return err
}

func requireUnmoved(d *rules.Decision, machine *rules.Sheet, refusal *text.Phrase) error {
	return d.Require(!inRounds(d) || !machine.Marks.Has(moved), refusal, machine)
}

// changePosture has one try in a round, and reports whether it came off.
func changePosture(d *rules.Decision, machine *rules.Sheet, how row, posture rules.Word) (bool, error) {
	if inRounds(d) {
		if err := d.Require(!machine.Marks.Has(postured), onePosture, machine); err != nil {
			return false, err
		}
		noteForRound(d, machine, rules.Mark{Kind: postured})
	}
	done := manoeuvre(d, machine, rules.Modifiers{}.Plus(how.name, how.value), 0) == rules.Success
	if done {
		takePosture(d, machine, posture)
	}
	return done, nil
}

func rise(d *rules.Decision) error {
	machine, err := walker(d)
	if err != nil {
		return err
	}
	how := row{offKnees, offKneesValue}
	if machine.Marks.Has(prone) {
		how, err = row{offGround, offGroundValue}, requireUnmoved(d, machine, fellMoving)
	} else if !machine.Marks.Has(sitting) {
		err = fault.Refused(alreadyUp, machine)
	}
	if err != nil {
		return err
	}
	up, err := changePosture(d, machine, how, "")
	if up {
		hinder(d, machine, how.name)
	}
	return err
}
