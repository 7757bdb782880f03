package ruling

import (
	"cmp"
	"maps"
	"slices"

	"letopis/events"
	"letopis/internal/history"
	"letopis/rules"
)

// basis is what a play entry is decided from: its original plus its standing rulings, in order.
type basis struct {
	intent   rules.Intent
	given    []rules.Die
	draw     func(rules.Roll, bool)
	diceFrom rules.Seq
	// removed is Voided or Rewound for an entry that is not decided at all.
	removed events.Status
	// ruledOnNow means that this ruling is on the entry, or overturns one that was.
	ruledOnNow bool
}

func (b *basis) question(seq rules.Seq) rules.Question {
	return rules.Question{Seq: seq, Intent: b.intent, Dice: rules.Dice{Given: b.given, Draw: b.draw}, Revising: true}
}

type standingRuling struct {
	*events.Ruling
	seq        rules.Seq
	overturned bool
	draw       func(rules.Roll, bool)
}

// recordedRulings lists the rulings of some kinds from an entry on, oldest first.
func (d *decision) recordedRulings(from rules.Seq, verbs ...events.Verb) ([]standingRuling, error) {
	var all []standingRuling
	for _, v := range verbs {
		entries, err := d.History.Rulings(v, from)
		if err != nil {
			return nil, err
		}
		for _, e := range entries {
			all = append(all, standingRuling{e.Ruling, e.Seq, e.OverturnedBy != 0, Drawer(e.Key, d.History.Summary().ID, e.Command)})
		}
	}
	slices.SortFunc(all, func(a, b standingRuling) int { return cmp.Compare(a.seq, b.seq) })
	return all, nil
}

// withThisRuling returns the rulings as they will stand once this one is recorded.
func (d *decision) withThisRuling(recorded []standingRuling) []standingRuling {
	all := append(slices.Clone(recorded), standingRuling{Ruling: &d.Ruling, seq: d.seq, draw: d.Draw})
	for i, r := range all {
		all[i].overturned = r.overturned || (d.Ruling.Verb == events.Overturn && d.Ruling.Target == r.seq)
	}
	return all
}

// bases works out the basis of each play entry, without this ruling and with it.
func (d *decision) bases(plays ...*history.Entry) (were, bases map[rules.Seq]*basis, err error) {
	bases, oldest := make(map[rules.Seq]*basis, len(plays)), d.seq
	for _, e := range plays {
		bases[e.Seq] = &basis{intent: e.Intent, given: e.Given, draw: Drawer(e.Key, d.History.Summary().ID, e.Command)}
		oldest = min(oldest, e.Seq)
	}
	recorded, err := d.recordedRulings(oldest, events.Void, events.Amend, events.Reroll, events.Insert, events.Rewind)
	if err != nil {
		return nil, nil, err
	}
	for _, r := range recorded { // the projection has only the amended intent
		if b := bases[r.Target]; b != nil && r.Verb == events.Amend {
			original, err := d.History.Original(r.Target)
			if err != nil {
				return nil, nil, err
			}
			b.intent = original.Intent
		}
	}
	were = make(map[rules.Seq]*basis, len(bases))
	for seq, b := range bases {
		were[seq] = new(*b)
	}
	for _, r := range recorded {
		r.applyTo(were)
	}
	for _, r := range d.withThisRuling(recorded) {
		r.applyTo(bases)
		if b := bases[r.Target]; b != nil && (r.Verb == events.Amend || r.Verb == events.Reroll) {
			b.ruledOnNow = b.ruledOnNow || r.seq == d.seq || (r.overturned && r.seq == d.Ruling.Target)
		}
	}
	return were, bases, nil
}

func (r standingRuling) applyTo(bases map[rules.Seq]*basis) {
	switch b := bases[r.Target]; {
	case r.overturned:
		if inserted := bases[r.seq]; inserted != nil {
			inserted.removed = events.Voided
		}
	case r.Verb == events.Rewind:
		for _, seq := range r.Rewound {
			if b := bases[seq]; b != nil {
				b.removed = events.Rewound
			}
		}
	case b == nil:
	case r.Verb == events.Void:
		b.removed = cmp.Or(b.removed, events.Voided)
	case r.Verb == events.Reroll:
		b.given, b.draw, b.diceFrom = nil, r.draw, r.seq
	case r.Amendment != nil:
		b.amend(r.Amendment)
	}
}

func (b *basis) amend(a *events.Amendment) {
	if !a.Actor.IsZero() {
		b.intent.Actor, b.intent.Kind, b.intent.Crowd = a.Actor, a.Kind, a.Crowd
	}
	if a.Shares != nil {
		b.intent.Shares = a.Shares
	}
	if a.Steps != nil {
		b.intent.Steps = a.Steps
	}
	args := rules.Values{}
	maps.Copy(args, b.intent.Args)
	for _, key := range a.Drop {
		delete(args, key)
	}
	maps.Copy(args, a.Args)
	b.intent.Args, b.given = args, slices.Concat(b.given, a.Dice)
}
