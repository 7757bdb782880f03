package history

import (
	"letopis/events"
	"letopis/rules"
)

// maxAbout reaches from a dispute of an overturn, through the overturned ruling, to the play.
const maxAbout = 3

// reworded is called on the head that has the step.
func (r *Reader) reworded(step *Step) (all [][]Views[*Entry], err error) {
	e := step.Entry.Whole
	var changed []rules.Seq
	if _, known := step.Rewritten[e.Target]; known && e.Verb == rules.Word(events.Revealed) {
		changed = append(changed, e.Target)
	}
	for _, revised := range e.Consequences.Revised {
		changed = append(changed, revised.Seq)
	}
	seqs := append([]rules.Seq{e.Seq}, changed...)
	for _, seq := range changed { // what players read of a revealed entry goes for those about it too
		if now, ok := step.Rewritten[seq]; ok && now.Whole.Revealed {
			seqs = append(seqs, now.Whole.MentionedBy...)
		}
	}
	for _, seq := range seqs {
		var chain []Views[*Entry]
		for ; r.has(seq) && len(chain) <= maxAbout; seq = chain[len(chain)-1].Whole.Target {
			next, err := r.loadOne(seq)
			if err != nil {
				return nil, err
			}
			chain = append(chain, disclosed(next))
		}
		all = append(all, chain)
	}
	return all, nil
}
