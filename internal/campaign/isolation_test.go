package campaign

import (
	"context"
	"sync"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/base/budget"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/games"
	"letopis/internal/game/line"
	"letopis/rules"
)

var (
	faultyWords = text.BuiltIn("isolation-test")
	crash       = faultyWords.Word("crash", "Crash", "Сбой")
	stall       = faultyWords.Word("stall", "Stall", "Затор")
	glass       = faultyWords.Word("glass", "Glass", "Стекло")
)

// faulty has an action that panics, a kind that cannot be read once it has money,
// and an action that calls revising when a ruling decides it again.
func faulty(revising func()) *rules.Registry {
	decided := false
	return NewRegistry(append(games.Games(), rules.Game{
		Words: faultyWords,
		Kinds: []rules.Kind{{Name: glass, Read: func(_ *rules.State, s *rules.Sheet) rules.Reading {
			if s.Numbers[rules.Money] > 0 {
				panic("a fault in a reading")
			}
			return rules.Reading{}
		}}},
		Actions: []rules.Action{
			{Name: crash, Subject: rules.Table, Decide: func(*rules.Decision) error { panic("a fault in a rule") }},
			{Name: stall, Subject: rules.Table, Decide: func(*rules.Decision) error {
				if decided {
					revising()
				}
				decided = true
				return nil
			}},
		},
	})...)
}

func (tb *table) neighbour() *table {
	_, err := tb.engine.CreateCampaign(tb.t.Context(), tb.viewer, "Other", uuid.Nil)
	require.NoError(tb.t, err)
	other := *tb
	other.Campaign, err = tb.engine.Campaign(tb.t.Context(), tb.viewer, "Other")
	require.NoError(tb.t, err)
	return &other
}

func TestAPanicInARuleFailsOnlyItsRequest(t *testing.T) {
	tb := newTableWith(t, faulty(nil))
	tb.do("add glass Vase")
	tb.fails(fault.CodeUnavailable, "crash", "a fault in a rule")
	tb.fails(fault.CodeUnavailable, "adjust Vase money=5", "a fault in a reading")
	_, err := tb.send("crash", Request{Preview: true})
	require.ErrorContains(t, err, "a fault in a rule")
	assert.EqualValues(t, 3, tb.do("roll 1d6").Seq)
	require.NoError(t, tb.engine.Health(t.Context()))
}

func TestASheetThatCannotBeReadStopsOnlyItsCampaign(t *testing.T) {
	tb := newTableWith(t, faulty(nil))
	tb.neighbour()
	tb.do("add glass Vase money=5")
	require.NoError(t, tb.engine.Flush(t.Context()))
	tb.requireOnlyThisCampaignStopped(t, "a fault in a reading")
}

func TestAnEntryThatCannotBeAppliedStopsOnlyItsCampaign(t *testing.T) {
	tb := newTable(t)
	tb.neighbour()
	sound, after := tb.drafted("add spark Jazz")
	sound.Body.Play.Outcome.Effects[0].New = nil
	poison, err := events.NewEntry(sound.Header, sound.Body)
	require.NoError(t, err)
	_, err = tb.engine.storage.Journal.Append(t.Context(), poison, after)
	require.NoError(t, err)

	tb.requireOnlyThisCampaignStopped(t, "entry 2 has the right hashes")
	tb.reopen(tb.deleteProjections)
	tb.requireOnlyThisCampaignStopped(t, "entry 2 has the right hashes")
}

func TestARulingUnderWayHoldsUpNoOtherCampaign(t *testing.T) {
	reached, goOn := make(chan struct{}), make(chan struct{})
	tb := newTableWith(t, faulty(sync.OnceFunc(func() {
		close(reached)
		<-goOn
	})))
	other := tb.neighbour()
	tb.do("add spark Jazz", "stall")
	ruled := make(chan error, 1)
	go func() {
		_, err := tb.try("void 2 # a slip")
		ruled <- err
	}()
	select {
	case <-reached:
	case err := <-ruled:
		require.FailNow(t, "the ruling decided nothing again", err)
	}

	other.do("add spark Jazz", "Jazz: hurt 5 # a fall", "void 3 # no fall")
	assert.Equal(t, []rules.Seq{3, 4}, other.found(LogQuery{Text: "fall"}))
	require.NoError(t, tb.engine.Health(t.Context()))
	_, err := tb.engine.Rebuild(t.Context(), tb.viewer, nil)
	require.NoError(t, err)

	// A writer who waits for the ruling leaves with its client.
	gone, leave := context.WithCancel(t.Context())
	leave()
	l, err := line.Parse("roll 1d6")
	require.NoError(t, err)
	_, err = tb.Do(gone, Request{Line: l})
	require.ErrorIs(t, err, context.Canceled)

	close(goOn)
	require.NoError(t, <-ruled, "the ruling outlives the store that it began on")
	assert.Equal(t, events.Voided, tb.show(2).Status)
	assert.EqualValues(t, 4, tb.verify().Entries)
}

func TestARequestPastItsBudgetRecordsNothing(t *testing.T) {
	tb := newTable(t)
	tb.do("add spark Jazz", "Jazz: hurt 5")
	tb.engine.budget = 0
	_, err := tb.try("void 3 # a slip")
	require.ErrorIs(t, err, budget.ErrSpent)
	_, err = tb.Log(t.Context(), LogQuery{})
	require.ErrorIs(t, err, budget.ErrSpent)
	tb.engine.budget = requestBudget
	assert.EqualValues(t, 3, tb.head())
}

func TestADocketPreviewsTheCheapestDisputesWithinItsWork(t *testing.T) {
	var wanted []wantedPreview
	for _, depth := range []rules.Seq{20_000, 6_000, 5_000, 10, 3_000} {
		wanted = append(wanted, wantedPreview{depth: depth})
	}
	var depths []rules.Seq
	for _, w := range toPreview(wanted, maxPreviewWork) {
		depths = append(depths, w.depth)
	}
	assert.Equal(t, []rules.Seq{10, 3_000, 5_000}, depths)
}
