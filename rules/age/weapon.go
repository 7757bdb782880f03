package age

import (
	"cmp"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	melee     = words.Word("melee", "Melee", "Ближний бой")
	thrown    = words.Word("thrown", "Thrown", "Метательное")
	pistol    = words.Word("pistol", "Pistol", "Пистолет")
	rifle     = words.Word("rifle", "Rifle", "Винтовка")
	shotgun   = words.Word("shotgun", "Shotgun", "Дробовик")
	automatic = words.Word("automatic", "Automatic", "Автомат", "авто", "автоматическое")
	firearms  = []rules.Word{pistol, rifle, shotgun, automatic}

	weaponWord  = words.Word("weapon", "Weapon", "Оружие")
	classWord   = words.Word("class", "Class", "Класс")
	damageWord  = words.Word("damage", "Damage", "Урон")
	rangeWord   = words.Word("range", "Range", "Дальность")
	capacity    = words.Word("capacity", "Capacity", "Ёмкость")
	penetrating = words.Word("penetrating", "Penetrating", "Проникающий", "проникающее")
	restraint   = words.Word("restraint", "Restraint", "Оковы")
	improvised  = words.Word("improvised", "Improvised", "Подручное", "подручным")
	mount       = words.Word("mount", "Built-in weapon", "Встроенное")

	weaponFields = rules.Params{
		param.Choice(classWord, append([]rules.Word{melee, grappling, thrown}, firearms...), "makes the item a weapon", "делает предмет оружием"),
		{Name: damageWord, Type: rules.DiceTerms, Help: text.T("its damage, before Strength or Perception", "урон без Силы или Восприятия")},
		focusParam,
		param.Number(rangeWord, 1, maxMetres, "its range in metres", "дальность в метрах"),
		param.Number(capacity, 1, d6, "a miss with this Drama Die or more empties it", "промах с таким Кубом Драмы или выше оставляет без патронов"),
		param.Flag(penetrating, "its damage is penetrating", "наносит проникающий урон"),
		param.Flag(restraint, "handcuffs or rope, for Restrain", "наручники или верёвка, для приёма «Сковать»"),
	}

	weaponParams = rules.Params{
		{
			Name: weaponWord, Type: rules.ItemRef, SuitsItem: isWeapon, Pinned: true, Help: text.T("by default the only one held; none is a punch", "по умолчанию единственное; «нет» — удар рукой"),
			Form: &rules.Form{Unset: text.T("The one in hand", "То, что в руках"), None: text.T("Unarmed", "Без оружия")},
		},
		param.InForm(rules.Form{Among: weaponWord}, param.Flag(grappling, "grapple with bare hands", "бороться голыми руками")),
		param.InForm(rules.Form{Among: weaponWord}, param.Flag(improvised, "strike with whatever was handy", "ударить подручным оружием")),
		{
			Name: mount, Type: rules.Name, Pinned: true, Help: text.T("a weapon of the vehicle that the character is aboard", "оружие транспорта, в котором находится персонаж"),
			Form: &rules.Form{Main: true, Options: mountedWeapons},
		},
	}
)

// weapon is an item's traits, or a stand-in's. A roll keeps a copy, whatever becomes of the item.
type weapon struct{ traits rules.Values }

func weaponOf(item rules.Item) weapon {
	w := weapon{rules.Values{weaponWord: rules.TextValue(item.Name)}}
	for _, field := range weaponFields {
		if v := item.Traits[field.Name]; !v.IsZero() {
			w.traits[field.Name] = v
		}
	}
	return w
}

func standIn(class rules.Word, damage string, focus ...rules.Word) weapon {
	w := weapon{rules.Values{classWord: rules.WordValue(class), damageWord: rules.TextValue(damage)}}
	if focus != nil {
		w.traits[focusWord] = rules.WordValue(focus...)
	}
	return w
}

// weaponIn picks the weapon out of a mark's traits.
func weaponIn(traits rules.Values) weapon {
	return weaponOf(rules.Item{Name: traits[weaponWord].Text(), Traits: traits})
}

func (w weapon) name() string      { return w.traits[weaponWord].Text() }
func (w weapon) class() rules.Word { return w.traits[classWord].Word() }
func (w weapon) damage() string    { return w.traits[damageWord].Text() }
func (w weapon) isFirearm() bool   { return slices.Contains(firearms, w.class()) }
func (w weapon) isRanged() bool    { return w.isFirearm() || w.class() == thrown }
func (w weapon) isClose() bool     { return w.class() == melee || w.class() == grappling }
func (w weapon) canStrike() bool   { return w.isClose() || w.isRanged() }

func (w weapon) skill() skill {
	switch focus := w.traits[focusWord].Words(); {
	case w.isRanged():
		return skillOf(accuracy, focus...)
	case w.class() == grappling:
		return skillOf(fighting, append(focus, grappling)...)
	default:
		return skillOf(fighting, focus...)
	}
}

func (c character) damageTerms(w weapon) rules.Modifiers {
	ability := strength
	if w.isRanged() {
		ability = perception
	}
	return append(c.rating(skillOf(ability)), c.modifiers(damageBonus)...)
}

func (c character) marksOn(kind rules.Word, weaponName string) rules.Marks {
	return c.Marks.Of(kind).Where(func(m rules.Mark) bool { return text.Fold(m.Name) == text.Fold(weaponName) })
}

