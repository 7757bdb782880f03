package campaign

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/rules"
)

func (tb *table) docket() client.Docket {
	docket, err := tb.Docket(tb.t.Context())
	require.NoError(tb.t, err)
	return docket
}

func TestADisputeIsAcceptedInOneStepAndLeavesALooseEnd(t *testing.T) {
	gm, anna := seated(t)
	require.Equal(t, rules.Failure, gm.do("Jazz: attack Rod melee dice=10").Result)
	anna.fails(fault.CodeInvalid, `dispute 6 "void 3" # unfair`, "a ruling on the disputed entry")
	anna.do(`dispute 6 "amend 6 mod=20" # I had the high ground`)
	gm.do("comment 6 # which hill?")

	open := gm.docket().Disputes
	require.Len(t, open, 1)
	assert.Equal(t, "Anna", open[0].Opened.Author)
	assert.Equal(t, "which hill?", open[0].Comments[0].Note)
	assert.Equal(t, rules.Success, open[0].Preview.Revised[0].After.Result)

	ruling, err := gm.send("accept 6", Request{Expect: open[0].Preview.Digest})
	require.NoError(t, err)
	assert.Equal(t, "I had the high ground", ruling.Note)
	docket := gm.docket()
	assert.Empty(t, docket.Disputes)
	require.Len(t, docket.LooseEnds, 1)
	assert.Equal(t, "Rod", docket.LooseEnds[0].Sheet)
	gm.do("Rod: hurt 10")
	assert.Empty(t, gm.docket().LooseEnds)

	precedent, err := anna.Log(t.Context(), LogQuery{Rulings: true, Text: "high ground", Action: "amend"})
	require.NoError(t, err)
	require.Len(t, precedent.Entries, 1)
	assert.Equal(t, ruling.Seq, precedent.Entries[0].Seq)
}

func TestAnyRulingClosesADispute(t *testing.T) {
	gm, anna := seated(t)
	for _, ruling := range []string{"void %d", "amend %d mod=1", "reroll %d", "uphold %d", "concede %d", "reorder %d before=4", "accept %d"} {
		seq := anna.do("Jazz: check melee").Seq
		anna.do(fmt.Sprintf(`dispute %d "insert before=%d «Jazz: hurt 1»" # look`, seq, seq))
		require.Len(t, gm.docket().Disputes, 1)
		gm.do(fmt.Sprintf(ruling, seq) + " # so")
		assert.Empty(t, gm.docket().Disputes, ruling)
	}
}

func TestTheDocketSaysWhyAProposalCannotBeAccepted(t *testing.T) {
	gm, anna := seated(t)
	anna.do("Jazz: hurt 5", `dispute 6 "reroll 6" # please`)
	assert.Contains(t, gm.docket().Disputes[0].Problem, "no dice")
	anna.do("dispute 3 # too strong")
	gm.fails(fault.CodeRefused, "accept 3", "proposes nothing")
}
