package spark

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	fumble      = words.Word("fumble", "Critical failure", "Критический провал")
	mishapWord  = words.Word("mishap", "Mishap", "Последствие")
	consequence = words.Word("consequence", "Consequence", "Что случилось")

	noFumble = words.Phrase("no-fumble",
		"{1} has no open critical failure of {2}; for one that was not recorded, add from=none",
		"{1}: нет открытого критического провала ({2}); если он не записан, добавьте от=нет").
		InForms("{1} has no open critical failure; if it was not recorded, choose “No entry” under “Follows from”",
			"{1}: нет открытого критического провала; если он не записан, выберите «Без записи» в поле «Следует из записи»")
	otherSkill  = words.Phrase("other-skill", "{1} is a consequence for {2}, and entry {3} failed at {4}", "«{1}» — последствие для навыка «{2}», а в записи {3} провален навык «{4}»")
	whichAlly   = words.Phrase("which-ally", "the GM must name the ally who is hit", "мастер должен назвать союзника, в которого пришёлся удар")
	noTarget    = words.Phrase("no-target", "{1} falls only on the one who failed, so name nobody else", "«{1}» касается только самого персонажа, других называть не нужно")
	hadNoWeapon = words.Phrase("had-no-weapon", "{1} needs a weapon, and that roll was made unarmed", "«{1}» бывает только с оружием, а тот бросок сделан без него")
	otherWeapon = words.Phrase("other-weapon", `the roll in entry {1} was not made with "{2}"`, "бросок из записи {1} сделан не предметом «{2}»")
)

var mishapAction = rules.Action{
	Name:    mishapWord,
	Group:   rules.Checks,
	Help:    text.T("Apply the consequence that the opponent chose for a critical failure.", "Применить последствие критического провала, которое выбрал оппонент."),
	Example: text.T("Jazz: mishap fall", "Джаз: последствие падение"),
	Params: rules.Params{
		{
			Name: consequence, Type: rules.Choice, Choices: mishapNames(), Operand: true, Required: true, Help: text.T("one from the list of the skill that failed", "одно из списка для проваленного навыка"),
			Form: &rules.Form{Leads: true},
		},
		gmOnly(livingOperand(target, "the ally who is hit or buried, or the patient of an explosion", "союзник, которого задело или завалило, либо пациент при взрыве")), // or a fumble would be a critical hit on any foe
		{
			Name: weaponWord, Type: rules.ItemRef, Help: text.T("the weapon, if the failed roll did not name it", "оружие, если оно не названо в проваленном броске"),
			Form: &rules.Form{Asked: harmsWeapon},
		},
		param.Main(param.Flag(electronic, "the jammed lock was electronic", "заклинивший замок был электронным")),
		answeredParam, rules.DiceParam,
	},
	Decide: decideMishap,
}

func gmOnly(p rules.Param) rules.Param {
	p.GM = true
	return p
}

func mishapNames() []rules.Word {
	var names []rules.Word
	for _, m := range mishaps {
		names = append(names, m.name)
	}
	return names
}

func decideMishap(d *rules.Decision) error {
	c, name := actor(d), d.Arg(consequence).Word()
	i := slices.IndexFunc(mishaps, func(m mishap) bool { return m.name == name })
	if i < 0 {
		return fault.Invalid(onlyFor, text.Typed(mishapWord), mishapNames())
	}
	m := mishaps[i]
	if d.Arg(electronic).Flag() && name != jammedLock {
		return fault.Invalid(onlyFor, text.Typed(electronic), jammedLock)
	}
	failed, err := m.restOnFumble(d, c)
	if err != nil {
		return err
	}
	other, err := m.findTarget(d, c, failed)
	if err != nil {
		return err
	}
	w := weaponOf(failed)
	if item, named := d.Item(weaponWord); named {
		if err := d.Require(slices.Contains(skills, w.unlisted) || sameName(w.item.Name, item.Name) || !m.needsWeapon(), otherWeapon, failed.ID.Entry, item.Name); err != nil {
			return err
		}
		w = weapon{item: item}
	}
	if m.needsWeapon() && w.unlisted == unarmed {
		return fault.Refused(hadNoWeapon, name)
	}
	d.Result(name)
	d.Unmark(c.Sheet, failed)
	m.befall(d, c.Sheet, other, w)
	return nil
}

// restOnFumble makes up a mark for a critical failure that was not recorded.
func (m mishap) restOnFumble(d *rules.Decision, c character) (rules.Mark, error) {
	free := mayRestOnNothing(d)
	skillOf := func(failed rules.Mark) rules.Word { return failed.Traits[skillWord].Word() }
	failed, err := d.RestOn(c.Sheet, fumble, func(failed rules.Mark) bool { return skillOf(failed) == m.skill })
	switch {
	case err != nil:
		return rules.Mark{}, err
	case failed == nil && free:
		return weapon{unlisted: m.skill}.mark(fumble), nil
	case failed == nil:
		return rules.Mark{}, fault.Refused(noFumble, c, m.skill)
	default:
		return *failed, d.Require(skillOf(*failed) == m.skill, otherSkill, m.name, m.skill, failed.ID.Entry, skillOf(*failed))
	}
}

func (m mishap) findTarget(d *rules.Decision, c character, failed rules.Mark) (*rules.Sheet, error) {
	other := d.Sheet(target)
	switch {
	case other == nil && m.target == anAlly:
		return nil, fault.Invalid(whichAlly)
	case other == nil && m.target == thePatient:
		return d.Find(failed.Other), nil
	case other == nil:
		return nil, nil
	case m.target == fumblerOnly:
		return nil, fault.Invalid(noTarget, m.name)
	case m.target == anAlly && other.ID == c.ID:
		return nil, fault.Invalid(notSelf, c)
	default:
		return other, d.RequireSameScene(c.Sheet, other)
	}
}

func (m mishap) befall(d *rules.Decision, fumbler, other *rules.Sheet, w weapon) {
	if system, severity := m.onWeapon.Cut(); severity != "" {
		inflict(d, fumbler, system, severity, w.mark(m.onWeapon))
	} else if m.needsWeapon() {
		afflict(d, fumbler, w.mark(m.onWeapon))
	}
	victim := fumbler
	if m.target == fumblerOrAlly && other != nil {
		victim = other
	}
	for _, mark := range m.marks {
		afflict(d, victim, mark)
	}
	if m.reveals {
		reveal(d, fumbler)
	}
	if m.note != nil {
		d.Note(m.note)
	}
	if m.then != nil {
		m.then(d, fumbler, other)
	}
}
