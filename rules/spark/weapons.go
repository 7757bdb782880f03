package spark

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

var (
	weaponWord = words.Word("weapon", "Weapon", "Оружие")
	bonus      = words.Word("bonus", "Bonus", "Бонус")
	critical   = words.Word("critical", "Critical", "Крит")
	edge       = words.Word("edge", "Edge", "Преимущество")
	when       = words.Word("when", "When", "Когда")
	oneHanded  = words.Word("one-handed", "One-handed", "Одноручное")
	twoHanded  = words.Word("two-handed", "Two-handed", "Двуручное")
	heavy      = words.Word("heavy", "Heavy weapon", "Тяжёлое оружие", "тяжёлое")
	unarmed    = words.Word("unarmed", "Unarmed", "Без оружия")

	brokenWeapon = words.Word("broken-weapon", "Broken weapon", "Сломанное оружие")
	stuckWeapon  = words.Word("stuck-weapon", "Stuck weapon", "Застрявшее оружие")
	misfire      = words.Word("misfire", "Misfire", "Осечка")

	combatSkills = []rules.Word{melee, shooting}
	// occasions are the situations for an edge that the rules can tell by themselves.
	occasions = slices.Concat(skills, []rules.Word{sneak, power, aim, feint, counter, dodge, justice, charged})

	weaponPenalties = map[rules.Word]int64{brokenWeapon: -5, weaponWord.Dot(damaged): -6}
	weaponFailures  = []rules.Word{stuckWeapon, misfire, weaponWord.Dot(destroyed)}
)

var weaponFields = rules.Params{
	{Name: bonus, Type: rules.Number, Min: -maxScore, Max: maxScore, Help: text.T("added to attacks with it", "прибавляется к атакам этим оружием")},
	{Name: critical, Type: rules.Number, Max: 20, Help: text.T("how many more faces are critical: 1 means from 35", "на сколько граней шире критический успех: 1 значит с 35")},
	{
		Name: edge, Type: rules.Number, Min: -maxScore, Max: maxScore, Help: text.T("added to rolls with it on the occasions in when", "прибавляется к броскам с ним в случаях из поля «когда»"),
		Form: &rules.Form{Rare: true},
	},
	{
		Name: when, Type: rules.Name, Many: true, Choices: occasions, Help: text.T("skills, manoeuvres or situations of your own in which the edge applies", "навыки, приёмы или свои ситуации, в которых действует преимущество"),
		Form: &rules.Form{Rare: true},
	},
	param.Flag(twoHanded, "an injured arm hinders it", "травма руки мешает им пользоваться"),
	param.Flag(heavy, "it cannot be used while caught", "им нельзя пользоваться, пока держат за руку"),
	{Name: skillWord, Type: rules.Choice, Choices: combatSkills, Help: text.T("the skill that attacks with it use", "навык, которым им атакуют")},
	{
		Name: speciality, Type: rules.Name, Choices: openSpecialities, Help: text.T("the speciality that covers it", "специализация, к которой оно относится"),
		Form: &rules.Form{Rare: true},
	},
}

var (
	weaponParam = rules.Param{Name: weaponWord, Type: rules.ItemRef, SuitsItem: mayBeWielded, Help: text.T("the item used", "используемый предмет")}
	whenParam   = rules.Param{
		Name: when, Type: rules.Name, Help: text.T("a situation in which the item has its edge", "ситуация, в которой предмет даёт преимущество"),
		Form: &rules.Form{Main: true, Title: text.T("Situation", "Ситуация"), Options: situations},
	}

	weaponParams = rules.Params{
		param.InForm(weaponForm, weaponParam), whenParam,
		param.InForm(rules.Form{Asked: mayUseWeapon}, param.Flag(twoHanded, "the weapon takes both hands", "оружие держат двумя руками")),
		param.InForm(rules.Form{Asked: mayUseWeapon}, param.Flag(heavy, "the weapon is heavy", "оружие тяжёлое")),
		param.InForm(rules.Form{Among: weaponWord, Implies: rules.Values{skillWord: rules.WordValue(melee)}},
			param.Flag(unarmed, "no weapon: a fist, a kick, a ram", "без оружия: кулаком, ногой, тараном")),
		{
			Name: targetmaster, Type: rules.Flag, Pinned: true, Help: text.T(
				"the weapon is the targetmaster; the default for Shooting", "оружием служит таргетмастер; при Стрельбе это по умолчанию"),
			Form: &rules.Form{Among: weaponWord},
		},
	}
)

