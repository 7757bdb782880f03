package spark

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	damaged   = words.Word("damaged", "Damaged", "Повреждение", "повреждён", "повреждена", "повреждено", "повреждены")
	destroyed = words.Word("destroyed", "Destroyed", "Уничтожение", "уничтожен", "уничтожена", "уничтожено", "уничтожены")

	leftArm    = words.Word("left-arm", "Left arm", "Левая рука")
	rightArm   = words.Word("right-arm", "Right arm", "Правая рука")
	arms       = words.Word("arms", "Both arms", "Обе руки", "руки")
	leftLeg    = words.Word("left-leg", "Left leg", "Левая нога")
	rightLeg   = words.Word("right-leg", "Right leg", "Правая нога")
	legs       = words.Word("legs", "Both legs", "Обе ноги", "ноги")
	leftOptic  = words.Word("left-optic", "Left optic", "Левый оптосенсор", "левый глаз")
	rightOptic = words.Word("right-optic", "Right optic", "Правый оптосенсор", "правый глаз")
	optics     = words.Word("optics", "Both optics", "Оптика", "оба оптосенсора")
	leftAudio  = words.Word("left-audio", "Left audio receptor", "Левый аудиорецептор")
	rightAudio = words.Word("right-audio", "Right audio receptor", "Правый аудиорецептор")
	audio      = words.Word("audio", "Both audio receptors", "Аудиорецепторы")

	back      = words.Word("back", "Back hydraulics", "Гидравлика спины", "спина")
	head      = words.Word("head", "Head", "Голова", "face", "лицо")
	vocoder   = words.Word("vocoder", "Vocoder", "Вокодер")
	comms     = words.Word("comms", "Communications", "Системы связи", "связь")
	fuelLine  = words.Word("fuel-line", "Fuel line", "Топливная магистраль", "магистраль", "топливная система")
	neck      = words.Word("neck", "Neck", "Шея")
	reactor   = words.Word("reactor", "Reactor", "Реактор")
	cloak     = words.Word("cloak", "Cloaking system", "Система маскировки")
	generator = words.Word("generator", "Force field generator", "Генератор поля", "генератор")
	gyro      = words.Word("gyro", "Gyro centre", "Гироцентр")
	torso     = words.Word("torso", "Torso", "Туловище")

	systems = []rules.Word{
		leftArm, rightArm, leftLeg, rightLeg, leftOptic, rightOptic, leftAudio, rightAudio,
		back, head, vocoder, comms, fuelLine, neck, reactor, cloak, generator, gyro, weaponWord,
	}
)

// pair is a system with two sides.
type pair struct {
	both, left, right                                    rules.Word
	oneDamaged, bothDamaged, oneDestroyed, bothDestroyed row
}

var pairs = []pair{
	{
		both: arms, left: leftArm, right: rightArm,
		oneDamaged:   row{mods: handiwork(-5, rules.Numbers{agility: -1})},
		bothDamaged:  row{mods: handiwork(-10, rules.Numbers{oneHanded: -10, agility: -3})},
		oneDestroyed: row{mods: handiwork(-10, rules.Numbers{agility: -2})},
		bothDestroyed: row{
			mods: rules.Numbers{agility: -5, strength: -10},
			bans: []rules.Word{weaponWord, mechanics, keyboard, lockpicking, theft},
			note: text.Say("Cannot hold or carry anything.", "Не может ничего держать и переносить."),
		},
	},
	{
		both: legs, left: leftLeg, right: rightLeg,
		oneDamaged:   row{mods: footwork(-5, rules.Numbers{meleeChecks: -3, agility: -3, speed: -50})},
		bothDamaged:  row{mods: footwork(-10, rules.Numbers{agility: -6, speed: -75})},
		oneDestroyed: row{mods: footwork(-5, rules.Numbers{agility: -5, speed: -75})},
		bothDestroyed: row{
			mods: footwork(-15, rules.Numbers{speed: -100}), capsAgility: true,
			note: text.Say("Cannot walk.", "Не может ходить."),
		},
	},
	{
		both: optics, left: leftOptic, right: rightOptic,
		oneDamaged:    row{mods: rules.Numbers{perception: -4, agility: -4}},
		bothDamaged:   row{mods: rules.Numbers{perception: -6, agility: -6}},
		oneDestroyed:  row{mods: rules.Numbers{perception: -6, agility: -6}},
		bothDestroyed: row{mods: rules.Numbers{perception: -10, agility: -10}},
	},
	{
		// The rulebook has one row for damaged receptors, whichever they are.
		both: audio, left: leftAudio, right: rightAudio,
		oneDamaged:    row{mods: rules.Numbers{perception: -4}},
		bothDamaged:   row{mods: rules.Numbers{perception: -4}},
		oneDestroyed:  row{mods: rules.Numbers{perception: -3}},
		bothDestroyed: row{mods: rules.Numbers{perception: -6}, note: text.Say("Cannot hear.", "Ничего не слышит.")},
	},
}

