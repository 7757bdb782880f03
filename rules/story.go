package rules

import (
	"slices"

	"letopis/internal/base/text"
)

// Story is the sentences that head a game's entries. An entry gets the first that fits it.
type Story []Sentence

// Sentence tells an action in the present tense. Russian cannot decline a name that
// users made up, nor know its gender, so every name in it stands in the nominative.
//
// Its text has gaps in braces, and parts in square brackets that are left out if a gap in them is empty.
// It does not fit if any other gap is. A gap names an argument, a fact of the outcome, or one of these:
//
//	{actor}   the sheet that acts or is acted on
//	{author}  who made the entry
//	{fields}  the further arguments of an open action, each with its label
//	{steps}   how many steps a load has
//
// {name:lower} puts a label in lower case, {name:condition} reads a name as a condition's, and
// {name:several} is empty for a number under 2. {kind:unlike-name} is empty if it only repeats the argument "name".
// {name:translated} is the argument name-ru for a reader of Russian.
// {name|die|dice} takes the word that goes with a number or a list; Russian lists those for 1, 2 and 5.
//
// A secret or a correction may take any argument or fact away, so an action's last sentence must be true without them.
type Sentence struct {
	Action Word
	// Kind keeps it to one kind of sheet. It then goes before all others, even for another game's action.
	Kind Word
	When When
	Text Text
	// Endings follow the colon in place of a result's label. An empty one leaves the result unsaid.
	Endings Endings
	// Unended leaves every result unsaid, for an action whose results are other games'.
	Unended bool
}

// Unsaid is what entries store and readers can do without.
type Unsaid struct {
	// Notes only repeat a fact.
	Notes []*text.Phrase
	// Zeros are the facts that say nothing when they are 0.
	Zeros []Word
}

// When keeps a sentence to some entries of its action. The zero When takes all.
type When struct {
	// Arg must be given: as Is, or else as anything but none and no. For a load, "steps" is the action of all its steps.
	// A built-in condition's word as Is matches its name in any spelling.
	Arg, Is Word
	// Not turns that round. It holds only for a reader who sees every argument.
	Not bool
}

// Endings word results. A compound one goes by its first word.
type Endings map[Word]Text

// Tell makes a sentence for every entry of an action.
func Tell(action Word, en, ru string) Sentence { return Sentence{Action: action, Text: text.T(en, ru)} }

// Of keeps the sentence to a kind of sheet.
func (s Sentence) Of(kind Word) Sentence {
	s.Kind = kind
	return s
}

// With keeps the sentence to the entries that give an argument.
func (s Sentence) With(arg Word) Sentence { return s.If(arg, "") }

// Without keeps the sentence to the entries that do not give an argument.
func (s Sentence) Without(arg Word) Sentence {
	s.When = When{Arg: arg, Not: true}
	return s
}

// If keeps the sentence to the entries that give an argument one value.
func (s Sentence) If(arg, is Word) Sentence {
	s.When = When{Arg: arg, Is: is}
	return s
}

// Ending gives the sentence its own words for results.
func (s Sentence) Ending(endings Endings) Sentence {
	s.Endings = endings
	return s
}

// NoEnding leaves the result out of the sentence.
func (s Sentence) NoEnding() Sentence {
	s.Unended = true
	return s
}

// Sentences lists those that could head an entry, in the order to try them. The kind is empty for a table line.
func (r *Registry) Sentences(name, kind Word) []Sentence {
	var ofKind, general []Sentence
	action := r.Action(name, kind)
	if action != nil {
		name = action.Name
	}
	for i := range r.games {
		game := &r.games[i]
		for j := range game.Story {
			switch s := &game.Story[j]; {
			case s.Action != name:
			case s.Kind != "" && s.Kind == kind:
				ofKind = append(ofKind, *s)
			case s.Kind == "" && (action == nil || game.declares(action)): // no line makes some entries, such as the first
				general = append(general, *s)
			}
		}
	}
	return append(ofKind, general...)
}

func (g *Game) declares(action *Action) bool {
	for i := range g.Actions { // by index, as they are large
		if a := &g.Actions[i]; a.Name == action.Name && a.Subject == action.Subject && slices.Equal(a.Kinds, action.Kinds) {
			return true
		}
	}
	return false
}
