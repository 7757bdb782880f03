// Package budget shares the processors between requests, so that no campaign can stall another.
//
// A request carries a meter in its context, and costly loops call [Spend]. Once the request
// has run for a slice of time, Spend gives way to whoever else is waiting. It fails when the
// client has gone or the request has used up its budget.
package budget

import (
	"context"
	"io"
	"time"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

const (
	// slice is how long a request runs before it gives way.
	slice = 2 * time.Millisecond
	// A request that has run for longAfter needs one of its caller's places for long work.
	longAfter = 50 * time.Millisecond
	// Unlimited is the budget of work that streams a whole campaign, and so holds little at a time.
	Unlimited = time.Duration(1<<63 - 1)
)

// ErrSpent stops a request that has used up its budget.
var ErrSpent = fault.Refused(text.Say("this takes more work than one request may; ask for less, such as one sheet or a later entry",
	"для этого нужно больше вычислений, чем отведено одному запросу; попросите меньше: например, одну анкету или более позднюю запись"))

// meter belongs to the goroutine that serves its request.
type meter struct {
	queue        *Queue
	lane         *lane
	budget, used time.Duration
	// since is when the present slice began, or zero between slices.
	since        time.Time
	placed, long bool
	// alone means that it needs no place for long work.
	alone bool
}

type meterKey struct{}

// Begin meters a request, whose first slice waits for nobody. Call end when it is answered.
// The budget counts only the time in which the request runs.
func (q *Queue) Begin(ctx context.Context, caller Caller, budget time.Duration) (_ context.Context, end func(), err error) {
	m := &meter{queue: q, budget: budget, since: time.Now()}
	if m.lane, err = q.join(caller); err != nil {
		return ctx, func() {}, err
	}
	return context.WithValue(ctx, meterKey{}, m), m.end, nil
}

func (m *meter) end() {
	m.pause()
	if m.long {
		<-m.lane.long
	}
	m.queue.leave(m.lane)
}

// Spend is cheap enough to call for every entry or decision. Without a meter it only checks the context.
func Spend(ctx context.Context) error {
	m, metered := ctx.Value(meterKey{}).(*meter)
	if err := ctx.Err(); err != nil || !metered || time.Since(m.since) < min(slice, m.budget) {
		return err
	}
	m.pause()
	return m.resume(ctx)
}

// Await is for work that should not have its first slice for free, as many short requests add up too.
func Await(ctx context.Context) error {
	Pause(ctx)
	return Spend(ctx)
}

// Pause gives up the processor before a wait. The next [Spend] queues for it again.
func Pause(ctx context.Context) {
	if m, metered := ctx.Value(meterKey{}).(*meter); metered {
		m.pause()
	}
}

// Alone is for a request that has taken a lock. Only one such runs at a time, so it needs no place
// for long work, and must not wait for one: those who hold them may be waiting for its lock.
func Alone(ctx context.Context) {
	if m, metered := ctx.Value(meterKey{}).(*meter); metered {
		m.alone = true
	}
}

// Exempt returns a context for work that must finish. It has no budget, does not queue and outlives its client.
func Exempt(ctx context.Context) context.Context {
	return context.WithValue(context.WithoutCancel(ctx), meterKey{}, exempt{})
}

type exempt struct{}

// Begun reports whether a context has a meter already, or is exempt.
func Begun(ctx context.Context) bool { return ctx.Value(meterKey{}) != nil }

func (m *meter) pause() {
	if !m.since.IsZero() {
		m.used, m.since = m.used+time.Since(m.since), time.Time{}
	}
	if m.placed {
		m.placed = false
		m.queue.release(m.lane)
	}
}

func (m *meter) resume(ctx context.Context) error {
	if m.used >= m.budget {
		return ErrSpent
	}
	if m.used >= longAfter && !m.long && !m.alone && m.budget != Unlimited {
		select {
		case m.lane.long <- struct{}{}:
			m.long = true
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	if err := m.queue.acquire(ctx, m.lane); err != nil {
		return err
	}
	m.placed, m.since = true, time.Now()
	return nil
}

// Writer pauses before each write, so that a slow client holds no processor.
func Writer(ctx context.Context, w io.Writer) io.Writer { return pausing{ctx, w} }

type pausing struct {
	ctx context.Context
	to  io.Writer
}

func (p pausing) Write(data []byte) (int, error) {
	Pause(p.ctx)
	return p.to.Write(data)
}
