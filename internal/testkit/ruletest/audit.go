package ruletest

import (
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

// audit checks what the engine relies on, for one line.
type audit struct {
	t        testing.TB
	registry *rules.Registry
	line     string
}

func (a audit) json(v any) string {
	a.t.Helper()
	data, err := json.Marshal(v)
	require.NoError(a.t, err, a.line)
	return string(data)
}

func (a audit) same(want, got, problem string) {
	a.t.Helper()
	if want != got {
		require.JSONEq(a.t, want, got, "%s: %s", a.line, problem)
	}
}

// stored returns a value as it comes back from the log.
func stored[T any](a audit, v T) (back T) {
	a.t.Helper()
	require.NoError(a.t, json.Unmarshal([]byte(a.json(v)), &back), a.line)
	return back
}

func (a audit) refusal(err error, drew bool) {
	a.t.Helper()
	require.False(a.t, drew, "%s: a die was drawn before the refusal: %v", a.line, err)
	coded, ok := errors.AsType[*fault.Error](err)
	require.True(a.t, ok, "%s: the error has no code: %v", a.line, err)
	a.storable(coded.Message)
}

func (a audit) replay(before *rules.State, v rules.Verdict) {
	a.t.Helper()
	replayed := rules.Apply(before, stored(a, v.Outcome).Effects)
	a.same(a.json(v.State), a.json(replayed), "replaying the stored effects gives another state")
}

func (a audit) revision(before *rules.State, seq rules.Seq, v rules.Verdict) {
	a.t.Helper()
	dice := rules.Dice{Draw: func(roll rules.Roll, _ bool) {
		require.FailNow(a.t, "deciding again needs new dice", "%s: roll %s", a.line, roll.Name)
	}}
	for _, roll := range v.Outcome.Rolls {
		for i, face := range roll.Faces {
			dice.Given = append(dice.Given, rules.Die{Address: roll.Address(i), Face: face, Source: roll.Source(i)})
		}
	}
	again, err := a.registry.Decide(before, rules.Question{Seq: seq, Intent: stored(a, v.Intent), Dice: dice, Revising: true})
	require.NoError(a.t, err, "%s: deciding again is refused", a.line)
	a.same(a.json(v.Outcome), a.json(again.Outcome), "deciding again gives another outcome")
	a.same(a.json(v.Intent), a.json(again.Intent), "deciding again pins another intent")
}

// storable checks a message that an entry may keep, as a note or as the reason for a lapse.
func (a audit) storable(m rules.Message) {
	a.t.Helper()
	require.True(a.t, declared(text.Args(m)), "%s: the message cannot be stored; declare it with Glossary.Phrase", a.line)
	vocabulary := a.registry.Words(rules.Intent{})
	require.Equal(a.t, vocabulary.Adopt(m).In(text.Russian), vocabulary.Adopt(stored(a, m)).In(text.Russian), "%s: storing changes the message", a.line)
}

// declared reports that every phrase has an id. One without would fix its wording in the log for good.
func declared(args []text.Arg) bool {
	return !slices.ContainsFunc(args, func(arg text.Arg) bool {
		return !declared(arg.List) || arg.Message != nil && (arg.Message.ID == "" || !declared(arg.Message.Args))
	})
}

// words checks that all a reader would see has a label in both languages.
func (a audit) words(v rules.Verdict) {
	a.t.Helper()
	shown := append(v.Outcome.Facts.Keys(), v.Outcome.Result)
	for _, roll := range v.Outcome.Rolls {
		name, _ := roll.Name.Cut()
		shown = append(append(shown, name), sources(roll.Modifiers)...)
	}
	for _, note := range slices.Concat(v.Outcome.Notes, v.Outcome.Waived) {
		a.storable(note)
		shown = append(shown, mentioned(note.Args)...)
	}
	var counters []rules.Word // users name these
	for _, s := range v.State.Sheets {
		reading := a.registry.Read(v.State, s)
		for _, f := range reading.Figures {
			shown = append(append(shown, f.Key, f.Group), sources(f.Terms)...)
		}
		for _, m := range slices.Concat(reading.Conditions, s.Marks) {
			if m.Class == rules.Counter {
				counters = append(counters, m.Kind)
			} else if m.Class != rules.Memo {
				shown = append(shown, m.Kind, m.Owes)
			}
		}
		for _, note := range reading.Notes {
			shown = append(shown, mentioned(note.Args)...)
		}
	}
	glossary := a.registry.For(v.State).Words(v.Intent)
	unknown := slices.DeleteFunc(shown, func(w rules.Word) bool { return glossary.Knows(w) || slices.Contains(counters, w) })
	require.Empty(a.t, unknown, "%s: no glossary has these words", a.line)
}

func sources(terms rules.Modifiers) (words []rules.Word) {
	for _, m := range terms {
		words = append(words, m.Source, m.Via)
	}
	return words
}

func mentioned(args []text.Arg) (words []rules.Word) {
	for _, arg := range args {
		words = append(append(words, arg.Word, arg.Typed), mentioned(arg.List)...)
		if arg.Message != nil {
			words = append(words, mentioned(arg.Message.Args)...)
		}
	}
	return words
}
