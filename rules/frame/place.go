package frame

import (
	"slices"
	"strconv"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	placeWord     = words.Word("place", "Place", "Распределить")
	damageWord    = words.Word("damage", "Damage", "Урон")
	parameterWord = words.Word("parameter", "Parameter", "Параметр")
	auto          = words.Word("auto", "Auto", "Авто")

	slotChoice = slotsAmong(slotsToStrike, param.Many(param.Choice(slotsWord, slotChoices(),
		"the slots that take the damage, in order; what they do not take goes to empty slots and then the highest",
		"слоты, принимающие урон, по порядку; остаток урона идёт в пустые, затем в слоты с наибольшим номером")))
	// placedPin is the damage that the player saw when choosing.
	placedPin = rules.Param{
		Name: words.Word("placed", "Placed", "Распределено"), Type: rules.Number, Max: rules.MaxNumber, Pinned: true, Hidden: true,
		Outdated: func(old, amended rules.Intent) bool {
			return strikesElsewhere(old, amended) || !old.Args[slotsWord].Equal(amended.Args[slotsWord])
		},
	}
	byParam = rules.Param{
		Name: words.Word("by", "By", "От кого"), Type: rules.SheetRef,
		Help: text.T("who dealt it, for the battle report", "кто нанёс урон, для итогов боя"),
		Form: &rules.Form{Title: text.T("Dealt by", "Кто нанёс"), Sheets: rules.Nearby},
	}

	nothingToPlace = words.Phrase("nothing-to-place", "{1} has no damage to place", "{1}: нераспределённого урона нет")
	noneInThere    = words.Phrase("none-in-parameter", "{1} has no damage to place in {2}", "{1}: в параметре «{2}» нераспределённого урона нет")
	noSuchSlot     = words.Phrase("no-such-slot", "{1} has no {2} {3}: there {4|is|are} {4}", "{1}: в «{2}» нет номера {3}, всего их {4}")
	halfFirst      = words.Phrase("half-first",
		"{1}: {2} {3} is half damaged and must take the next point, before slot {4}",
		"{1}: {2} {3} — слот повреждён частично и должен принять следующий урон раньше слота {4}")
	slotSpent = words.Phrase("slot-spent",
		"{1}: {2} {3} can take no more damage now; choose from {4}", "{1}: {2} {3} — слот больше не принимает урон; выберите из: {4}")
	stillWaits = words.Phrase("still-waits",
		"{1}: no slot was chosen for {3} more damage in {2}, so it waits", "{1}: для добавившегося урона ({3}) в параметре «{2}» слот не выбран, он ждёт распределения")
)

func slotChoices() []rules.Word {
	all := []rules.Word{auto}
	for n := range int64(maxSlots) {
		all = append(all, numeral(n+1))
	}
	return all
}

// slotsOfHit were chosen within one parameter of one frame. Only auto is a choice for any.
func slotsOfHit() rules.Param {
	p := slotChoice
	p.Outdated = func(old, amended rules.Intent) bool {
		return strikesElsewhere(old, amended) && old.Args[slotsWord].Word() != auto
	}
	return p
}

func strikesElsewhere(old, amended rules.Intent) bool {
	return old.Actor != amended.Actor || !old.Args[DamageType.Name].Equal(amended.Args[DamageType.Name])
}

var damageAction = rules.Action{
	Name:  damageWord,
	Group: rules.Harm,
	Help: text.T("Deal damage to a frame. What gets past its shield and armor waits to be placed, unless slots are named.",
		"Нанести фрейму урон. Всё, что прошло щит и броню, ждёт распределения, если в строке не указаны слоты."),
	Example: text.T("damage Wasp 3 thermal", "урон Оса 3 термальный"),
	Speech: rules.Verbs("take, took, suffer", "").
		Or("receive, get, got", "получать, получить, принимать, принять, приму, ловить, словить").OnlyWith(DamageType.Name, "damage, dmg", "урон, ущерб, дамаг").
		DoneTo(byParam.Name, "deal, dealt, inflict, hit, hurt, damage",
			"наносить, наношу, нанести, нанес, нанесла, нанесено").
		Aside("damage, dmg, points, points of, of, for", "урон, ущерб, дамаг, единицы, очки, ед, на").
		Before("", "to, on", "по, в, на").
		Before(byParam.Name, "from", "от").
		Means(DamageType.Name, rules.WordValue(thermal), "", "тепловой, термический").
		And(inSlots...),
	Subject: rules.Named,
	Params: rules.Params{
		param.Operand(param.Required(param.Amount(amountWord, 1, maxAmount, "the damage", "величина урона"))),
		param.Operand(param.Required(param.InForm(rules.Form{Leads: true}, DamageType))), slotsOfHit(), byParam, placedPin,
	},
	Decide: decideDamage,
}

func decideDamage(d *rules.Decision) error {
	s, amount, damageType := d.Actor(), d.Arg(amountWord).Number(), d.Arg(DamageType.Name).Word()
	parameter := struckBy[damageType]
	before := waiting(s, parameter)
	strikeFrom(d, d.Sheet(byParam.Name), s, amount, damageType)
	if d.Arg(slotsWord).IsZero() {
		return nil
	}
	return place(d, s, parameter, waiting(s, parameter)-before)
}

