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
	action *rules.Action
	in     rules.Intent
	whole  rules.Outcome
	veil   events.Veil
}

// actionOf takes an action that this version lacks for a GM's, whose line is never shown.
func (s *sealer) actionOf(in rules.Intent) *rules.Action {
	return cmp.Or(s.registry.Action(in.Action, in.Kind), &rules.Action{GM: true})
}

// open works out a play's veil. It never gets thinner than it was: what was sealed stays so.
func (s *sealer) open(seq rules.Seq, in rules.Intent, outcome rules.Outcome) *play {
	p := &play{sealer: s, action: s.actionOf(in), in: in, whole: outcome}
	makesSecret := false
	for _, e := range outcome.Effects {
		if e.New != nil && e.New.Secret {
			s.secret[e.New.ID], makesSecret = true, true
		}
	}
	switch {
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
	if !p.reader.Summary().Sealed && len(p.secret)+len(p.sealed) == 0 {
		return hasOwnSecrets(p.whole)
	}
	return p.namesSecret(p.in) || hasOwnSecrets(p.whole) ||
		slices.ContainsFunc(slices.Concat(p.whole.Notes, p.whole.Waived), p.names) ||
		slices.ContainsFunc(p.whole.Rolls, func(r rules.Roll) bool {
			return p.secret[r.Sheet] || slices.ContainsFunc(r.Modifiers, func(m rules.Modifier) bool { return p.secret[m.Of] })
		}) ||
		slices.ContainsFunc(p.whole.Effects, func(e rules.Effect) bool {
			return (p.secret[e.Subject()] && e.Op != rules.OpTurn) || (e.Mark != nil && p.hidesTraits(*e.Mark))
		})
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

func (p *play) isSecret(id rules.ID) bool { return p.secret[id] }

// hidesLine reports that the public line lacks something that was typed. The key is then
// sealed, since it salts the digest from which the line could be guessed.
func (p *play) hidesLine() bool { return p.veil.Covers(events.Closed) || p.action.GM }

func (p *play) hidesRolls() bool { return slices.ContainsFunc(p.whole.Rolls, p.hidden) }

func (p *play) hidden(r rules.Roll) bool {
	return r.Secret || p.secret[r.Sheet] || p.veil.Covers(events.Closed)
}

// hidesTraits goes by the entry that made a mark, whichever entry rewrites it. An open roll keeps its total there.
func (p *play) hidesTraits(m rules.Mark) bool {
	return m.Class != rules.Counter && (p.secret[m.Other] || p.veilOf(m.ID.Entry).Covers(events.Closed))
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
	for _, r := range p.whole.Rolls {
		if !p.hidden(r) {
			r.Modifiers = slices.DeleteFunc(slices.Clone(r.Modifiers), func(m rules.Modifier) bool { return p.secret[m.Of] })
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

func (p *play) effects(whole []rules.Effect) (public []rules.Effect) {
	for _, e := range whole {
		if e, shows := p.effect(e); shows {
			public = append(public, e)
		}
	}
	return public
}

// onlyOwnSecrets reports that the rule itself marked all that is secret in the entry, as for an encounter table.
func (p *play) onlyOwnSecrets() bool {
	rest := *p
	rest.whole.SecretNotes = nil
	rest.whole.Rolls = slices.DeleteFunc(slices.Clone(p.whole.Rolls), func(r rules.Roll) bool { return r.Secret })
	return hasOwnSecrets(p.whole) && !rest.touchesSecret()
}

// effect keeps what happens to open sheets, so that their players' numbers are always right.
func (p *play) effect(e rules.Effect) (rules.Effect, bool) {
	switch secret := p.secret[e.Subject()]; {
	case e.Op == rules.OpTally, e.Op == rules.OpDefine:
		return e, false
	case e.Op == rules.OpClaim: // the thread shows the faces
		return e, !p.hidesRolls()
	case secret && e.Op == rules.OpAddSheet:
		e.New = &rules.Sheet{ID: e.New.ID, Kind: e.New.Kind, Name: e.New.Name, Scene: e.New.Scene, Secret: true, Blank: true}
	case secret && e.Op == rules.OpSeat:
		e.Seat = &rules.Seat{Sheet: e.Seat.Sheet, Acted: e.Seat.Acted, Done: e.Seat.Done}
	case secret && e.Op == rules.OpName: // the rest are its aliases
		e.Value = rules.TextValue(e.Value.Text())
	case secret:
		return e, slices.Contains([]rules.Op{rules.OpMove, rules.OpArchive, rules.OpUnseat, rules.OpTurn}, e.Op)
	case e.Mark != nil && e.Mark.Class == rules.OpenRoll && p.veilOf(e.Mark.ID.Entry) == events.Secret:
		return e, false
	case e.Mark != nil && p.hidesTraits(*e.Mark):
		e.Mark = new(*e.Mark)
		if e.Mark.Traits = e.Mark.Traits.Without(rules.Total); !e.Mark.Overt {
			e.Mark.Traits = nil
		}
	}
	return e, true
}