func isWeapon(_ *rules.Registry, _ *rules.State, _ *rules.Sheet, item rules.Item) bool {
	return weaponOf(item).canStrike() && !item.Stowed
}

// weapons lists those in hand: held, and neither stowed nor knocked away.
func (c character) weapons() []rules.Item {
	return slices.DeleteFunc(slices.Clone(c.Items), func(item rules.Item) bool {
		return !weaponOf(item).canStrike() || item.Stowed || c.marksOn(disarmed, item.Name) != nil
	})
}

var (
	whichWeapon = words.Phrase("which-weapon", "{1} holds several weapons; name one with {2}=: {3}", "{1}: оружия несколько, укажите одно через {2}=: {3}").
			InForms("{1} holds several weapons; choose one: {3}", "{1}: оружия несколько, выберите одно: {3}")
	twoWeapons = words.Phrase("two-weapons", "an attack has one weapon, and this names {1}", "в атаке одно оружие, а указано: {1}").
			InForms("an attack has one weapon; leave only one of: {1}", "оружие в атаке одно; оставьте что-то одно: {1}")
	notAWeapon   = words.Phrase("not-a-weapon", `"{1}" is not a weapon: it needs a {2}, such as {3} or {4}`, "«{1}» — не оружие: нужно задать {2}, например {3} или {4}")
	noMount      = words.Phrase("no-mount", `{1} has no weapon "{2}"`, "{1}: нет оружия «{2}»")
	nothingHandy = words.Phrase("nothing-handy", "{1} has picked up no improvised weapon", "{1}: подручного оружия в руках нет")
	isEmpty      = words.Phrase("is-empty", `{1} must reload "{2}" first`, "{1}: сначала нужно перезарядить «{2}»")
	isDropped    = words.Phrase("is-dropped", `{1} must pick up "{2}" first`, "{1}: сначала нужно подобрать «{2}»")
)

// chooseWeapon pins the only weapon held, unless the line asks for something that is not an item of one's own.
func (c character) chooseWeapon(d *rules.Decision) (weapon, error) {
	var given []text.Typed
	for _, p := range weaponParams {
		if v := d.Arg(p.Name); !v.IsZero() && (p.Type != rules.Flag || v.Flag()) {
			given = append(given, text.Typed(p.Name))
		}
	}
	switch held := c.weapons(); {
	case len(given) > 1:
		return weapon{}, fault.Invalid(twoWeapons, given)
	case d.Arg(grappling).Flag():
		return standIn(grappling, c.st.Setting(unarmedDamage).Text()), nil
	case d.Arg(improvised).Flag():
		return standIn(melee, c.st.Setting(improvisedDamage).Text()), d.Require(c.Marks.Has(whateversHandy), nothingHandy, c)
	case !d.Arg(mount).IsZero():
		return c.mounted(d)
	case d.Has(weaponWord):
	case len(held) > 1:
		return weapon{}, fault.Invalid(whichWeapon, c, text.Typed(weaponWord), itemNames(held))
	case len(held) == 1:
		d.Pin(weaponWord, rules.ItemValue(held[0]))
	default:
		d.Pin(weaponWord, rules.Value{})
	}
	if item, ok := d.Item(weaponWord); ok {
		return c.wield(d, c.Sheet, item)
	}
	return c.fists(), nil
}

func (c character) fists() weapon {
	return standIn(melee, c.st.Setting(unarmedDamage).Text(), brawling)
}

func (c character) wield(d *rules.Decision, holder *rules.Sheet, item rules.Item) (weapon, error) {
	w := weaponOf(item)
	w.traits[damageWord] = rules.TextValue(cmp.Or(w.damage(), c.st.Setting(improvisedDamage).Text()))
	unfit := refusal(d,
		must(w.canStrike(), notAWeapon, item.Name, text.Typed(classWord), text.Typed(melee), text.Typed(pistol)),
		need(c.marksOn(disarmed, item.Name) == nil, isDropped, c, item.Name),
		need(c.marksOn(empty, item.Name) == nil, isEmpty, c, item.Name))
	return w, cmp.Or(unfit, d.Discharge(holder, item))
}

func (c character) mounted(d *rules.Decision) (weapon, error) {
	v, aboard := c.ride()
	if !aboard {
		return weapon{}, fault.Refused(notAboard, c)
	}
	d.ActThrough(v.Sheet)
	name := d.Arg(mount).Text()
	item, ok := v.ItemNamed(name)
	if !ok {
		return weapon{}, fault.Suggesting(fault.Refused(noMount, v, name), name, itemNames(v.Items))
	}
	if err := refusal(d, v.isWhole(), need(!v.suffers(disableEngine), noPower, v)); err != nil {
		return weapon{}, err
	}
	return c.wield(d, v.Sheet, item)
}

func itemNames(items []rules.Item) (names []string) {
	for _, item := range items {
		names = append(names, item.Name)
	}
	return names
}

// giving keeps a gift from standing in for a reload or for picking a weapon up.
func giving(d *rules.Decision, s *rules.Sheet, item rules.Item) error {
	c := deciding(d).character(s)
	return c.act(d, need(c.marksOn(disarmed, item.Name) == nil, isDropped, c, item.Name), need(c.marksOn(empty, item.Name) == nil, isEmpty, c, item.Name))
}