// singles are the rows of the other systems, by the kind of their mark.
var singles = map[rules.Word]row{
	back.Dot(damaged): {mods: footwork(-5, rules.Numbers{agility: -2})},
	back.Dot(destroyed): {
		mods: footwork(-10, everyAttribute(-2)),
		note: text.Say("Can move only on the hands.", "Передвигается только на руках."),
	},
	head.Dot(damaged):      {mods: rules.Numbers{intellect: -5, perception: -5, agility: -5}},
	head.Dot(destroyed):    {stasis: true},
	vocoder.Dot(damaged):   {note: text.Say("Speaks with difficulty.", "Говорит с трудом.")},
	vocoder.Dot(destroyed): {note: text.Say("Cannot speak.", "Не может говорить.")},
	comms.Dot(damaged): {
		mods: rules.Numbers{radio: -10},
		note: text.Say("The radio is noisy and short of range.", "Связь идёт с помехами и только вблизи."),
	},
	comms.Dot(destroyed): {
		bans: []rules.Word{radio},
		note: text.Say("Cannot send or receive by radio.", "Радиосвязи нет."),
	},
	neck.Dot(damaged):    {mods: rules.Numbers{strength: -3, agility: -3, intellect: -3, perception: -3}},
	neck.Dot(destroyed):  {stasis: true},
	reactor.Dot(damaged): {mods: everyAttribute(-2)},
	reactor.Dot(destroyed): {
		mods: everyAttribute(-5),
		note: text.Say("The electrical systems now burn pure energon.", "Электрические системы перешли на чистый энергон."),
	},
	cloak.Dot(damaged):       {mods: rules.Numbers{cloak: -6}},
	cloak.Dot(destroyed):     {bans: []rules.Word{cloak}},
	generator.Dot(damaged):   {mods: rules.Numbers{forceField: -10}},
	generator.Dot(destroyed): {bans: []rules.Word{forceField}},
	gyro.Dot(damaged):        {mods: rules.Numbers{agility: -6}},
	gyro.Dot(destroyed): {
		mods: rules.Numbers{agility: -10},
		note: text.Say("Can only crawl.", "Может только ползать."),
	},
}

// severedTorso is a destroyed fuel system in the torso, which also counts as damage to both legs.
var severedTorso = row{mods: footwork(-10, rules.Numbers{agility: -5})}

// leak is the energy lost at each of some new rounds.
type leak struct{ energy, rounds int64 }

var (
	// selfRepairs are the injuries that end with their leak.
	selfRepairs = map[rules.Word]leak{fuelLine.Dot(damaged): {10, 2}, neck.Dot(damaged): {15, 2}}

	severedLeak      = leak{15, 3}
	severedTorsoLeak = leak{20, 3}
)

// handiwork adds a penalty to all that needs two good hands.
func handiwork(penalty int64, mods rules.Numbers) rules.Numbers {
	return fill(mods, penalty, twoHanded, mechanicsChecks, keyboard, lockpicking, theft)
}

// footwork adds a penalty to dodging, Stealth and Melee.
func footwork(penalty int64, mods rules.Numbers) rules.Numbers {
	return fill(mods, penalty, dodge, stealthChecks, meleeChecks)
}

func everyAttribute(penalty int64) rules.Numbers {
	return fill(rules.Numbers{}, penalty, attributes...)
}

// fill leaves alone a key for which the row has a number of its own.
func fill(mods rules.Numbers, value int64, keys ...rules.Word) rules.Numbers {
	for _, key := range keys {
		if mods[key] == 0 {
			mods[key] = value
		}
	}
	return mods
}
