package ruling

import (
	"letopis/events"
	"letopis/internal/history"
	"letopis/rules"
)

// baseline is the play that a ruling revises, as it would stand without the ruling.
// It tells what the ruling causes from what a newer version of the rules does.
type baseline struct {
	registry *rules.Registry
	bases    map[rules.Seq]*basis
	// stored has every entry's recorded effects. In current, those that the ruling decides again have today's.
	stored, current *fold
}

func newBaseline(registry *rules.Registry, start *rules.State, plays []*history.Entry, bases map[rules.Seq]*basis) *baseline {
	return &baseline{registry, bases, newFold(start, plays), newFold(start, plays)}
}

// explains reports that an entry would differ from its stored outcome in just the same way without the ruling.
// If not, the ruling will decide it again.
func (b *baseline) explains(e *history.Entry, now judgment, ruledOn bool) (bool, error) {
	without, err := judge(b.registry, e.Seq, b.bases[e.Seq], b.stored.before(e.Seq))
	switch {
	case err != nil || (!ruledOn && without.equal(now)):
		return true, err
	case now.status == events.Standing:
		if e.Status == events.Standing && without.status == events.Standing && !sameJSON(without.outcome.Effects, e.Outcome.Effects) {
			b.current.replace(e.Seq, without.outcome.Effects)
		}
		return false, nil
	case ruledOn || !b.current.replaced:
		return false, nil
	}
	// An entry decided again may start a limit that did not exist when this one was played.
	without, err = judge(b.registry, e.Seq, b.bases[e.Seq], b.current.before(e.Seq))
	return without.equal(now), err
}

// fold works out the state before each of some plays, no further than it is asked to.
type fold struct {
	index    map[rules.Seq]int
	effects  [][]rules.Effect
	states   []*rules.State
	replaced bool
}

func newFold(start *rules.State, plays []*history.Entry) *fold {
	f := &fold{index: make(map[rules.Seq]int, len(plays)), states: []*rules.State{start}}
	for i, e := range plays {
		f.index[e.Seq], f.effects = i, append(f.effects, e.Effects())
	}
	return f
}

func (f *fold) before(seq rules.Seq) *rules.State {
	for last := len(f.states) - 1; last < f.index[seq]; last++ {
		f.states = append(f.states, rules.Apply(f.states[last], f.effects[last]))
	}
	return f.states[f.index[seq]]
}

func (f *fold) replace(seq rules.Seq, effects []rules.Effect) {
	i := f.index[seq]
	f.effects[i], f.states, f.replaced = effects, f.states[:min(len(f.states), i+1)], true
}
