// Package books says which of the GM's lines a player may send for sheets of their own.
// It reads only what the player may see, so that its answers tell no secret.
package books

import (
	"slices"
	"strings"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/history"
	"letopis/rules"
)

// MaxSheets is how many sheets a player may have in play and still add one.
const MaxSheets = 10

// The actions that a GM can leave to players.
const (
	// Add makes a sheet, which goes to the player who added or proposed it.
	Add    rules.Word = "add"
	adjust rules.Word = "adjust"
	track  rules.Word = "track"
	item   rules.Word = "item"
	rename rules.Word = "rename"
)

const (
	kindKey  rules.Word = "kind"
	nameKey  rules.Word = "name"
	valueKey rules.Word = "value"
)

// Includes reports an action on a sheet that the permission own-sheets leaves to its player.
func Includes(action rules.Word) bool {
	return slices.Contains([]rules.Word{adjust, track, item, rename}, action)
}

// Keeper is a player at a table.
type Keeper struct {
	Registry *rules.Registry
	State    *rules.State
	Roster   history.Roster
	Member   history.Member
}

// Covers reports whether some line of a GM's action is the player's to send. Actor is nil for an action of the table.
func (k Keeper) Covers(action rules.Word, actor *rules.Sheet) bool {
	switch {
	case actor == nil:
		return action == Add && k.Roster.OwnSheets
	case !k.keeps(actor.ID):
		return false
	case action == adjust, action == track:
		return k.Roster.OwnSheets || slices.ContainsFunc(actor.Marks, func(m rules.Mark) bool { return m.Own })
	default:
		return k.Roster.OwnSheets && Includes(action)
	}
}

func (k Keeper) keeps(id rules.ID) bool {
	s := k.State.Sheet(id)
	return s != nil && !s.Secret && !s.Archived && k.has(s)
}

// has leaves out a sheet that the player still plays but has sold.
func (k Keeper) has(s *rules.Sheet) bool {
	return k.Roster.Plays(k.Member, s.ID) && !slices.ContainsFunc(k.Registry.Kind(s.Kind).Fields, func(field rules.Param) bool {
		owner := s.Traits[field.Name].ID()
		return field.Owner && !owner.IsZero() && !k.Roster.Plays(k.Member, owner)
	})
}

var (
	errHidden = fault.Forbidden(text.Say("only a GM makes something secret or offstage, or writes a GM's note",
		"сделать что-то тайным, оставить за кулисами или написать заметку мастера может только мастер"))
	errOnlyCounters = fault.Forbidden(text.Say("you may change the counters that the GM has marked as your own, and nothing else with them",
		"вы можете менять только счётчики, которые мастер поручил вести вам, и ничего больше"))
	errOnlyValue = fault.Forbidden(text.Say("you may change a counter's value; making one, removing it or setting its top is for the GM",
		"вы можете менять значение счётчика; заводит и убирает счётчики и задаёт их предел мастер"))
	errOnlyQuantity = fault.Forbidden(text.Say("you may change how many you have of an item; a new item, or what one does, is for the GM",
		"вы можете менять количество своих предметов; новые предметы и их свойства — дело мастера"))
	othersSheet   = text.Say("that concerns {1}, which is not your sheet", "это затрагивает анкету «{1}», а она не ваша")
	onlyGMsKind   = text.Say("only a GM adds a sheet of kind {1}", "анкеты вида «{1}» добавляет только мастер")
	tooManySheets = text.Say("you have {1} sheets in play, counting those that you added and handed on; one more is for the GM to add",
		"у вас в игре уже {1} анкет, считая те, что вы добавили и передали; ещё одну может добавить только мастер")
)

// Check refuses an intent that goes beyond what [Keeper.Covers] has in view.
func (k Keeper) Check(action *rules.Action, in rules.Intent) error {
	params, s := action.AllParams(k.Registry, k.State, in), k.State.Sheet(in.Actor)
	if Hides(params, in) {
		return errHidden
	}
	switch name := in.Args[nameKey].Text(); in.Action {
	case Add:
		if err := k.checkNew(k.Registry.Kind(in.Args[kindKey].Word())); err != nil {
			return err
		}
	case adjust:
		if !k.Roster.OwnSheets && !hasOnly(in, func(key rules.Word) bool { return k.counts(s, key) }) {
			return errOnlyCounters
		}
	case track:
		if !k.Roster.OwnSheets && !k.counts(s, rules.Word(text.FoldWord(name))) {
			return errOnlyCounters
		}
		if !k.counts(s, rules.Word(text.FoldWord(name))) || !hasOnly(in, func(key rules.Word) bool { return key == nameKey || key == valueKey }) {
			return errOnlyValue
		}
	case item: // a new one would recall the GM's definition of its name, which may be secret, or replace it
		stack, held := s.ItemNamed(name)
		if !held || !hasOnly(in, func(key rules.Word) bool { return key == nameKey || key == rules.Qty }) {
			return errOnlyQuantity
		}
		dropping := rules.Intent{Action: rules.Drop, Actor: s.ID, Kind: s.Kind, Args: rules.Values{rules.ItemSource: rules.ItemValue(stack)}}
		if err := k.Registry.Reserved(k.State, dropping); err != nil {
			return err
		}
	}
	return k.checkLinks(params, in, s)
}

// counts reports whether a counter's value is the player's to change.
func (k Keeper) counts(s *rules.Sheet, key rules.Word) bool {
	counter, exists := s.Counter(key)
	return exists && (counter.Own || k.Roster.OwnSheets)
}

func hasOnly(in rules.Intent, allowed func(rules.Word) bool) bool {
	for key := range in.Args {
		if !allowed(rules.Word(strings.TrimSuffix(string(key), string(rules.Delta(""))))) {
			return false
		}
	}
	return true
}

func (k Keeper) checkNew(kind *rules.Kind) error {
	if kind.Bottomless { // it would pay any sum to anyone
		return fault.Forbidden(onlyGMsKind, kind.Name)
	}
	has := 0
	for _, s := range k.State.Sheets {
		if !s.Archived && (k.Roster.Owners[s.ID] == k.Member.ID || k.Roster.AddedBy[s.ID] == k.Member.ID) {
			has++
		}
	}
	if has >= MaxSheets {
		return fault.Forbidden(tooManySheets, has)
	}
	return nil
}

// checkLinks keeps a field that names a sheet from tying another's sheet to the player's, or from taking one off it.
func (k Keeper) checkLinks(params rules.Params, in rules.Intent, actor *rules.Sheet) error {
	for i := range params {
		p := &params[i]
		if p.Type != rules.SheetRef || !in.Args.Has(p.Name) {
			continue
		}
		linked := in.Args[p.Name].IDs()
		if actor != nil {
			linked = append(linked, actor.Traits[p.Name].IDs()...)
		}
		for _, id := range linked {
			if other := k.State.Sheet(id); other != nil && !k.has(other) {
				return fault.Forbidden(othersSheet, other)
			}
		}
	}
	return nil
}

// Hiding reports an argument that keeps something from players.
func Hiding(p *rules.Param) bool {
	return p.Sealed || (p.Type == rules.Flag && (p.Name == rules.SecretParam.Name || p.Name == rules.OffstageParam.Name))
}

// Hides reports whether an intent uses such an argument.
func Hides(params rules.Params, in rules.Intent) bool {
	for i := range params {
		if p := &params[i]; Hiding(p) && in.Args.Has(p.Name) && (p.Type != rules.Flag || in.Args[p.Name].Flag()) {
			return true
		}
	}
	return false
}
