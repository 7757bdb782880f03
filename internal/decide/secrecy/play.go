package secrecy

import (
	"cmp"
	"slices"

	"letopis/events"
	"letopis/rules"
)

// play is one play entry being veiled.
type play struct {
	*sealer
	// registry has the rules that it is decided by.
	registry *rules.Registry
	action   *rules.Action
	in       rules.Intent
	whole    rules.Outcome
	veil     events.Veil
}

// actionOf takes an action that this version lacks for a GM's, whose line is never shown.
func (p *play) actionOf(in rules.Intent) *rules.Action {
	return cmp.Or(p.registry.Action(in.Action, in.Kind), &rules.Action{GM: true})
}

// open works out a play's veil. It never gets thinner than it was: what was sealed stays so.
func (s *sealer) open(seq rules.Seq, in rules.Intent, outcome rules.Outcome) *play {
	p := &play{sealer: s, registry: cmp.Or(s.rulesOf[seq], s.head), in: in, whole: outcome}
	p.action = p.actionOf(in)
	makesSecret := false
	for _, e := range outcome.Effects {
		if e.New != nil && e.New.Secret {
			s.secret[e.New.ID], makesSecret = true, true
		}
	}
	switch {
	case outcome.Backstage:
		p.veil = events.Secret
	case makesSecret, p.action.Secret:
		p.veil = events.Closed
	case asksSecrecy(in):
		p.veil = events.Secret
	case slices.ContainsFunc(in.Actors(), p.isSecret), outcome.Borrowed:
		p.veil = events.Closed
	case p.touchesSecret():
		p.veil = events.Partly
	}
	if was := s.veilOf(seq); was.Covers(p.veil) {
		p.veil = was
	}
	s.veils[seq] = p.veil
	return p
}

func (p *play) touchesSecret() bool {
	return holdsSecrets(p.whole) || p.hasSealedArgument() || p.touchesOthers()
}

// touchesOthers reports a secret that is not the entry's own: a sheet, an earlier entry or a secret part.
func (p *play) touchesOthers() bool {
	if !p.reader.Summary().Sealed && len(p.secret)+len(p.sealed) == 0 {
		return false
	}
	return p.whole.Swayed || p.namesSecret(p.in) ||
		slices.ContainsFunc(p.whole.Steps, func(step rules.StepOutcome) bool { return step.Skipped != nil && p.tellsWhy(*step.Skipped) }) ||
		slices.ContainsFunc(slices.Concat(p.whole.Notes, p.whole.Waived), p.names) ||
		slices.ContainsFunc(p.whole.Rolls, func(r rules.Roll) bool {
			return p.isSecret(r.Sheet) || slices.ContainsFunc(r.Modifiers, func(m rules.Modifier) bool { return p.isSecret(m.Of) })
		}) ||
		slices.ContainsFunc(p.whole.Effects, func(e rules.Effect) bool {
			return (p.isSecret(e.Subject()) && e.Op != rules.OpTurn) || (e.Mark != nil && p.hidesTraits(*e.Mark)) ||
				(e.Op == rules.OpShow && slices.ContainsFunc(e.New.Marks, func(m rules.Mark) bool { return keepsDice(m) && p.hidesTraits(m) }))
		})
}

// holdsSecrets reports an outcome in which the rules themselves have marked something for the GM alone.
func holdsSecrets(o rules.Outcome) bool {
	return o.Backstage || len(o.SecretNotes) > 0 || slices.ContainsFunc(o.Effects, holdsSecret) ||
		slices.ContainsFunc(o.Rolls, func(r rules.Roll) bool { return r.Secret })
}

func (p *play) hasSealedArgument() bool {
	for i := range p.action.Params {
		if param := &p.action.Params[i]; param.Sealed && p.in.Args.Has(param.Name) {
			return true
		}
	}
	return false
}

// tellsWhy reports that the reason for a lapse, or for a skipped step, could give a secret away.
func (p *play) tellsWhy(reason rules.Message) bool {
	return p.names(reason) || rules.IsCausedBySecret(reason)
}

func asksSecrecy(in rules.Intent) bool {
	return in.Args[rules.SecretParam.Name].Flag() || slices.ContainsFunc(in.Steps, asksSecrecy)
}

// namesSecret reports an intent that names a secret sheet, or rests on a sealed entry.
func (p *play) namesSecret(in rules.Intent) bool {
	restsOnSealed := func(args rules.Values) bool {
		from := args[rules.FromParam.Name].Entry()
		return from != 0 && p.veilOf(from) != ""
	}
	return slices.ContainsFunc(p.registry.Named(in), p.isSecret) || restsOnSealed(in.Args) || slices.ContainsFunc(in.Steps, p.namesSecret) ||
		slices.ContainsFunc(in.Shares, func(share rules.Share) bool { return restsOnSealed(share.Pins) })
}

