package games_test

import (
	"encoding/json"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"weak"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/games"
	"letopis/internal/game/line"
	"letopis/internal/testkit/ruletest"
	"letopis/rules"
)

// realm is a small game that is made at run time. All realms have the same ids, but for their own action's.
type realm struct {
	verb            rules.Word
	verbRU, stockRU string
	worth           int64
}

var realms = map[string]realm{
	"sea": {"sail", "Плыть", "Вода", 2},
	"sky": {"soar", "Парить", "Ветер", 3},
}

func (r realm) game(*rules.Registry) rules.Game {
	words := text.Local("realm")
	kind, stock := words.Word("rover", "Rover", "Странник"), words.Word("supply", "Supply", r.stockRU)
	worth, lost := words.Word("worth", "Worth", "Ценность"), words.Word("adrift", "Adrift", "Без курса")
	went := words.Phrase("went", "{1} went on", "{1}: "+r.verbRU+", {2}")
	verb := words.Word(r.verb, string(r.verb), r.verbRU)
	return rules.Game{
		Name: "realm", Words: words,
		Kinds: []rules.Kind{{
			Name: kind, Conditions: []rules.Word{lost},
			Fields: rules.Params{{Name: stock, Type: rules.Number, Max: 2 * r.worth, Default: rules.NumberValue(1)}},
			Read: func(_ *rules.State, s *rules.Sheet) rules.Reading {
				return rules.Reading{Figures: []rules.Figure{{Key: stock, Value: s.Numbers[stock]}, {Key: worth, Value: r.worth * s.Numbers[stock]}}}
			},
		}},
		Actions: []rules.Action{{Name: verb, Kinds: []rules.Word{kind}, Decide: func(d *rules.Decision) error {
			d.Add(d.Actor(), stock, 1)
			d.Note(went, d.Actor(), stock)
			return nil
		}}},
		FollowUp: func(_ *rules.Registry, st *rules.State, _ *rules.Scene) (rules.Intent, bool) {
			s := st.SheetNamed("Idle")
			if s == nil || s.Numbers[stock] > 1 {
				return rules.Intent{}, false
			}
			return rules.Intent{Action: verb, Actor: s.ID, Kind: kind}, true
		},
	}
}

// withRealms adds to the games one whose definitions bring in a realm, and counts those that are built.
func withRealms(built *atomic.Int64) []rules.Game {
	const enter rules.Word = "enter"
	return append(games.Games(), rules.Game{
		Actions: []rules.Action{{
			Name: enter, Subject: rules.Table, Params: rules.Params{{Name: "name", Type: rules.Name, Operand: true}},
			Decide: func(d *rules.Decision) error {
				d.Emit(rules.Effect{Op: rules.OpDefine, Definition: &rules.Definition{Action: enter, Args: d.Intent().Args}})
				return nil
			},
		}},
		Brings: func(st *rules.State) []rules.AddedGame {
			def, entered := st.Definition(enter, "")
			if !entered {
				return nil
			}
			name := def.Args["name"].Text()
			return []rules.AddedGame{{Hash: name, Build: func(base *rules.Registry) rules.Game {
				built.Add(1)
				return realms[name[:3]].game(base)
			}}}
		},
	})
}

// play takes lines through one registry, whatever the state.
func play(r *rules.Registry, st *rules.State, sources ...string) (v rules.Verdict, err error) {
	v.State = st
	for _, source := range sources {
		l, err := line.Parse(source)
		if err != nil {
			return v, err
		}
		command, err := l.Resolve(r, v.State)
		if err != nil {
			return v, err
		}
		if v, err = r.Decide(v.State, rules.Question{Seq: rules.Seq(2 + len(v.State.Sheets)), Intent: command.Intent}); err != nil {
			return v, err
		}
	}
	return v, nil
}

func entered(t *testing.T, r *rules.Registry, name string) *rules.State {
	t.Helper()
	v, err := play(r, rules.NewState(), "enter "+name, "add странник Ann")
	require.NoError(t, err)
	return v.State
}

