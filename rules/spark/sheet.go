package spark

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

const (
	// average is the score whose modifier is 0.
	average  = 5
	maxScore = 100
	// fullTrack is all of an ordinary character's health, and all the energy of one with no companion.
	fullTrack  = 100
	maxAmount  = 1000
	maxAttacks = 100
)

// The keys of a sheet.
var (
	strength   = words.Word("strength", "Strength", "Сила")
	durability = words.Word("durability", "Durability", "Прочность")
	agility    = words.Word("agility", "Agility", "Ловкость")
	perception = words.Word("perception", "Perception", "Восприятие")
	intellect  = words.Word("intellect", "Intellect", "Интеллект")
	attributes = []rules.Word{strength, durability, agility, perception, intellect}

	melee     = words.Word("melee", "Melee", "Ближний бой")
	shooting  = words.Word("shooting", "Shooting", "Стрельба")
	computing = words.Word("computing", "Computing", "Информатика")
	mechanics = words.Word("mechanics", "Mechanics", "Механика")
	stealth   = words.Word("stealth", "Stealth", "Скрытность")
	skills    = []rules.Word{melee, shooting, computing, mechanics, stealth}
	scores    = slices.Concat(attributes, skills)

	health     = words.Word("health", "Health", "Здоровье", "hp", "hit points", "хп", "жизни")
	energy     = words.Word("energy", "Energy", "Энергия")
	exhaustion = words.Word("exhaustion", "Exhaustion", "Истощение")
	attacks    = words.Word("attacks", "Attacks", "Атаки")

	size    = words.Word("size", "Size", "Размер")
	build   = words.Word("build", "Build", "Корпус")
	normal  = words.Word("normal", "Normal", "Обычный")
	gestalt = words.Word("gestalt", "Gestalt", "Гештальт")
	citybot = words.Word("citybot", "City-bot", "Сити-бот", "ситибот")

	specialities = words.Word("specialities", "Specialities", "Специализации", "specialties")
	lockpicking  = words.Word("lockpicking", "Lockpicking", "Взлом", "взлом замков")
	theft        = words.Word("theft", "Theft", "Кража")
	radio        = words.Word("radio", "Radio", "Радист", "радио")
	keyboard     = words.Word("keyboard", "Keyboard", "Клавиатура")
	// openSpecialities are those that anyone may name, since penalties are aimed at them.
	openSpecialities = []rules.Word{lockpicking, theft, radio, keyboard}
	specialitySkills = map[rules.Word]rules.Word{lockpicking: stealth, theft: stealth, radio: computing, keyboard: computing}

	companion = words.Word("companion", "Companion", "Спутник")
	superMode = words.Word("super-mode", "Super mode", "Супер-режим", "суперрежим")
)

// The keys that only rules change.
var (
	defense       = words.Word("defense", "Defence", "Защита")
	speed         = words.Word("speed", "Speed", "Скорость")
	allChecks     = words.Word("checks", "All checks", "Проверки")
	toHit         = words.Word("to-hit", "Own attacks", "Свои атаки")
	incoming      = words.Word("incoming", "Incoming attacks", "Атаки по персонажу")
	criticalRange = words.Word("critical-range", "Critical range", "Критический диапазон")

	modifiable = slices.Concat(scores, openSpecialities,
		[]rules.Word{defense, attacks, speed, allChecks, toHit, incoming, dodge, criticalRange})
)