// isSecret goes by the entry's own place in play order, which may be before a sheet is unveiled or after.
func (p *play) isSecret(id rules.ID) bool {
	return p.secret[id] && !slices.Contains(p.whole.Unveiled, id)
}

// hidesKey covers a line of which a part is sealed too, since the key salts the digest from which that could be guessed.
func (p *play) hidesKey() bool { return p.hidesLine() || p.hasSealedArgument() || p.hidesRolls() }

// hidesLine reports that the public line has none of the values that were typed.
func (p *play) hidesLine() bool { return p.veil.Covers(events.Closed) || p.action.GM }

func (p *play) hidesRolls() bool { return slices.ContainsFunc(p.whole.Rolls, p.hidden) }

func (p *play) hidden(r rules.Roll) bool {
	return r.Secret || p.isSecret(r.Sheet) || p.veil.Covers(events.Closed)
}

// hidesTraits goes by the entry that made a mark, whichever entry rewrites it. An open roll keeps its total there.
func (p *play) hidesTraits(m rules.Mark) bool {
	return m.Class != rules.Counter && (p.isSecret(m.Other) || p.veilOf(m.ID.Entry).Covers(events.Closed))
}

// dice keeps the given faces of the rolls that show.
func (p *play) dice(given []rules.Die) []rules.Die {
	shown := slices.DeleteFunc(slices.Clone(given), func(die rules.Die) bool {
		return !slices.ContainsFunc(p.whole.Rolls, func(r rules.Roll) bool { return string(r.Name) == die.Roll && !p.hidden(r) })
	})
	if len(shown) == 0 {
		return nil // as it reads back from the log, so that a rebuild gives the same rows
	}
	return shown
}

// roundFact is the one fact that no sheet has a part in.
const roundFact rules.Word = "round"

func (p *play) outcome() rules.Outcome {
	o := rules.Outcome{Scene: p.whole.Scene, Effects: p.effects(p.whole.Effects)}
	if p.whole.Backstage {
		o.Scene = rules.ID{}
	}
	for _, r := range p.whole.Rolls {
		if !p.hidden(r) {
			r.Modifiers = slices.DeleteFunc(slices.Clone(r.Modifiers), func(m rules.Modifier) bool { return m.Secret || p.isSecret(m.Of) })
			o.Rolls = append(o.Rolls, r)
		}
	}
	if p.hidesRolls() {
		o.Rolls = append(o.Rolls, rules.Roll{Name: SecretRoll, Secret: true})
	}
	if p.veil != events.Secret {
		o.Result, o.Steps = p.whole.Result, p.stepOutcomes()
	}
	if p.veil != events.Partly {
		return o
	}
	o.Facts = p.facts(p.action, p.whole.Facts)
	o.Notes, o.Waived = p.whole.Notes, p.whole.Waived
	if !p.onlyOwnSecrets() {
		o.Notes = slices.DeleteFunc(slices.Clone(o.Notes), p.tells)
		o.Waived = slices.DeleteFunc(slices.Clone(o.Waived), func(m rules.Message) bool { return p.names(m) || hasNumbers(m) })
	}
	return o
}

func (p *play) facts(action *rules.Action, whole rules.Numbers) (public rules.Numbers) {
	for key, n := range whole {
		if p.veil == events.Partly && (key == roundFact || slices.Contains(action.Overt, key) || p.onlyOwnSecrets()) {
			public = public.With(key, n)
		}
	}
	return public
}

func (p *play) stepOutcomes() (public []rules.StepOutcome) {
	rest := p.whole.Effects
	for i, whole := range p.whole.Steps {
		action := p.action
		if i < len(p.in.Steps) {
			action = p.actionOf(p.in.Steps[i])
		}
		step := rules.StepOutcome{Slot: whole.Slot, Result: whole.Result, Facts: p.facts(action, whole.Facts), Effects: len(p.effects(rest[:whole.Effects]))}
		if rest = rest[whole.Effects:]; whole.Skipped != nil {
			step.Skipped = new(Unsaid.With())
		}
		public = append(public, step)
	}
	return public
}

// onlyOwnSecrets reports that the rule itself marked all that is secret in the entry, as for an encounter table.
func (p *play) onlyOwnSecrets() bool {
	rest := *p
	rest.whole.Rolls = slices.DeleteFunc(slices.Clone(p.whole.Rolls), func(r rules.Roll) bool { return r.Secret })
	return (holdsSecrets(p.whole) || p.hasSealedArgument()) && !rest.touchesOthers()
}
