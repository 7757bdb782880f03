package campaign

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/games"
	"letopis/rules"
)

func sailing(*rules.Registry) rules.Game {
	words := text.Local("sailing")
	ship, miles := words.Word("ship", "Ship", "Корабль"), words.Word("miles", "Miles", "Мили")
	sailed := words.Phrase("sailed", "{1} sails on", "{1} идёт дальше")
	return rules.Game{
		Words: words,
		Kinds: []rules.Kind{{Name: ship, Read: func(_ *rules.State, s *rules.Sheet) rules.Reading {
			return rules.Reading{Figures: []rules.Figure{{Key: miles, Value: s.Numbers[miles]}}}
		}}},
		Actions: []rules.Action{{Name: words.Word("sail", "Sail", "Плыть"), Kinds: []rules.Word{ship}, Decide: func(d *rules.Decision) error {
			d.Add(d.Actor(), miles, 10)
			d.Note(sailed, d.Actor())
			return nil
		}}},
	}
}

// withSailing has an action that brings a game into its own campaign.
func withSailing() *rules.Registry {
	const embark rules.Word = "embark"
	return NewRegistry(append(games.Games(), rules.Game{
		Actions: []rules.Action{{Name: embark, Subject: rules.Table, Decide: func(d *rules.Decision) error {
			d.Emit(rules.Effect{Op: rules.OpDefine, Definition: &rules.Definition{Action: embark}})
			return nil
		}}},
		Brings: func(st *rules.State) []rules.AddedGame {
			if _, embarked := st.Definition(embark, ""); !embarked {
				return nil
			}
			return []rules.AddedGame{{Hash: "sailing", Build: sailing}}
		},
	})...)
}

func (tb *table) actionNames() []rules.Word {
	inForce, err := tb.Rules(tb.t.Context())
	require.NoError(tb.t, err)
	return inForce.ActionNames()
}

func TestRulesAndWordsBelongToTheirCampaign(t *testing.T) {
	tb := newTableWith(t, withSailing())
	other := tb.neighbour()
	tb.do("embark", "add корабль Argo", "Argo: плыть")
	assert.Contains(t, tb.actionNames(), rules.Word("sail"))
	assert.NotContains(t, other.actionNames(), rules.Word("sail"))
	other.fails(fault.CodeInvalid, "add корабль Argo", "корабль")

	tb.reopen(tb.deleteProjections)
	russian, err := tb.engine.Campaign(t.Context(), access.Owner(text.Russian), "Test")
	require.NoError(t, err)
	sailed, err := russian.Entry(t.Context(), 4)
	require.NoError(t, err)
	assert.Equal(t, "Argo: плыть", sailed.Line)
	assert.Equal(t, []string{"Argo идёт дальше"}, sailed.Notes)
	why, err := russian.Why(t.Context(), "Argo", "мили")
	require.NoError(t, err)
	assert.EqualValues(t, 10, why.Figure.Value)
	assert.Equal(t, []rules.Seq{4}, tb.found(LogQuery{Text: "плыть", Action: "плыть"}))

	tb.do("void 2 # not that game")
	assert.Equal(t, events.Lapsed, tb.show(4).Status)
	assert.NotContains(t, tb.actionNames(), rules.Word("sail"))
}
