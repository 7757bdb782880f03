package rules

import (
	"cmp"
	"slices"

	"letopis/internal/base/text"
)

// Form says how a form asks for a [Param]. None of it changes what a line may give.
//
// Most arguments need little of it. A form tries each option on the rules with [Registry.Try], and
// leaves out those that no way of filling in its main fields would let through.
type Form struct {
	// Title labels the field, where the word that a line types would say too little.
	// Help replaces the parameter's own, where that tells how to type it.
	Title, Help Text
	// Worded replaces either of them, where it depends on what leads the form.
	Worded func(f Filling) (title, help Text)
	// Main shows it at once, as operands and required arguments are. An optional argument
	// without which the rules may refuse the action must be main. Rare folds a sheet's field away.
	Main, Rare bool
	// Leads means that the rest of the form depends on it, as a stunt's arguments do on the stunt.
	Leads bool
	// Asked reports whether the argument has any use in the form as it is filled in.
	Asked func(f Filling, name Word) bool
	// Sheets picks the sheets worth offering, among those that the rules would take.
	Sheets func(f Filling, s *Sheet) bool
	// Options takes the place of what the type alone would offer. Those of a list are not tried one by one.
	Options func(f Filling) []Option
	// Recorded is what the argument would replace. A form that has one starts from it, and gives only what was changed.
	Recorded func(f Filling) Value
	// Open lets a value be typed besides its Options.
	Open bool
	// Unset says what leaving it out means. None offers an explicit none, and says what that means.
	Unset, None Text
	// Among makes a flag one more option of another argument, as bare hands are among the weapons.
	// Choosing it also gives the arguments in Implies, unless the form has them.
	Among   Word
	Implies Values
}

// Asking returns how a form asks for the parameter.
func (p *Param) Asking() Form {
	if p.Form == nil {
		return Form{}
	}
	return *p.Form
}

// Filling is a form that is being filled in.
type Filling struct {
	Registry *Registry
	State    *State
	// Actor is nil in a form of the table's.
	Actor *Sheet
	// Args has only the arguments that lead, and from= and force.
	Args Values
}

// Sheet returns the sheet that an argument names, or nil.
func (f Filling) Sheet(name Word) *Sheet { return f.State.Sheet(f.Args[name].ID()) }

// Option is one thing to choose in a form. One with the zero Value says what leaving the argument out means.
type Option struct {
	Value Value
	// Label replaces the value's own wording, and Note says more, such as the cost. Both may be nil.
	Label, Note *Message
}

// WordOptions offers words.
func WordOptions(words ...Word) (all []Option) {
	for _, w := range words {
		all = append(all, Option{Value: WordValue(w)})
	}
	return all
}

// NameOptions offers users' names for things.
func NameOptions(names ...string) (all []Option) {
	for _, name := range names {
		all = append(all, Option{Value: TextValue(name)})
	}
	return all
}

// NumberOptions offers each number from low to high.
func NumberOptions(low, high int64) (all []Option) {
	for n := low; n <= high; n++ {
		all = append(all, Option{Value: NumberValue(n)})
	}
	return all
}

// Nearby is the [Form.Sheets] of the others in the scene that the actor acts in.
func Nearby(f Filling, s *Sheet) bool {
	return s.IsIn(cmp.Or(f.Args[GuestParam.Name].ID(), f.Actor.Scene)) && s.ID != f.Actor.ID && s.Offstage == f.Actor.Offstage
}

// Group is a heading in a list of actions.
type Group Word

// The groups that games share.
var (
	Combat      = Group(words.Word("group-combat", "Combat", "Сражение"))
	Checks      = Group(words.Word("group-checks", "Checks and rolls", "Проверки и броски"))
	Movement    = Group(words.Word("group-movement", "Getting about", "Передвижение"))
	Harm        = Group(words.Word("group-harm", "Damage and recovery", "Урон и восстановление"))
	Possessions = Group(words.Word("group-possessions", "Gear and money", "Снаряжение и деньги"))
	Turns       = Group(words.Word("group-turns", "Turns and rounds", "Ходы и раунды"))
	Upkeep      = Group(words.Word("group-upkeep", "Running the game", "Ведение игры"))

	// Groups are in the order that they are listed.
	Groups = []Group{Combat, Checks, Movement, Harm, Possessions, Turns, Upkeep}
)

// Try returns the refusal that an intent would meet, or nil. Nothing is drawn or recorded.
// The intent must have its required arguments, as every line does.
func (r *Registry) Try(st *State, in Intent) error {
	_, err := r.Decide(st, Question{Seq: Seq(MaxNumber), Intent: in, Dice: Dice{Draw: DrawOnes}})
	return err
}

// IsAdded reports that an intent's action comes from a campaign's own games, and is not compiled in.
func (r *Registry) IsAdded(in Intent) bool {
	return r.Action(in.Action, in.Kind) != nil && r.For(nil).Action(in.Action, in.Kind) == nil
}

// KindsInPlay lists the kinds of each game that has a sheet outside the archive.
func (r *Registry) KindsInPlay(st *State) []*Kind {
	played := map[*text.Glossary]bool{}
	for _, s := range st.Sheets {
		if !s.Archived {
			played[r.Kind(s.Kind).Words] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(r.kinds), func(k *Kind) bool { return !played[k.Words] })
}

var (
	openRoll     = text.Say("#{1} · {2}", "#{1} · {2}")
	openRollWith = text.Say("#{1} · {2} ({3})", "#{1} · {2} ({3})")
)

// OpenRoll offers the entry of a sheet's open roll, with the party to it who is not the actor.
func (f Filling) OpenRoll(holder *Sheet, m Mark) Option {
	what, other := f.Registry.Kind(holder.Kind).Words.Labelled(m.Kind), holder
	if f.Actor != nil && f.Actor.ID == holder.ID {
		other = f.State.Sheet(m.Other)
	}
	label := openRoll.With(m.ID.Entry, what)
	if other != nil {
		label = openRollWith.With(m.ID.Entry, what, other)
	}
	return Option{Value: holder.Marks.Ref(m), Label: &label}
}