// weapon is what a roll is made with.
type weapon struct {
	// item is zero unless the line names one.
	item rules.Item
	// unlisted tells apart the weapons that are no item: the skill that they
	// serve, the targetmaster, or none at all.
	unlisted         rules.Word
	twoHanded, heavy bool
}

var (
	oneWeapon = words.Phrase("one-weapon",
		"choose one of a weapon, the targetmaster and unarmed", "выберите что-то одно: оружие, таргетмастера или «без оружия»")
	unarmedShot = words.Phrase("unarmed-shot", "only Melee can be unarmed", "без оружия возможен только Ближний бой")
	wrongSkill  = words.Phrase("wrong-skill", `"{1}" is a weapon for {2}, not {3}`, "навык оружия «{1}» — {2}, а не {3}")
	noHands     = words.Phrase("no-hands",
		"{1} has no arms to hold a weapon; Melee is still possible with the flag unarmed",
		"{1}: оружие нечем держать; Ближний бой возможен с флагом «без-оружия»").
		InForms("{1} has no arms to hold a weapon, and can fight only unarmed", "{1}: оружие нечем держать, биться можно только без него")
	outOfOrder = words.Phrase("out-of-order", "{1} cannot use that weapon: {2}", "{1}: этим оружием пользоваться нельзя ({2})")
)

// wield works out from the line what the character uses a skill with.
func (c character) wield(d *rules.Decision, skill rules.Word) (weapon, error) {
	item, named := d.Item(weaponWord)
	w := weapon{
		item:      item,
		twoHanded: d.Arg(twoHanded).Flag() || item.Traits[twoHanded].Flag(),
		heavy:     d.Arg(heavy).Flag() || item.Traits[heavy].Flag(),
	}
	if err := d.RequireAtHand(c.Sheet, item); err != nil {
		return w, err
	}
	bare, partnered := d.Arg(unarmed).Flag(), c.companion() == targetmaster
	if c.usesTargetmaster(skill) && !d.Has(weaponWord) {
		d.Pin(targetmaster, rules.FlagValue(true))
	}
	// A ruling that names a weapon or removes the companion overrides the pinned default.
	asked := d.Arg(targetmaster).Flag() && (!d.Revising() || (partnered && !named && !bare))
	switch {
	case (named && bare) || (asked && (named || bare)):
		return w, fault.Invalid(oneWeapon)
	case bare && skill != melee:
		return w, fault.Invalid(unarmedShot)
	case asked && !partnered:
		return w, fault.Refused(noCompanion, c, targetmaster)
	case !slices.Contains(combatSkills, skill):
		return w, nil
	case bare:
		return weapon{unlisted: unarmed}, nil
	case asked:
		w.unlisted = targetmaster
	case !named:
		w.unlisted = skill
	}
	if !d.Has(weaponWord) {
		c.noteIdleWeapons(d, w)
	}
	own := item.Traits[skillWord].Word()
	return w, firstRefusal(d.Require(own == "" || own == skill, wrongSkill, item.Name, own, skill), c.requireWorking(d, w))
}

func (c character) usesTargetmaster(skill rules.Word) bool {
	return skill == shooting && c.companion() == targetmaster
}

func (c character) requireWorking(d *rules.Decision, w weapon) error {
	errs := []error{d.Require(c.canUse(weaponWord), noHands, c)}
	if w.heavy {
		errs = append(errs, c.requireUsable(d, heavy))
	}
	for _, m := range c.conditions {
		errs = append(errs, d.Require(!w.isStoppedBy(m), outOfOrder, c, m.Kind))
	}
	return firstRefusal(errs...)
}

