package rules_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	ann  = rules.ID{Entry: 2}
	bob  = rules.ID{Entry: 3}
	gone = rules.ID{Entry: 9}
	rope = rules.Item{ID: rules.ID{Entry: 4}, Name: "Rope", Qty: 2}

	tired = text.Say("too tired", "нет сил")

	hero = rules.Kind{
		Name:   "hero",
		Fields: rules.Params{{Name: "health", Type: rules.Number, Max: 100, Track: true}},
		Read: func(_ *rules.State, s *rules.Sheet) rules.Reading {
			return rules.Reading{Figures: []rules.Figure{{Key: "health", Value: s.Numbers["health"]}}}
		},
		Settle: func(d *rules.Decision, s *rules.Sheet) {
			if s.Numbers["health"] == 0 && !s.Marks.Has("fallen") {
				d.Mark(s, rules.Mark{Kind: "fallen", Class: rules.Condition})
			}
		},
	}
)

func twoHeroes() *rules.State {
	sheet := func(id rules.ID, name string) rules.Effect {
		return rules.Effect{Op: rules.OpAddSheet, New: &rules.Sheet{
			ID: id, Kind: hero.Name, Name: name, Scene: rules.FirstScene, Numbers: rules.Numbers{"health": 50},
		}}
	}
	return rules.Apply(rules.NewState(), []rules.Effect{sheet(ann, "Ann"), sheet(bob, "Bob"), {Op: rules.OpItem, Sheet: ann, Item: &rope}})
}

func registry(actions ...rules.Action) *rules.Registry {
	return rules.NewRegistry(rules.Game{Kinds: []rules.Kind{hero}, Actions: actions})
}

// decide has Ann act by a rule, as entry 10 unless the question says otherwise.
func decide(st *rules.State, q rules.Question, rule func(d *rules.Decision) error) (rules.Verdict, error) {
	q.Seq, q.Intent.Action, q.Intent.Kind = max(q.Seq, 10), "act", hero.Name
	if q.Intent.Actor.IsZero() {
		q.Intent.Actor = ann
	}
	return registry(rules.Action{Name: "act", Decide: rule, Params: rules.Params{
		rules.FromParam, {Name: "allies", Type: rules.SheetRef, Many: true},
		{Name: "scene", Type: rules.SceneRef}, {Name: "tool", Type: rules.ItemRef},
	}}).Decide(st, q)
}

func must(t *testing.T, st *rules.State, q rules.Question, rule func(d *rules.Decision)) rules.Verdict {
	t.Helper()
	verdict, err := decide(st, q, func(d *rules.Decision) error { rule(d); return nil })
	require.NoError(t, err)
	return verdict
}

func with(key rules.Word, v rules.Value) rules.Question {
	return rules.Question{Intent: rules.Intent{Args: rules.Values{key: v}}}
}
