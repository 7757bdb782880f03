package campaign

import (
	"fmt"
	"sync"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

func requireCode(t *testing.T, want fault.Code, err error) {
	t.Helper()
	require.Error(t, err)
	require.Equal(t, want, fault.From(err).Code, err.Error())
}

func TestARetryReturnsTheFirstEntryHoweverLate(t *testing.T) {
	tb, command := newTable(t), Request{Command: uuid.New()}
	first, err := tb.send("roll 10d1000", command)
	require.NoError(t, err)
	tb.do("roll 1d6")
	tb.reopen(tb.deleteProjections)

	again, err := tb.send("roll  10d1000", command)
	require.NoError(t, err)
	assert.Equal(t, first, again)
	_, err = tb.send("roll 1d20", command)
	requireCode(t, fault.CodeConflict, err)
	assert.EqualValues(t, 3, tb.head())
}

func TestARefusalRecordsNothingAndSpendsNoKey(t *testing.T) {
	tb := newTable(t)
	tb.do("add spark Jazz energy=10", "add spark Foe")
	before, err := tb.Info(t.Context())
	require.NoError(t, err)

	_, err = tb.try("Jazz: attack Foe melee charged")
	requireCode(t, fault.CodeRefused, err)
	for _, lang := range []text.Lang{text.English, text.Russian} {
		assert.Regexp(t, `30\D+10`, fault.From(err).Message.In(lang))
	}
	after, err := tb.Info(t.Context())
	require.NoError(t, err)
	assert.Equal(t, before, after)
	tb.do("Jazz: attack Foe melee")
	assert.Equal(t, 1, tb.verify().Verified)
}

func TestConcurrentWritersEachGetOneEntry(t *testing.T) {
	tb := newTable(t)
	var tables []*table
	for i := range 4 {
		founded, err := tb.engine.CreateCampaign(t.Context(), tb.viewer, fmt.Sprint("Other ", i), uuid.Nil)
		require.NoError(t, err)
		other := *tb
		other.Campaign, err = tb.engine.Campaign(t.Context(), tb.viewer, founded.ID)
		require.NoError(t, err)
		other.do("add spark Jazz money=0")
		tables = append(tables, &other)
	}
	var wg sync.WaitGroup
	for i := range 16 {
		wg.Go(func() {
			for range 10 {
				_, err := tables[i%4].try("adjust Jazz money+=1")
				assert.NoError(t, err)
			}
		})
	}
	wg.Go(func() {
		_, err := tb.engine.Rebuild(t.Context(), tb.viewer, nil)
		assert.NoError(t, err)
	})
	wg.Wait()
	for _, other := range tables {
		assert.EqualValues(t, 40, other.value("Jazz", rules.Money))
		assert.EqualValues(t, 42, other.verify().Entries)
	}
}

func TestAWriterThatIsBehindCatchesUpAndDecidesAgain(t *testing.T) {
	tb := newTable(t)
	tb.do("add spark Jazz")
	// An entry reaches the log but not the projections, as after a publish that timed out.
	unseen, after := tb.drafted("Jazz: hurt 95")
	_, err := tb.engine.storage.Journal.Append(t.Context(), unseen, after)
	require.NoError(t, err)

	healed := tb.do("Jazz: heal 50")
	assert.EqualValues(t, 4, healed.Seq)
	assert.EqualValues(t, 55, tb.value("Jazz", "health"))
}

func TestFoundingIsCheckedAndCanBeRetried(t *testing.T) {
	tb, command := newTable(t), uuid.New()
	first, err := tb.engine.CreateCampaign(t.Context(), tb.viewer, " Чёрный  Лёд ", command)
	require.NoError(t, err)
	again, err := tb.engine.CreateCampaign(t.Context(), tb.viewer, "Чёрный Лёд", command)
	require.NoError(t, err)
	assert.Equal(t, first, again)

	_, err = tb.engine.CreateCampaign(t.Context(), tb.viewer, "Another", command)
	requireCode(t, fault.CodeConflict, err)
	_, err = tb.engine.CreateCampaign(t.Context(), tb.viewer, "черный лед", uuid.Nil)
	requireCode(t, fault.CodeRefused, err)
	for _, bad := range []string{" ", "a\x1b[2J", first.ID, string(make([]byte, 61))} {
		_, err = tb.engine.CreateCampaign(t.Context(), tb.viewer, bad, uuid.Nil)
		requireCode(t, fault.CodeInvalid, err)
	}
}

func TestTheRoundAdvancesAsAnEntryOfItsOwn(t *testing.T) {
	tb := newTable(t)
	tb.do("add spark Jazz", "add spark Foe", "set auto-round=yes", "battle", "Jazz: injure fuel-line damaged")
	require.Nil(t, tb.do("Jazz: done").Then)
	waiting, err := tb.Waiting(t.Context())
	require.NoError(t, err)
	require.Len(t, waiting.Debts, 1)
	assert.Equal(t, "Foe", waiting.Debts[0].Sheet)
	assert.Equal(t, tb.show(5).Time, waiting.Debts[0].Since)

	command := Request{Command: uuid.New()}
	last, err := tb.send("Foe: done", command)
	require.NoError(t, err)
	require.NotNil(t, last.Then)
	assert.Equal(t, rules.Word("round"), last.Then.Action)
	assert.Equal(t, "the table", last.Then.Author)
	assert.EqualValues(t, 90, tb.value("Jazz", "energy"))

	again, err := tb.send("Foe: done", command)
	require.NoError(t, err)
	assert.Equal(t, last, again)
}

func TestAPreviewShowsBeforeAndAfterAndRecordsNothing(t *testing.T) {
	tb := newTable(t)
	tb.do("add spark Jazz", "add spark Foe", "Foe: attack Jazz shooting mod=4 dice=20", "Jazz: hurt 30")
	const ruling = "amend 4 mod=0 # expired"
	preview := tb.previewOf(ruling)
	assert.EqualValues(t, 5, tb.head())
	require.Len(t, preview.Revised, 2)
	assert.EqualValues(t, 24, *preview.Revised[0].Before.Total)
	assert.EqualValues(t, 20, *preview.Revised[0].After.Total)
	assert.Equal(t, events.Lapsed, preview.Revised[1].After.Status)
	require.Len(t, preview.Changes, 1)
	assert.Equal(t, "Health 70 → 100", preview.Changes[0].Text)

	tb.do("roll 1d6")
	assert.Equal(t, preview.Digest, tb.previewOf(ruling).Digest, "an unrelated entry changes no consequence")
	tb.do("Jazz: heal 10")
	_, err := tb.send(ruling, Request{Expect: preview.Digest})
	requireCode(t, fault.CodeConflict, err)
	_, err = tb.send(ruling, Request{Expect: tb.previewOf(ruling).Digest})
	require.NoError(t, err)
}

func TestAPreviewNeverShowsNewDice(t *testing.T) {
	tb := newTable(t)
	tb.do("add spark Jazz", "Jazz: check melee dice=30")
	for _, typed := range []string{"Jazz: check melee", "reroll 3 # again", `insert before=3 "Jazz: check melee" # forgotten`} {
		preview := tb.previewOf(typed)
		require.NotNil(t, preview.Odds, typed)
		chances := map[rules.Word]string{}
		for _, c := range preview.Odds.Results {
			chances[c.Result] = c.Fraction
		}
		assert.Equal(t, map[rules.Word]string{
			"critical-failure": "1/8", "failure": "3/8", "minor-success": "1/8", "success": "1/4", "critical-success": "1/8",
		}, chances)
		assert.Empty(t, preview.Rolls[0].Faces)
		assert.Empty(t, preview.Result)
		assert.Empty(t, preview.Revised)
		assert.Empty(t, preview.Digest)

		_, err := tb.send(typed, Request{Expect: "anything"})
		requireCode(t, fault.CodeInvalid, err)
	}
}

func TestVerifyCountsEachSourceOfDice(t *testing.T) {
	tb := newTable(t)
	tb.do("roll 1d6", "roll 1d6 dice=3", "roll 1d6", "amend 4 dice=6 # cocked", "reroll 3 # in private")
	report := tb.verify()
	assert.Equal(t, []int{3, 1, 1}, []int{report.Verified, report.Entered, report.Overridden})
	assert.Equal(t, rules.Overridden, tb.show(4).Rolls[0].Source)
	assert.Equal(t, rules.Drawn, tb.show(3).Rolls[0].Source)
}
