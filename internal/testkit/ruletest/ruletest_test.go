package ruletest_test

import (
	"fmt"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/testkit/ruletest"
	"letopis/rules"
)

var (
	words = text.BuiltIn("ruletest-test")
	die   = rules.Roll{Name: words.Word("throw", "Throw", "Бросок"), Count: 1, Sides: 1000}
	never = words.Phrase("never", "never", "никогда")
)

// game adds the sheet Jazz on "add", and on "Jazz: try" does what it is given.
func game(try func(d *rules.Decision) error) rules.Game {
	add := func(d *rules.Decision) error {
		d.Emit(rules.Effect{Op: rules.OpAddSheet, New: &rules.Sheet{
			ID: d.NewID(), Kind: "bot", Name: "Jazz", Scene: rules.FirstScene, Numbers: rules.Numbers{rules.Money: 0},
		}})
		return nil
	}
	return rules.Game{Words: words, Actions: []rules.Action{
		{Name: "add", Subject: rules.Table, Decide: add}, {Name: "try", Rolls: true, Decide: try},
	}}
}

func earn(d *rules.Decision) error {
	d.Add(d.Actor(), rules.Money, d.Roll(die).Total())
	return nil
}

func TestEntriesThatFollowTakeTheirOwnNumbers(t *testing.T) {
	g := game(earn)
	g.FollowUp = func(_ *rules.Registry, st *rules.State, _ *rules.Scene) (rules.Intent, bool) {
		return rules.Intent{Action: "try", Actor: st.Sheets[0].ID, Kind: "bot"}, st.Sheets[0].Numbers[rules.Money] == 5
	}
	ruletest.Run(t, `
		add
		= seq=2
		@first Jazz: try dice=5
		= seq=3 faces=5
		? Jazz at=@first money=5
		Jazz: try
		= seq=5
	`, g)
}

func TestDrawnDiceRepeat(t *testing.T) {
	var totals []int64
	for range 2 {
		table := ruletest.New(t, game(earn))
		table.Play("add\nJazz: try\nJazz: try")
		totals = append(totals, table.Value("Jazz", rules.Money))
	}
	assert.Positive(t, totals[0])
	assert.Equal(t, totals[0], totals[1])
}

// witness takes a failure in place of the test.
type witness struct {
	testing.TB
	failure string
}

func (w *witness) Errorf(format string, args ...any) { w.failure += fmt.Sprintf(format, args...) }
func (w *witness) FailNow()                          { runtime.Goexit() }

func TestFaultyRulesAreCaught(t *testing.T) {
	does := func(f func(d *rules.Decision)) func(*rules.Decision) error {
		return func(d *rules.Decision) error { f(d); return nil }
	}
	for want, rule := range map[string]func(*rules.Decision) error{
		"a die was drawn before the refusal": func(d *rules.Decision) error { d.Roll(die); return fault.Refused(never) },
		"the message cannot be stored":       func(*rules.Decision) error { return fault.Refused(text.Say("no", "нет")) },
		"declare it with Glossary.Phrase":    func(*rules.Decision) error { return fault.Refused(never, text.Say("no", "нет").With()) },
		"gives another state":                does(func(d *rules.Decision) { d.Actor().Name = "Changed" }),
		"the old state was changed":          does(func(d *rules.Decision) { d.Actor().Numbers[rules.Money] = 7 }),
		"no glossary has these words":        does(func(d *rules.Decision) { d.Result("undeclared") }),
		"gives another outcome": does(func(d *rules.Decision) {
			if d.Revising() {
				d.Result(rules.Success)
			}
		}),
	} {
		w, done := &witness{TB: t}, make(chan struct{})
		go func() {
			defer close(done)
			table := ruletest.New(w, game(rule))
			table.Do("add")
			table.Do("Jazz: try")
		}()
		<-done
		assert.Contains(t, w.failure, want)
	}
}
