package campaign

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/games"
	"letopis/rules"
)

var (
	testWords = text.BuiltIn("campaign-test")
	toll      = testWords.Word("toll", "Toll", "Пошлина")
	drone     = testWords.Word("drone", "Drone", "Дрон")
)

// withToll stands for one version of the rules, in which the toll has some price.
func withToll(price int64) *rules.Registry {
	return NewRegistry(append(games.Games(), rules.Game{
		Words: testWords, Kinds: []rules.Kind{{Name: drone}},
		Actions: []rules.Action{{Name: toll, Decide: func(d *rules.Decision) error {
			d.Add(d.Actor(), rules.Money, -price)
			return nil
		}}},
	})...)
}

func TestARuleFixStaysOutOfHistoryAndOfUnrelatedRulings(t *testing.T) {
	tb := newTableWith(t, withToll(50))
	tb.do("add spark Jazz money=10", "adjust Jazz money+=90", "Jazz: hurt 10", "Jazz: toll")
	tb.registry = withToll(5)
	tb.reopen(tb.deleteProjections)
	require.EqualValues(t, 50, tb.value("Jazz", rules.Money), "replay decides nothing")

	unrelated := tb.do("void 4 # missed")
	assert.Len(t, unrelated.Revised, 1)
	assert.EqualValues(t, 50, tb.value("Jazz", rules.Money))

	// Without the reward the stored toll of 50 no longer fits a purse of 10.
	preview := tb.previewOf("void 3 # paid twice")
	require.Len(t, preview.Revised, 2)
	assert.Empty(t, preview.Revised[0].Warning)
	assert.Contains(t, preview.Revised[1].Warning, "the rules have changed")
	tb.do("void 3 # paid twice")
	assert.EqualValues(t, 5, tb.value("Jazz", rules.Money))
}

// withTollLimit stands for two versions of the rules, of which the later allows one toll a visit.
func withTollLimit(limited bool) *rules.Registry {
	return NewRegistry(append(games.Games(), rules.Game{Words: testWords, Actions: []rules.Action{{
		Name: toll, Rolls: true,
		Decide: func(d *rules.Decision) error {
			if limited {
				if err := d.Require(!d.Actor().Marks.Has(toll), tollPaid); err != nil {
					return err
				}
				d.Mark(d.Actor(), rules.Mark{Kind: toll, Class: rules.Memo})
			}
			d.Add(d.Actor(), rules.Money, -10-d.Mod().Sum())
			return nil
		},
	}}})...)
}

var tollPaid = testWords.Phrase("toll-paid", "paid already", "уже уплачено")

func TestANewLimitLapsesNothingThatWasPlayedBeforeIt(t *testing.T) {
	tb := newTableWith(t, withTollLimit(false))
	tb.do("add spark Jazz money=100", "Jazz: toll", "Jazz: toll")
	tb.registry = withTollLimit(true)
	tb.reopen(func() {})
	assert.Len(t, tb.do("amend 3 mod=5 # a heavy cart").Revised, 1)
	assert.Equal(t, events.Standing, tb.show(4).Status)
	assert.EqualValues(t, 75, tb.value("Jazz", rules.Money))
}

func TestARulingCannotChangeASheetsKind(t *testing.T) {
	tb := newTableWith(t, withToll(1))
	tb.do("add drone Jazz")
	_, err := tb.try("amend 2 kind=spark # wrong game")
	requireCode(t, fault.CodeRefused, err)
	assert.ErrorContains(t, err, "kind")
}

func TestARulingThatRevisesTwoThousandEntriesFitsItsMessage(t *testing.T) {
	tb := newTable(t)
	tb.do("add spark Jazz", "add spark Foe")
	for range 2000 {
		tb.do("Jazz: attack Foe shooting power aim=part")
	}
	ruling := tb.do("amend 2 shooting=9 agility=8 # a typo in the profile")
	assert.Len(t, ruling.Revised, 2001)
	assert.Equal(t, ruling.Seq, tb.verify().Head.Seq)
}

func TestAnEntryShowsItsDisputeAndItsRulings(t *testing.T) {
	tb := newTable(t)
	tb.do("add spark Jazz", "add spark Foe", "Foe: attack Jazz shooting mod=4 dice=20", "Jazz: hurt 30", "dispute 4 # expired")
	assert.EqualValues(t, 6, tb.show(4).Dispute)

	tb.do("amend 4 mod=0 # so it had")
	shot := tb.show(4)
	assert.Zero(t, shot.Dispute)
	require.Len(t, shot.History, 2)
	assert.Equal(t, "amend 4 mod=0", shot.History[1].Line)
	assert.Equal(t, "minor success, total 24, dice 20 → failure, total 20, dice 20", shot.History[1].Text)
	assert.Contains(t, tb.show(5).Lapse, "entry 4")
	assert.Len(t, tb.show(5).History, 1)

	tb.do("overturn 7 # it had not")
	assert.EqualValues(t, 6, tb.show(4).Dispute, "the dispute is open again")
	assert.Equal(t, events.Voided, tb.show(7).Status)
	tb.do("rewind 3 # start again")
	assert.Zero(t, tb.show(4).Dispute)
}

func TestASheetThatARulingRemovedKeepsItsNameInTheLog(t *testing.T) {
	tb := newTable(t)
	tb.do("add spark Jazz", "Jazz: hurt 5", "rename Jazz Rod")
	assert.Equal(t, "rename Jazz Rod", tb.show(4).Line)
	tb.do("void 2 # never joined")
	assert.Equal(t, "Rod", tb.show(3).Actor)
	_, err := tb.Sheet(t.Context(), "Rod", Past{})
	requireCode(t, fault.CodeUnknown, err)
	then, err := tb.Sheet(t.Context(), "Jazz", Past{At: 3, AsSeen: true})
	require.NoError(t, err)
	assert.EqualValues(t, 95, then.Values["health"])
}
