package spark

import (
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	dodge   = words.Word("dodge", "Dodge", "Уклонение", "parry", "парирование", "уклониться", "парировать")
	counter = words.Word("counter", "Counterattack", "Контратака", "контратаковать")
	extra   = words.Word("extra", "Extra attacks", "Доп атаки", "доп")
)

const (
	extraDodgeBonus = 5
	// criticalDodgeAttacks come back for a critical dodge.
	criticalDodgeAttacks = 2
)

var (
	noOpenHit = words.Phrase("no-open-hit",
		"{1} has no hit to answer; for an attack that was not recorded, add from=none",
		"{1}: нет попадания, на которое можно ответить; если атака не записана, добавьте от=нет").
		InForms("{1} has no hit to answer; if the attack was not recorded, choose “No entry” under “Follows from”",
			"{1}: нет попадания, на которое можно ответить; если атака не записана, выберите «Без записи» в поле «Следует из записи»")
	alreadyAnswered = words.Phrase("already-answered",
		"the hit in entry {1} has already been answered or has done its damage", "на попадание из записи {1} уже ответили, или оно уже нанесло урон")
	criticalHit = words.Phrase("critical-hit", "the hit in entry {1} is critical and cannot be dodged", "попадание из записи {1} критическое, уклониться от него нельзя")
	counterHit  = words.Phrase("counter-hit", "the hit in entry {1} is a counterattack and cannot be dodged", "попадание из записи {1} — контратака, уклониться от неё нельзя")
	exposedHit  = words.Phrase("exposed-hit", "the hit in entry {1} came during a War Cry and cannot be dodged", "попадание из записи {1} пришлось на Боевой клич, уклониться от него нельзя")
	helplessHit = words.Phrase("helpless-hit", "{1} could not move when the hit in entry {2} came, and so cannot answer it", "{1}: попадание из записи {2} застало без движения, ответить на него нельзя")
	whoAttacked = words.Phrase("who-attacked", "name the attacker with target=", "назовите атакующего: цель=…").
			InForms("the GM has to choose who attacked", "атакующего должен выбрать мастер")
	hitIsOnFile = words.Phrase("hit-on-file", "target= and against= are only for an attack that was not recorded (from=none)", "«цель» и «против» нужны только для незаписанной атаки (от=нет)").
			InForms("the attacker and their total are only for an attack that was not recorded",
			"атакующего и его итог указывают только для незаписанной атаки")
	attackerGone = words.Phrase("attacker-gone", "the attacker of entry {1} is no longer in play", "атакующий из записи {1} уже вне игры")

	avoided      = words.Phrase("avoided", "The attack misses.", "Атака проходит мимо.")
	grazed       = words.Phrase("grazed", "The attack only grazes.", "Атака лишь задевает вскользь.")
	stands       = words.Phrase("stands", "The attack stands.", "Атака достигает цели.")
	turnCritical = words.Phrase("turns-critical", "The attack becomes a critical hit.", "Попадание становится критическим.")
)

// answeredParam is from= for an action that asks [mayRestOnNothing], and so is refused without its none.
var answeredParam = func() rules.Param {
	p := rules.FromParam
	p.NoneCounts = func(*rules.Registry, *rules.State, *rules.Sheet) bool { return true }
	return p
}()

// mayRestOnNothing must be asked before from= is pinned. It takes force for
// from=none and records no waiver, since a revision could not tell the two apart.
func mayRestOnNothing(d *rules.Decision) bool {
	return d.Has(rules.FromParam.Name) || d.Arg(rules.ForceParam.Name).Flag()
}

// hitToAnswer returns nil for an attack that was not recorded.
func (c character) hitToAnswer(d *rules.Decision) (*hit, error) {
	free := mayRestOnNothing(d)
	m, err := d.RestOn(c.Sheet, attacked, answerable)
	switch {
	case err != nil:
		return nil, err
	case m == nil && free:
		return nil, nil
	case m == nil:
		return nil, fault.Refused(noOpenHit, c)
	}
	h := hitOf(*m)
	// One who is still helpless is told that instead.
	return &h, firstRefusal(d.Require(h.answerable(), alreadyAnswered, m.ID.Entry), d.Require(!h.helpless || c.isHelpless(), helplessHit, c, m.ID.Entry))
}

// resolve records how an answer left the hit, which may be nil.
func (h *hit) resolve(d *rules.Decision, s *rules.Sheet, fate *text.Phrase) {
	d.Note(fate)
	if h == nil {
		return
	}
	switch fate {
	case avoided:
		d.Unmark(s, h.mark)
		return
	case grazed:
		h.result = minorSuccess
	case turnCritical:
		h.result = criticalSuccess
	}
	h.answered = true
	h.save(d, s)
}

var dodgeAction = rules.Action{
	Name: dodge, Rolls: true,
	Group:   rules.Combat,
	Help:    text.T("Spend an attack to dodge or parry a hit, adding the value of Agility.", "Потратить атаку, чтобы уклониться от попадания или парировать его; прибавляется значение Ловкости."),
	Example: text.T("Drift: dodge extra=1", "Дрифт: уклонение доп=1"),
	Speech: rules.Verbs("dodge, evade, parry, block, duck",
		"уклоняться, уворачиваться, увернуться, увернусь, уворот, парировать, парирует, блокировать, блокирует").
		Aside("attack, shot, blow, it", "от атаки, от выстрела, от удара, атака, удар, выстрел").
		With(rules.Bare, rules.FromParam.Name).
		Before(extra, "spending, with", "тратя, с").
		After(extra, "extra attack, attack", "доп атака, дополнительная атака, атака").
		And(withWeapon...),
	Params: rules.Params{
		{
			Name: extra, Type: rules.Number, Max: maxAttacks, Help: text.T("further attacks to spend, at +5 each", "сколько ещё атак потратить, по +5 за каждую"),
			Form: &rules.Form{Main: true, Title: text.T("Extra attacks", "Доп. атаки")},
		},
		answeredParam, weaponParam, whenParam,
	},
	Decide: decideDodge,
}

