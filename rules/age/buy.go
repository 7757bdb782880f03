package age

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/internal/param"
)

const maxSP = 100

var (
	stuntWord = words.Word("stunt", "Stunt", "Приём", "приёмом")
	hazard    = words.Word("hazard", "Into a hazard", "Опасность")
	later     = words.Word("later", "Later", "Потом")
	foeWord   = words.Word("foe", "Foe", "Враг")

	// stuntOptions are the arguments that only some stunts take.
	stuntOptions = ofStunts(rules.Params{
		param.Choice(systemWord, append(slices.Clone(systems), speed), "the system to damage; for Rupture, speed slows the vehicle instead",
			"какую систему повредить; для Разрыва «скорость» означает Замедление"),

		{
			Name: weaponWord, Type: rules.Name, Pinned: true, Help: text.T("the foe's weapon; by default the first in hand", "оружие противника; по умолчанию первое в руках"),
			Form: &rules.Form{Options: foesWeapons},
		},
		{Name: foeWord, Type: rules.SheetRef, Kinds: characters, Help: text.T("whom a Blockade keeps away; by default the attack's target", "кого сдерживает Заграждение; по умолчанию цель атаки")},
		param.Number(rules.Maximum, 1, maxCover, "the best rating of the cover taken, or the most damage that crushes armour",
			"предельный рейтинг укрытия или сколько урона самое большее уходит в броню"),

		param.Flag(hazard, "Skirmish pushes the target into danger, so it resists", "Стычка толкает цель в опасность, и та сопротивляется"),
		param.Flag(later, "Pistol Whip waits for a miss that empties the pistol", "Удар пистолетом ждёт промаха, после которого кончатся патроны"),
		tnParam, abilityParam, ownFocus, footworkParam, opposingModParam,
	})
	// opposedOptions are those of a stunt that rolls an opposed test.
	opposedOptions = []rules.Word{footwork, opposingMod, mod}
	mod            = rules.ModParam.Name
)

var stuntAction = rules.Action{
	Name: stuntWord, Rolls: true,
	Group:   rules.Combat,
	Help:    text.T("Spend stunt points of the latest roll on one stunt.", "Потратить очки последнего броска на один приём."),
	Example: text.T("Naomi: stunt guardian-angel Amos sp=2", "Наоми: приём ангел-хранитель Амос оп=2"),
	Speech: rules.Verbs("buy, bought, take, took, spend, spent, pick, choose",
		"брать, беру, берет, взять, возьму, покупать, купить, тратить, трачу, потратить, выбирать").
		With(rules.Alone, stuntWord).
		Implying(stuntWord, rules.WordValue(knockProne), "knock down, knock over, trip", "сбивать с ног, сбить с ног, валить").
		Implying(stuntWord, rules.WordValue(disarmWord), "disarm", "обезоруживать, обезоружить, разоружать").
		Implying(stuntWord, rules.WordValue(taunt), "taunt", "провоцировать, провоцирует").
		Before(stuntWord, "on, for", "на").
		Before(target, "on, at, against, for, to", "на, по, в, против, для").
		Before(spWord, "for, with, at", "за, на").
		After(spWord, "points", "очко, очки приемов").
		Naming(weaponWord, rules.ItemNames).
		Before(systemWord, "to, on, in", "в, на, по"),
	Params: rules.Params{
		param.Required(param.Operand(param.InForm(rules.Form{Leads: true, Options: stuntsOnOffer},
			param.Choice(stuntWord, stuntNames(), "which stunt", "какой приём")))),
		{
			Name: target, Type: rules.SheetRef, Kinds: characters, Operand: true, Many: true,
			Help: text.T("whom it concerns, where that is not the attack's target", "кого он касается, если не цели атаки"),
			Form: &rules.Form{Asked: stuntTakes, Worded: whomStuntNames},
		},
		param.InForm(rules.Form{Title: text.T("Stunt points", "Очки приёмов"), Main: true, Options: pointsToSpend},
			param.Number(spWord, 1, maxSP, "the points to spend; by default the least", "сколько очков потратить; по умолчанию наименьшее")),
		rules.FromParam,
	}.And(stuntOptions...),
	Decide: buy,
}

var (
	noStunt      = words.Phrase("no-stunt", "this version has no stunt {1}", "в этой версии нет приёма «{1}»")
	noPoints     = words.Phrase("no-points", "{1} has no stunt points: they come from a success with doubles, and last until its damage or the next turn", "{1}: нет очков приёмов; их даёт успех с дублем, и они сгорают с броском урона или на следующем ходу")
	noPointsLeft = words.Phrase("no-points-left", "{1} has no stunt points from entry {2}", "{1}: от записи {2} нет очков приёмов")
	wrongCost    = words.Phrase("wrong-cost", "{1} costs {2}, not {3}", "приём «{1}» стоит {2}, а указано {3}")
	notForStunt  = words.Phrase("not-for-stunt", "{1} takes no {2}", "приёму «{1}» не нужен аргумент «{2}»").
			InForms("for {1}, leave “{2}” empty", "для приёма «{1}» оставьте поле «{2}» пустым")
	nothingToMod = words.Phrase("nothing-to-mod", "{1} makes no roll of your own here, so {2}= would change nothing", "«{1}»: своего броска здесь нет, и {2}= ничего бы не изменил").
			InForms("{1} makes no roll of your own here, so leave “{2}” empty", "«{1}»: своего броска здесь нет, оставьте поле «{2}» пустым")
	stuntAsks = words.Phrase("stunt-asks", "{1} needs {2}=…", "для приёма «{1}» укажите {2}=…").
			InForms("for {1}, fill in “{2}”", "для приёма «{1}» заполните поле «{2}»")
	tooManyNamed = words.Phrase("too-many-named", "{1} names at most {2}, and this names {3}", "в приёме «{1}» можно назвать не больше {2}, а названо {3}")
)

