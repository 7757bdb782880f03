package gamefile

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"letopis/internal/base/text"
	"letopis/internal/game/gamefile/spec"
	"letopis/rules"
)

var (
	// hasActed is the memo of a sheet that has had this round's action.
	hasActed = words.Word("has-acted", "Has acted this round", "Действие раунда потрачено")

	actedAlready = words.Phrase("acted-already", "{1} has already acted this round", "{1}: действие в этом раунде уже потрачено")
	onlyModifier = words.Phrase("only-modifier", "{1} (what a modifier adds cannot be spent)", "{1} (то, что даёт модификатор, потратить нельзя)")
)

func (p *play) require() error {
	d, actor := p.d, p.actor().Sheet
	if err := p.meetRequirements(); err != nil {
		return err
	}
	if !p.action.Turn || d.State().BattleOf(actor) == nil {
		return nil
	}
	acted := actor.Marks.Has(hasActed)
	if !acted {
		// It lasts, or leaving the battle and joining it again would give a second action.
		d.Mark(actor, rules.Mark{Kind: hasActed, Class: rules.Memo, Until: rules.Expiry{Rounds: 1, Battle: true}, Lasting: true})
	}
	return d.Require(!acted, actedAlready, actor)
}

func (p *play) meetRequirements() error {
	if p.action.Require == nil {
		return nil
	}
	// An effect can spend only what is stored, so a requirement that a modifier met would be met for ever.
	actor, stored := p.actor().Sheet, p.unmodified(p.spent()...)
	for _, r := range p.action.Require {
		var err error
		switch {
		case p.readsStandIn(r.That):
		case p.work(r.That) == 0:
			err = p.d.Require(false, refusalOf(r), actor)
		case stored != p && stored.work(r.That) == 0:
			err = p.d.Require(false, onlyModifier, refusalOf(r).With(actor))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func refusalOf(r spec.Requirement) *text.Phrase {
	return text.Quoted(text.T(afterName(r.Else.EN), afterName(r.Else.RU)))
}

// readsStandIn reports a formula that reads a secret sheet as players have it. They must take such
// a requirement for met, or a preview would tell them for nothing whether it is.
func (p *play) readsStandIn(e *spec.Expr) bool {
	return slices.ContainsFunc(e.Links, func(l spec.Link) bool {
		l = p.keyOf(l)
		return (l.To == spec.ToKey || l.To == spec.ToCondition) && p.given[l.Who].sheet.Blank
	})
}

// afterName goes on from a sheet's name. Only English can do so without a colon, as in "Orc is down".
func afterName(said string) string {
	if first, _ := utf8.DecodeRuneInString(said); unicode.IsLower(first) && unicode.Is(unicode.Latin, first) {
		return "{1} " + said
	}
	return "{1}: " + said
}

// spent lists the keys that the action may change for the worse.
func (p *play) spent() (targets []spec.Link) {
	for effect := range p.action.Effects {
		if c, changes := effect.(*spec.Change); changes && p.keyOf(c.Target).To == spec.ToKey {
			if l := p.keyOf(c.Target); c.Sign == 0 || p.d.Kind(p.given[l.Who].sheet.Sheet).Harms(l.Key.ID, c.Sign) {
				targets = append(targets, l)
			}
		}
	}
	return targets
}

// unmodified returns the play as it reads if some fields have no modifiers.
func (p *play) unmodified(targets ...spec.Link) *play {
	for _, l := range targets {
		l = p.keyOf(l)
		s := p.given[l.Who].sheet
		key, _ := s.field(l.Key)
		if f, _ := s.figure(l.Key); f.Value == s.Numbers[key] {
			continue
		}
		bare := look(s.kind, s.registry, s.st, s.Sheet)
		bare.unmodified = append(slices.Clip(s.unmodified), key)
		p = new(*p)
		p.given = slices.Clone(p.given)
		for i := range p.given {
			if p.given[i].sheet == s {
				p.given[i].sheet = bare
			}
		}
	}
	return p
}
