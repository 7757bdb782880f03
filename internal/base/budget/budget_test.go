package budget

import (
	"context"
	"io"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The tests run on a fake clock, on which a sleep stands for work.

func caller(campaign, member byte) Caller { return Caller{uuid.UUID{campaign}, uuid.UUID{member}} }

// work runs for some slices, and calls each at the start of every one.
func work(ctx context.Context, q *Queue, c Caller, slices int, each func()) error {
	ctx, end, err := q.Begin(ctx, c, time.Second)
	defer end()
	Pause(ctx)
	for ; err == nil && slices > 0; slices-- {
		if err = Spend(ctx); err == nil {
			each()
			time.Sleep(slice)
		}
	}
	return err
}

func TestCampaignsAndThenMembersShareEqually(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, slices := NewQueue(1), map[Caller]int{}
		ctx, stop := context.WithTimeout(t.Context(), 400*slice)
		defer stop()
		for c, requests := range map[Caller]int{caller(1, 0): 24, caller(1, 1): 2, caller(2, 0): 2} {
			for range requests {
				go func() { _ = work(ctx, q, c, 1000, func() { slices[c]++ }) }()
			}
		}
		time.Sleep(402 * slice)
		assert.InDelta(t, 200, slices[caller(2, 0)], 5)
		assert.InDelta(t, 100, slices[caller(1, 0)], 5)
		assert.InDelta(t, 100, slices[caller(1, 1)], 5)
		assert.Empty(t, q.lanes)
		assert.Empty(t, q.waiting)
		assert.Equal(t, 1, q.free)
	})
}

func TestAFloodLeavesAPlaceForOtherCampaigns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := NewQueue(2)
		ctx, stop := context.WithCancel(t.Context())
		for member := range byte(24) {
			go func() { _ = work(ctx, q, caller(1, member), 1000, func() {}) }()
		}
		time.Sleep(slice * 21 / 2)
		start := time.Now()
		require.NoError(t, work(ctx, q, caller(2, 0), 3, func() {}))
		assert.Equal(t, 3*slice, time.Since(start))
		stop()
		time.Sleep(slice)
	})
}

func TestWorkStopsWithItsBudgetOrItsClient(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, done := NewQueue(1), 0
		require.ErrorIs(t, work(t.Context(), q, caller(1, 0), 1000, func() { done++ }), ErrSpent)
		assert.EqualValues(t, time.Second/slice, done)

		ctx, leave := context.WithCancel(t.Context())
		done = 0
		require.ErrorIs(t, work(ctx, q, caller(1, 0), 1000, func() { done++; leave() }), context.Canceled)
		assert.Equal(t, 1, done)
	})
}

func TestASlowClientHoldsNoPlace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := NewQueue(1)
		ctx, end, err := q.Begin(t.Context(), caller(1, 0), Unlimited)
		require.NoError(t, err)
		Pause(ctx)
		require.NoError(t, Spend(ctx))
		unread, client := io.Pipe()
		go func() {
			defer end()
			_, _ = Writer(ctx, client).Write([]byte("x"))
		}()
		require.NoError(t, work(t.Context(), q, caller(2, 0), 3, func() {}))
		require.NoError(t, unread.Close())
	})
}

func TestACallerHasABoundedNumberOfRequests(t *testing.T) {
	q := NewQueue(1)
	for range maxOpen {
		_, _, err := q.Begin(t.Context(), caller(1, 0), time.Second)
		require.NoError(t, err)
	}
	_, _, err := q.Begin(t.Context(), caller(1, 0), time.Second)
	require.ErrorIs(t, err, ErrBusy)
	_, _, err = q.Begin(t.Context(), caller(1, 1), time.Second)
	require.NoError(t, err)
}

func TestALocksHolderDoesNotWaitForThoseWhoWaitForIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, unlocked := NewQueue(2), make(chan struct{})
		run := func(first, last func(context.Context)) error {
			ctx, end, err := q.Begin(t.Context(), caller(1, 1), time.Second)
			defer end()
			for first(ctx); err == nil && ctx.Value(meterKey{}).(*meter).used < 2*longAfter; time.Sleep(slice) {
				err = Spend(ctx)
			}
			Pause(ctx)
			last(ctx)
			return err
		}
		for range maxLong {
			go func() { assert.NoError(t, run(Pause, func(context.Context) { <-unlocked })) }()
		}
		time.Sleep(time.Second)
		require.NoError(t, run(Alone, func(context.Context) { close(unlocked) }))
	})
}
