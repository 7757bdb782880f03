package spark

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	hide      = words.Word("hide", "Hide", "Спрятаться", "маскировка")
	spot      = words.Word("spot", "Spot", "Обнаружить", "заметить")
	observers = words.Word("observers", "Observers", "Наблюдатели")

	searched     = words.Phrase("searched", "{1} has already searched for {2} this round", "{1}: в этом раунде попытка уже была (цель: {2})")
	inView       = words.Phrase("in-view", "{1} is not hidden", "{1} не прячется")
	triedToHide  = words.Phrase("tried-to-hide", "{1} has already tried to hide this round", "{1}: в этом раунде попытка спрятаться уже была")
	justAttacked = words.Phrase("just-attacked", "{1} has attacked this round, and can hide only in the next", "{1}: после атаки спрятаться можно только в следующем раунде")
	noticed      = words.Phrase("noticed",
		"{1} did not hide from {2}, whose Perception would have made that roll fail",
		"{1}: в броске маскировки не учтён наблюдатель ({2}), а с его Восприятием спрятаться бы не удалось")
)

var hideAction = rules.Action{
	Name: hide, Rolls: true,
	Group: rules.Checks,
	Help: text.T("Hide with Stealth, less the Perception modifiers of those who could notice; once a round, and not after attacking.",
		"Спрятаться: Скрытность за вычетом модификаторов Восприятия тех, кто может заметить; раз в раунд и не после атаки."),
	Example: text.T("Starscream: hide Grimlock", "Старскрим: спрятаться Гримлок"),
	Speech: rules.Verbs("hide, hid, go into hiding",
		"прятаться, прячусь, прячутся, прячется, спрячусь, скрываться, скрыться, маскироваться, маскируюсь, маскируется, замаскироваться, затаиться").
		Before(observers, "from", "от").
		With(rules.Marked, observers),
	Params: rules.Params{param.Many(livingOperand(observers, "those to hide from", "от кого прятаться")), specialityParam, cloakParam},
	Decide: decideHide,
}

func decideHide(d *rules.Decision) error {
	c := actor(d)
	a, err := c.prepare(d, stealth)
	if err := firstRefusal(
		err, c.requireUsable(d, hidden),
		d.Require(!c.did(attack, c.ID), justAttacked, c), d.Require(!c.did(hide, c.ID), triedToHide, c),
	); err != nil {
		return err
	}
	named := []rules.ID{c.ID} // never empty, which would be stored as no list at all
	for _, s := range distinct(d.Sheets(observers)) {
		if s.ID == c.ID {
			return fault.Invalid(notSelf, c)
		}
		if err := d.RequireSameScene(c.Sheet, s); err != nil {
			return err
		}
		if observer := view(d.State(), s); !observer.isOut() {
			a.add(observer.alertness().Negated().Of(s)...)
			named = append(named, s.ID)
		}
	}
	t := a.roll(d, hide)
	a.conclude(d, t.result, rules.ID{})
	reveal(d, c.Sheet)
	if t.succeeded() {
		traits := rules.Values{rules.Total: rules.NumberValue(t.total), observers: rules.IDValue(named...)}
		if t.result == criticalSuccess {
			traits[critical] = rules.FlagValue(true)
		}
		d.Mark(c.Sheet, rules.Mark{Kind: hidden, Class: rules.Condition, Traits: traits})
	}
	c.remember(d, hide, c.ID)
	return nil
}

func (c character) alertness() rules.Modifiers {
	return asModifier(perception, c.attribute(perception))
}

// unrolledHiding is the total of a character whom the GM hid, so that any success finds them.
const unrolledHiding = leastMinorTotal - 1

// hidingFrom is the total of a hiding roll against one observer. Leaving a sharp-eyed one off the line gains nothing.
func hidingFrom(hiding rules.Mark, observer character) int64 {
	if !hiding.Traits.Has(rules.Total) {
		return unrolledHiding
	}
	total, named := hiding.Traits[rules.Total].Number(), hiding.Traits[observers].IDs()
	if len(named) > 0 && !slices.Contains(named, observer.ID) && !observer.isOut() {
		total -= max(observer.alertness().Sum(), 0)
	}
	return total
}

// isNoticedBy reports that the character's hiding roll would have failed with this observer on the line.
func (c character) isNoticedBy(observer character) bool {
	hiding, _ := c.conditions.Latest(hidden)
	return hiding.Traits.Has(observers) && !hiding.Traits[critical].Flag() && hidingFrom(hiding, observer) < leastMinorTotal
}

func distinct(sheets []*rules.Sheet) []*rules.Sheet {
	var once []*rules.Sheet
	for _, s := range sheets {
		if !slices.Contains(once, s) {
			once = append(once, s)
		}
	}
	return once
}

func reveal(d *rules.Decision, s *rules.Sheet) { d.Unmark(s, s.Marks.Of(hidden)...) }

var spotAction = rules.Action{
	Name: spot, Rolls: true,
	Group:   rules.Checks,
	Help:    text.T("Find a hidden character by beating their total with Perception, once a round.", "Найти спрятавшегося, превзойдя его итог броском Восприятия; раз в раунд."),
	Example: text.T("Grimlock: spot Starscream", "Гримлок: обнаружить Старскрим"),
	Speech: rules.Verbs("look for, search for, find, detect, scan for",
		"искать, ищу, ищет, высматривать, обнаруживать, замечать, найти, поиск, обнаружение"),
	Params: rules.Params{param.Required(sheetOperand(target, "the hidden character", "кто прячется"))},
	Decide: decideSpot,
}

func decideSpot(d *rules.Decision) error {
	c, quarry := actor(d), view(d.State(), d.Sheet(target))
	hiding, isHidden := quarry.conditions.Latest(hidden)
	if !isHidden {
		return fault.Refused(inView, quarry)
	}
	if err := firstRefusal(c.requireOther(d, quarry.Sheet), c.requireAwake(d), d.Require(!c.did(spot, quarry.ID), searched, c, quarry)); err != nil {
		return err
	}
	theirs := hidingFrom(hiding, c)
	a := c.attemptAt(perception, weapon{})
	a.add(d.Mod()...)
	mine := d.Roll(a.d40(spot)).Total()
	compare(d, mine, theirs)
	c.remember(d, spot, quarry.ID)
	d.Result(rules.Failure)
	if mine > theirs {
		d.Result(rules.Success)
		reveal(d, quarry.Sheet)
	}
	return nil
}
