package spark

import (
	"cmp"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

// The table of results. The first two go by the face, the others by the total.
const (
	dieSides         = 40
	lastFumbleFace   = 5
	firstCritical    = 36
	leastMinorTotal  = 21
	leastFullTotal   = 26
	specialityPoints = 2
)

var (
	criticalFailure = words.Word("critical-failure", "Critical failure", "Критический провал")
	minorSuccess    = words.Word("minor-success", "Minor success", "Малый успех")
	criticalSuccess = words.Word("critical-success", "Critical success", "Критический успех")

	skillWord  = words.Word("skill", "Skill", "Навык")
	speciality = words.Word("speciality", "Speciality", "Специализация", "specialty")

	specialityParam = rules.Param{
		Name: speciality, Type: rules.Name, Choices: openSpecialities,
		Help: text.T("one of the sheet's specialities, or lockpicking, theft, radio or keyboard",
			"специализация из анкеты либо взлом, кража, радист или клавиатура"),
		Form: &rules.Form{Main: true, Options: specialitiesToName, Unset: text.T("None", "Без неё")},
	}
	cloakParam = param.Flag(cloak, "the Stealth check relies on a cloaking system", "проверка Скрытности опирается на систему маскировки")
)

// attempt is a d40 roll being put together.
type attempt struct {
	by character
	// key is the skill or the attribute.
	key    rules.Word
	weapon weapon
	terms  rules.Modifiers
	// wider is how many more faces than usual are a critical success.
	wider int64
	// dice is how many are thrown for the best to count, if more than one.
	dice int64
}

func (a *attempt) add(terms ...rules.Modifier) { a.terms = append(a.terms, terms...) }

// attemptAt prepares a check that the line says nothing more about.
func (c character) attemptAt(key rules.Word, w weapon) attempt {
	a := attempt{by: c, key: key, weapon: w, wider: c.modifiers(criticalRange).Sum()}
	if slices.Contains(attributes, key) {
		a.add(asValue(key, c.attribute(key))...)
	} else {
		first, second := c.attributePair(key)
		a.add(slices.Concat(
			asModifier(key, c.skill(key, w.unlisted == targetmaster)),
			asModifier(first, c.attribute(first)),
			asModifier(second, c.attribute(second)),
			c.modifiers(allChecks.Dot(key)),
		)...)
	}
	if slices.Contains(combatSkills, key) {
		a.add(c.weaponTerms(w)...)
		a.wider += w.item.Traits[critical].Number()
	}
	a.add(c.modifiers(allChecks)...)
	return a
}

// requireFitFor lets a paralysed character still endure, notice and think.
func (c character) requireFitFor(d *rules.Decision, key rules.Word) error {
	if key == durability || key == perception || key == intellect {
		return c.requireAwake(d)
	}
	return firstRefusal(c.requireAble(d), c.requireUsable(d, key))
}

var onlyFor = words.Phrase("only-for", "{1} goes only with {2}", "«{1}» сочетается только с этим: {2}")

// skillBehind returns the skill of an open speciality, and any other key as it is.
func skillBehind(key rules.Word) rules.Word { return cmp.Or(specialitySkills[key], key) }

var oneSpeciality = words.Phrase("one-speciality", "a roll takes only one speciality", "в броске действует только одна специализация")

// prepare makes the actor's attempt at a skill, an open speciality or an
// attribute, with the weapon, the speciality and the gear that the line names.
func (c character) prepare(d *rules.Decision, checked rules.Word, manoeuvres ...rules.Word) (attempt, error) {
	key, field := skillBehind(checked), d.Arg(speciality).Text()
	if key != checked {
		if field != "" && field != string(checked) {
			return attempt{}, fault.Invalid(oneSpeciality)
		}
		field = string(checked)
	}
	if err := c.requireFitFor(d, key); err != nil {
		return attempt{}, err
	}
	w, err := c.wield(d, key)
	if err != nil {
		return attempt{}, err
	}
	a := c.attemptAt(key, w)
	if err := a.specialise(d, field); err != nil {
		return a, err
	}
	if d.Arg(cloak).Flag() {
		if key != stealth {
			return a, fault.Invalid(onlyFor, text.Typed(cloak), stealth)
		}
		if err := c.requireUsable(d, cloak); err != nil {
			return a, err
		}
		a.add(c.modifiers(cloak)...)
	}
	edges, err := edgeTerms(d, w.item, append(slices.Clip(manoeuvres), key)...)
	a.add(edges...)
	return a, err
}

var noSpeciality = words.Phrase("no-speciality", `{1} has no speciality "{2}"`, "{1}: нет специализации «{2}»")

func (a *attempt) specialise(d *rules.Decision, name string) error {
	c, named := a.by, name != ""
	if !named && !d.Has(speciality) {
		name = a.weapon.item.Traits[speciality].Text()
	}
	term := rules.Modifier{Source: speciality, Name: name, Via: a.key, Value: specialityPoints}
	skill, open := specialitySkills[rules.Word(name)]
	switch isSkill := slices.Contains(skills, a.key); {
	case named && open && skill != a.key:
		return fault.Invalid(onlyFor, text.Typed(name), skill)
	case named && !isSkill:
		return fault.Invalid(onlyFor, text.Typed(speciality), skills)
	case !isSkill || (open && skill != a.key):
		return nil
	case open:
		if err := c.requireUsable(d, rules.Word(name)); err != nil {
			return err
		}
		a.add(c.modifiers(rules.Word(name))...)
		term.Source, term.Name = speciality.Dot(rules.Word(name)), ""
	case named && !c.hasSpeciality(name) && !d.Revising(): // a ruling that takes it away takes only the bonus
		return fault.Suggesting(fault.Refused(noSpeciality, c, name), name, c.Traits[specialities].Texts())
	}
	if c.hasSpeciality(name) {
		a.add(term)
	}
	return nil
}

// throw is an attempt that has been rolled.
type throw struct {
	total  int64
	result rules.Word
}

func (t throw) succeeded() bool { return t.result != criticalFailure && t.result != rules.Failure }

func (a attempt) d40(name rules.Word) rules.Roll {
	roll := rules.Roll{Name: name, Sheet: a.by.ID, Count: 1, Sides: dieSides, Modifiers: a.terms}
	if a.dice > 1 {
		roll.Count, roll.Keep = int(a.dice), 1
	}
	return roll
}

// roll throws the actor's die and reads the table of results.
func (a attempt) roll(d *rules.Decision, name rules.Word) throw {
	a.add(d.Mod()...)
	roll := a.d40(name)
	roll.Critical = int(min(max(firstCritical-a.wider, lastFumbleFace+1), dieSides+1))
	roll.Fumble = lastFumbleFace
	roll = d.Roll(roll)
	t := throw{total: roll.Total(), result: rules.Failure}
	switch face := roll.Kept(); {
	case face <= lastFumbleFace:
		t.result = criticalFailure
	case face >= int64(roll.Critical):
		t.result = criticalSuccess
	case t.total >= leastFullTotal:
		t.result = rules.Success
	case t.total >= leastMinorTotal:
		t.result = minorSuccess
	}
	d.Fact(rules.Total, t.total)
	return t
}

// conclude states the result, and leaves a skill's critical failure open for its mishap.
func (a attempt) conclude(d *rules.Decision, result rules.Word, other rules.ID) {
	d.Result(result)
	if result == criticalFailure && slices.Contains(skills, a.key) {
		m := a.weapon.mark(fumble)
		m.Class, m.Owes, m.Other, m.Until = rules.OpenRoll, rules.OwesChoice, other, battleEnd
		m.Traits = m.Traits.With(skillWord, rules.WordValue(a.key))
		d.Mark(a.by.Sheet, m)
	}
}
