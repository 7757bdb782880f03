package speech

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/rules"
)

// mended lists what the sentence would mean if a word or two of it were typos.
func (h *hearer) mended() []string {
	forgiving := h.again(h.sentence)
	forgiving.forgiving, forgiving.known = true, h.known
	lines := forgiving.completed(forgiving.hear().best(true))
	if lines == nil && !h.hoping {
		for _, q := range forgiving.questions() {
			lines = append(lines, q.Written)
		}
	}
	return lines
}

// completed writes a few candidates, each with the argument that the rules would go on to ask for, so that one tap is enough.
func (h *hearer) completed(candidates []candidate) (lines []string) {
	for _, c := range candidates[:min(len(candidates), mostSuggestions)] {
		var whole []string
		if l, err := line.Parse(c.written); err == nil && h.Try != nil && c.verb.action.Nature == rules.Play {
			if command, err := l.Resolve(h.Registry, h.State); err == nil {
				whole = h.settled(command, h.Try(command.Intent))
			}
		}
		if whole == nil {
			whole = h.lines([]candidate{c})
		}
		lines = append(lines, whole...)
	}
	return lines
}

// withSomebody lists the sentence with each of a few subjects, if it lacks only that.
func (h *hearer) withSomebody() []string {
	if !h.GM || !h.verbFound {
		return nil
	}
	other := h.again(h.sentence)
	other.anybody = true
	return other.lines(other.hear().best(true))
}

// withTailAsNote offers the part that was understood, with the rest as its note.
func (h *hearer) withTailAsNote() []string {
	if h.stuck == 0 || !h.tailIsStory() {
		return nil
	}
	head := split(h.typed[:h.words[h.stuck].from])
	head.note = strings.TrimSpace(h.between(h.stuck, len(h.words)) + " " + h.note)
	other := h.again(head)
	return other.completed(other.hear().best(true))
}

// tailIsStory reports that the words which were not understood can be a note: they say nothing of the action, or a comma sets them off.
func (h *hearer) tailIsStory() bool {
	last, first := h.words[h.stuck-1], h.words[h.stuck]
	negated := h.say(negations, asWritten)
	inTail := func(s span) bool { return s.end > h.stuck }
	if gap := h.typed[last.to:first.from]; strings.Contains(gap, ", ") && first.class == letters {
		return !slices.ContainsFunc(negated, func(s span) bool { return !inTail(s) })
	}
	isNumber := func(w word) bool { return w.class != letters && w.class != quoted }
	return negated == nil && last.class != unsigned && !slices.ContainsFunc(h.words[h.stuck:], isNumber) &&
		!slices.ContainsFunc(h.sheets, func(m sheetMention) bool { return inTail(m.span) && !h.isSelf(m.span) }) &&
		!slices.ContainsFunc(h.items(), func(m nameMention) bool { return inTail(m.span) }) &&
		!slices.ContainsFunc(h.verbs(), func(v verb) bool { return !v.unspoken && inTail(v.span) })
}

// completions gives a reading that lacks one argument each value that it could have.
func (h *hearer) completions(refused []candidate) []string {
	var whole []candidate
	for _, c := range refused {
		params := h.clauseOf(c.reading).params
		i := slices.IndexFunc(params, func(p rules.Param) bool { return p.Required && !c.has(p.Name) })
		if i < 0 || c.amended != 0 {
			continue
		}
		possible := h.possible(c.reading, params[i])
		if len(possible) > 2*mostSuggestions { // a few of so many would be no help
			continue
		}
		for _, v := range possible {
			r := c.with(params[i].Name, v)
			if written := h.write(r); h.check(r, written) == nil && len(whole) < mostSuggestions {
				whole = append(whole, candidate{reading: r, written: written})
			}
		}
	}
	return h.lines(whole)
}