// mark starts a mark that is about this weapon.
func (w weapon) mark(kind rules.Word) rules.Mark {
	m := rules.Mark{Kind: kind, Name: w.item.Name}
	if w.unlisted != "" {
		m.Traits = rules.Values{weaponWord: rules.WordValue(w.unlisted)}
	}
	return m
}

func weaponOf(m rules.Mark) weapon {
	return weapon{item: rules.Item{Name: m.Name}, unlisted: m.Traits[weaponWord].Word()}
}

// bears reports whether a mark is about this weapon. One that names no weapon is
// about all that are not items.
func (w weapon) bears(m rules.Mark) bool {
	about := weaponOf(m)
	return w.unlisted != unarmed && sameName(about.item.Name, w.item.Name) && (about.unlisted == "" || about.unlisted == w.unlisted)
}

func (w weapon) isStoppedBy(m rules.Mark) bool {
	return slices.Contains(weaponFailures, m.Kind) && w.bears(m)
}

func sameWeapon(a, b rules.Mark) bool {
	return sameName(a.Name, b.Name) && weaponOf(a).unlisted == weaponOf(b).unlisted
}

// inheritFaults sends a weapon's faults along when the actor hands it over.
func inheritFaults(d *rules.Decision, receiver *rules.Sheet) {
	giver := d.Actor()
	if giver == nil || giver.ID == receiver.ID {
		return
	}
	for _, m := range giver.Marks {
		if m.Class != rules.Condition || (weaponPenalties[m.Kind] == 0 && !slices.Contains(weaponFailures, m.Kind)) {
			continue
		}
		_, kept := giver.ItemNamed(m.Name)
		if item, received := receiver.ItemNamed(m.Name); received && !kept && item.ID.Entry == d.Seq() {
			d.Unmark(giver, m)
			d.Mark(receiver, m)
		}
	}
}

// weaponTerms are what a weapon and the hands that hold it add to Melee or Shooting.
func (c character) weaponTerms(w weapon) rules.Modifiers {
	grip := oneHanded
	if w.twoHanded {
		grip = twoHanded
	}
	terms := c.modifiers(grip)
	if n := w.item.Traits[bonus].Number(); n != 0 {
		terms = append(terms, w.item.Modifier(n))
	}
	if w.unlisted == targetmaster {
		terms = terms.Plus(targetmaster, targetmasterBonus)
	}
	var counted []rules.Word
	for _, m := range c.conditions {
		if penalty := weaponPenalties[m.Kind]; penalty != 0 && w.bears(m) && !slices.Contains(counted, m.Kind) {
			terms, counted = append(terms, m.Modifier(penalty)), append(counted, m.Kind)
		}
	}
	return terms
}

var noSuchEdge = words.Phrase("no-such-edge", `the item used has no edge for "{1}"`, "у используемого предмета нет преимущества в случае «{1}»")

// edgeTerms gives an item's edge if the roll is one of its occasions, or if it lists none.
func edgeTerms(d *rules.Decision, item rules.Item, now ...rules.Word) (rules.Modifiers, error) {
	listed, situation := item.Traits[when].Texts(), d.Arg(when).Text()
	claimed := slices.ContainsFunc(listed, func(name string) bool { return sameName(name, situation) })
	if situation != "" && !claimed && !d.Revising() {
		return nil, fault.Suggesting(fault.Refused(noSuchEdge, situation), situation, listed)
	}
	applies := claimed || len(listed) == 0 || slices.ContainsFunc(now, func(w rules.Word) bool { return slices.Contains(listed, string(w)) })
	if n := item.Traits[edge].Number(); n != 0 && applies {
		return rules.Modifiers{item.Modifier(n)}.Via(edge), nil
	}
	return nil, nil
}
