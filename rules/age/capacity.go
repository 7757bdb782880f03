package age

import (
	"cmp"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	empty = words.Word("empty", "Empty", "Нет патронов")

	runsDry    = words.Phrase("runs-dry", `{1}: "{2}" is empty (Drama Die {3}, capacity {4}).`, "{1}: в «{2}» кончились патроны (Куб Драмы {3}, ёмкость {4}).")
	spared     = words.Phrase("spared", "{1} lowers the Drama Die to {2} for the capacity check.", "{1}: для проверки ёмкости Куб Драмы снижен до {2}.")
	freeReload = words.Phrase("free-reload", "{1}: this reload is a free action.", "{1}: эта перезарядка — действие без затрат.")
	noneEmpty  = words.Phrase("none-empty", "{1} has no such empty weapon", "{1}: такого разряженного оружия нет")
)

func (c character) empties(w weapon, die int64) bool {
	limit := w.traits[capacity].Number()
	switch c.st.Setting(emptyWhen).Word() {
	case never:
		return false
	case overCapacity:
		limit++
	}
	return w.isFirearm() && w.traits.Has(capacity) && die >= limit
}

func (c character) runDry(d *rules.Decision, w weapon, die int64, traits rules.Values) {
	renew(d, c.Sheet, rules.Mark{Kind: empty, Name: w.name(), Traits: traits})
	d.Note(runsDry, c, w.name(), die, w.traits[capacity].Number())
}

// useThrift moves Efficient Gunner into the trial of a firearm's miss.
func (t trial) useThrift(d *rules.Decision) trial {
	if thrift := t.by.Marks.Of(efficientGunner); thrift != nil && t.checksCapacity() {
		t.details = t.details.With(efficientGunner, rules.NumberValue(t.by.useUp(d, thrift).Sum()))
	}
	return t
}

// restoreThrift gives it back when Fortune makes a hit of the miss.
func (t trial) restoreThrift(d *rules.Decision) trial {
	if thrift := t.details[efficientGunner].Number(); thrift != 0 {
		renew(d, t.by.Sheet, rules.Mark{Kind: efficientGunner, Traits: worth(thrift)})
		t.details = t.details.Without(efficientGunner)
	}
	return t
}

// checksCapacity leaves out a Long Burst, which has a check of its own.
func (t trial) checksCapacity() bool {
	return weaponIn(t.details).isFirearm() && t.details[extraAttackWord].Word() != longBurst
}

func (t trial) checkCapacity(d *rules.Decision, at *rules.Sheet) {
	c, w, die := t.by, weaponIn(t.details), t.drama()
	if thrift := t.details[efficientGunner].Number(); thrift != 0 {
		die += thrift
		d.Note(spared, efficientGunner, die)
	}
	if !t.checksCapacity() || !c.empties(w, die) {
		return
	}
	c.runDry(d, w, die, nil)
	if whip := c.Marks.Of(pistolWhip); whip != nil && w.class() == pistol && t.details[distance].Number() <= adjacent {
		d.Unmark(c.Sheet, whip...)
		c.swingButt(d, at.ID)
	}
}

// checkBurst is the separate capacity check after a Long Burst. On a miss it is the one that Efficient Gunner helps.
func (c character) checkBurst(d *rules.Decision, w weapon, missed bool) {
	if !c.empties(w, d6) {
		return
	}
	var thrift rules.Modifiers
	if missed {
		thrift = c.useUp(d, c.Marks.Of(efficientGunner))
	}
	if die := rollD6(d, capacity, c.Sheet, 1, thrift...); c.empties(w, die) {
		c.runDry(d, w, die, rules.Values{longBurst: rules.FlagValue(true)})
	}
}

func (c character) swingButt(d *rules.Decision, at rules.ID) {
	grantAttack(d, c, pistolWhip, rules.Mark{Other: at, Owes: owesAttack, Until: c.thisTurn()})
}

var reloadAction = rules.Action{
	Name:    words.Word("reload", "Reload", "Перезарядить", "перезарядка"),
	Group:   rules.Combat,
	Help:    text.T("Reload an empty firearm, or an item with charges.", "Перезарядить огнестрел или предмет с зарядами."),
	Example: text.T("Naomi: reload", "Наоми: перезарядить"),
	Speech:  rules.Verbs("reload", "перезаряжать, перезаряжаться, перезарядиться, перезаряжу").Naming(weaponWord, rules.ItemNames),
	Params:  rules.Params{weaponsMarked(empty)},
	Decide: func(d *rules.Decision) error {
		c := actor(d)
		marks := c.markedWeapon(d, empty)
		if marks == nil {
			if found, err := c.refill(d); err != nil || !found {
				return cmp.Or[error](err, fault.Refused(noneEmpty, c))
			}
		}
		d.Unmark(c.Sheet, marks...)
		if c.useUp(d, c.Marks.Of(rapidReload)) == nil {
			return c.act(d)
		}
		d.Note(freeReload, rapidReload)
		return refusal(d, c.isUp(), c.isUntied())
	},
}

var markedWeaponParam = rules.Param{
	Name: weaponWord, Type: rules.Name, Operand: true, Pinned: true,
	Help: text.T("by default the latest that needs it", "по умолчанию последнее, которому это нужно"),
}

// markedWeapon finds the marks of a kind on the weapon that the line names.
func (c character) markedWeapon(d *rules.Decision, kind rules.Word) rules.Marks {
	if latest, ok := c.Marks.Latest(kind); ok {
		d.Pin(weaponWord, rules.TextValue(latest.Name))
	}
	return c.marksOn(kind, d.Arg(weaponWord).Text())
}
