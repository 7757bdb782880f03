package games_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
	"letopis/internal/game/games"
	"letopis/internal/game/line"
	"letopis/internal/testkit/ruletest"
	"letopis/rules"
)

var registry = rules.NewRegistry(games.Games()...)

// eachParams calls check with every list of parameters that a line can draw on, in a campaign
// with no sheets, with one of each kind in turn, and with all of them.
func eachParams(check func(a *rules.Action, params rules.Params)) {
	mixed := rules.NewState()
	campaigns := []*rules.State{rules.NewState(), mixed}
	for i, kind := range registry.Kinds() {
		alone := rules.NewState()
		alone.Sheets = []*rules.Sheet{{ID: rules.ID{Entry: rules.Seq(i + 2)}, Kind: kind.Name, Scene: rules.FirstScene}}
		mixed.Sheets, campaigns = append(mixed.Sheets, alone.Sheets...), append(campaigns, alone)
	}
	for _, a := range registry.Actions() {
		if a.Open == nil {
			check(a, a.Params)
			continue
		}
		for _, st := range campaigns {
			for _, kind := range registry.Kinds() {
				in := rules.Intent{Action: a.Name, Kind: kind.Name, Args: rules.Values{"kind": rules.WordValue(kind.Name)}}
				check(a, a.AllParams(registry, st, in))
			}
		}
	}
}

func TestEveryWordCanBeTypedInRussian(t *testing.T) {
	eachParams(func(a *rules.Action, params rules.Params) {
		for _, p := range params {
			if spelling := a.Words.Spell(p.Name, text.Russian); !p.Hidden {
				if p.Shared {
					spelling = p.Qualified(text.Russian)
				}
				found, _ := params.Spelt(spelling)
				assert.True(t, a.Words.Knows(p.Name), "%s: %s has no label", a.Name, p.Name)
				assert.Equal(t, p.Name, found.Name, "%s: %s is taken by another word", a.Name, spelling)
			}
			for _, w := range p.Choices {
				spelling := a.Words.Spell(w, text.Russian)
				found, _ := text.Find(p.Choices, spelling)
				assert.True(t, a.Words.Knows(w), "%s: %s has no label", a.Name, w)
				assert.Equal(t, w, found, "%s: %s is taken by another word", a.Name, spelling)
			}
		}
	})
}

func TestARussianNameThatTwoGamesShare(t *testing.T) {
	table := ruletest.New(t, games.Games()...)
	means := func(source, formatted string, want rules.Numbers) {
		t.Helper()
		before, in := table.State(), table.Do(source).Intent
		for _, key := range []rules.Word{"agility", "dexterity", "intellect", "intelligence", "melee", "fighting"} {
			assert.Equal(t, want[key], in.Args[key].Number(), "%s: %s", source, key)
		}
		assert.Equal(t, formatted, line.Format(registry, before, in, text.Russian))
	}
	table.Do("add age Naomi")
	means("состояние Дым ловкость=-1", "состояние Дым ловкость=-1", rules.Numbers{"dexterity": -1})
	means("состояние Чад age.интеллект=-1 intellect=-2", "состояние Чад искра.интеллект=-2 интеллект=-1", rules.Numbers{"intelligence": -1, "intellect": -2})

	table.Play("add spark Jazz\nadd trader Shop")
	for source, choices := range map[string]string{
		"состояние Туман ловкость=-2":       "искра.ловкость, age.ловкость",
		"предмет Shop Чип интеллект=1":      "искра.интеллект, age.интеллект",
		"предмет Shop Кастет ближний-бой=1": "искра.ближний-бой, age.ближний-бой",
	} {
		_, err := table.Try(source)
		require.ErrorContains(t, err, choices, source)
	}
	both := "состояние Туман искра.ловкость=-2 age.ловкость=-3"
	means(both, both, rules.Numbers{"agility": -2, "dexterity": -3})
	means("item Shop Чип fighting=1", "предмет Shop Чип age.ближний-бой=1", rules.Numbers{"fighting": 1})
	means("предмет Jazz Визор ловкость=1", "предмет Jazz Визор ловкость=1", rules.Numbers{"agility": 1})
	means("предмет Naomi Кеды ловкость=1 agility=2", "предмет Naomi Кеды ловкость=1 искра.ловкость=2", rules.Numbers{"dexterity": 1, "agility": 2})
}

// TestDeclarationsSuitTheGrammar catches arguments that no line could give.
func TestDeclarationsSuitTheGrammar(t *testing.T) {
	eachParams(func(a *rules.Action, params rules.Params) {
		for _, p := range params {
			assert.False(t, p.Type == rules.Number && !p.Hidden && p.Min >= p.Max, "%s: %s has no range", a.Name, p.Name)
			assert.False(t, p.Type == rules.Choice && len(p.Choices) == 0, "%s: %s has no choices", a.Name, p.Name)
			assert.False(t, p.Type == rules.ItemRef && p.Many, "%s: %s lists items", a.Name, p.Name)
		}
	})
}

func TestEveryActionHasHelpAndAnExample(t *testing.T) {
	for _, a := range registry.Actions() {
		for _, lang := range []text.Lang{text.English, text.Russian} {
			assert.NotEmpty(t, a.Help.In(lang), a.Name)
			example, err := line.Parse(a.Example.In(lang))
			require.NoError(t, err, a.Name)
			assert.True(t, example.Is(a.Name), "%s: %s", a.Name, a.Example.In(lang))
		}
	}
}
