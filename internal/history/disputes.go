package history

import (
	"cmp"
	"slices"

	"letopis/events"
	"letopis/rules"
)

// Dispute is open until a ruling on its target, a rewind past it, or the overturn of the void that it objects to,
// unless a record ends it first. Each member can have one on the same target.
type Dispute struct {
	Seq    rules.Seq `json:"seq"`
	Target rules.Seq `json:"target"`
}

// Dispute returns the entry that opened a dispute of seq which is still open, or 0.
func (r *Reader) Dispute(seq rules.Seq) (rules.Seq, error) {
	for _, d := range slices.Backward(r.head.Disputes) {
		if d.Target == seq {
			return d.Seq, nil
		}
	}
	return 0, nil
}

// DisputesOf returns the open disputes of one entry, oldest first.
func (r *Reader) DisputesOf(seq rules.Seq) ([]*Entry, error) {
	var seqs []rules.Seq
	for _, d := range r.head.Disputes {
		if d.Target == seq {
			seqs = append(seqs, d.Seq)
		}
	}
	return r.Entries(seqs)
}

// withoutEnded drops the dispute that a record ends.
func withoutEnded(open []Dispute, e *Entry) []Dispute {
	if e.Record == nil || e.Record.Ends == 0 {
		return open
	}
	return slices.DeleteFunc(slices.Clone(open), func(d Dispute) bool { return d.Seq == e.Record.Ends })
}

// OpenDisputes returns the entries that opened the disputes still open, oldest first.
func (r *Reader) OpenDisputes() ([]*Entry, error) {
	seqs := make([]rules.Seq, len(r.head.Disputes))
	for i, d := range r.head.Disputes {
		seqs[i] = d.Seq
	}
	return r.Entries(seqs)
}

// disputesAfter is called on the head that has the step, and still the disputes from before it.
func (r *Reader) disputesAfter(step *Step) ([]Dispute, error) {
	e := step.Entry.Whole
	open := withoutEnded(r.head.Disputes, e)
	switch {
	case e.Verb == rules.Word(events.Disputed):
		return append(slices.Clip(open), Dispute{e.Seq, e.Target}), nil
	case e.Ruling == nil:
		return open, nil
	}
	// An overturn opens again what its ruling had closed, and a rewind closes what it removes.
	affected := map[rules.Seq]bool{e.Target: true}
	if target, ok := step.Rewritten[e.Target]; ok && e.Ruling.Verb == events.Overturn {
		affected[target.Whole.Target] = true
	}
	for seq, now := range step.Rewritten {
		if (now.Whole.Status == events.Rewound) != (step.Was[seq].Whole.Status == events.Rewound) {
			affected[seq] = true
		}
	}
	open = slices.DeleteFunc(slices.Clone(open), func(d Dispute) bool { return affected[d.Target] })
	for target := range affected {
		unanswered, err := r.unanswered(target)
		if err != nil {
			return nil, err
		}
		open = append(open, unanswered...)
	}
	slices.SortFunc(open, func(a, b Dispute) int { return cmp.Compare(a.Seq, b.Seq) })
	return open, nil
}

func (r *Reader) unanswered(seq rules.Seq) (open []Dispute, err error) {
	target, err := r.Entry(seq)
	if target == nil || target.Status == events.Rewound {
		return nil, err
	}
	mentions, err := r.Entries(target.MentionedBy)
	var restored rules.Seq // the overturn of its latest void
	for _, e := range mentions {
		switch open = withoutEnded(open, e); {
		case e.Target != seq:
		case e.Ruling != nil && e.OverturnedBy == 0:
			open = nil
		case e.Verb == rules.Word(events.Void):
			restored = e.OverturnedBy
		case e.Verb == rules.Word(events.Disputed) && e.Seq > restored:
			open = append(open, Dispute{e.Seq, seq})
		}
	}
	return open, err
}