// possible lists the values of an argument, where they can be listed.
func (h *hearer) possible(r reading, p rules.Param) (all []rules.Value) {
	for _, s := range h.fitting(r, p) {
		if battle := h.State.BattleOf(r.subject); battle == nil || battle.Involves(s.ID) {
			all = append(all, rules.IDValue(s.ID))
		}
	}
	for _, w := range p.Choices {
		if p.Suits == nil || (r.subject != nil && p.Suits(h.State, r.subject, w)) {
			all = append(all, rules.WordValue(w))
		}
	}
	for _, scene := range h.State.Scenes {
		if p.Type == rules.SceneRef {
			all = append(all, rules.IDValue(scene.ID))
		}
	}
	for _, holder := range h.holders(r, p) {
		for _, item := range holder.Items {
			if p.SuitsItem == nil || p.SuitsItem(h.Registry, h.State, holder, item) {
				all = append(all, rules.ItemValue(item))
			}
		}
	}
	return all
}

// holders are the sheets whose items an argument could name. Any holder is the subject, its machine or its trader.
func (h *hearer) holders(r reading, p rules.Param) []*rules.Sheet {
	if p.Type != rules.ItemRef || r.subject == nil {
		return nil
	}
	if p.Holder != rules.AnyHolder {
		return []*rules.Sheet{cmp.Or(h.State.Sheet(r.args[p.Holder].ID()), r.subject)}
	}
	all := append(h.Registry.Linked(h.State, r.subject), r.subject)
	for _, other := range r.verb.action.Params {
		if trader := h.State.Sheet(r.args[other.Name].ID()); trader != nil && r.verb.action.Speech.Has(rules.Sole, other.Name) {
			all = append(all, trader)
		}
	}
	return all
}

// Suggest adds whole lines to the refusal of a line that was understood.
func Suggest(ctx context.Context, t Table, typed string, meant Meaning, refusal error) error {
	t.Registry = t.Registry.For(t.State)
	h := t.hearer(ctx, typed)
	if h == nil || fault.Is(refusal, fault.CodeUnavailable) {
		return refusal
	}
	command, err := meant.Line.Resolve(t.Registry, t.State)
	h.hoping = meant.Question != nil
	var lines []string
	if err == nil {
		noted := h.again(h.sentence)
		noted.note = meant.Line.Note // it has the words after a formula too
		lines = noted.settled(command, refusal)
	}
	// A sentence has no other reading, but a strict line was never searched for one.
	if meant.Question == nil && t.readStrictly(typed).err == nil {
		others := slices.DeleteFunc(h.otherReadings(command), func(other string) bool { return slices.Contains(lines, other) })
		lines = append(others, lines...)
	}
	return fault.WithSuggestions(refusal, few(lines))
}

// settled answers a refusal that asks for an argument and lists its values, such as "name one with weapon=".
func (h *hearer) settled(command line.Command, refused error) []string {
	if refused == nil || command.Dice != nil || command.Forum != nil || command.Post != "" { // a suggestion must not drop those
		return nil
	}
	refusal := refused.Error()
	r := reading{verb: verb{action: command.Action}, subject: h.State.Sheet(command.Intent.Actor), args: command.Intent.Args}
	var whole []candidate
	for _, p := range command.Action.Params {
		// A refusal that names a scene does not ask a sheet for one.
		if r.has(p.Name) || (r.subject != nil && p.Name == rules.GuestParam.Name) || !strings.Contains(refusal, string(p.Name)) {
			continue
		}
		for _, v := range h.possible(r, p) {
			if spelt := line.Spell(h.State, p, v); strings.Contains(text.Fold(refusal), text.Fold(spelt[0])) {
				whole = append(whole, candidate{written: h.write(r.with(p.Name, v))})
			}
		}
	}
	return h.lines(whole)
}

// otherReadings lists what else a line that parsed could mean, or would mean with a typo mended.
func (h *hearer) otherReadings(parsed line.Command) []string {
	same := func(c candidate) bool {
		return c.amended != 0 || (c.verb.action == parsed.Action && strings.HasPrefix(c.written, line.Format(h.Registry, h.State, parsed.Intent, h.Lang)))
	}
	lines := h.lines(slices.DeleteFunc(h.hear().best(true), same))
	for _, q := range h.questions() {
		lines = append(lines, q.Written)
	}
	if lines != nil || h.candidates != nil {
		return lines
	}
	if lines := h.mended(); lines != nil {
		return lines
	}
	return h.withTailAsNote()
}
