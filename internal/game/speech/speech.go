// Package speech understands lines as people type them, in English and Russian:
//
//	Джаз атакует Арси из плазменной пушки +3
//	how much health do I have?
//
// A line of the strict grammar in package line keeps its meaning. Any other is searched for
// readings: a verb, a subject, and arguments that account for every word. One is taken only if it
// is the only one, and is then written as a strict line, so a sentence can mean nothing that a line
// could not. Everything else is refused, with whole lines to choose from.
//
// The verbs and prepositions come from each action's [rules.Speech]. Nothing here knows a game.
package speech

import (
	"slices"
	"strings"

	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/rules"
)

// Table is where a line is typed, as its speaker may see it.
type Table struct {
	Registry *rules.Registry
	State    *rules.State
	// Own are the sheets that the speaker plays, and need not name.
	Own     []rules.ID
	GM      bool
	Members []string
	// Played returns the action of an entry, for a sentence that amends it. It may be nil.
	Played func(rules.Seq) (rules.Intent, bool)
	// Lang is the language of suggestions.
	Lang text.Lang
}

func (t Table) played(seq rules.Seq) (rules.Intent, bool) {
	if t.Played == nil {
		return rules.Intent{}, false
	}
	return t.Played(seq)
}

// Meaning is a line to record, or else a question. A question about odds has both.
type Meaning struct {
	Line     line.Line
	Question *Question
}

// Understand reads what somebody typed. A refusal may carry [fault.Suggestions].
func Understand(t Table, typed string) (Meaning, error) {
	t.Registry = t.Registry.For(t.State)
	strict := t.readStrictly(typed)
	if strict.err == nil && !strict.suspect {
		return Meaning{Line: strict.Line}, nil
	}
	h := t.hearer(typed)
	if h == nil {
		return Meaning{Line: strict.Line}, strict.err
	}
	meant, err := h.understand(strict.err)
	if strict.err == nil && (err != nil || !strict.givesWayTo(meant)) {
		return Meaning{Line: strict.Line}, nil
	}
	return meant, err
}

// hearer returns nil for what cannot be a sentence.
func (t Table) hearer(typed string) *hearer {
	plain, ok := line.Plain(typed)
	if !ok {
		return nil
	}
	s := split(plain)
	if len(s.words) == 0 && s.asks {
		s = split("help")
	}
	if len(s.words) == 0 || len(s.words) > maxWords {
		return nil
	}
	return newHearer(t, s)
}

func (h *hearer) understand(strict error) (Meaning, error) {
	h.hear()
	questions := h.questions()
	if action, asked := h.oddsOf(); asked && questions == nil {
		return h.odds(action)
	}
	actions := h.best(true)
	if h.asks && questions != nil {
		actions = nil
	}
	switch {
	case len(questions) == 1 && actions == nil:
		return Meaning{Question: &questions[0]}, nil
	case questions != nil || len(actions) > 1 || (actions != nil && actions[0].doubtful):
		return Meaning{}, h.ambiguity(actions, questions)
	case actions == nil:
		return Meaning{}, h.refusal(strict)
	}
	l, err := line.Parse(withNote(actions[0].written, h.note))
	if h.asks { // "атакую Старскрима?" is no order
		return Meaning{l, &Question{Topic: Odds, Written: withNote(actions[0].written, h.note)}}, err
	}
	return Meaning{Line: l}, err
}

func (h *hearer) odds(action sentence) (Meaning, error) {
	typed := strings.TrimRight(action.typed, "?! ")
	strict := h.readStrictly(typed)
	if strict.err == nil && !strict.suspect && strict.mine {
		return Meaning{strict.Line, &Question{Topic: Odds, Written: typed}}, nil
	}
	if len(action.words) == 0 || len(action.words) > maxWords {
		return Meaning{}, h.refusal(strict.err)
	}
	action.asks = true
	inner := h.again(action)
	inner.hoping = true
	actions := inner.hear().best(true)
	switch {
	case len(actions) == 1 && !actions[0].doubtful:
		l, err := line.Parse(actions[0].written)
		return Meaning{l, &Question{Topic: Odds, Written: actions[0].written}}, err
	case actions != nil:
		return Meaning{}, inner.ambiguity(actions, nil)
	case strict.err == nil:
		return Meaning{strict.Line, &Question{Topic: Odds, Written: typed}}, nil
	default:
		return Meaning{}, inner.refusal(strict.err)
	}
}

