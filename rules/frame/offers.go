package frame

import (
	"slices"

	"letopis/internal/base/text"
	"letopis/rules"
)

// mostTargets keeps the offers of one weapon to a screenful.
const mostTargets = 4

var (
	breaksNothing = text.Say("no system is put out of action", "ни одна система не выйдет из строя")
	breaksSystems = text.Say("puts out of action: {1}", "выйдет из строя: {1}")
	meetsTier     = text.Say("heat tier {1}", "уровень перегрева {1}")
	mustShutDown  = text.Say("the frame is disabled; heat tier {1}", "машина обездвижена; уровень перегрева {1}")
	damageToPlace = text.Say("{1} damage to place in slots", "Распределить по слотам {1} ед. урона")
	onlyShutsDown = text.Say("the frame is disabled", "машина обездвижена")
	rollsOnly     = text.Say("only rolls the pools", "только бросает пулы")
	costsAndHeats = text.Say("{1}: {2} of {3} {3|success|successes}; heat {4:+}", "{1}: успехов {2} из {3}; тепло {4:+}")
)

func offers(st *rules.State, s *rules.Sheet, open rules.Mark) []rules.Offer {
	_, waits := firstWaiting(s)
	switch first, parameter := open.Kind.Cut(); {
	case first == pending:
		return placeOffers(hullOf(st, s, parameter))
	case waits:
		return nil
	case first == turnDue:
		return turnOffers(st, s)
	case first == turnOpen && !inBattle(st, s):
		return append(useOffers(st, s), turnOffers(st, s)...)
	case first == turnOpen && hasSeat(st, s) && hasStartedTurn(st, s):
		return useOffers(st, s)
	default:
		return nil
	}
}

func awaits(s *rules.Sheet, open rules.Mark) *rules.Message {
	if first, parameter := open.Kind.Cut(); first == pending {
		return new(damageToPlace.With(waiting(s, parameter)))
	}
	return nil
}

func offer(s *rules.Sheet, action rules.Word, args rules.Values, note rules.Message) rules.Offer {
	return rules.Offer{Intent: rules.Intent{Action: action, Actor: s.ID, Kind: Kind, Args: args}, Note: &note}
}

func turnOffers(st *rules.State, s *rules.Sheet) []rules.Offer {
	switch disabled, started := isDisabled(s), hasStartedTurn(st, s); {
	case disabled && started: // the action that began it has dealt with the heat
		return []rules.Offer{offer(s, turnWord, nil, onlyShutsDown.With())}
	case disabled:
		return []rules.Offer{offer(s, turnWord, nil, mustShutDown.With(comingTier(st, s, fullWord)))}
	case started:
		return []rules.Offer{offer(s, turnWord, nil, rollsOnly.With())}
	}
	all := []rules.Offer{offer(s, turnWord, nil, meetsTier.With(comingTier(st, s, "")))}
	if level := comingTier(st, s, fullWord); level < comingTier(st, s, "") {
		all = append(all, offer(s, turnWord, rules.Values{shutdownParam.Name: rules.WordValue(fullWord)}, meetsTier.With(level)))
	}
	return all
}

// useOffers has each item once, if one of its copies could be used now.
func useOffers(st *rules.State, s *rules.Sheet) []rules.Offer {
	var all []rules.Offer
	for _, item := range s.Items {
		ready := where(copiesOf(s, item.Name), func(sys system) bool { return sys.isReady(s) })
		if len(ready) == 0 || isDisabled(s) || isUsedUp(st, s, item) || !isWorthUsing(st, s, item) {
			continue
		}
		payer := poolOf(item, ready[0])
		cost, left := item.Traits[costWord].Number(), s.Numbers[pool.Dot(payer)]
		if cost > left || !isOnline(s, payer) {
			continue
		}
		args, note := rules.Values{systemParam.Name: rules.ItemValue(item)}, costsAndHeats.With(payer, cost, left, item.Traits[heat].Number())
		targets := where(st.Sheets, func(other *rules.Sheet) bool {
			return item.Traits[damageWord].Number() > 0 && other.Kind == Kind && other.ID != s.ID && other.Scene == s.Scene && !other.Archived
		})
		for _, target := range targets[:min(len(targets), mostTargets)] {
			all = append(all, offer(s, useAction.Name, args.With(targetParam.Name, rules.IDValue(target.ID)), note))
		}
		if len(targets) == 0 {
			all = append(all, offer(s, useAction.Name, args, note))
		}
	}
	return all
}

// isWorthUsing leaves out passive systems, and repairs that would be refused.
func isWorthUsing(st *rules.State, s *rules.Sheet, item rules.Item) bool {
	if item.Traits[mendWord].Number() > 0 {
		allowed := !inBattle(st, s) || st.Setting(battleRepair).Flag()
		return allowed && len(partsToMend(s, item.Traits[partWord].Word(), nil)) > 0
	}
	return item.Traits[costWord].Number()+item.Traits[heat].Number()+item.Traits[damageWord].Number() > 0
}

// placeOffers starts with the automatic choice, and adds one that gives up each system first, where that differs.
func placeOffers(h hull) []rules.Offer {
	var all []rules.Offer
	var notes []string
	for _, first := range append([]system{{}}, systemsOf(h.s)...) {
		slots, lost := h.plan(waiting(h.s, h.parameter), first.slots)
		note := breaksNothing.With()
		if lost != nil {
			note = breaksSystems.With(lost)
		}
		if key := note.In(text.English); !slices.Contains(notes, key) {
			args := rules.Values{parameterWord: rules.WordValue(h.parameter), slotsWord: rules.WordValue(numerals(slots)...)}
			all, notes = append(all, offer(h.s, placeWord, args, note)), append(notes, key)
		}
	}
	return all
}

// plan works out on a copy where damage would go if some slots took it first,
// and which systems that would newly stop or destroy.
func (h hull) plan(amount int64, first []slot) (slots []slot, lost []string) {
	h.s = new(*h.s)
	systems := systemsOf(h.s)
	for open := h.open(); amount > 0 && len(open) > 0; open = h.open() {
		if wanted := where(open, func(sl slot) bool { return slices.Contains(first, sl) }); len(wanted) > 0 {
			open = wanted
		}
		sl := h.auto(open)
		slots, amount = append(slots, sl), amount-h.room(sl)
		sys, taken := systemIn(systems, sl)
		if amount >= 0 && taken && (sys.trouble(h.s) == "" || (h.destroying() && sys.state != destroyed)) {
			lost = append(lost, sys.caption())
		}
		if h.destroying() {
			h.s.Numbers = h.s.Numbers.With(destroyed.Dot(sl.key()), 1)
		}
		h.s.Numbers = h.s.Numbers.With(sl.key(), 0)
	}
	slices.Sort(lost)
	return slots, slices.Compact(lost)
}
