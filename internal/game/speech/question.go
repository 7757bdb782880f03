package speech

import (
	"slices"
	"strings"

	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/rules"
)

// Question is a line that asks, and so records nothing.
type Question struct {
	Topic Topic
	// Sheets are whom it is about. For status, none means the whole table.
	Sheets []rules.ID
	// Keys are the values asked for, and Item the thing whose number is.
	Keys []rules.Word
	Item string
	// Scene, if it is not zero, is the one whose turn is asked for.
	Scene rules.ID
	// Actions are those that help is asked about.
	Actions []*rules.Action
	// Written is the question as it was understood. For odds it is the line whose odds they are.
	Written string
}

// Topic is what a question asks for.
type Topic string

// The topics.
const (
	Status Topic = "status"
	Value  Topic = "value"
	Why    Topic = "why"
	Turn   Topic = "turn"
	Owed   Topic = "owed"
	Odds   Topic = "odds"
	Help   Topic = "help"
)

// asker is a search for what a sentence asks.
type asker struct {
	*hearer
	readings map[rules.ID]rules.Reading
}

// questions finds every reading of the sentence as a question, other than one about odds.
func (h *hearer) questions() (all []Question) {
	a := asker{h, map[rules.ID]rules.Reading{}}
	add := func(found []Question) {
		for _, q := range found {
			if q.Written = a.written(q); !slices.ContainsFunc(all, func(other Question) bool { return other.Written == q.Written }) {
				all = append(all, q)
			}
		}
	}
	for _, topic := range []Topic{Why, Turn, Owed, Status, Help, Value} {
		found := []span{{}}
		if topic != Value {
			found = h.say(cues[topic], asName) // in any case, as in "покажи анкету"
		} else if !a.surelyAsks() && slices.ContainsFunc(h.candidates, isOrder) {
			continue
		}
		for _, cue := range found {
			add(a.about(topic, cue.cover()))
		}
		if all != nil {
			return all
		}
	}
	// "Jazz?" and "show Jazz" need no word for status.
	if a.surelyAsks() {
		add(slices.DeleteFunc(a.about(Status, 0), func(q Question) bool { return q.Sheets == nil || len(h.sheets) == 0 }))
	}
	return all
}

// isOrder makes "ремонт" an action before it is a skill, and "Starscream attacks" one that lacks its target.
func isOrder(c candidate) bool { return c.refusal == nil || !c.verb.noun }

func (a asker) surelyAsks() bool { return a.asks || from(0, a.say(openers, asWritten)) != nil }

// about reads a question whose cue has been found, with each sheet that it names or else with none.
func (a asker) about(topic Topic, cue cover) (all []Question) {
	for _, partial := range []bool{false, true} {
		for _, m := range a.sheets {
			if m.partial == partial && !m.doubtful && m.cover()&cue == 0 {
				all = append(all, a.aboutSheets(topic, cue|m.cover(), []*rules.Sheet{m.sheet}, !a.isSelf(m.span))...)
			}
		}
		if all = append(all, a.aboutSheets(topic, cue, a.own(), false)...); all != nil {
			break
		}
	}
	// Whoever says "my" means all their sheets at once.
	if len(all) > 1 && !slices.ContainsFunc(a.sheets, func(m sheetMention) bool { return !a.isSelf(m.span) }) {
		return a.aboutSheets(topic, cue, a.own(), false)
	}
	return all
}

func (h *hearer) isSelf(s span) bool {
	return slices.ContainsFunc(slices.Concat(h.say(selfSubject, asWritten), h.say(selfObject, asWritten)), func(self span) bool { return self.at == s.at })
}

func (a asker) aboutSheets(topic Topic, used cover, sheets []*rules.Sheet, named bool) (all []Question) {
	q := Question{Topic: topic}
	if named || topic == Status || topic == Help {
		q.Sheets = idsOf(sheets)
	}
	if topic == Value || topic == Why {
		return a.valuesOf(q, used, sheets)
	}
	switch {
	case topic == Owed && named && a.say(selfSubject, asWritten) != nil: // "what do I owe Olga" is about money
		return nil
	case a.covered(used, false):
		return []Question{q}
	case topic == Help:
		return a.helpWith(q, used, sheets)
	}
	for _, m := range a.scenes() {
		if q.Scene = m.value.ID(); topic == Turn && !m.partial && a.covered(used|m.cover(), false) {
			all = append(all, q)
		}
	}
	return all
}

func idsOf(sheets []*rules.Sheet) (ids []rules.ID) {
	for _, s := range sheets {
		ids = append(ids, s.ID)
	}
	return ids
}

// covered reports that every word outside used only makes the sentence a question. Why may also repeat the number that it asks about.
func (a asker) covered(used cover, numbers bool) bool {
	reached := make([]bool, len(a.words)+1)
	reached[0] = true
	for at, w := range a.words {
		if !reached[at] {
			continue
		}
		if used&(1<<at) != 0 || (numbers && (w.class == unsigned || w.class == signed)) {
			reached[at+1] = true
		}
		for _, s := range from(at, a.say(asking, asWritten), a.say(fillers, asWritten)) {
			reached[s.end] = true
		}
	}
	return reached[len(a.words)]
}

func (a asker) helpWith(q Question, used cover, sheets []*rules.Sheet) []Question {
	var suiting []*rules.Action
	var named []verb // an action's own name says more than a verb that it shares, so it comes first
	for _, action := range a.Registry.Actions() {
		for _, s := range slices.Concat(a.spellIn(action.Words, action.Name, asVerb), a.spellIn(action.Words, action.Name, asNoun)) {
			named = append(named, verb{span: s, action: action})
		}
	}
	for _, v := range append(named, a.verbs()...) {
		if !v.unspoken && !v.Vague && v.cover()&used == 0 && a.covered(used|v.cover(), false) && !slices.Contains(q.Actions, v.action) {
			q.Actions = append(q.Actions, v.action)
			if slices.ContainsFunc(sheets, func(s *rules.Sheet) bool { return a.can(s, v.action) }) {
				suiting = append(suiting, v.action)
			}
		}
	}
	if suiting != nil {
		q.Actions = suiting
	}
	if q.Actions == nil {
		return nil
	}
	return []Question{q}
}

// written gives a question in the words that mean just it.
func (a asker) written(q Question) string {
	parts := []string{cueOf(q.Topic, a.Lang)}
	var words *text.Glossary
	if len(q.Sheets) == 1 && q.Topic != Help {
		s := a.State.Sheet(q.Sheets[0])
		parts, words = append(parts, line.Quote(s.Name, a.Lang)), a.Registry.Kind(s.Kind).Words
		if q.Keys != nil || q.Item != "" {
			parts[1] += ":"
		}
	}
	switch {
	case len(q.Keys) == 1:
		parts = append(parts, strings.ReplaceAll(words.Spell(q.Keys[0], a.Lang), ".", " "))
	case q.Keys != nil:
		first, _ := q.Keys[0].Cut()
		parts = append(parts, words.Spell(first, a.Lang))
	case q.Item != "":
		parts = append(parts, line.Quote(q.Item, a.Lang))
	case !q.Scene.IsZero():
		parts = append(parts, line.Quote(line.Spell(a.State, rules.Param{Type: rules.SceneRef}, rules.IDValue(q.Scene))[0], a.Lang))
	case q.Actions != nil:
		parts = append(parts, q.Actions[0].Words.Spell(q.Actions[0].Name, a.Lang))
	}
	if q.Topic == Help {
		return strings.Join(parts, " ")
	}
	return strings.TrimSpace(strings.Join(parts, " ")) + "?"
}
