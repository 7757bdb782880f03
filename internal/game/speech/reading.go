package speech

import (
	"slices"

	"letopis/rules"
)

// reading is one way to take a sentence, as far as it has got. It is copied at each choice.
type reading struct {
	verb      verb
	subject   *rules.Sheet
	subjectAt span
	// implied means that the subject is the speaker's own. LooseSubject means that it is named, but not as a verb's subject is.
	implied, looseSubject bool
	// amended is the entry that the arguments change, and target is its action.
	amended rules.Seq
	target  rules.Intent

	args rules.Values
	// marked are the arguments that came with a preposition or a key, and last is the one read last.
	marked []rules.Word
	last   rules.Word
	used   cover
	// settled means that a word has said which sense a vague verb has.
	settled bool
	// several means that it names an item in the plural.
	several bool

	rank, slips int
	// doubtful keeps a reading from being taken, though it still makes another ambiguous.
	doubtful bool
}

// A reading gives way to one that takes less for granted. These are what each liberty adds to its rank.
const (
	looseSubjectRank = 1
	// forbiddenRank lets a player's "лечу Арси" be their own repair, and not the GM's heal.
	forbiddenRank = 1
	// openRank lets an action's own argument win over any field of a sheet.
	openRank     = 1
	unspokenRank = 1
	vagueRank    = 2
	partialRank  = 4
)

func (r reading) naming(m mention) reading {
	if r.slips += m.slips; m.partial {
		r.rank += partialRank
	}
	r.doubtful = r.doubtful || m.doubtful
	return r
}

// with gives an argument its value, or adds to its list.
func (r reading) with(key rules.Word, v rules.Value) reading {
	switch was := r.args[key]; {
	case len(was.Numbers()) > 0:
		v = rules.NumberValue(slices.Concat(was.Numbers(), v.Numbers())...)
	case !was.IsZero():
		v = rules.TextValue(slices.Concat(was.Texts(), v.Texts())...)
	}
	r.args, r.last = r.args.With(key, v), key
	return r
}

func (r reading) has(param rules.Word) bool {
	return r.args.Has(param) || r.args.Has(rules.Delta(param))
}

func (r reading) intent() rules.Intent {
	if r.amended != 0 {
		return r.target
	}
	in := rules.Intent{Action: r.verb.action.Name, Args: r.args}
	if r.subject != nil {
		in.Actor, in.Kind = r.subject.ID, r.subject.Kind
	}
	return in
}
