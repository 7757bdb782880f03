package campaign

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
	"letopis/internal/decide/record"
	"letopis/rules"
)

func TestAnArchivedCampaignTakesNoPlay(t *testing.T) {
	gm, anna := seated(t)
	proposed := anna.do("propose adjust Jazz money=5")
	gm.fails(fault.CodeRefused, "unarchive-campaign", "is not archived")
	gm.previewOf("archive-campaign")
	require.False(t, gm.brief().Archived)
	archived := gm.do("archive the campaign # season one is over")
	gm.tells(archived.Seq, "The GM puts the campaign in the archive", "Мастер убирает кампанию в архив")
	require.EqualValues(t, 6, proposed.Seq)

	const how = "a GM can bring it back with the line: unarchive-campaign"
	for _, typed := range []string{"roll 1d6", "Jazz: hurt 1", "Jazz takes 5 damage", "comment 3 # hm", "dispute 3 # hm", "propose roll 1d6", "withdraw 6", "undo"} {
		anna.fails(fault.CodeRefused, typed, how)
	}
	for _, typed := range []string{"add spark Bee", "void 3 # no", "rewind 3 # no", "accept 6", "decline 6", "handover Rod Anna", "set auto-round=yes"} {
		gm.fails(fault.CodeRefused, typed, how)
		_, err := gm.send(typed, Request{Preview: true})
		require.ErrorContains(t, err, how)
	}
	_, err := gm.Load(t.Context(), Upload{File: strings.NewReader("name,kind\nBee,spark\n")}, LoadOptions{})
	require.ErrorIs(t, err, record.ErrArchived)
	gm.fails(fault.CodeRefused, "archive campaign", "archived already")
	for _, typed := range []string{"бросок 1к6", "dismiss Anna"} {
		_, err = anna.try(typed)
		require.Error(t, err)
		assert.Empty(t, fault.Suggestions(err), "neither another wording nor a proposal would be taken")
	}
	for _, typed := range []string{"unarchive campaign", "разархивировать кампанию", "rename campaign to Kaon", "переименовать кампанию Каон"} {
		gm.previewOf(typed)
	}

	gm.reopen(func() {})
	gm.fails(fault.CodeRefused, "roll 1d6", how)
	gm.reopen(gm.deleteProjections)
	gm.fails(fault.CodeRefused, "roll 1d6", how)
	gm.do("вернуть кампанию из архива", "accept 6")
	assert.EqualValues(t, 5, gm.value("Jazz", rules.Money))
}

func TestAnArchivedCampaignIsReadAndItsDoorIsKept(t *testing.T) {
	gm, anna := seated(t)
	gm.do("permit public=yes")
	secret := gm.do("roll 1d20 secret")
	gm.do("archive-campaign")

	assert.True(t, anna.brief().Archived)
	assert.NotEmpty(t, anna.do("how much health does Jazz have?").Answer.Text)
	assert.Contains(t, anna.do("what is owed?").Answer.Text[0], "archived")
	assert.NotEmpty(t, anna.found(LogQuery{Text: "jazz"}))
	assert.Equal(t, gm.head(), anna.verify().Head.Seq)

	token := gm.invite("Anna", "")
	assert.True(t, gm.as(token).brief().Archived, "a member who has lost their device gets a new link")
	gm.do("reveal "+encoded(t, secret.Seq), "permit public=no", "role Anna spectator", "dismiss Anna", "call-me Boris", "rename-campaign Season1")
	assert.False(t, gm.opens(token))
	assert.True(t, gm.brief().Archived)
}

func TestNothingIsDueOrToldInTheArchive(t *testing.T) {
	gm, anna := seated(t)
	gm.do("battle Jazz Rod", "deadline 2 days")
	anna.do("propose adjust Jazz money=5")
	waits := func(tb *table) int {
		duties, err := tb.Duties(t.Context(), 0)
		require.NoError(t, err)
		return len(duties.Debts) + len(duties.Asked) + len(duties.Befell)
	}
	require.Positive(t, waits(gm))
	require.Positive(t, waits(anna))

	gm.do("archive-campaign", "permit public=yes")
	assert.Zero(t, waits(gm)+waits(anna))
	assert.Empty(t, gm.engine.storage.Clocks())
	assert.Empty(t, gm.muchLater())

	gm.afresh(twoDays, "unarchive-campaign")
	assert.Positive(t, waits(anna))
	assert.NotEmpty(t, gm.muchLater())
}

func TestAnArchivedCampaignArrivesArchived(t *testing.T) {
	old, _ := seated(t)
	old.do("battle Jazz Rod", "deadline 2 days", "archive-campaign")
	imported, e := emptyInstall(t)
	_, err := e.Import(t.Context(), theOwner, strings.NewReader(old.export()))
	require.NoError(t, err)
	imported.enter(e)
	restored, e := emptyInstall(t)
	require.NoError(t, restoreInto(t.Context(), e, old.backup()))
	restored.enter(e)
	for _, tb := range []*table{imported, restored} {
		assert.True(t, tb.brief().Archived)
		assert.Empty(t, tb.muchLater())
		tb.fails(fault.CodeRefused, "roll 1d6", "is archived")
		tb.do("unarchive-campaign", "roll 1d6")
	}
}
