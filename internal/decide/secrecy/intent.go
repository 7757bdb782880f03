package secrecy

import (
	"slices"

	"letopis/events"
	"letopis/rules"
)

// intent returns as much of a veiled play's line as players may read.
func (p *play) intent(in rules.Intent) rules.Intent {
	if p.veil == events.Secret && p.whole.Rolls == nil {
		return rules.Intent{Action: Backstage}
	} else if p.veil == events.Secret {
		return rules.Intent{Action: SecretRoll}
	}
	in.Args, in.Shares, in.Steps = p.args(in.Args), p.shares(in.Shares), p.steps(in.Steps)
	return in
}

func (p *play) args(whole rules.Values) rules.Values {
	public := rules.Values{}
	for _, param := range p.action.Params {
		if v, given := whole[param.Name]; given && p.shows(param) {
			public[param.Name] = v
		}
	}
	return public
}

func (p *play) shares(whole []rules.Share) (public []rules.Share) {
	for _, share := range whole {
		if share.Pins = p.args(share.Pins); len(share.Pins) == 0 {
			share.Pins = nil // as it reads back from the log
		}
		public = append(public, share)
	}
	return public
}

// steps shows each of the lines that a line holds as it would show alone. A file's rows stay sealed.
func (p *play) steps(whole []rules.Intent) (public []rules.Intent) {
	if p.hidesLine() {
		return nil
	}
	for _, in := range whole {
		public = append(public, p.of(in).intent(in))
	}
	return public
}

// of returns the play as one of its steps.
func (p *play) of(step rules.Intent) *play {
	one := *p
	one.in, one.action = step, p.actionOf(step)
	return &one
}

func (p *play) shows(param rules.Param) bool {
	if param.Sealed || (param.Type != rules.Number && slices.Contains(p.action.Overt, param.Name)) {
		return !param.Sealed
	}
	switch param.Type {
	case rules.SheetRef, rules.SceneRef, rules.EntryRef:
		return true
	case rules.ItemRef:
		return !p.hidesLine() && !slices.ContainsFunc(p.in.Args[param.Holder].IDs(), p.isSecret)
	case rules.Name, rules.Choice: // the table has to know what a new sheet or scene is called
		if p.action.Subject == rules.Table && param.Operand && param.Required {
			return true
		}
	}
	return !p.hidesLine() && !param.Pinned && !param.Hidden
}

func (p *play) amendment(a events.Amendment) *events.Amendment {
	if p.veil == events.Secret {
		return &events.Amendment{}
	}
	return &events.Amendment{Actor: a.Actor, Kind: a.Kind, Crowd: a.Crowd, Args: p.args(a.Args), Shares: p.shares(a.Shares), Steps: p.steps(a.Steps), Dice: p.dice(a.Dice)}
}
