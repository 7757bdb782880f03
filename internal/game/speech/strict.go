package speech

import (
	"slices"
	"strings"

	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/rules"
)

// strictReading is what the strict grammar makes of a line.
type strictReading struct {
	line.Line
	command line.Command
	err     error
	// mine means that the speaker may act for its subject, if it has one.
	mine bool
	// suspect means that it parses only by accident. See [strictReading.givesWayTo].
	suspect bool
	// idle means that an operand took a word which names nothing.
	idle bool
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
	if s.command, s.err = command, err; err != nil {
		return s
	}
	// Words after a formula are its note only if they are no part of a sentence, as "for Jazz" is.
	s.idle = t.hasIdleName(command, s.Line) || t.meansOwnVerb(command) || command.Note != ""
	s.Note = text.Join("; ", command.Note, s.Note)
	s.mine = t.GM || command.Intent.Actor.IsZero() || slices.Contains(t.Own, command.Intent.Actor)
	s.suspect = s.idle || (command.Action.GM && (!t.GM || strings.HasSuffix(typed, "?")) && s.Note == "")
	return s
}

// givesWayTo allows the two cases in which a line that parses is read as a sentence. "Моё состояние" by a
// player and "состояние Джаза?" are questions, not a GM's new condition. In "test dexterity -2", the -2 is no focus.
func (s strictReading) givesWayTo(meant Meaning) bool {
	if meant.Question != nil {
		return meant.Question.Topic != Odds || s.idle
	}
	return s.idle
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

// hasIdleName finds an operand that must name something and does not, which the rules would ignore or refuse.
func (t Table) hasIdleName(command line.Command, l line.Line) bool {
	actor := t.State.Sheet(command.Intent.Actor)
	for i := range command.Action.Params {
		p := &command.Action.Params[i]
		name := command.Intent.Args[p.Name].Text()
		if actor == nil || p.Type != rules.Name || !p.Operand || !l.HasBare(name) {
			continue
		}
		alike := func(other string) bool { return text.Alike(other, name) }
		if p.Choices != nil && !slices.Contains(p.Choices, rules.Word(name)) && !slices.ContainsFunc(ownNames(actor, *p), alike) {
			return true
		}
		if _, held := actor.ItemNamed(name); !held && slices.Equal(sourcesOf(command.Action, *p), []rules.NameSource{rules.ItemNames}) {
			return true
		}
	}
	return false
}

func sourcesOf(a *rules.Action, p rules.Param) (sources []rules.NameSource) {
	for _, saying := range a.Speech {
		if saying.Part == rules.Naming && saying.Param == p.Name {
			sources = append(sources, saying.Source)
		}
	}
	return sources
}

// meansOwnVerb finds a line that would equip what is not stowed, in a game whose own action is said with that verb.
func (t Table) meansOwnVerb(command line.Command) bool {
	actor := t.State.Sheet(command.Intent.Actor)
	if actor == nil || command.Action.Name != rules.Equip {
		return false
	}
	says := func(saying rules.Saying) bool {
		return saying.Part == rules.Does && slices.Contains(strings.Split(saying.Words.EN, ", "), string(rules.Equip))
	}
	item, _ := actor.Item(command.Intent.Args[rules.ItemSource])
	return !item.Stowed && slices.ContainsFunc(t.Registry.Actions(), func(own *rules.Action) bool {
		return slices.Contains(own.Kinds, actor.Kind) && slices.ContainsFunc(own.Speech, says)
	})
}
