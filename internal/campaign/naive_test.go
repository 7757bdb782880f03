package campaign

import (
	"maps"
	"slices"

	"letopis/events"
	"letopis/internal/decide/ruling"
	"letopis/rules"
)

// naive is the oracle for rulings. It reads only what each entry asked for, never
// its revisions, moves or outcomes, and decides everything again from the start.
type naive struct {
	registry *rules.Registry
	log      []*events.Entry
	// rewound is what each rewind removed, and scenes where each entry last stood.
	rewound map[rules.Seq][]rules.Seq
	scenes  map[rules.Seq]rules.ID
}

func (n *naive) add(e *events.Entry) {
	e.Body = e.Whole()
	if r := e.Body.Ruling; r != nil && r.Verb == events.Rewind {
		order := n.order()
		later := order[slices.Index(order, r.Target)+1:]
		needed := n.neededElsewhere(later, n.scenes[r.Target])
		for _, seq := range later {
			if (r.All || (n.scenes[seq] == n.scenes[r.Target] && !needed[seq])) && !slices.Contains(r.Kept, seq) {
				n.rewound[e.Seq] = append(n.rewound[e.Seq], seq)
			}
		}
	}
	if e.Body.Play != nil {
		n.scenes[e.Seq] = e.Body.Play.Outcome.Scene
	}
	n.log = append(n.log, e)
}

// neededElsewhere is what the rewind of one scene leaves: the entries that made or moved a sheet
// which another scene then took, and those that made the sheets and scenes which these name.
func (n *naive) neededElsewhere(later []rules.Seq, scene rules.ID) map[rules.Seq]bool {
	st, outcomes := n.replay()
	needed, taken := map[rules.Seq]bool{}, map[rules.ID]bool{}
	for _, seq := range slices.Backward(later) {
		outcome, stands := outcomes[seq]
		for _, effect := range outcome.Effects {
			if effect.Op == rules.OpMove && outcome.Scene != scene {
				taken[effect.Subject()] = true
			} else if (effect.Op == rules.OpMove || effect.Op == rules.OpAddSheet) && taken[effect.Subject()] {
				needed[seq] = true
			}
		}
		if needed[seq] = needed[seq] && stands && outcome.Scene == scene; needed[seq] {
			q, _ := n.question(n.log[seq-1], n.standing())
			for _, id := range n.registry.For(st).NamedIn(st, q.Intent, rules.SheetRef, rules.SceneRef) {
				needed[id.Entry] = true
			}
		}
	}
	return needed
}

// standing lists the rulings that have not been overturned.
func (n *naive) standing() (all []*events.Entry) {
	for _, e := range n.log {
		if r := e.Body.Ruling; r != nil && r.Verb == events.Overturn {
			all = slices.DeleteFunc(all, func(old *events.Entry) bool { return old.Seq == r.Target })
		} else if r != nil {
			all = append(all, e)
		}
	}
	return all
}

func (n *naive) order() (order []rules.Seq) {
	standing := n.standing()
	for _, e := range n.log {
		switch r := e.Body.Ruling; {
		case r == nil:
			order = append(order, e.Seq)
		case r.Verb == events.Insert:
			order = slices.Insert(order, slices.Index(order, r.Before), e.Seq)
		case r.Verb == events.Reorder && slices.Contains(standing, e):
			order = slices.DeleteFunc(order, func(seq rules.Seq) bool { return seq == r.Target })
			order = slices.Insert(order, slices.Index(order, r.Before), r.Target)
		}
	}
	return order
}

// replay returns the final state, and the outcome of each entry that has effect.
func (n *naive) replay() (*rules.State, map[rules.Seq]rules.Outcome) {
	st, outcomes, standing := rules.NewState(), map[rules.Seq]rules.Outcome{}, n.standing()
	for _, seq := range n.order() {
		e := n.log[seq-1]
		if e.Body.Play == nil || (e.Body.Ruling != nil && !slices.Contains(standing, e)) {
			continue
		}
		if q, happened := n.question(e, standing); happened {
			if verdict, err := n.registry.Decide(st, q); err == nil {
				st, outcomes[seq], n.scenes[seq] = verdict.State, verdict.Outcome, verdict.Outcome.Scene
			}
		}
	}
	return st, outcomes
}

func (n *naive) question(e *events.Entry, standing []*events.Entry) (q rules.Question, happened bool) {
	q = rules.Question{Seq: e.Seq, Intent: e.Body.Play.Intent, Revising: true}
	q.Dice = rules.Dice{Given: e.Body.Play.Given, Draw: ruling.Drawer(e.Body.Key, e.Campaign, e.Command)}
	for _, later := range standing {
		switch r := later.Body.Ruling; {
		case slices.Contains(n.rewound[later.Seq], e.Seq), r.Target == e.Seq && r.Verb == events.Void:
			return q, false
		case r.Target == e.Seq && r.Verb == events.Reroll:
			q.Dice = rules.Dice{Draw: ruling.Drawer(later.Body.Key, later.Campaign, later.Command)}
		case r.Target == e.Seq && r.Verb == events.Amend:
			args := rules.Values{}
			maps.Copy(args, q.Intent.Args)
			maps.DeleteFunc(args, func(key rules.Word, _ rules.Value) bool { return slices.Contains(r.Amendment.Drop, key) })
			maps.Copy(args, r.Amendment.Args)
			q.Intent.Args, q.Dice.Given = args, slices.Concat(q.Dice.Given, r.Amendment.Dice)
			if !r.Amendment.Actor.IsZero() {
				q.Intent.Actor, q.Intent.Kind, q.Intent.Crowd = r.Amendment.Actor, r.Amendment.Kind, r.Amendment.Crowd
			}
			if r.Amendment.Shares != nil {
				q.Intent.Shares = r.Amendment.Shares
			}
			if r.Amendment.Steps != nil {
				q.Intent.Steps = r.Amendment.Steps
			}
		}
	}
	return q, true
}
