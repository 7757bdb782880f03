package campaign

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/base/fault"
)

func TestASecretSheetAnswersToItsAliasesOnlyForAGM(t *testing.T) {
	gm, anna := seated(t)
	gm.do("add spark Stranger secret", "alias Stranger Megatron", "Megatron: attack Jazz melee", "rename Stranger Visitor")
	anna.fails(fault.CodeUnknown, "Jazz: attack Megatron melee", "Megatron")
	anna.do("Jazz: attack Visitor melee")
	assert.Equal(t, "Name Stranger → Visitor", anna.show(9).Changes[0].Text)
}

// The first release left the aliases in the public body, which cannot be changed.
func TestAnAliasInAStoredPublicBodyIsNotShown(t *testing.T) {
	gm, anna := seated(t)
	gm.do("add spark Stranger secret")
	drafted, after := gm.drafted("alias Stranger Megatron")
	drafted.Body.Play.Outcome.Effects = drafted.Whole().Play.Outcome.Effects
	stored, err := events.NewEntry(drafted.Header, drafted.Body, drafted.Sealed...)
	require.NoError(t, err)
	require.Contains(t, encoded(t, stored.Body), "Megatron")
	require.NoError(t, gm.engine.storage.AppendAndApply(t.Context(), stored, uint64(after)))

	seen := func(tb *table) string {
		all := encoded(t, tb.show(stored.Seq))
		for _, past := range []Past{{}, {At: stored.Seq}, {At: stored.Seq, AsSeen: true}} {
			state, err := tb.State(t.Context(), past)
			require.NoError(t, err)
			all += encoded(t, state)
		}
		words, err := tb.Complete(t.Context(), "Jazz: attack Meg")
		require.NoError(t, err)
		_, err = tb.try("Jazz: attack Megatrn melee")
		return all + encoded(t, words) + err.Error()
	}
	assert.Contains(t, seen(gm), "Megatron")
	assert.NotContains(t, seen(anna), "Megatron")
}
