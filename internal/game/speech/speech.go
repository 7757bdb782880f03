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
	"context"
	"strings"

	"letopis/internal/base/budget"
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
	// Try returns what the rules would have against an intent, so that a suggestion can be whole. It may be nil.
	Try func(rules.Intent) error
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
func Understand(ctx context.Context, t Table, typed string) (Meaning, error) {
	t.Registry = t.Registry.For(t.State)
	strict := t.readStrictly(typed)
	strict.Line = t.withRoller(strict)
	if strict.err == nil && !strict.suspect {
		return Meaning{Line: strict.Line}, nil
	}
	h := t.hearer(ctx, typed)
	if h == nil {
		return Meaning{Line: strict.Line}, strict.err
	}
	meant, err := h.understand(strict.err)
	if err != nil && strict.err != nil {
		if l, rolls := h.notedRoll(); rolls {
			meant, err = Meaning{Line: l}, nil
		} else {
			meant, err = h.withCrowd(err)
		}
	}
	if stopped := budget.Spend(ctx); stopped != nil { // a search that was cut short proves nothing
		return Meaning{}, stopped
	}
	if strict.err != nil || (err == nil && strict.givesWayTo(meant)) {
		return meant, err
	}
	return Meaning{Line: strict.Line}, nil
}

// hearer returns nil for what cannot be a sentence.
func (t Table) hearer(ctx context.Context, typed string) *hearer {
	plain, ok := line.Plain(typed)
	// Brackets and slashes are how players speak out of character.
	if start := strings.TrimSpace(plain); !ok || strings.HasPrefix(start, "(") || strings.HasPrefix(start, "//") {
		return nil
	}
	s := split(plain)
	if len(s.words) == 0 && s.asks {
		s = split("help")
	}
	if len(s.words) == 0 || len(s.words) > maxWords {
		return nil
	}
	return newHearer(ctx, t, s)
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