// strictReading is what the strict grammar makes of a line.
type strictReading struct {
	line.Line
	err error
	// mine means that the speaker may act for its subject, if it has one.
	mine bool
	// suspect means that it parses only by accident. See [strictReading.givesWayTo].
	suspect bool
	// idle is the argument that took a word which names nothing, and action is whose it is.
	idle   rules.Word
	action *rules.Action
}

func (t Table) readStrictly(typed string) (s strictReading) {
	if s.Line, s.err = line.Parse(typed); s.err != nil {
		return s
	}
	if amending, err := t.readAmendment(s.Line); amending {
		s.err, s.mine = err, true
		return s
	}
	command, err := s.Resolve(t.Registry, t.State)
	if s.err = err; err != nil {
		return s
	}
	s.action, s.idle = command.Action, t.idleName(command, s.Line)
	s.mine = t.GM || command.Intent.Actor.IsZero() || slices.Contains(t.Own, command.Intent.Actor)
	s.suspect = s.idle != "" || (command.Action.GM && (!t.GM || strings.HasSuffix(typed, "?")) && s.Note == "")
	return s
}

// givesWayTo allows the two cases in which a line that parses is read as a sentence. "Моё состояние" by a
// player and "состояние Джаза?" are questions, not a GM's new condition. In "test dexterity -2", the -2 is no focus.
func (s strictReading) givesWayTo(meant Meaning) bool {
	if meant.Question != nil {
		return meant.Question.Topic != Odds || s.idle != ""
	}
	return s.idle != ""
}

// readAmendment checks a line whose further arguments are another entry's. Those given by name are left to
// the ruling, which reads them in the past.
func (t Table) readAmendment(l line.Line) (amending bool, err error) {
	isAmend := func(a *rules.Action) bool {
		return a.Nature == rules.Ruling && hasPart(a, rules.Amending) && l.Is(a.Name)
	}
	if l.Actor != "" || !slices.ContainsFunc(t.Registry.Actions(), isAmend) {
		return false, nil
	}
	first, changes := l.CutOperand()
	if first == "" && l.HasKeys() {
		return true, nil
	}
	number := split(first).words
	if len(number) != 1 || (number[0].class != unsigned && number[0].class != entryNumber) {
		return false, nil
	}
	if target, ok := t.played(rules.Seq(number[0].number)); ok && !l.HasKeys() {
		_, err = changes.Changes(t.Registry, t.State, target)
	}
	return true, err
}

// idleName finds an operand that must name something and does not, which the rules would ignore or refuse.
func (t Table) idleName(command line.Command, l line.Line) rules.Word {
	for _, p := range command.Action.Params {
		if p.Type != rules.Name || !p.Operand || !command.Intent.Args.Has(p.Name) {
			continue
		}
		name, actor := command.Intent.Args[p.Name].Text(), t.State.Sheet(command.Intent.Actor)
		alike := func(other string) bool { return text.Alike(other, name) }
		if !l.HasBare(name) || actor == nil {
			continue
		}
		_, held := actor.ItemNamed(name)
		if p.Choices != nil && !slices.Contains(p.Choices, rules.Word(name)) && !slices.ContainsFunc(ownNames(actor, p), alike) {
			return p.Name
		}
		if sources := sourcesOf(command.Action, p); !held && slices.Equal(sources, []rules.NameSource{rules.ItemNames}) {
			return p.Name
		}
	}
	return ""
}

func sourcesOf(a *rules.Action, p rules.Param) (sources []rules.NameSource) {
	for _, saying := range a.Speech {
		if saying.Part == rules.Naming && saying.Param == p.Name {
			sources = append(sources, saying.Source)
		}
	}
	return sources
}
