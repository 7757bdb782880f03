package spark

import (
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	minicon      = words.Word("minicon", "Minicon", "Миникон")
	targetmaster = words.Word("targetmaster", "Targetmaster", "Таргетмастер")
	headmaster   = words.Word("headmaster", "Headmaster", "Хэдмастер", "хедмастер")
	powermaster  = words.Word("powermaster", "Powermaster", "Пауэрмастер")
	actionmaster = words.Word("actionmaster", "Actionmaster", "Экшенмастер")
	module       = words.Word("module", "Module", "Модуль")

	companionKinds = []rules.Word{minicon, targetmaster, headmaster, powermaster, actionmaster, module}
)

const (
	targetmasterBonus = 5
	modulePoints      = 4
)

// companions lists the standing bonuses. The energy is added to the maximum.
var companions = map[rules.Word]row{
	minicon:     {mods: rules.Numbers{allChecks: 3, strength: 1, agility: 1, energy: 50}},
	headmaster:  {mods: rules.Numbers{agility: 1, intellect: 1, perception: 3, criticalRange: 5}},
	powermaster: {mods: rules.Numbers{strength: 1, energy: 200}},
	actionmaster: {
		mods: rules.Numbers{strength: 1, agility: 1, energy: 400},
		note: text.Say("Cannot transform, and runs on nucleon alone.", "Не трансформируется и заправляется только нуклеоном."),
	},
}

func (c character) companionRow() row {
	if c.companion() != module || !c.inSuperMode() {
		return companions[c.companion()]
	}
	points := rules.Numbers{}
	for _, key := range scores {
		points[key] = c.modulePoints(key)
	}
	return row{mods: points}
}

func (c character) companionInfluence() []influence {
	return []influence{{c.companionRow(), rules.Modifier{Source: c.companion()}}}
}

// tank is the most energy that the character can hold.
func (c character) tank() int64 { return fullTrack + companions[c.companion()].mods[energy] }

func largestTank() (largest int64) {
	for _, r := range companions {
		largest = max(largest, fullTrack+r.mods[energy])
	}
	return largest
}

var (
	tooManyPoints = words.Phrase("module-points", "a module gives {1} points in all, not {2}", "модуль даёт всего {1} балла, а распределено {2}")
	noCompanion   = words.Phrase("no-companion", "{1} needs a companion for this: {2}", "{1}: для этого нужен спутник: {2}")
	alreadySuper  = words.Phrase("already-super", "{1} is already in super mode", "{1} уже в супер-режиме")
	needsModule   = words.Phrase("needs-module",
		"leaving super mode would kill {1}: exhaustion is {2}, and {3} would be {4}; rest first, or add sacrifice",
		"{1}: без супер-режима Искра погаснет: истощение {2}, а {3} — {4}; сначала отдохните или добавьте «жертва»").
		InForms("leaving super mode would kill {1}: exhaustion is {2}, and {3} would be {4}; rest first, or tick “Sacrifice”",
			"{1}: без супер-режима Искра погаснет: истощение {2}, а {3} — {4}; сначала отдохните или отметьте «Жертва»")
	notSuper = words.Phrase("not-super", "{1} is not in super mode", "{1} не в супер-режиме")
)

func checkModule(_ *rules.Decision, s *rules.Sheet) error {
	var spent int64
	for _, key := range scores {
		spent += character{Sheet: s}.modulePoints(key)
	}
	if spent > modulePoints {
		return fault.Invalid(tooManyPoints, modulePoints, spent)
	}
	return nil
}

var stop = words.Word("stop", "Stop", "Стоп", "прекратить")

var superModeAction = rules.Action{
	Name:    superMode,
	Group:   rules.Combat,
	Help:    text.T("Enter or leave super mode, in which a module's points apply.", "Войти в супер-режим, где действуют баллы модуля, или выйти из него."),
	Example: text.T("Magnus: super-mode", "Магнус: супер-режим"),
	Speech: rules.Speech{}.Aside("enter, go, go into, switch to, turn on, engage",
		"включать, включить, переходить в, перехожу в, входить в, вхожу в").
		Means(stop, rules.FlagValue(true), "leave, exit, turn off, end", "выключать, выключить, отключать, выходить из, выхожу из"),
	Params: rules.Params{
		param.Main(param.Flag(stop, "leave super mode", "выйти из супер-режима")),
		param.InForm(rules.Form{Main: true, Asked: leansOnModule}, param.Flag(sacrifice, "leave it even if that puts the Spark out", "выйти, даже если Искра погаснет")),
	},
	Decide: func(d *rules.Decision) error {
		c, leaving := actor(d), d.Arg(stop).Flag()
		switch {
		case c.companion() != module:
			return fault.Refused(noCompanion, c, module)
		case leaving && !c.inSuperMode():
			return fault.Refused(notSuper, c)
		case !leaving && c.inSuperMode():
			return fault.Refused(alreadySuper, c)
		}
		if err := c.requireAble(d); err != nil {
			return err
		}
		d.SetTrait(c.Sheet, superMode, rules.FlagValue(!leaving))
		weakest, value := c.weakestAttribute()
		if !leaving || value > c.exhaustion() {
			return nil
		}
		if err := d.Require(d.Arg(sacrifice).Flag(), needsModule, c, c.exhaustion(), weakest, value); err != nil {
			return err
		}
		putSparkOut(d, c.Sheet)
		return nil
	},
}
