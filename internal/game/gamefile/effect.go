package gamefile

import (
	"cmp"
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/gamefile/spec"
	"letopis/rules"
)

var (
	testWord   = words.Word("test-roll", "Test", "Проверка")
	notImposed = words.Phrase("not-imposed", `"{1}" was not set: {2}`, "состояние «{1}» не наложено: {2}")
)

func (p *play) run(effects []spec.Effect) {
	for _, effect := range effects {
		switch e := effect.(type) {
		case *spec.Change:
			p.change(e)
			p.lookAgain()
		case *spec.Marking:
			p.mark(e)
			p.lookAgain()
		case *spec.Let:
			p.amounts[e.Slot], p.secretAmounts[e.Slot] = p.amount(e), p.secretIn(e.Amount)
		case *spec.Branch:
			if p.amount(e) != 0 {
				p.run(e.Then)
			} else {
				p.run(e.Else)
			}
		case *spec.Note:
			p.note(e)
		}
	}
}

// amount works out an effect's formula.
func (p *play) amount(e spec.Effect) int64 {
	dice := p.names.purposes[e]
	t := rules.Throw{Name: cmp.Or(p.amountNames[dice.name], dice.name), Moot: true}
	if first, _ := t.Name.Cut(); first != dice.of {
		t.As = dice.of
	}
	if s := p.given[dice.whose].sheet; s != nil && s != p.actor() {
		t.For = s.ID
	}
	return p.throw(t, dice.formula)
}

// lookAgain lets the next effect see this one. A stack that has gone keeps its keys, with a quantity of 0.
func (p *play) lookAgain() {
	for i := range p.given {
		switch g := &p.given[i]; {
		case g.sheet != nil:
			clear(g.sheet.values)
			g.sheet.holding, g.sheet.rest = nil, nil
		case g.item.Name != "":
			if item, held := p.actor().Item(rules.ItemValue(g.item)); held {
				g.item = item
			} else {
				g.item.Qty = 0
			}
		}
	}
}

func (p *play) change(c *spec.Change) {
	l := p.keyOf(c.Target)
	if l.To == spec.ToItemKey {
		n := p.amount(c)
		changeItem(p.d, p.actor(), p.given[l.Who].item, l.Key, c.Sign, n)
		return
	}
	s := p.given[l.Who].sheet
	key, _ := s.field(l.Key)
	old := s.Numbers[key]
	if own := s.own(l.Key); own != nil {
		old = s.stored(own)
	}
	if c.Sign == 0 { // or "hp = hp - 1" would store the modifiers of hp
		p.d.Set(s.Sheet, key, p.unmodified(c.Target).amount(c))
	} else {
		p.d.Set(s.Sheet, key, old+c.Sign*p.amount(c))
	}
	if s != p.actor() {
		p.tally(s.Sheet, key, s.Numbers[key]-old)
	}
}

// tally counts harm to another sheet's first track as damage, for the battle's report.
func (p *play) tally(s *rules.Sheet, key rules.Word, change int64) {
	kind := p.d.Kind(s)
	for i := range kind.Fields {
		if field := &kind.Fields[i]; field.Track {
			if field.Name == key && kind.Harms(key, change) {
				p.d.Tally(p.actor().Sheet, rules.DamageDealt, max(change, -change))
				p.d.Tally(s, rules.DamageTaken, max(change, -change))
			}
			return
		}
	}
}

const maxRounds = 1_000_000

func (p *play) mark(e *spec.Marking) {
	d, s := p.d, p.given[e.Who].sheet.Sheet
	m := rules.Mark{Kind: e.ID, Class: rules.Condition}
	if e.Condition != nil {
		m = e.Condition.Mark
	}
	if e.Clear {
		d.Unmark(s, s.Marks.Of(e.ID).Where(func(old rules.Mark) bool { return old.Class == m.Class })...)
		return
	}
	if e.Rounds != nil {
		// To the table 0 rounds is for ever, which a formula that comes to nothing cannot mean.
		if m.Until.Rounds = min(p.amount(e), maxRounds); m.Until.Rounds < 1 {
			if n, fixed := e.Rounds.Fixed(); !fixed || n != 0 {
				return
			}
		}
	}
	switch kind := d.Kind(s); {
	case e.Condition != nil || kind.Impose == nil || !slices.Contains(kind.Conditions, e.ID):
		impose(d, s, m, e.Condition)
	default: // the dice have fallen, so a built-in game's refusal can only be told
		if err := kind.Impose(d, s, m); err != nil {
			d.Note(notImposed, e.ID, fault.From(err).Message)
		}
	}
}

// note stores the file's own words, so that the entry reads the same under any later version.
func (p *play) note(n *spec.Note) {
	args, secret := make([]text.Arg, len(n.Gaps)), rules.ID{}
	for i, gap := range n.Gaps {
		switch g := p.given[gap.Who]; {
		case gap.Formula != nil:
			args[i].Number, secret = new(p.work(gap.Formula)), cmp.Or(secret, p.secretIn(gap.Formula))
		case g.sheet != nil:
			args[i] = g.sheet.Arg()
		case g.option != nil:
			args[i].Message = new(labelled(p.game, g.option.ID))
		default:
			args[i].Text = cmp.Or(g.item.Name, "—")
		}
	}
	// A note's numbers are taken to be those of the sheets that it names, and these may be a secret one's.
	if !secret.IsZero() {
		args = append(args, p.d.Find(secret).Arg())
	}
	note := text.Quoted(n.Phrase).With()
	note.Args = args
	p.d.Tell(note)
}
