package pilot

import (
	"cmp"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
	"letopis/rules/frame"
)

var (
	ram            = words.Word("ram", "Ram", "Таран")
	melee          = words.Word("melee", "Melee", "Рукопашная")
	deathFromAbove = words.Word("death-from-above", "Death from Above", "Смерть сверху", "dfa")
	evade          = words.Word("evade", "Evade", "Уклониться", "dodge", "уклонение")
	// blow is an open roll on the attacker: a hit whose damage the GM has yet to give.
	blow = words.Word("blow", "A hit", "Удар")

	hit  = words.Word("hit", "Hit", "Попадание")
	miss = words.Word("miss", "Miss", "Промах")

	targetParam = rules.Param{
		Name: targetWord, Type: rules.SheetRef, Kinds: combatants, Operand: true, Required: true,
		Help: text.T("a machine, or its pilot", "машина или её пилот"),
		Form: &rules.Form{Leads: true, Sheets: otherBody},
	}

	ramAction = closeAttack(ram, ramSpeech, text.T("Roll Piloting to ram. The GM gives the damage.", "Бросить Пилотирование на таран. Урон назначает мастер."),
		text.T("Ivan: ram Locust", "Иван: таран Саранча"))
	meleeAction = closeAttack(melee, meleeSpeech, text.T("Roll Piloting to strike in melee. The GM gives the damage.", "Бросить Пилотирование на рукопашную атаку. Урон назначает мастер."),
		text.T("Ivan: melee Locust", "Иван: рукопашная Саранча"))
	deathFromAboveAction = closeAttack(deathFromAbove, deathFromAboveSpeech,
		text.T("After a jump, roll Piloting to land on a target. The GM gives the damage.", "После прыжка бросить Пилотирование, чтобы обрушиться на цель. Урон назначает мастер."),
		text.T("Ivan: death-from-above Locust", "Иван: смерть-сверху Саранча"))
	evadeAction = rules.Action{
		Name:    evade,
		Group:   rules.Combat,
		Help:    text.T("Roll Piloting to avoid a melee attack, by default the latest.", "Бросить Пилотирование, чтобы избежать рукопашной атаки; по умолчанию последней."),
		Example: text.T("Olga: evade", "Ольга: уклониться"),
		Speech: rules.Verbs("evade, dodge", "уклоняться, уворачиваться, увернуться, увернусь, уворот").
			Aside("attack, blow, it", "от атаки, от удара").
			With(rules.Bare, rules.FromParam.Name),
		Rolls: true, Params: rules.Params{blowParam},
		Decide: decideEvade,
	}

	ownBody       = words.Phrase("own-body", "{1} cannot attack itself", "{1} не может атаковать себя")
	jumpFirst     = words.Phrase("jump-first", "Death from Above needs a jump, and {1} has made none this round", "«Смерть сверху» возможна только в прыжке, а {1} в этом раунде не прыгал")
	struckAlready = words.Phrase("struck-already", "{1} has already made a close attack this round", "{1}: в этом раунде атака вблизи уже была")
	noBlow        = words.Phrase("no-blow",
		"this follows from a hit in entry {1}, but that entry now has no hit on {2}", "основанием служит удар из записи {1}, но теперь {2} этого удара не получает")
	noEvading = words.Phrase("no-evading",
		"the hit in entry {1} cannot be evaded: that takes a melee attack, and has one try", "от удара из записи {1} не уклониться: это возможно только в рукопашной и один раз")
)

func closeAttack(name rules.Word, speech rules.Speech, help, example rules.Text) rules.Action {
	return rules.Action{
		Name: name, Group: rules.Combat, Help: help, Example: example, Speech: speech, Rolls: true, Params: rules.Params{targetParam}, Decide: decideCloseAttack,
	}
}

func decideCloseAttack(d *rules.Decision) error {
	how, attacker := d.Intent().Action, body(d, d.Actor())
	if how != melee && attacker.Kind == pilotKind {
		return fault.Refused(noMachine, attacker)
	}
	target, err := attack(d, attacker)
	err = cmp.Or(err, requireEngines(d, attacker),
		d.Require(how != deathFromAbove || is(d.State(), attacker, jumping), jumpFirst, attacker),
		d.Require(!limitsAttacks(d) || !attacker.Marks.Has(struck), struckAlready, attacker))
	if err == nil && how == ram {
		err = requireMobile(d, attacker)
	}
	if err != nil {
		return err
	}
	if inRounds(d) {
		noteForRound(d, attacker, rules.Mark{Kind: struck})
		if how == ram { // it is a move, though no line gives its hexes
			countHexes(d, attacker, 0)
		}
	}
	if margin(test(d, piloting, weavingTerm(d.State(), target))) < 0 {
		d.Result(miss)
		return nil
	}
	d.Result(hit)
	leaveBlow(d, target, how != ram)
	return nil
}

