package age

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

const focusBonus = 2

// The focuses that rules name. A sheet may have any others.
var (
	acrobatics     = words.Word("acrobatics", "Acrobatics", "Акробатика")
	brawling       = words.Word("brawling", "Brawling", "Драка")
	courage        = words.Word("courage", "Courage", "Смелость")
	deception      = words.Word("deception", "Deception", "Обман")
	driving        = words.Word("driving", "Driving", "Вождение")
	engineering    = words.Word("engineering", "Engineering", "Инженерия")
	grappling      = words.Word("grappling", "Grappling", "Борьба")
	hearing        = words.Word("hearing", "Hearing", "Слух")
	initiative     = words.Word("initiative", "Initiative", "Инициатива")
	intimidation   = words.Word("intimidation", "Intimidation", "Запугивание")
	medicine       = words.Word("medicine", "Medicine", "Медицина")
	might          = words.Word("might", "Might", "Мощь")
	morale         = words.Word("morale", "Morale", "Мораль")
	piloting       = words.Word("piloting", "Piloting", "Пилотирование")
	pistols        = words.Word("pistols", "Pistols", "Пистолеты")
	running        = words.Word("running", "Running", "Бег")
	sabotage       = words.Word("sabotage", "Sabotage", "Саботаж")
	seeing         = words.Word("seeing", "Seeing", "Зрение", "sight")
	selfDiscipline = words.Word("self-discipline", "Self-Discipline", "Самодисциплина")
	stamina        = words.Word("stamina", "Stamina", "Выносливость")

	knownFocuses = []rules.Word{
		acrobatics, brawling, courage, deception, driving, engineering, grappling, hearing, initiative, intimidation,
		medicine, might, morale, piloting, pistols, running, sabotage, seeing, selfDiscipline, stamina,
	}

	abilityWord = words.Word("ability", "Ability", "Способность")
	focusWord   = words.Word("focus", "Focus", "Фокус")

	abilityParam = param.Choice(abilityWord, abilities, "the ability tested", "проверяемая способность")
	focusParam   = rules.Param{
		Name: focusWord, Type: rules.Name, Choices: knownFocuses,
		Help: text.T("+2 if the character has this focus", "+2, если у персонажа есть этот фокус"),
	}
)

// skill is an ability with the focuses of which any one helps.
type skill struct {
	ability rules.Word
	focuses []rules.Word
	// attacks makes it an attack roll, to which the modifiers of attacks apply.
	attacks bool
}

func skillOf(ability rules.Word, focuses ...rules.Word) skill {
	return skill{ability: ability, focuses: focuses}
}

// The skills that several rules share.
var (
	wrestle = skillOf(fighting, grappling)
	heave   = skillOf(strength, might)
	tumble  = skillOf(dexterity, acrobatics)
	steer   = skillOf(dexterity, piloting, driving)
)

// named lays the line's ability= and focus= over a default. Another ability drops the default's focuses.
func (s skill) named(d *rules.Decision) skill {
	if ability := d.Arg(abilityWord).Word(); ability != "" && ability != s.ability {
		s = skillOf(ability)
	}
	if d.Has(focusWord) {
		s.focuses = d.Arg(focusWord).Words()
	}
	return s
}

// focus returns the term for the first of the focuses that the character has.
func (c character) focus(wanted []rules.Word) rules.Modifiers {
	for _, name := range wanted {
		for _, own := range c.Traits[focuses].Words() {
			switch {
			case !text.Alike(string(own), string(name)):
			case slices.Contains(knownFocuses, own):
				return rules.Modifiers{{Source: own, Value: focusBonus}}
			default:
				return rules.Modifiers{{Source: focusWord, Name: string(own), Value: focusBonus}}
			}
		}
	}
	return nil
}

// rating is what a character brings to a skill before circumstances.
func (c character) rating(s skill) rules.Modifiers {
	terms := rules.Modifiers{{Source: s.ability, Value: c.Numbers[s.ability]}}
	return slices.Concat(terms, c.modifiers(s.ability).Via(s.ability), c.focus(s.focuses))
}

// better prefers the first of two equal skills.
func (c character) better(a, b skill) skill {
	if c.rating(b).Sum() > c.rating(a).Sum() {
		return b
	}
	return a
}
