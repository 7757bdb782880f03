package rules

import (
	"maps"
	"slices"

	"letopis/internal/base/text"
)

// The fields that an item has in every game. OnUse goes before the key of a track or a counter.
var (
	OnUse = words.Word("on-use", "On use", "Эффект", "при использовании")

	ChargesField = Param{
		Name: words.Word("charges", "Charges", "Заряды", "зарядов"), Type: Number, Relative: true, Max: MaxCharges,
		Help: text.T("the attacks or uses left in each; none stops counting them", "сколько атак или применений осталось в каждом; «нет» отменяет учёт"),
		Form: &Form{Main: true, Help: text.T("the attacks or uses left in each", "сколько атак или применений осталось в каждом")},
	}
	MaxChargesField = Param{
		Name: words.Word("max-charges", "Charges when full", "Максимум зарядов"), Type: Number, Min: 1, Max: MaxCharges,
		Help: text.T("by default the most that it has been given", "по умолчанию наибольшее из заданных ему чисел"),
	}
	ReloadWithField = Param{
		Name: words.Word("reload-with", "Reloaded with", "Боеприпас"), Type: Name,
		Help: text.T("the item of which a reload takes one", "предмет, одна штука которого уходит на перезарядку"),
	}
	FreeReloadField = Param{
		Name: words.Word("free-reload", "Free reload", "Бесплатная перезарядка"), Type: Flag,
		Help: text.T("a reload takes no item", "на перезарядку ничего не тратится"),
	}
	StowedField = Param{
		Name: words.Word("stowed", "Stowed", "Убрано"), Type: Flag, Local: true,
		Help: text.T("it does nothing until it is equipped", "не действует, пока его не достанут"),
	}
	BoundField = Param{
		Name: words.Word("bound", "Bound", "Привязано"), Type: Flag,
		Help: text.T("its player cannot stow it or part with it; by default so if it harms them", "игрок не может убрать или отдать его; по умолчанию так, если предмет вредит"),
	}

	UseFields = Params{ChargesField, MaxChargesField, ReloadWithField, FreeReloadField, StowedField, BoundField}
)

// chargesInAll is shown for a stack whose things do not all hold the same.
var chargesInAll = Param{Name: words.Word("charges-in-all", "Charges in all", "Всего зарядов"), Type: Number}

// UseTraits lists those of the item's [UseFields] and on-use amounts that are worth showing.
func (i Item) UseTraits() (fields Params, values Values) {
	add := func(shown bool, field Param, v Value) {
		if shown {
			fields, values = append(fields, field), values.With(field.Name, v)
		}
	}
	used := i.Charges.Spent > 0
	add(i.Stowed, StowedField, FlagValue(true))
	add(i.HasCharges() && (!used || i.Qty == 1), ChargesField, NumberValue(i.Charges.Each-i.Charges.Spent))
	add(used && i.Qty > 1, chargesInAll, NumberValue(i.ChargesLeft()))
	add(used, MaxChargesField, NumberValue(i.Charges.Each))
	add(i.Charges.With != "", ReloadWithField, TextValue(i.Charges.With))
	add(i.Charges.Free, FreeReloadField, FlagValue(true))
	add(!i.Bound.IsZero(), BoundField, i.Bound)
	for _, key := range slices.Sorted(maps.Keys(i.OnUse)) {
		add(true, Param{Name: OnUse.Dot(key), Type: DiceTerms}, i.OnUse[key])
	}
	return fields, values
}