func leaveBlow(d *rules.Decision, target *rules.Sheet, evadable bool) {
	d.Mark(d.Actor(), rules.Mark{
		Kind: blow, Class: rules.OpenRoll, Other: target.ID, Owes: rules.OwesDamage, Traits: rules.Values{evade: rules.FlagValue(evadable)},
	})
}

func isEvadable(m rules.Mark) bool { return m.Traits[evade].Flag() }

// blowParam is from= for an action that calls [restOnBlow].
var blowParam = func() rules.Param {
	p := rules.FromParam
	p.NoneCounts = func(r *rules.Registry, st *rules.State, actor *rules.Sheet) bool {
		bodies := append(r.Linked(st, actor), actor)
		struck := func(m rules.Mark) bool { return m.Kind == blow && slices.Contains(bodies, st.Sheet(m.Other)) }
		return slices.ContainsFunc(st.Sheets, func(s *rules.Sheet) bool { return slices.ContainsFunc(s.Marks, struck) })
	}
	return p
}()

// restOnBlow is [rules.Decision.RestOn] for a mark that lies on whoever struck the target.
// The attacker is nil for from=none.
func restOnBlow(d *rules.Decision, target *rules.Sheet, fits func(rules.Mark) bool) (attacker *rules.Sheet, found rules.Mark, err error) {
	from, given := d.Arg(rules.FromParam.Name), d.Has(rules.FromParam.Name)
	var blows rules.Marks
	for _, s := range d.State().Sheets {
		for _, m := range s.Marks.Of(blow).Where(func(m rules.Mark) bool { return m.Other == target.ID }) {
			blows = append(blows, m)
			if (given && from.RefersTo(m) && (attacker == nil || fits(m))) || (!given && m.ID.Entry > found.ID.Entry && fits(m)) {
				attacker, found = d.Find(s.ID), m
			}
		}
	}
	d.Pin(rules.FromParam.Name, blows.Ref(found))
	if from.Entry() != 0 && attacker == nil {
		return nil, found, fault.Refused(noBlow, from.Entry(), target)
	}
	return attacker, found, nil
}

func decideEvade(d *rules.Decision) error {
	s := body(d, d.Actor())
	// With only spent hits open, the line is a second try and not one that stands alone.
	fresh := slices.ContainsFunc(d.State().Sheets, func(other *rules.Sheet) bool {
		return slices.ContainsFunc(other.Marks.Of(blow), func(m rules.Mark) bool { return m.Other == s.ID && isEvadable(m) })
	})
	attacker, m, err := restOnBlow(d, s, func(m rules.Mark) bool { return !fresh || isEvadable(m) })
	if err := cmp.Or(err, requireWorking(d, s), requireEngines(d, s), d.Require(attacker == nil || isEvadable(m), noEvading, m.ID.Entry)); err != nil {
		return err
	}
	result := passOrFail(test(d, piloting, nil))
	d.Result(result)
	switch {
	case attacker == nil:
	case result == rules.Success:
		d.Unmark(attacker, m)
	default:
		m.Traits = m.Traits.With(evade, rules.FlagValue(false))
		d.Mark(attacker, m)
	}
	return nil
}

func blowOffers(st *rules.State, m rules.Mark) (all []rules.Offer) {
	target, from := st.Sheet(m.Other), rules.Values{rules.FromParam.Name: rules.EntryValue(m.ID.Entry)}
	if target == nil {
		return nil
	}
	for _, pilot := range crewOf(st, target) {
		if isEvadable(m) {
			all = append(all, rules.Offer{Intent: intent(pilot, evade, from), Unsure: true})
		}
	}
	if target.Kind == frame.Kind {
		return append(all, rules.Offer{Intent: intent(target, impact, from)})
	}
	return append(all, rules.Offer{Intent: intent(target, damageWord, from)})
}
