package history

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/rules"
	"letopis/rules/table"
)

// Clock runs for one debt in a scene that has a deadline.
type Clock struct {
	Timed
	// Began is the time of the entry since which the debt has been owed without a break, under no shorter a period.
	Began  time.Time     `json:"began"`
	Period time.Duration `json:"period"`
}

// Timed tells one debt from another. A sheet that changes hands owes afresh.
type Timed struct {
	Scene  rules.ID   `json:"scene"`
	Sheet  rules.ID   `json:"sheet"`
	Player uuid.UUID  `json:"player"`
	Owes   rules.Word `json:"owes"`
	Since  rules.Seq  `json:"since"`
	Roll   rules.ID   `json:"roll,omitzero"`
}

// Timed returns what a debt's clock goes by.
func (r Roster) Timed(d table.Debt) Timed {
	return Timed{d.Scene, d.Sheet, r.PlayerOf(d.Sheet).ID, d.Owes, d.Since, d.Mark.ID}
}

// Clocks returns those that run. They must not be changed.
func (r *Reader) Clocks() []Clock { return r.head.Clocks }

// ClocksByDebt returns the same, for looking up.
func (r *Reader) ClocksByDebt() map[Timed]Clock {
	running := make(map[Timed]Clock, len(r.head.Clocks))
	for _, c := range r.head.Clocks {
		running[c.Timed] = c
	}
	return running
}

// clocksAfter starts a clock for whatever is owed after an entry and was not before it, whatever the cause:
// a new round, a ruling, a return. It goes by the public state, so that a clock neither
// gives a secret away nor runs for a debt that its player cannot see.
func (r *Reader) clocksAfter(e *Entry, roster Roster, public *rules.State) (clocks []Clock) {
	untimed := func(scene *rules.Scene) bool { return scene.Deadline == 0 }
	if !slices.ContainsFunc(public.Scenes, func(scene *rules.Scene) bool { return !untimed(scene) }) {
		return nil
	}
	running := r.ClocksByDebt()
	if e.Verb == rules.Word(events.Rekeyed) { // nobody could answer while the campaign lay in a file
		clear(running)
	}
	for _, debt := range table.Waiting(r.registry, public) {
		scene, s, timed := public.Scene(debt.Scene), public.Sheet(debt.Sheet), roster.Timed(debt)
		if untimed(scene) || timed.Player == uuid.Nil || s.Secret || s.Marks.Has(rules.Away) {
			continue
		}
		clock := Clock{timed, e.Time, time.Duration(scene.Deadline) * time.Second}
		if was, runs := running[timed]; runs && was.Period <= clock.Period {
			clock.Began = was.Began
		}
		clocks = append(clocks, clock)
	}
	return clocks
}

// notice is how long before the end of its period a player is reminded.
func (c Clock) notice() time.Duration { return c.Period / 4 }

// Remind is when the debt's player is reminded of it.
func (c Clock) Remind() time.Time { return c.Began.Add(c.Period - c.notice()) }

// Due is when the time runs out, at a server that has been taking entries since some moment. It leaves room for a reminder after that.
func (c Clock) Due(serving time.Time) time.Time {
	if serving.After(c.Remind()) {
		return serving.Add(c.notice()).UTC()
	}
	return c.Began.Add(c.Period)
}
