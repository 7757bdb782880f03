package rules

import (
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// Decision is what an action's Decide works with: the arguments, the state as
// changed so far, the dice, and the outcome being written.
//
// The sheets and scenes that it hands out stay current as effects are added.
// Those reached through [Decision.State] may not.
type Decision struct {
	registry *Registry
	draft    draft
	action   *Action
	seq      Seq
	intent   Intent
	revising bool
	outcome  Outcome
	made     int
	// awaiting is nil until [Decision.Awaiting] is first asked.
	awaiting awaiting
	// step is set if the intent is one of several in its entry.
	step *int
	// staged means that the draft is not of the true state: unseen are left out of it, or guests are moved.
	staged bool
	unseen []*Sheet
	// guarded means that an effect may be on something secret, and concealing that all it makes is.
	guarded, concealing bool

	dice    Dice
	bound   []Die
	badDice error
	drew    bool
}

// Registry returns the games in play.
func (d *Decision) Registry() *Registry { return d.registry }

// State returns the state with the effects so far applied.
func (d *Decision) State() *State { return d.draft.State }

// Seq returns the number of the entry being decided.
func (d *Decision) Seq() Seq { return d.seq }

// Revising reports that a ruling is deciding the entry again, so checks that
// apply only at submission are skipped.
func (d *Decision) Revising() bool { return d.revising }

// Intent returns the intent with the defaults pinned so far.
func (d *Decision) Intent() Intent { return d.intent }

// Arg returns an argument, or the zero Value.
func (d *Decision) Arg(name Word) Value { return d.intent.Args[name] }

// Has reports whether an argument was given or pinned.
func (d *Decision) Has(name Word) bool { return d.intent.Args.Has(name) }

// Pin stores a default in the intent, unless the argument is already there, so
// that a revision does not choose differently on the player's behalf.
func (d *Decision) Pin(name Word, v Value) {
	if !d.Has(name) {
		d.intent.Args = d.intent.Args.With(name, v)
	}
}

// Actor returns the sheet that the line is about, or nil for a table line.
func (d *Decision) Actor() *Sheet { return d.Find(d.intent.Actor) }

// Find returns the sheet with the id, or nil.
func (d *Decision) Find(id ID) *Sheet { return d.draft.sheet(id) }

// Sheet returns the sheet that an argument names, or nil if it was not given.
func (d *Decision) Sheet(name Word) *Sheet { return d.Find(d.Arg(name).ID()) }

// Sheets returns the sheets that an argument names, less any that a ruling removed.
func (d *Decision) Sheets(name Word) []*Sheet {
	var sheets []*Sheet
	for _, id := range d.Arg(name).IDs() {
		if s := d.Find(id); s != nil && !s.Archived {
			sheets = append(sheets, s)
		}
	}
	return sheets
}

// Item returns the stack that an argument names, if it was given.
func (d *Decision) Item(name Word) (Item, bool) {
	p, _ := d.action.Params.Find(name)
	if holder := d.holder(p); holder != nil {
		return holder.Item(d.Arg(name))
	}
	return Item{}, false
}

func (d *Decision) holder(item Param) *Sheet {
	if item.Holder != "" {
		return d.Sheet(item.Holder)
	}
	return d.Actor()
}

// Scene returns the scene with the id, or nil.
func (d *Decision) Scene(id ID) *Scene { return d.draft.scene(id) }

// Present returns the sheets in a scene, less those in the archive or offstage.
func (d *Decision) Present(scene ID) []*Sheet {
	var sheets []*Sheet
	for _, s := range d.draft.Sheets {
		if s.Scene == scene && !s.Archived && !s.Offstage {
			sheets = append(sheets, d.Find(s.ID))
		}
	}
	return sheets
}

// Kind returns the declaration of a sheet's kind.
func (d *Decision) Kind(s *Sheet) *Kind { return d.registry.Kind(s.Kind) }

// Mod returns the line's mod= as a term, if it has one.
func (d *Decision) Mod() Modifiers {
	return Modifiers{}.Plus(ModParam.Name, d.Arg(ModParam.Name).Number())
}

// Require refuses unless ok. It is for a budget or a requirement, which the GM
// can waive with force; the outcome then records what was waived.
func (d *Decision) Require(ok bool, refusal *text.Phrase, args ...any) error {
	switch {
	case ok:
		return nil
	case d.Arg(ForceParam.Name).Flag():
		d.outcome.Waived = append(d.outcome.Waived, refusal.With(args...))
		return nil
	default:
		return fault.Refused(refusal, args...)
	}
}

var otherScene = words.Phrase("other-scene", "{1} is in scene {2}, and {3} is in scene {4}", "{1} в сцене «{2}», а {3} в сцене «{4}»")

// RequireSameScene catches a line that names a sheet from another thread.
func (d *Decision) RequireSameScene(a, b *Sheet) error {
	return d.Require(a.Scene == b.Scene, otherScene, a, d.Scene(a.Scene), b, d.Scene(b.Scene))
}

// InScene says which scene the entry belongs to, where that is not its actor's.
func (d *Decision) InScene(scene ID) { d.outcome.Scene = scene }

// Result states the result. It must be final: the odds take no later die into account.
func (d *Decision) Result(result Word) { d.outcome.Result = result }

// Fact states a named figure, such as the total.
func (d *Decision) Fact(name Word, n int64) {
	if d.outcome.Facts == nil {
		d.outcome.Facts = Numbers{}
	}
	d.outcome.Facts[name] = n
}

// Note tells the table something that the state does not show.
func (d *Decision) Note(p *text.Phrase, args ...any) {
	d.outcome.Notes = append(d.outcome.Notes, p.With(args...))
}

// Tell is [Decision.Note] for a message that is made already.
func (d *Decision) Tell(m Message) { d.outcome.Notes = append(d.outcome.Notes, m) }