func fields() rules.Params {
	number := func(name rules.Word, low, high, initial int64, help rules.Text) rules.Param {
		return rules.Param{Name: name, Type: rules.Number, Min: low, Max: high, Default: rules.NumberValue(initial), Help: help}
	}
	track := func(p rules.Param) rules.Param {
		p.Track = true
		return p
	}
	var all rules.Params
	for _, key := range attributes {
		all = append(all, number(key, 1, maxScore, average, text.T("an attribute", "характеристика")))
	}
	for _, key := range skills {
		all = append(all, number(key, 0, maxScore, average, text.T("a skill", "навык")))
	}
	all = append(all,
		track(number(health, 0, mostHealth, fullTrack, text.T("health left; full on a new sheet", "оставшееся здоровье; у новой анкеты оно полное"))),
		param.Rare(maxHealthField),
		track(number(energy, 0, largestTank(), fullTrack, text.T("energy left; full on a new sheet", "оставшаяся энергия; у новой анкеты запас полон"))),
		track(param.Rare(number(exhaustion, 0, maxAmount, 0, text.T("the penalty to all attributes from Spark powers", "штраф ко всем характеристикам за Силы Искры")))),
		param.Rare(number(attacks, -maxAttacks, maxAttacks, 0, text.T("attacks left this round of a battle, before modifiers", "атаки, оставшиеся в этом раунде боя, без модификаторов"))),
		number(size, 1, 100_000, 10, text.T("height, in any unit that all sheets share", "рост, в любых единицах, общих для всех анкет")),
		rules.Param{
			Name: build, Type: rules.Choice, Choices: []rules.Word{normal, gestalt, citybot}, Default: rules.WordValue(normal),
			Help: text.T("a giant's blows cost a barrier more", "удары гигантов обходятся барьеру дороже"),
		},
		rules.Param{
			Name: specialities, Type: rules.Name, Many: true, Choices: openSpecialities,
			Help: text.T("each adds 2 to the skill on a roll that names it", "каждая прибавляет 2 к навыку в броске, где она названа"),
		},
		rules.Param{Name: companion, Type: rules.Choice, Choices: companionKinds, Help: text.T("the one companion", "единственный спутник")},
		param.Rare(param.Flag(superMode, "the module's points apply", "баллы модуля действуют")),
	)
	for _, key := range skills {
		all = append(all, rules.Param{
			Name: companion.Dot(key), Type: rules.Number, Max: maxScore,
			Help: text.T("a headmaster's or targetmaster's own skill", "собственный навык хэдмастера или таргетмастера"),
		})
	}
	for _, key := range scores {
		all = append(all, rules.Param{
			Name: module.Dot(key), Type: rules.Number, Max: modulePoints,
			Help: text.T("points that the module adds in super mode", "баллы, которые модуль даёт в супер-режиме"),
		})
	}
	return all
}

// character is a sheet as the rules see it at one moment. A rule that changes
// the sheet's conditions takes a new view.
type character struct {
	*rules.Sheet
	st         *rules.State
	conditions rules.Marks
	influences []influence
}

func view(st *rules.State, s *rules.Sheet) character {
	c := character{Sheet: s, st: st, conditions: st.Conditions(s)}
	c.influences = slices.Concat(c.companionInfluence(), c.injuryInfluences(), c.conditionInfluences())
	return c
}

func actor(d *rules.Decision) character { return view(d.State(), d.Actor()) }

func (c character) stored(key rules.Word) int64 { return c.Numbers[key] }
func (c character) health() int64               { return c.Numbers[health] }
func (c character) energy() int64               { return c.Numbers[energy] }
func (c character) exhaustion() int64           { return c.Numbers[exhaustion] }
func (c character) size() int64                 { return c.Numbers[size] }
func (c character) build() rules.Word           { return c.Traits[build].Word() }
func (c character) companion() rules.Word       { return c.Traits[companion].Word() }
func (c character) inSuperMode() bool           { return c.Traits[superMode].Flag() }
func (c character) inBattle() bool              { return c.st.BattleOf(c.Sheet) != nil }
func (c character) is(state rules.Word) bool    { return c.conditions.Has(state) }

func (c character) companionSkill(skill rules.Word) int64 { return c.Numbers[companion.Dot(skill)] }
func (c character) modulePoints(key rules.Word) int64     { return c.Numbers[module.Dot(key)] }

func (c character) hasSpeciality(name string) bool {
	return slices.ContainsFunc(c.Traits[specialities].Texts(), func(have string) bool { return sameName(have, name) })
}

func sameName(a, b string) bool { return text.Alike(a, b) }