func TestTwoStatesHaveTheirOwnActionsAndWords(t *testing.T) {
	base := rules.NewRegistry(withRealms(new(atomic.Int64))...)
	states := map[string]*rules.State{"sea": entered(t, base, "sea"), "sky": entered(t, base, "sky")}
	for name, other := range map[string]string{"sea": "sky", "sky": "sea"} {
		st, own, foreign := states[name], realms[name], realms[other]
		for _, r := range []*rules.Registry{base, base.For(st), base.For(states[other])} {
			assert.Same(t, base.For(st), r.For(st))
			assert.Same(t, base, r.For(rules.NewState()))

			v, err := play(r, st, "Ann: "+own.verbRU, "condition Ann без-курса", "clear Ann «без курса»", "adjust Ann "+own.stockRU+"+=1")
			require.NoError(t, err)
			assert.Equal(t, "изменить Ann "+text.Fold(own.stockRU)+"+=1", line.Format(r, st, v.Intent, text.Russian))
			worth, _ := r.Read(v.State, v.State.Sheets[0]).Figure("worth")
			assert.Equal(t, 3*own.worth, worth.Value)

			for _, source := range []string{"Ann: " + foreign.verbRU, "Ann: " + string(foreign.verb), "adjust Ann " + foreign.stockRU + "=1"} {
				_, err = play(r, st, source)
				assert.True(t, fault.Is(err, fault.CodeUnknown), source)
			}
			verbs := line.Complete(r, st, "Ann: ", text.Russian)
			assert.Contains(t, verbs, text.Fold(own.verbRU))
			assert.NotContains(t, verbs, text.Fold(foreign.verbRU))

			_, err = play(r, st, "adjust Ann supply+=9")
			assert.Contains(t, fault.From(err).Message.In(text.Russian), "«"+own.stockRU+"»", "a built-in refusal has the game's label")
			assert.Equal(t, name == "sky", r.Fits(st, []rules.Effect{{Op: rules.OpNumber, Sheet: st.Sheets[0].ID, Key: "supply", N: 5}}))
		}
	}

	for _, r := range []*rules.Registry{base, registry} {
		_, err := play(r, rules.NewState(), "add rover Ann")
		require.Error(t, err)
		assert.Nil(t, r.Action("sail", "rover"))
		assert.False(t, r.Words(rules.Intent{}).Knows("supply"))
	}
	_, spelt := text.Find([]rules.Word{"supply"}, "вода")
	assert.False(t, spelt)
}

func TestAStoredNoteReadsByTheRulesOfItsState(t *testing.T) {
	base := rules.NewRegistry(withRealms(new(atomic.Int64))...)
	for name, want := range map[string]string{"sea": "Ann: Плыть, Вода", "sky": "Ann: Парить, Ветер"} {
		st := entered(t, base, name)
		v, err := play(base, st, "Ann: "+string(realms[name].verb))
		require.NoError(t, err)
		assert.Equal(t, want, v.Outcome.Notes[0].In(text.Russian))

		data, err := json.Marshal(v.Outcome.Notes[0])
		require.NoError(t, err)
		var stored rules.Message
		require.NoError(t, json.Unmarshal(data, &stored))
		assert.Equal(t, want, base.For(st).Words(v.Intent).Adopt(stored).In(text.Russian))
		assert.Equal(t, "realm.went Ann, supply", base.Words(v.Intent).Adopt(stored).In(text.Russian))
	}
}

func TestASheetIsReadAgainWhenTheRulesChange(t *testing.T) {
	base := rules.NewRegistry(withRealms(new(atomic.Int64))...)
	sea := entered(t, base, "sea")
	sky, err := play(base, sea, "enter sky")
	require.NoError(t, err)
	require.Same(t, sea.Sheets[0], sky.State.Sheets[0])
	assert.Equal(t, []rules.Change{{Sheet: sea.Sheets[0].ID, What: rules.FigureChange, Key: "worth", From: 2, To: 3}},
		base.NewReadings().Changes(sea, sky.State))
}

func TestAnAddedGameFollowsUpAndPassesTheAudit(t *testing.T) {
	table := ruletest.New(t, withRealms(new(atomic.Int64))...)
	table.Play("enter sky\nadd rover Idle\nadd spark Jazz\nbattle\ncondition Idle adrift\nend")
	assert.Equal(t, int64(2), table.Value("Idle", "supply"))
}

func TestRulesAreBuiltOnceAndLetGo(t *testing.T) {
	var built atomic.Int64
	base := rules.NewRegistry(withRealms(&built)...)
	var campaigns sync.WaitGroup
	for i := range 8 {
		campaigns.Go(func() {
			_, err := play(base, rules.NewState(), "enter "+[]string{"sea", "sky"}[i%2], "add rover Ann", "adjust Ann supply=2")
			assert.NoError(t, err)
		})
	}
	campaigns.Wait()
	assert.Equal(t, int64(2), built.Load())

	sea := entered(t, base, "sea")
	kind, words := weak.Make(base.For(sea).Kind("rover")), weak.Make(base.For(sea).Kind("rover").Words)
	for i := range 100 {
		entered(t, base, fmt.Sprint("sky", i))
	}
	runtime.GC()
	assert.Nil(t, kind.Value())
	assert.Nil(t, words.Value())
	_, err := play(base, sea, "Ann: плыть")
	assert.NoError(t, err)
}
