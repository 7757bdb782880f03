package speech

import (
	"slices"
	"strconv"
	"strings"

	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/rules"
)

// candidate is a reading that accounts for every word, written in the strict grammar.
type candidate struct {
	reading
	written string
	// refusal is what the strict grammar has against it, such as a missing argument.
	refusal error
}

// finish keeps a reading that has come to the end of its sentence.
func (c clause) finish(r reading) {
	r, ok := c.complete(r)
	if !ok {
		return
	}
	written := c.write(r)
	i := slices.IndexFunc(c.candidates, func(other candidate) bool { return other.written == written })
	switch {
	case i < 0:
		c.candidates = append(c.candidates, candidate{r, written, c.check(r, written)})
	case r.better(c.candidates[i].reading):
		c.candidates[i].reading = r
	}
}

func (r reading) better(other reading) bool {
	if r.slips != other.slips {
		return r.slips < other.slips
	}
	return r.rank < other.rank || (r.rank == other.rank && other.doubtful)
}

// complete adds what the verb implies, and what can go unsaid. It is false if the parts do not make a whole.
func (c clause) complete(r reading) (_ reading, ok bool) {
	v := r.verb
	switch {
	case r.amended != 0:
		return r, len(r.args) > 0
	case v.unspoken && !c.standsAlone(r):
		return r, false
	case r.looseSubject && c.action.Subject == rules.Acting && !c.objectIsMarked(r):
		return r, false
	case c.action.Open != nil && len(r.args) == 0, c.isPassive(r):
		return r, false
	}
	_, counts := c.params.Find(rules.Qty)
	r.doubtful = r.doubtful || (r.several && counts && !r.has(rules.Qty))
	if v.Vague && !r.settled && !r.has(v.SettledWith) {
		r.doubtful, r.rank = true, r.rank+vagueRank
	}
	for _, implied := range c.action.Speech {
		if v.Part != rules.Does || implied.Part != rules.Does || implied.Words != v.Words || implied.Param == "" || r.itemSays(implied) {
			continue
		}
		if given := r.args[implied.Param]; r.has(implied.Param) && !given.Equal(implied.Value) && !r.leaves(given, implied.Value) {
			return r, false
		}
		r.args = r.args.With(implied.Param, implied.Value)
	}
	for _, p := range c.params {
		if !c.action.Speech.Has(rules.Sole, p.Name) || r.has(p.Name) {
			continue
		}
		if fitting := c.fitting(r, p); len(fitting) == 1 {
			r = r.with(p.Name, rules.IDValue(fitting[0].ID))
		}
	}
	return r, true
}

// itemSays reports that the item named has a trait for what a verb would imply, as a blaster has for "hits".
func (r reading) itemSays(implied rules.Saying) bool {
	if !r.has(implied.Unless) {
		return false
	}
	item, _ := r.subject.ItemNamed(r.args[implied.Unless].ItemName())
	return item.Traits.Has(implied.Param)
}

// leaves lets a verb that means "none" name the sheet that its subject is with now: "gets out of the Rover".
func (r reading) leaves(given, implied rules.Value) bool {
	return implied.IsZero() && !given.ID().IsZero() && slices.ContainsFunc(r.subject.Marks, func(m rules.Mark) bool { return m.Other == given.ID() })
}

// standsAlone reports that a sentence with no verb has the argument that stands for one.
func (c clause) standsAlone(r reading) bool {
	if r.verb.Param == "" {
		return slices.ContainsFunc(c.params, func(p rules.Param) bool { return r.args.Has(rules.Delta(p.Name)) })
	}
	// A word that is all of another action's name is not a verb of its own, as "бросок" is not the stunt Takedown.
	p, _ := c.params.Find(r.verb.Param)
	isAction := func(m nameMention) bool {
		return m.value.Equal(r.args[p.Name]) && slices.ContainsFunc(c.Registry.Actions(), func(a *rules.Action) bool {
			return r.subject != nil && c.can(r.subject, a) && endsAt(m.end, from(m.at, c.spell(a.Name, asWritten)))
		})
	}
	return r.has(p.Name) && !slices.ContainsFunc(c.choices(r, p), isAction)
}

// objectIsMarked tells "Jazz's attack on Starscream" from "an attack on Jazz", whose one sheet is no subject.
func (c clause) objectIsMarked(r reading) bool {
	i := slices.IndexFunc(c.params, func(p rules.Param) bool { return p.Operand && p.Type == rules.SheetRef })
	return i < 0 || slices.Contains(r.marked, c.params[i].Name) || (r.verb.unspoken && !r.has(c.params[i].Name))
}

// fitting lists the other sheets of the subject's scene that an argument takes.
func (h *hearer) fitting(r reading, p rules.Param) (all []*rules.Sheet) {
	if p.Type != rules.SheetRef || r.subject == nil {
		return nil
	}
	for _, s := range h.State.Sheets {
		if s != r.subject && !s.Archived && s.Scene == r.subject.Scene && (len(p.Kinds) == 0 || slices.Contains(p.Kinds, s.Kind)) {
			all = append(all, s)
		}
	}
	return all
}

// write gives a reading as a strict line, without its note.
func (h *hearer) write(r reading) string {
	in := r.intent()
	in.Args = r.args.Without(rules.DiceParam.Name)
	_, ownLink := r.verb.action.Params.Find(line.PostParam.Name)
	if !ownLink {
		in.Args = in.Args.Without(line.PostParam.Name)
	}
	var parts []string
	if r.amended == 0 {
		parts = []string{line.Format(h.Registry, h.State, in, h.Lang)}
	} else {
		parts = []string{r.verb.action.Words.Spell(r.verb.action.Name, h.Lang), strconv.FormatInt(int64(r.amended), 10),
			line.FormatChanges(h.Registry, h.State, r.target, line.Command{Intent: rules.Intent{Args: in.Args}}, h.Lang)}
	}
	for _, key := range []rules.Word{rules.DiceParam.Name, line.PostParam.Name} {
		if r.args.Has(key) && !in.Args.Has(key) {
			parts = append(parts, (*text.Glossary)(nil).Spell(key, h.Lang)+"="+strings.Join(r.args[key].Texts(), ","))
		}
	}
	return text.Join(" ", parts...)
}

// check asks the strict grammar, so that a sentence can mean nothing that a line could not.
func (h *hearer) check(r reading, written string) error {
	l, err := line.Parse(written)
	switch {
	case err != nil:
	case r.amended != 0:
		_, changes := l.CutOperand()
		_, err = changes.Changes(h.Registry, h.State, r.target)
	default:
		_, err = l.Resolve(h.Registry, h.State)
	}
	return err
}

// withNote ends a line with the sentence's note.
func withNote(written, note string) string {
	if note == "" {
		return written
	}
	return written + " # " + note
}
