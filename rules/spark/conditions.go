package spark

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

// Russians name a condition by a participle as often as by its noun. Without
// these spellings such a name would make a home-made condition that does nothing.
var (
	disoriented    = words.Word("disoriented", "Disoriented", "Дезориентация", "дезориентирован", "дезориентирована")
	poorVisibility = words.Word("poor-visibility", "Poor visibility", "Затруднённая видимость", "плохая видимость")
	stunned        = words.Word("stunned", "Stunned", "Оглушение", "оглушён", "оглушена")
	paralysed      = words.Word("paralysed", "Paralysed", "Паралич", "paralyzed", "парализован", "парализована")

	hidden     = words.Word("hidden", "Hidden", "Маскировка", "скрыт", "скрыта", "спрятался", "спряталась", "замаскирован", "замаскирована")
	forceField = words.Word("force-field", "Force field", "Силовое поле", "силовой щит")
	stasis     = words.Word("stasis", "Stasis", "Стазис", "в стазисе")
	drained    = words.Word("drained", "Drained", "Нет энергии")
	dead       = words.Word("dead", "Dead", "Гибель", "смерть", "мёртв", "мертва", "погиб", "погибла")

	crying   = words.Word("war-cry", "War Cry", "Боевой клич")
	exposed  = words.Word("exposed", "Exposed by a War Cry", "На виду после клича")
	inspired = words.Word("inspired", "Inspired", "Воодушевление", "воодушевлён", "воодушевлена")

	hurtArm     = words.Word("hurt-arm", "Hurt arm", "Повреждённый манипулятор")
	buried      = words.Word("buried", "Buried", "Под обломками", "завален", "завалена")
	virus       = words.Word("virus", "Virus", "Вирус")
	brokenTools = words.Word("broken-tools", "Broken tools", "Сломанные инструменты")
	brokenPicks = words.Word("broken-picks", "Broken lockpicks", "Сломанные отмычки")
	shaken      = words.Word("shaken", "Shaken", "Неуверенность")
	caught      = words.Word("caught", "Caught", "Попался", "попалась", "схвачен", "схвачена")
	surge       = words.Word("surge", "Energon surge", "Всплеск энергона")
)

var inPlainSight = row{mods: rules.Numbers{incoming: 13}, bans: []rules.Word{dodge, hidden}}

// conditions count once each, however many marks there are, except that viruses add up.
var conditions = map[rules.Word]row{
	disoriented:    {mods: rules.Numbers{attacks: -1, agility: -5, perception: -5}},
	poorVisibility: {mods: rules.Numbers{agility: -5, perception: -5}},
	stunned:        {mods: rules.Numbers{attacks: -1, agility: -8, intellect: -8, perception: -5}},
	paralysed:      {mods: rules.Numbers{incoming: 20}, note: text.Say("Cannot move or speak.", "Не может ни двигаться, ни говорить.")},
	stasis:         {stasis: true},

	crying:   inPlainSight,
	exposed:  inPlainSight,
	inspired: {mods: rules.Numbers{attacks: 1, allChecks: 7}},

	hurtArm:     {mods: handiwork(-3, rules.Numbers{agility: -1})},
	buried:      {mods: rules.Numbers{incoming: -15}, bans: []rules.Word{attacks, repair}},
	virus:       {mods: rules.Numbers{intellect: -2}},
	brokenTools: {mods: rules.Numbers{mechanicsChecks: -5}},
	brokenPicks: {mods: rules.Numbers{lockpicking: -5}},
	shaken:      {note: text.Say("Charisma −3.", "Харизма −3.")},
	caught:      {bans: []rules.Word{heavy, hidden}},
	surge:       {note: text.Say("Will be stunned for the next round.", "В следующем раунде наступит оглушение.")},
}

// These also end when their sheet leaves the battle, so a penalty uses [passing] instead.
var (
	thisRound = rules.Expiry{Rounds: 1, Battle: true}
	battleEnd = rules.Expiry{Battle: true}
)