var dodgeFates = map[rules.Word]*text.Phrase{
	criticalFailure: turnCritical, rules.Failure: stands, minorSuccess: grazed, rules.Success: avoided, criticalSuccess: avoided,
}

func decideDodge(d *rules.Decision) error {
	c, more := actor(d), d.Arg(extra).Number()
	h, err := c.hitToAnswer(d)
	if h != nil {
		entry := h.mark.ID.Entry
		err = firstRefusal(d.Require(!h.undodgeable, criticalHit, entry), d.Require(!h.countering, counterHit, entry), d.Require(!h.exposed, exposedHit, entry), err)
		if foe := d.Find(h.mark.Other); foe != nil && c.isBystanderTo(foe) {
			c.startCounting(d)
		}
	}
	item, parries := d.Item(weaponWord)
	if err == nil && parries {
		err = firstRefusal(d.RequireAtHand(c.Sheet, item), c.requireWorking(d, weapon{item: item, heavy: item.Traits[heavy].Flag()}))
	}
	edges, edgeErr := edgeTerms(d, item, dodge)
	if err := firstRefusal(c.requireAble(d), c.requireUsable(d, dodge), err, edgeErr, c.requireAttacks(d, 1+more)); err != nil {
		return err
	}
	a := c.attemptAt(agility, weapon{})
	a.add(c.modifiers(dodge).Plus(extra, more*extraDodgeBonus)...)
	a.add(edges...)
	t := a.roll(d, dodge)
	d.Result(t.result)
	c.spendAttacks(d, 1+more)
	if t.result == criticalSuccess && c.countsAttacks() {
		d.Add(c.Sheet, attacks, criticalDodgeAttacks)
	}
	h.resolve(d, c.Sheet, dodgeFates[t.result])
	return nil
}

var counterAction = rules.Action{
	Name: counter, Rolls: true,
	Group:   rules.Combat,
	Help:    text.T("Answer a hit with an attack; a greater total avoids the hit and strikes back.", "Ответить на попадание атакой; больший итог позволяет избежать удара и нанести свой."),
	Example: text.T("Grimlock: counter melee", "Гримлок: контратака ближний-бой"),
	Speech: rules.Verbs("counter, counter-attack, strike back, hit back, retaliate",
		"контратакует, контрить, контра, отвечать, бью в ответ, бьет в ответ").
		With(rules.Bare, rules.FromParam.Name).
		Before(rules.FromParam.Name, "at, on", "в, во, по, на").
		Implying(skillWord, rules.WordValue(shooting), "shoot back, fire back, return fire", "отстреливаться, стрелять в ответ").
		And(strikingHow...),
	Params: strikeParams.And(
		answeredParam,
		rules.Param{
			Name: target, Type: rules.SheetRef, GM: true, Kinds: sparks, Help: text.T("the attacker, if the attack was not recorded", "атакующий, если атака не записана"),
			Form: &rules.Form{Main: true, Asked: isUnrecorded, Sheets: living},
		},
		rules.Param{
			Name: against, Type: rules.Number, GM: true, Min: -maxAmount, Max: maxAmount, Help: text.T(
				"the total of an attack that was not recorded; 21 by default", "итог незаписанной атаки; по умолчанию 21"),
			Form: &rules.Form{Main: true, Asked: isUnrecorded},
		},
	),
	Decide: decideCounter,
}

func decideCounter(d *rules.Decision) error {
	c := actor(d)
	h, err := c.hitToAnswer(d)
	if err != nil {
		return err
	}
	foe, theirs, err := opponent(d, h)
	if err != nil {
		return err
	}
	s, err := c.prepareStrike(d, view(d.State(), foe), counter)
	if err != nil {
		return err
	}
	t := s.roll(d, counter)
	compare(d, t.total, theirs)
	fate := stands
	switch {
	case t.result == criticalFailure:
	case t.total > theirs:
		fate = avoided
	default:
		t.result = rules.Failure
	}
	h.resolve(d, c.Sheet, fate)
	s.land(d, t)
	return nil
}

// opponent returns whom a counterattack strikes, and the total that it must beat.
func opponent(d *rules.Decision, h *hit) (*rules.Sheet, int64, error) {
	named, given := d.Sheet(target), !d.Arg(against).IsZero()
	switch {
	case h == nil && named == nil:
		return nil, 0, fault.Invalid(whoAttacked)
	case h == nil && given:
		return named, d.Arg(against).Number(), nil
	case h == nil:
		return named, leastMinorTotal, nil
	case given || (named != nil && named.ID != h.mark.Other):
		return nil, 0, fault.Refused(hitIsOnFile)
	}
	foe := d.Find(h.mark.Other)
	if foe == nil || foe.Archived {
		return nil, 0, fault.Refused(attackerGone, h.mark.ID.Entry)
	}
	return foe, h.total, nil
}
