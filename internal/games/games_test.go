package games_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/games"
	"letopis/internal/line"
	"letopis/internal/text"
	"letopis/rules"
)

var registry = rules.NewRegistry(games.Games()...)

// eachParams calls check with every list of parameters that a line can draw on.
func eachParams(check func(a *rules.Action, params rules.Params)) {
	for _, a := range registry.Actions() {
		for _, kind := range registry.Kinds() {
			in := rules.Intent{Action: a.Name, Kind: kind.Name, Args: rules.Values{"kind": rules.WordValue(kind.Name)}}
			check(a, a.AllParams(registry, rules.NewState(), in))
		}
	}
}

func TestEveryWordCanBeTypedInRussian(t *testing.T) {
	typeable := func(a *rules.Action, among []rules.Word) {
		for _, w := range among {
			spelling := a.Words.Spell(w, text.Russian)
			found, _ := text.Find(among, spelling)
			assert.True(t, a.Words.Knows(w), "%s: %s has no label", a.Name, w)
			assert.Equal(t, w, found, "%s: %s is taken by another word", a.Name, spelling)
		}
	}
	eachParams(func(a *rules.Action, params rules.Params) {
		typeable(a, params.Names())
		for _, p := range params {
			typeable(a, p.Choices)
		}
	})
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