func (c character) conditionInfluences() []influence {
	var found []influence
	for _, m := range c.conditions {
		r, builtIn := conditions[m.Kind]
		counted := slices.ContainsFunc(found, func(i influence) bool { return i.source.Source == m.Kind })
		if builtIn && (!counted || m.Kind == virus) {
			found = append(found, influence{r, m.Modifier(0)})
		}
	}
	return found
}

func imposable() []rules.Word {
	all := []rules.Word{
		disoriented, poorVisibility, stunned, paralysed, hidden, forceField, stasis, dead, inspired,
		hurtArm, buried, virus, brokenTools, brokenPicks, shaken, caught, brokenWeapon, stuckWeapon, misfire,
	}
	for _, system := range injurable {
		all = append(all, system.Dot(damaged), system.Dot(destroyed))
	}
	return all
}

var leakHasItsTime = words.Phrase("leak-has-its-time",
	"the rules say how long a fuel line leaks, so give no number of rounds", "срок утечки из магистрали задан правилами, число раундов указывать не нужно")

// impose renews a condition. An injury set for a time, such as a pinned arm, lies on top of a real one.
// So does one to both sides, such as handcuffs: it stays one mark, to be cleared by the name it was set by.
func impose(d *rules.Decision, s *rules.Sheet, m rules.Mark) error {
	if m.Kind == forceField {
		if err := view(d.State(), s).requireUsable(d, forceField); err != nil {
			return err
		}
	}
	switch system, severity := m.Kind.Cut(); {
	case system == fuelLine && m.Until.Rounds != 0:
		return fault.Invalid(leakHasItsTime)
	case severity != "" && m.Until.Rounds == 0:
		inflict(d, s, system, severity, m)
		return nil
	case severity == "" && m.Kind != virus:
		d.Unmark(s, s.Marks.Of(m.Kind).Where(func(old rules.Mark) bool { return sameWeapon(old, m) })...)
	}
	d.Mark(s, m)
	return nil
}

// afflict sets a condition, unless the sheet has it already for at least as long.
func afflict(d *rules.Decision, s *rules.Sheet, m rules.Mark) {
	for _, old := range s.Marks.Of(m.Kind) {
		switch {
		case m.Kind == virus || !sameWeapon(old, m):
		case old.Until.Rounds == 0 || (m.Until.Rounds != 0 && old.Until.Rounds >= m.Until.Rounds):
			return
		default:
			d.Unmark(s, old)
		}
	}
	m.Class = rules.Condition
	d.Mark(s, m)
}

func (c character) isDead() bool {
	_, weakest := c.weakestAttribute()
	return c.is(dead) || weakest <= c.exhaustion() || (c.health() == 0 && c.st.Setting(zeroHealth).Word() == dead)
}

func (c character) inStasis() bool {
	return slices.ContainsFunc(c.influences, func(i influence) bool { return i.stasis }) ||
		(c.health() == 0 && c.st.Setting(zeroHealth).Word() == stasis) ||
		(c.energy() == 0 && c.st.Setting(zeroEnergy).Word() == stasis)
}

var (
	isDead      = words.Phrase("dead", "{1} is dead", "{1}: Искра погасла")
	isInStasis  = words.Phrase("in-stasis", "{1} is in stasis", "{1} в стазисе")
	isParalysed = words.Phrase("paralysed", "{1} is paralysed", "{1}: паралич не даёт двигаться")
)

func (c character) isOut() bool { return c.isDead() || c.inStasis() }

func (c character) isHelpless() bool { return c.isOut() || c.is(paralysed) }

func (c character) requireAlive(d *rules.Decision) error { return d.Require(!c.isDead(), isDead, c) }

func (c character) requireAwake(d *rules.Decision) error {
	return firstRefusal(c.requireAlive(d), d.Require(!c.inStasis(), isInStasis, c))
}

func (c character) requireAble(d *rules.Decision) error {
	return firstRefusal(c.requireAwake(d), d.Require(!c.is(paralysed), isParalysed, c))
}
