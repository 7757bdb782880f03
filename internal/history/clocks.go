package history

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/rules"
	"letopis/rules/table"
)

// mostPaused bounds the bookmarks. A debt whose paused clock was forgotten starts afresh.
const mostPaused = 128

// Clock runs for one debt in a scene that has a deadline.
type Clock struct {
	Timed
	// Began is the time from which the period counts.
	Began  time.Time     `json:"began"`
	Period time.Duration `json:"period"`
	// Player is who must answer, and Turn is whose turn it is if the debt is a post.
	Player uuid.UUID `json:"player"`
	Turn   rules.ID  `json:"turn,omitzero"`
	// Paused is when a player's entry took the debt away.
	Paused time.Time `json:"paused,omitzero"`
}

// Timed tells one debt from another.
type Timed struct {
	Scene rules.ID   `json:"scene"`
	Sheet rules.ID   `json:"sheet"`
	Owes  rules.Word `json:"owes"`
	Since rules.Seq  `json:"since"`
	Roll  rules.ID   `json:"roll,omitzero"`
}

// TimedOf returns what a debt's clock goes by.
func TimedOf(d table.Debt) Timed { return Timed{d.Scene, d.Sheet, d.Owes, d.Since, d.Mark.ID} }

// Clocks returns those that run. They must not be changed.
func (r *Reader) Clocks() []Clock { return r.head.Clocks }

// ClocksByDebt returns the same, for looking up.
func (r *Reader) ClocksByDebt() map[Timed]Clock { return byDebt(r.head.Clocks) }

func byDebt(clocks []Clock) map[Timed]Clock {
	found := make(map[Timed]Clock, len(clocks))
	for _, c := range clocks {
		found[c.Timed] = c
	}
	return found
}

// clocksAfter has a clock running for whatever is owed after an entry, whatever the cause: a new round, a ruling, a return.
// It goes by the public state, so that a clock neither gives a secret away nor runs for a debt that its player cannot see.
// A player's entry only pauses a clock, or away and back, or done and undo, would hold the table up for ever.
// An archived campaign has none, so each starts afresh when it comes back.
func (r *Reader) clocksAfter(e *Entry, roster Roster, public *rules.State) (running, paused []Clock) {
	if roster.Archived || !slices.ContainsFunc(public.Scenes, func(scene *rules.Scene) bool { return scene.Deadline != 0 }) {
		return nil, nil
	}
	byPlayer := r.Roster.Member(e.Author.Member).Role == events.Player
	before := slices.Concat(r.head.PausedClocks, r.head.Clocks)
	if e.Verb == rules.Word(events.Rekeyed) { // nobody could answer while the campaign lay in a file
		before = nil
	}
	before = slices.DeleteFunc(before, func(c Clock) bool { return !c.Paused.IsZero() && e.Time.Sub(c.Paused) > c.Period })
	left := byDebt(before)
	for _, debt := range table.UnderDeadline(r.registry, public) {
		scene := public.Scene(debt.Scene)
		c := Clock{Timed: TimedOf(debt), Began: e.Time, Period: time.Duration(scene.Deadline) * time.Second, Player: roster.PlayerOf(debt.Sheet).ID}
		if c.Player == uuid.Nil {
			continue
		}
		if c.Roll.IsZero() {
			c.Turn = scene.Battle.Acting
		}
		if was, known := left[c.Timed]; known {
			c.Began = was.carriedTo(c, byPlayer)
			delete(left, c.Timed)
		}
		running = append(running, c)
	}
	for _, c := range before {
		if _, stopped := left[c.Timed]; stopped && (byPlayer || !c.Paused.IsZero()) {
			if c.Paused.IsZero() {
				c.Paused = e.Time
			}
			paused = append(paused, c)
		}
	}
	return running, paused[max(len(paused)-mostPaused, 0):]
}

// carriedTo returns the time from which a fresh clock for the same debt counts.
func (c Clock) carriedTo(fresh Clock, byPlayer bool) time.Time {
	paused := !c.Paused.IsZero()
	switch {
	case fresh.Period < c.Period, !byPlayer && (paused || fresh.Player != c.Player || fresh.Turn != c.Turn):
		return fresh.Began
	case paused:
		return c.Began.Add(fresh.Began.Sub(c.Paused))
	default:
		return c.Began
	}
}

// Outage is a time in which no server took entries. From is zero if none is known to have run before.
type Outage struct {
	From time.Time `json:"from,omitzero"`
	To   time.Time `json:"to"`
}

// Times returns when the player is reminded, with a quarter of the period left, and when the time runs out.
// The clock stands still through outages, which are given in order. Whoever had little time left at one cannot know
// when it ends, so they have as long as it lasted, up to that quarter. It is given once, or no deadline would ever
// pass at a server that is off every night.
func (c Clock) Times(outages []Outage) (remind, due time.Time) {
	notice := c.Period / 4
	remind, due = c.Began.Add(c.Period-notice), c.Began.Add(c.Period)
	spare := notice
	for _, o := range outages {
		if o.From.Before(c.Began) {
			o.From = c.Began
		}
		lost, left := o.To.Sub(o.From), due.Sub(o.From)
		if lost <= 0 || left <= 0 {
			continue
		}
		if o.From.Before(remind) {
			remind = remind.Add(lost)
		}
		extra := min(max(min(lost, notice)-left, 0), spare)
		due, spare = due.Add(lost+extra), spare-extra
	}
	return remind, due
}
