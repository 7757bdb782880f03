package rules

import (
	"slices"

	"letopis/internal/base/text"
)

// Param declares an argument of an action, a field of a sheet or an item, or a setting.
type Param struct {
	Name Word
	Type Type
	Help Text
	// Operand lets it be given by position, as well as by name.
	Operand  bool
	Required bool
	// Many takes a list.
	Many bool
	// Min and Max bound a number.
	Min, Max int64
	// Formula lets dice be any formula, and not only a plain sum, whose names the action checks.
	Formula bool
	// Rolled lets a line give a [FormulaArg], which the action works out with [Decision.Formula].
	Rolled bool
	// Amount lets a line give a formula in place of a number. It is rolled before the action
	// is decided, so the action sees only a number within Min and Max. A Relative number is an amount too.
	Amount bool
	// Choices are the words that a choice allows. For a name they are the
	// built-in ones, which are stored as their ids; any other name is allowed too.
	Choices []Word
	// ChoicesFrom gives an action's argument the choices that depend on the games
	// in play. The registry calls it once and puts the answer in Choices.
	ChoicesFrom func(r *Registry) []Word
	// Form says how a form asks for it. It may be nil: see [Param.Asking].
	Form *Form
	// Worded writes a text in the reader's language, where the rules read it in either. It may be nil.
	Worded func(v Value, lang text.Lang) string
	// Suits picks the choices that a form offers to an actor. A line may still name any.
	Suits func(st *State, actor *Sheet, choice Word) bool
	// SuitsItem is Suits for an item, which is asked about with the sheet that holds it.
	SuitsItem ItemFilter
	// Kinds narrows a sheet to some kinds. An item of [AnyHolder] may be the name of a sheet of these kinds instead.
	Kinds []Word
	// Holder is the sheet argument that must hold an item. Empty means the actor.
	// See also [AnyHolder].
	Holder Word
	// Default is a field's value on a new sheet, or a setting's until it is set.
	// Arguments have no default but the zero Value.
	Default Value
	// Implied leaves a number's Default unstored, for a field that came after sheets of its kind were made.
	Implied bool
	// Was are the ids that a field had in earlier versions of a game file, the first of them first.
	Was []Word
	// Relative lets a number be written key+=N or key-=N. See [Delta].
	Relative bool
	// Track marks a field that goes up and down in play, such as health: a change
	// past its range stops at the edge, and a rule may change it each round.
	Track bool
	// Local marks an item field that says where its holder keeps the item, and
	// so stays behind when the item changes hands.
	Local bool
	// Pinned marks an argument that [Decision.Pin] fills in. It is worked out
	// afresh when a ruling gives the entry to another sheet.
	Pinned bool
	// Outdated reports that an amendment leaves the argument without its meaning, so that it is
	// dropped unless the amendment gives it again. Without it, that goes by Pinned and Hidden.
	Outdated func(old, amended Intent) bool
	// GM keeps an argument from players, in an action that is otherwise theirs.
	GM bool
	// Modifies marks a number that is added to some roll as mod= is, so that a GM's cap on that holds for it too.
	Modifies bool
	// Owner marks the field that names the sheet whose property this one is.
	Owner bool
	// Sealed keeps its value from players, in an entry that is otherwise open.
	Sealed bool
	// Hidden marks a pinned argument that users neither type nor read.
	Hidden bool
	// RestsOn is the kind of mark that a pinned entry argument defaults to. Empty means any open roll.
	RestsOn Word
	// NoneCounts takes the place of RestsOn where the actor's own marks do not tell whether a pinned
	// none differs from leaving the argument out. A line is written with its none if it does.
	NoneCounts func(r *Registry, st *State, actor *Sheet) bool
	// Of are the kinds whose key this is, where another game's key has the same Russian name.
	// Shared means that the name alone does not tell which is meant. See [Registry.TellApart].
	Of     []*Kind
	Shared bool
	// Late marks a key that a campaign has brought in, by a game file or a counter. It takes a spelling
	// from a built-in key only if its Distance is less: 0 for the line's own sheet, and more for others.
	Late     bool
	Distance int
}

// On returns the number that a sheet has in the field.
func (p Param) On(s *Sheet) int64 {
	if n, stored := s.Numbers[p.Name]; stored || !p.Implied {
		return n
	}
	return p.Default.Number()
}

// IsAmount reports a number that the kit rolls if a line gives it as a formula.
func (p *Param) IsAmount() bool { return p.Type == Number && !p.Many && (p.Amount || p.Relative) }

// TakesFormula reports a parameter whose value, if it has texts, is a [FormulaArg].
func (p *Param) TakesFormula() bool { return p.Rolled || p.IsAmount() }

// ItemFilter picks among the items of a sheet.
type ItemFilter func(r *Registry, st *State, holder *Sheet, item Item) bool

// Type is the type of a parameter.
type Type string

// The types, with the Value that each is stored as.
const (
	Flag      Type = "flag"   // FlagValue
	Number    Type = "number" // NumberValue
	Choice    Type = "choice" // WordValue
	Name      Type = "name"   // TextValue, at most MaxName characters
	Prose     Type = "text"   // TextValue
	Link      Type = "link"   // TextValue, an http or https address
	DiceTerms Type = "dice"   // TextValue, an expression such as 3d6+2
	SheetRef  Type = "sheet"  // IDValue
	SceneRef  Type = "scene"  // IDValue
	ItemRef   Type = "item"   // ItemValue
	EntryRef  Type = "entry"  // EntryValue
	Period    Type = "period" // NumberValue, in seconds up to Max, typed as 48h; 0 is typed as off
)

// Delta returns the key under which an intent holds a relative change to a number.
func Delta(key Word) Word { return key + "+" }

// Params is a list of declarations.
type Params []Param

// Find returns the parameter with the name.
func (ps Params) Find(name Word) (Param, bool) {
	if i := ps.index(name); i >= 0 {
		return ps[i], true
	}
	return Param{}, false
}

// index copies no parameter, as they are large.
func (ps Params) index(name Word) int {
	for i := range ps {
		if ps[i].Name == name {
			return i
		}
	}
	return -1
}

// Names lists the parameters that users can type.
func (ps Params) Names() []Word {
	var names []Word
	for _, p := range ps {
		if !p.Hidden {
			names = append(names, p.Name)
		}
	}
	return names
}

// And returns these parameters followed by those of more whose names are new.
func (ps Params) And(more ...Param) Params {
	all := append(make(Params, 0, len(ps)+len(more)), ps...)
	if len(more) <= fewParams {
		for i := range more {
			if all.index(more[i].Name) < 0 {
				all = append(all, more[i])
			}
		}
		return slices.Clip(all)
	}
	have := make(map[Word]bool, cap(all))
	for i := range ps {
		have[ps[i].Name] = true
	}
	for i := range more {
		if !have[more[i].Name] {
			all, have[more[i].Name] = append(all, more[i]), true
		}
	}
	return slices.Clip(all)
}

// fewParams are quicker to look for one by one than through a map.
const fewParams = 48
