package pilot

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/frame"
	"letopis/rules/internal/param"
)

var (
	price       = words.Word(rules.Price, "Price", "Цена")
	space       = words.Word("space", "Space", "Место")
	rangeWord   = words.Word("range", "Range", "Дальность")
	damageWord  = words.Word("damage", "Damage", "Урон")
	pointBlank  = words.Word("point-blank", "Point-blank", "В упор")
	weaponSlots = words.Word("weapon-slots", "Extra weapon slots", "Доп слоты")
	segmentWord = words.Word("segment", "Segment", "Сегмент")
	// hull is where an item sits that the GM put on a mech without naming a segment.
	hull = words.Word("hull", "Hull", "Корпус")

	gearFields = rules.Params{
		param.Number(price, 0, rules.MaxNumber, "the list price of one", "номинальная цена за штуку"),
		param.Number(space, 0, 1_000_000, "the space it takes, which prices its mounting", "сколько места занимает; от этого зависит цена монтажа"),
		param.Number(weight, 0, maxWeight, "its weight, which prices its mounting if it has no space", "вес; задаёт цену монтажа, если место не указано"),
		{Name: rangeWord, Type: rules.Number, Min: 1, Max: maxHexes, Help: text.T("a weapon's range in hexes", "дальность оружия в гексах")},
		param.Number(damageWord, 0, maxStructure, "the damage of a hit", "урон при попадании"),
		frame.DamageType,
		param.Flag(pointBlank, "a flamer or a launcher, which has no penalty at distance 0", "огнемёт или ПУ: нет штрафа на расстоянии 0"),
		param.Number(weaponSlots, 0, 100, "how many more weapons its segment carries without a penalty", "сколько ещё орудий её сегмент несёт без штрафа"),
	}
	mountsField = rules.Param{
		Name: segmentWord, Type: rules.Choice, Choices: append(slices.Clip(segments), hull), Many: true, Local: true, Default: rules.WordValue(hull),
		Help: text.T("where each mounted copy sits on a mech; the rest are spares", "где на мехе стоит каждый установленный экземпляр; остальные — запасные"),
	}

	tooManyMounts = words.Phrase("too-many-mounts",
		`{1} would have {3} of "{2}", with {4} mounted; give a segment= for each mounted copy only`,
		"{1}: предметов «{2}» было бы {3}, а установлено {4}; укажите «сегмент=» только для установленных").
		InForms("{1} would have {3} of “{2}”, with {4} mounted; choose a segment for each mounted copy only",
			"{1}: предметов «{2}» было бы {3}, а установлено {4}; выберите сегменты только для установленных")
)

// mountsOf lists a segment for each copy that is mounted on a mech.
func mountsOf(item rules.Item) []rules.Word { return item.Traits[segmentWord].Words() }

func mountedCopies(_ *rules.Sheet, item rules.Item) int64 { return int64(len(mountsOf(item))) }

// isDeadMount reports that what is mounted in a segment has gone with it.
func isDeadMount(st *rules.State, mech *rules.Sheet, at rules.Word) bool {
	return at != hull && hitsLeft(mech, at) == 0 && st.Setting(deadMounts).Flag()
}

func setMounts(d *rules.Decision, mech *rules.Sheet, item rules.Item, mounts []rules.Word) {
	if item.Traits = item.Traits.Without(segmentWord); len(mounts) > 0 {
		item.Traits = item.Traits.With(segmentWord, rules.WordValue(mounts...))
	}
	item.Stowed = item.Stowed && len(mounts) == 0 // what is mounted is at hand
	d.PutItem(mech, item)
}

func checkMounts(_ *rules.Decision, s *rules.Sheet) error {
	for _, item := range s.Items {
		if mounted := mountedCopies(s, item); mounted > item.Qty {
			return fault.Refused(tooManyMounts, s, item.Name, item.Qty, mounted)
		}
	}
	return nil
}

func isWeapon(item rules.Item) bool { return item.Traits.Has(rangeWord) }

// weaponsOn counts the weapons in a segment that have no extra slot of their own.
func weaponsOn(mech *rules.Sheet, segment rules.Word) (n int64) {
	for _, item := range copiesOn(mech, segment) {
		if isWeapon(item) {
			n++
		}
	}
	return n - extraSlots(mech, segment)
}

func extraSlots(mech *rules.Sheet, segment rules.Word) (n int64) {
	for _, item := range copiesOn(mech, segment) {
		n += item.Traits[weaponSlots].Number()
	}
	return n
}

// copiesOn has an item once for each copy in a segment. The hull is none.
func copiesOn(mech *rules.Sheet, segment rules.Word) (copies []rules.Item) {
	for _, item := range mech.Items {
		for _, at := range mountsOf(item) {
			if at == segment && at != hull {
				copies = append(copies, item)
			}
		}
	}
	return copies
}

func itemOperand(suits rules.ItemFilter, en, ru string) rules.Param {
	return rules.Param{
		Name: rules.ItemSource, Type: rules.ItemRef, Holder: rules.AnyHolder, SuitsItem: suits, Operand: true, Required: true, Help: text.T(en, ru),
	}
}

// about finds the marks that concern an item.
func about(item string) func(rules.Mark) bool {
	return func(m rules.Mark) bool { return text.Alike(m.Name, item) }
}