// strikeFrom is a [Hit] that also counts for its attacker, who may be nil.
func strikeFrom(d *rules.Decision, attacker, target *rules.Sheet, amount int64, damageType rules.Word) {
	d.Fact(damageWord, amount)
	Hit(d, target, amount, damageType)
	if attacker != nil && attacker.ID != target.ID && attacker.Scene == target.Scene {
		d.Tally(attacker, rules.DamageDealt, amount)
	}
}

var placeAction = rules.Action{
	Name:    placeWord,
	Group:   rules.Harm,
	Title:   text.T("Place damage", "Распределить урон"),
	Help:    text.T("Choose the slots that take the damage waiting in a parameter.", "Выбрать слоты, которые примут нераспределённый урон параметра."),
	Example: text.T("Wasp: place grid slots=5,4", "Оса: распределить энергосеть слоты=5,4"),
	Speech: rules.Verbs("place, put, assign, allocate, distribute",
		"распределять, класть, кладу, кладет, положить, размещать, раскидывать").
		Aside("damage, it", "урон").
		Before(parameterWord, "in, into, to, on", "в, во, на, по").
		And(inSlots...).
		Exclaims("damage to, damage in, damage into", "урон в, урон на"),
	Params: rules.Params{
		param.Operand(param.Pinned(param.InForm(rules.Form{Leads: true, Options: parametersNoted(damageWaiting, pending)},
			param.Choice(parameterWord, parameters, "by default the first with damage to place", "по умолчанию первый, где есть нераспределённый урон")))),
		param.Operand(slotChoice), placedPin,
	},
	Decide: decidePlace,
}

func decidePlace(d *rules.Decision) error {
	s := d.Actor()
	if first, waits := firstWaiting(s); waits {
		d.Pin(parameterWord, rules.WordValue(first))
	}
	switch parameter := d.Arg(parameterWord).Word(); {
	case parameter == "":
		return fault.Refused(nothingToPlace, s)
	case waiting(s, parameter) == 0:
		return fault.Refused(noneInThere, s, parameter)
	default:
		return place(d, s, parameter, waiting(s, parameter))
	}
}

// place moves damage from waiting into slots. In a revision the slots named are
// only a preference, and damage that the player never saw goes nowhere but to
// those slots or to the only one that can take it, unless the line said auto.
func place(d *rules.Decision, s *rules.Sheet, parameter rules.Word, amount int64) error {
	d.Pin(placedPin.Name, rules.NumberValue(amount))
	named, explicit := namedSlots(parameter, d.Arg(slotsWord).Words())
	h, seen := hullOf(d.State(), s, parameter), d.Arg(placedPin.Name).Number()
	for done := int64(0); done < amount; {
		open := h.open()
		if len(open) == 0 {
			d.Note(nowhereToGo, s, parameter, amount-done)
			d.Add(s, pending.Dot(parameter), done-amount)
			return nil
		}
		if d.Revising() {
			named = h.preferred(named, open)
		}
		sl := h.auto(open)
		switch {
		case len(named) > 0:
			if sl, named = named[0], named[1:]; !slices.Contains(open, sl) {
				return h.refusal(sl, open)
			}
		case done >= seen && !explicit && len(open) > 1:
			d.Note(stillWaits, s, parameter, amount-done)
			return nil
		}
		n := h.strike(d, sl, amount-done)
		d.Add(s, pending.Dot(parameter), -n)
		done += n
	}
	return nil
}

// namedSlots returns the slots that a line names before any auto, and whether it has one.
func namedSlots(parameter rules.Word, choices []rules.Word) (named []slot, automatic bool) {
	for _, choice := range choices {
		n, err := strconv.ParseInt(string(choice), 10, 64)
		if err != nil {
			return named, true
		}
		named = append(named, slot{parameter, n})
	}
	return named, false
}

// preferred rewrites a choice so that its first slot, if any, is an open one.
func (h hull) preferred(named, open []slot) []slot {
	exposed := h.exposed()
	for len(named) > 0 && !slices.Contains(exposed, named[0]) {
		named = named[1:]
	}
	switch i := slices.IndexFunc(named, func(sl slot) bool { return slices.Contains(open, sl) }); {
	case i >= 0:
		return slices.Concat(named[i:i+1], named[:i], named[i+1:])
	case len(named) > 0:
		return slices.Concat([]slot{h.auto(open)}, named)
	default:
		return nil
	}
}

func (h hull) refusal(sl slot, open []slot) error {
	switch total := h.s.Numbers[h.parameter]; {
	case sl.number > total:
		return fault.Refused(noSuchSlot, h.s, h.parameter, sl.number, total)
	case slices.Contains(h.exposed(), sl):
		return fault.Refused(halfFirst, h.s, h.parameter, open[0].number, sl.number)
	default:
		return fault.Refused(slotSpent, h.s, h.parameter, sl.number, numerals(open))
	}
}