func buy(d *rules.Decision) error {
	c := actor(d)
	s, known := stuntNamed(d.Arg(stuntWord).Word())
	if !known {
		return fault.Unknown(noStunt, string(d.Arg(stuntWord).Word()))
	}
	d.Pin(rules.FromParam.Name, rules.EntryValue(c.latestRoll()))
	from := d.Arg(rules.FromParam.Name).Entry()
	roll, open := c.pointsFrom(from)
	if err := refusal(d, must(from != 0, noPoints, c), must(open, noPointsLeft, c, from)); err != nil {
		return err
	}
	p := c.price(s, &roll).asWritten(d)
	if err := refusal(d, p.hurdles()); err != nil {
		return err
	}
	if err := p.checkLine(); err != nil {
		return err
	}
	var unmet hurdles
	if p.footing, unmet = c.footing(d); unmet != nil {
		return refusal(d, unmet)
	}
	c.forgetRoll(d)
	c.use(d, s.name)
	if !p.isOpposed() || p.wins() {
		s.effect(p)
	}
	roll.left, roll.bought = max(roll.left-p.sp, 0), append(roll.bought, s.name)
	// The points of a takedown buy one thing, and those of a chase end with it.
	if roll.origin == victory || (roll.origin == chaseWord && !c.Marks.Has(inChase)) {
		roll.left = 0
	}
	roll.grant(d, c)
	return nil
}

func (p purchase) asWritten(d *rules.Decision) purchase {
	p.d, p.named = d, p.by.charactersOf(d.Arg(target).IDs()...)
	p.foeWeaponName = d.Arg(weaponWord).Text()
	if sp := d.Arg(spWord); !sp.IsZero() {
		p.sp = sp.Number()
	}
	if p.stunt.names.orFoe && p.named != nil {
		p.at = p.named[0].Sheet
	}
	if foe := d.Sheet(foeWord); foe != nil {
		p.at = foe
	}
	return p
}

// missing lists the arguments that only the player can choose.
func (p purchase) missing() []rules.Word {
	s := p.stunt
	if s.names.least > 0 || (s.names.orAboard != nil && len(s.names.orAboard(p)) == 0) {
		return append([]rules.Word{target}, s.asks...)
	}
	return s.asks
}

func (p purchase) checkLine() error {
	d, s := p.d, p.stunt
	if !s.cost.allows(p.sp) {
		return fault.Invalid(wrongCost, s.name, s.cost.message(), p.sp)
	}
	for _, key := range p.missing() {
		if d.Arg(key).IsZero() {
			return fault.Invalid(stuntAsks, s.name, text.Typed(key))
		}
	}
	takes := slices.Concat(s.takes, s.asks)
	if p.isOpposed() {
		takes = append(takes, opposedOptions...)
	}
	if d.Mod().Sum() != 0 && !slices.Contains(takes, mod) {
		return fault.Invalid(nothingToMod, s.name, text.Typed(mod))
	}
	for _, option := range stuntOptions {
		// A weapon that was pinned for another stunt must not stop an amendment.
		if v := d.Arg(option.Name); !v.IsZero() && (len(v.Texts()) > 0 || v.Number() != 0) &&
			!slices.Contains(takes, option.Name) && (!option.Pinned || !d.Revising()) {
			return fault.Invalid(notForStunt, s.name, text.Typed(option.Name))
		}
	}
	if err := p.checkNamed(); err != nil {
		return err
	}
	if s.check != nil {
		return s.check(p)
	}
	return nil
}

func (p purchase) checkNamed() error {
	s := p.stunt
	switch onlyTheTarget := len(p.named) == 1 && p.named[0].ID == p.roll.target; {
	case s.names.most == 0 && onlyTheTarget:
		return nil
	case s.names.most == 0 && p.named != nil:
		return fault.Invalid(notForStunt, s.name, text.Typed(target))
	case len(p.named) > s.names.most:
		return fault.Invalid(tooManyNamed, s.name, s.names.most, len(p.named))
	case len(p.named) < s.names.least:
		return fault.Invalid(stuntAsks, s.name, text.Typed(target))
	}
	var unmet hurdles
	for _, other := range p.named {
		if other.ID != p.by.ID || !s.names.orSelf {
			unmet = append(unmet, p.by.canReach(other.Sheet)...)
		}
	}
	return refusal(p.d, unmet)
}

// isOpposed is so for Skirmish only at a hazard.
func (p purchase) isOpposed() bool {
	return p.stunt.opposed != nil && (!slices.Contains(p.stunt.takes, hazard) || p.d.Arg(hazard).Flag())
}

// wins rolls the stunt's opposed test.
func (p purchase) wins() bool {
	own, theirs := p.stunt.opposed(p)
	foe := p.opponent()
	a := p.by.attempt(own).plus(p.by.shaken(p.d, foe), p.footing, p.d.Mod())
	a.opposed = true
	t := a.roll(p.d, testWord).opposedBy(p.d, foe, theirs)
	t.state(p.d)
	t.details = p.details()
	t.keepIfFailed(p.d, stuntTest)
	return t.succeeded()
}
