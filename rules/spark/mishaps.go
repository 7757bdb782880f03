package spark

import (
	"letopis/internal/base/text"
	"letopis/rules"
)

// mishap is one consequence of a critical failure.
type mishap struct {
	name, skill rules.Word
	// onWeapon is the condition that the weapon gets.
	onWeapon rules.Word
	// marks go on the fumbler, or on the target where one is allowed.
	marks []rules.Mark
	// target says whom the consequence can fall on.
	target  targeting
	reveals bool
	note    *text.Phrase
	// then does what the columns above cannot say.
	then func(d *rules.Decision, fumbler, target *rules.Sheet)
}

type targeting int

const (
	fumblerOnly targeting = iota
	anAlly
	fumblerOrAlly
	thePatient
)

func (m mishap) needsWeapon() bool { return m.onWeapon != "" }

const explosionDamage = 20

var (
	security   = words.Word("security", "Security system", "Система защиты")
	jammedLock = words.Word("jammed-lock", "Jammed lock", "Заклинило")
	electronic = words.Word("electronic", "Electronic lock", "Электронный замок", "электронный")

	securityVirus = rules.Mark{Kind: virus, Traits: rules.Values{security: rules.FlagValue(true)}}
	dazed         = passing(disoriented, 2)
)

var mishaps = []mishap{
	{skill: melee, name: brokenWeapon, onWeapon: brokenWeapon},
	{skill: melee, name: hurtArm, marks: []rules.Mark{{Kind: hurtArm}}},
	{skill: melee, name: words.Word("fall", "Fall", "Падение"), marks: []rules.Mark{dazed}},
	{skill: melee, name: stuckWeapon, onWeapon: stuckWeapon},
	{skill: melee, name: words.Word("ally-struck", "Ally struck", "Удар по союзнику"), target: anAlly, then: hitAlly},

	{skill: shooting, name: words.Word("detonation", "Detonation", "Детонация"), onWeapon: weaponWord.Dot(destroyed), marks: []rules.Mark{{Kind: hurtArm}}},
	{skill: shooting, name: misfire, onWeapon: misfire},
	{skill: shooting, name: words.Word("ally-shot", "Ally shot", "Выстрел по союзнику"), target: anAlly, then: hitAlly},
	{skill: shooting, name: words.Word("cave-in", "Cave-in", "Обвал"), target: fumblerOrAlly, marks: []rules.Mark{passing(buried, 2)}},

	{skill: computing, name: security, marks: []rules.Mark{securityVirus}, note: words.Phrase("security",
		"Hacking can go on with “Persist”, but each failure costs 2 more Intellect.",
		"Взлом можно продолжать («Продолжить взлом»), но каждая неудача отнимет ещё 2 балла Интеллекта.")},
	{skill: computing, name: words.Word("overload", "Overload", "Перегрузка"), marks: []rules.Mark{dazed}},
	{skill: computing, name: words.Word("jammed-allies", "Allies jammed", "Горе-радист"), note: words.Phrase("jammed-allies",
		"It is the allies' frequency that is jammed, and the character does not know.", "Заглушена частота союзников, а персонаж об этом не знает.")},
	{skill: computing, name: words.Word("butterfingers", "Butterfingers", "Руки-крюки"), marks: []rules.Mark{{Kind: virus}}, note: words.Phrase("butterfingers",
		"The message is wiped and can never be deciphered.", "Сообщение стёрто, расшифровать его уже нельзя.")},
	{skill: computing, name: words.Word("broadcast", "Broadcast", "Гэндольф здесь"), reveals: true, note: words.Phrase("broadcast",
		"Everyone within ten kilometres learns the message and where it came from.", "Все в радиусе десяти километров узнают и сообщение, и откуда оно послано.")},

	{skill: mechanics, name: words.Word("explosion", "Explosion", "Взрыв"), target: thePatient, marks: []rules.Mark{{Kind: brokenTools}, {Kind: shaken}}, then: hurtPatient},
	{skill: mechanics, name: words.Word("rogue-drone", "Rogue drone", "Сбрендивший дрон"), note: words.Phrase("rogue-drone",
		"The creation turns on its maker; the GM gives it a sheet.", "Творение нападает на создателя; анкету ему даёт мастер.")},

	{skill: stealth, name: words.Word("pratfall", "Pratfall", "Акробатический этюд"), reveals: true, note: words.Phrase("pratfall",
		"The crash is heard by everyone nearby.", "Грохот слышат все вокруг.")},
	{skill: stealth, name: jammedLock, then: jamLock, note: words.Phrase("jammed-lock",
		"This lock can no longer be picked.", "Этот замок больше не взломать.")},
	{skill: stealth, name: caught, reveals: true, marks: []rules.Mark{{Kind: caught}}},
	{skill: stealth, name: words.Word("own-mine", "Own mine", "Диверсанто-мортале"), reveals: true, then: blowUp, note: words.Phrase("own-mine",
		"The mine goes off under the one who laid it; the GM names the damage.", "Мина взрывается под самим минёром; урон называет мастер.")},
	{skill: stealth, name: words.Word("glitched-bomb", "Glitched bomb", "Глюканутая бомба"), reveals: true, then: glitch, note: words.Phrase("glitched-bomb",
		"Every Transformer within a kilometre feels the surge.", "Всплеск чувствуют все трансформеры в радиусе километра.")},
}

func hitAlly(d *rules.Decision, fumbler, ally *rules.Sheet) {
	hit{result: criticalSuccess, undodgeable: true, answered: true}.deliver(d, view(d.State(), fumbler), view(d.State(), ally))
}

func hurtPatient(d *rules.Decision, fumbler, patient *rules.Sheet) {
	if patient != nil {
		wound(d, patient, fumbler, explosionDamage)
	}
}

func jamLock(d *rules.Decision, fumbler, _ *rules.Sheet) {
	if d.Arg(electronic).Flag() {
		afflict(d, fumbler, rules.Mark{Kind: virus})
	} else {
		afflict(d, fumbler, rules.Mark{Kind: brokenPicks})
	}
}

func blowUp(d *rules.Decision, fumbler, _ *rules.Sheet) {
	hit{result: rules.Success, answered: true}.save(d, fumbler)
}

// glitchable are the systems in the order of the die's faces. The fuel line and
// the neck are left out: they mend by themselves, and this harm lasts.
var glitchable = []rules.Word{
	leftArm, rightArm, leftLeg, rightLeg, leftOptic, rightOptic, leftAudio, rightAudio,
	back, head, vocoder, comms, reactor, cloak, generator, gyro, weaponWord,
}

func glitch(d *rules.Decision, fumbler, _ *rules.Sheet) {
	face := d.Roll(rules.Roll{Name: systemWord, Sheet: fumbler.ID, Count: 1, Sides: len(glitchable)}).Kept()
	inflict(d, fumbler, glitchable[face-1], damaged, rules.Mark{})
	afflict(d, fumbler, passing(surge, 2))
}
