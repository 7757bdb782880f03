package games_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/games"
	"letopis/internal/line"
	"letopis/internal/text"
	"letopis/rules"
)

var registry = rules.NewRegistry(games.Games()...)

// eachParams calls check with every list of parameters that a line can draw on, in a campaign of each kind.
func eachParams(check func(a *rules.Action, kind *rules.Kind, params rules.Params)) {
	for _, a := range registry.Actions() {
		for _, kind := range registry.Kinds() {
			st := rules.NewState()
			st.Sheets = []*rules.Sheet{{ID: rules.ID{Entry: 2}, Kind: kind.Name, Scene: rules.FirstScene}}
			in := rules.Intent{Action: a.Name, Kind: kind.Name, Args: rules.Values{"kind": rules.WordValue(kind.Name)}}
			check(a, kind, a.AllParams(registry, st, in))
		}
	}
}

// borrowed reports a key that a line on one kind of sheet has only from another game, as a trader's
// stock does. Two rulebooks may have the same Russian name for different keys; the sheet's own wins.
func borrowed(kind *rules.Kind, w rules.Word) bool {
	has := func(k *rules.Kind) bool {
		return slices.Contains(k.Modifiable, w) || slices.Contains(k.ItemFields.Names(), w)
	}
	return !has(kind) && slices.ContainsFunc(registry.Kinds(), has)
}

func TestEveryWordCanBeTypedInRussian(t *testing.T) {
	typeable := func(a *rules.Action, w rules.Word, among []rules.Word, mayYield bool) {
		spelling := a.Words.Spell(w, text.Russian)
		found, _ := text.Find(among, spelling)
		assert.True(t, a.Words.Knows(w), "%s: %s has no label", a.Name, w)
		assert.True(t, found == w || mayYield, "%s: %s is taken by another word", a.Name, spelling)
	}
	eachParams(func(a *rules.Action, kind *rules.Kind, params rules.Params) {
		for _, w := range params.Names() {
			_, own := a.Params.Find(w)
			_, field := kind.Fields.Find(w)
			typeable(a, w, params.Names(), !own && !field && borrowed(kind, w))
		}
		for _, p := range params {
			for _, w := range p.Choices {
				typeable(a, w, p.Choices, false)
			}
		}
	})
}

// TestDeclarationsSuitTheGrammar catches arguments that no line could give.
func TestDeclarationsSuitTheGrammar(t *testing.T) {
	eachParams(func(a *rules.Action, _ *rules.Kind, params rules.Params) {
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
