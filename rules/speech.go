package rules

import (
	"slices"

	"letopis/internal/base/text"
)

// Speech is how people say an action when they do not keep to the grammar. The names of the
// action, its arguments and their choices are understood without it, in any inflection.
type Speech []Saying

// Saying gives some words a part in a sentence about an action.
type Saying struct {
	Part Part
	// Words are the ways to say it, with commas between. One form of a word
	// stands for all that share its stem, so only a changed stem needs a second.
	Words Text
	// Param is the argument that it is about, and Value what it says that argument is.
	Param Word
	Value Value
	// Unless is an item argument. If that item has a trait named as Param is, Value is not implied.
	Unless Word
	// Vague marks a verb that could mean many things, as "gets" could. A sentence must settle it with one of
	// the words in SettledBy or with the argument SettledWith, or else it is only suggested.
	Vague       bool
	SettledBy   Text
	SettledWith Word
	// Sign is what a verb says of a change: 1 for a number going up, and -1 for one going down or a flag going off.
	Sign int64
	// Source is where a [Naming] finds its names.
	Source NameSource
}

// Part is what a saying does in a sentence.
type Part int

// The parts. The last six have no words of their own.
const (
	// Does is a verb whose subject is the action's: "Jazz shoots".
	Does Part = iota
	// DoneTo is a verb whose object is the action's subject: "heal Jazz". Param, if any, takes whoever does it.
	DoneTo
	// Exclaims is a set phrase that stands for a verb, and has no other forms: "that's all".
	Exclaims
	// HopesTo is a verb for how it turns out, which only a question about odds can use: "odds to hit".
	HopesTo
	// Before comes before an argument, or before the subject if Param is empty: "at Starscream".
	Before
	// After is a number's unit: "6 hexes".
	After
	// Means stands for an argument with its value: "at a run".
	Means
	// Aside adds nothing to this action, as "damage" does in "takes 15 damage".
	Aside
	// Bare lets a sheet or a number that is no operand go without a preposition.
	Bare
	// Marked keeps an operand from going without one.
	Marked
	// Alone lets an argument's value stand for the verb: "3d6". If Param is empty, any change to a track does: "-2 ammo".
	Alone
	// Sole lets a required sheet go unsaid if the subject's scene has just one that fits.
	Sole
	// Naming says which names an argument takes without quotes.
	Naming
	// Amending makes the rest of the sentence a change to the entry that Param numbers.
	Amending
)

// NameSource is a set of names that a sentence can hold without quotes.
type NameSource int

// The sources.
const (
	// ConditionNames are the subject's built-in conditions, and the home-made ones in play.
	ConditionNames NameSource = iota + 1
	ItemNames
	MemberNames
	// NewName is any one word that starts with a capital letter.
	NewName
	// AnyLine is a whole line, to be read by itself.
	AnyLine
)

// Verbs starts a speech with the verbs that its subject does.
func Verbs(en, ru string) Speech { return Speech{{Part: Does, Words: text.T(en, ru)}} }

// And returns the speech with more sayings. It never changes one that several actions share.
func (s Speech) And(more ...Saying) Speech { return slices.Concat(s, more) }

// Or adds verbs that its subject does.
func (s Speech) Or(en, ru string) Speech { return s.And(Verbs(en, ru)...) }

// Exclaims adds set phrases.
func (s Speech) Exclaims(en, ru string) Speech {
	return s.And(Saying{Part: Exclaims, Words: text.T(en, ru)})
}

// OnlyWith makes the verbs just added vague, unless a sentence has the argument or one of the words. Either may be empty.
func (s Speech) OnlyWith(param Word, en, ru string) Speech {
	return s.changeLast(func(verbs *Saying) { verbs.Vague, verbs.SettledWith, verbs.SettledBy = true, param, text.T(en, ru) })
}

// Signed gives the verbs just added a [Saying.Sign].
func (s Speech) Signed(sign int64) Speech {
	return s.changeLast(func(verbs *Saying) { verbs.Sign = sign })
}

// Unless keeps the verbs just added from implying what a named item says by itself.
func (s Speech) Unless(param Word) Speech {
	return s.changeLast(func(verbs *Saying) { verbs.Unless = param })
}

func (s Speech) changeLast(change func(*Saying)) Speech {
	s = slices.Clone(s)
	change(&s[len(s)-1])
	return s
}

// Implying adds verbs that also give an argument. The same verbs may be added again for a second one.
func (s Speech) Implying(param Word, v Value, en, ru string) Speech {
	return s.And(Saying{Part: Does, Words: text.T(en, ru), Param: param, Value: v})
}

// DoneTo adds verbs whose object is the subject. Doer may be empty.
func (s Speech) DoneTo(doer Word, en, ru string) Speech {
	return s.And(Saying{Part: DoneTo, Words: text.T(en, ru), Param: doer})
}

// HopesTo adds verbs for a question about odds.
func (s Speech) HopesTo(en, ru string) Speech {
	return s.And(Saying{Part: HopesTo, Words: text.T(en, ru)})
}

// Before adds the prepositions of an argument.
func (s Speech) Before(param Word, en, ru string) Speech {
	return s.And(Saying{Part: Before, Words: text.T(en, ru), Param: param})
}

// After adds the units of a number.
func (s Speech) After(param Word, en, ru string) Speech {
	return s.And(Saying{Part: After, Words: text.T(en, ru), Param: param})
}

// Means adds words that stand for an argument with its value.
func (s Speech) Means(param Word, v Value, en, ru string) Speech {
	return s.And(Saying{Part: Means, Words: text.T(en, ru), Param: param, Value: v})
}

// Aside adds words that the action accounts for by itself.
func (s Speech) Aside(en, ru string) Speech { return s.And(Saying{Part: Aside, Words: text.T(en, ru)}) }

// With adds a part that has no words.
func (s Speech) With(part Part, param Word) Speech { return s.And(Saying{Part: part, Param: param}) }

// Naming adds a source of names for an argument.
func (s Speech) Naming(param Word, source NameSource) Speech {
	return s.And(Saying{Part: Naming, Param: param, Source: source})
}

// Has reports whether an argument has a part.
func (s Speech) Has(part Part, param Word) bool {
	return slices.ContainsFunc(s, func(one Saying) bool { return one.Part == part && one.Param == param })
}
