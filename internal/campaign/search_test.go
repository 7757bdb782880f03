package campaign

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/rules"
)

func (tb *table) found(q LogQuery) (seqs []rules.Seq) {
	log, err := tb.Log(tb.t.Context(), q)
	require.NoError(tb.t, err)
	for _, e := range log.Entries {
		seqs = append(seqs, e.Seq)
	}
	return seqs
}

func TestAPlayerFindsARevealedEntry(t *testing.T) {
	gm, anna := seated(t)
	gm.do("Rod: check stealth secret # an ambush", "Rod: check stealth secret # another ambush", "amend 6 mod=1 # darker")
	require.Empty(t, anna.found(LogQuery{Text: "ambush"}))
	gm.do("reveal 6")
	check := func(want ...rules.Seq) {
		t.Helper()
		assert.Equal(t, want, anna.found(LogQuery{Text: "ambush"}))
		assert.Equal(t, want, anna.found(LogQuery{Text: "скрытность"}))
		assert.Equal(t, []rules.Seq{6}, anna.found(LogQuery{Action: "check"}))
		assert.Contains(t, anna.found(LogQuery{Sheet: "Rod"}), rules.Seq(6))
		assert.NotContains(t, anna.found(LogQuery{Sheet: "Rod"}), rules.Seq(7))
	}
	check(6, 8, 9)
	gm.do("amend 6 mod=55 # darker still", "void 6 # never mind", "amend 7 mod=55 # that one too")
	check(6, 8, 9, 10, 11)
	assert.Equal(t, []rules.Seq{6, 8, 9, 10, 11}, anna.found(LogQuery{Text: "55"}))
	gm.reopen(gm.deleteProjections)
	anna = gm.as(gm.invite("Anna", ""))
	check(6, 8, 9, 10, 11)
}

func TestASearchFindsRecordsNumbersAndNewNames(t *testing.T) {
	gm, anna := seated(t)
	gm.do("Rod: attack Jazz melee dice=30", "Jazz: hurt 6")
	anna.do(`dispute 6 "amend 6 mod=-9" # too far`)
	gm.do("uphold 6 # near enough", "Rod: roll 1d4 # as in #6", "Rod: roll 1d4 # as in #60", "permit public=yes", "role Anna gm", "rename Jazz Meister")
	for typed, want := range map[string][]rules.Seq{
		"invitation anna": {2}, "приглашение игрок": {2}, "handover jazz anna": {5}, "founded test": {1}, "public": {12}, "роль anna мастер": {13},
		"amend mod": {8}, "uphold 6": {9},
		"#6": {6, 7, 8, 9, 10}, "№ 7": {7}, "#6 far": {8}, "#99": nil, "#": nil,
		"meister hurt": {7}, "jazz hurt": {7}, "handover meister": {5},
	} {
		assert.Equal(t, want, anna.found(LogQuery{Text: typed}), typed)
	}
	assert.Contains(t, anna.found(LogQuery{Sheet: "Meister"}), rules.Seq(5), "a sheet's entries include its handover")
}
