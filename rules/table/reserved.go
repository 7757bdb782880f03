package table

import (
	"slices"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

var (
	boundItem   = text.Say(`{1} cannot be rid of "{2}" without the GM`, "{1}: избавиться от предмета «{2}» можно только с разрешения мастера")
	harmfulItem = text.Say(`"{2}" harms {1}, so it takes the GM to be rid of it`, "{1}: предмет «{2}» вредит, поэтому избавиться от него можно только с разрешения мастера")
	penaltyItem = text.Say(`"{2}" gives {1} a penalty, so during a battle it takes the GM to be rid of it`,
		"{1}: предмет «{2}» даёт штраф, поэтому в бою избавиться от него можно только с разрешения мастера")
	harmsAnother = text.Say(`"{2}" would harm {1} with no roll against it, so only a GM can use it that way`,
		"{1}: предмет «{2}» навредил бы без броска, поэтому так применить его может только мастер")
)

// reserved keeps a player from shedding a harm, and from dealing one without an attack.
func reserved(r *rules.Registry, st *rules.State, in rules.Intent) error {
	s := st.Sheet(in.Actor)
	if s == nil || !slices.Contains([]rules.Word{rules.Stow, rules.Drop, rules.Consume, giveAction.Name}, in.Action) {
		return nil
	}
	item, _ := s.Item(in.Args[rules.ItemSource])
	if in.Action == rules.Consume {
		other := st.Sheet(in.Args[targetWord].ID())
		if other != nil && other.ID != s.ID && wouldHarm(r.Kind(other.Kind), item) {
			return fault.Forbidden(harmsAnother, other, item.Name)
		}
		if item.HasCharges() || !item.Bound.Flag() {
			return nil // that is what it is for
		}
	}
	switch hinders, _ := weigh(r.Kind(s.Kind), item.Worn().Modifiers); {
	case item.Bound.Flag():
		return fault.Forbidden(boundItem, s, item.Name)
	case !item.Bound.IsZero(), in.Action == giveAction.Name: // a gift has always been a player's line, and stays one
		return nil
	case isHarm(r.Kind(s.Kind), item):
		return fault.Forbidden(harmfulItem, s, item.Name)
	case hinders && st.Scene(s.Scene).Battle != nil: // or it would come off for each roll that it hinders
		return fault.Forbidden(penaltyItem, s, item.Name)
	default:
		return nil
	}
}

// isHarm reports an item that drains its holder, or that has penalties and nothing else.
func isHarm(holder *rules.Kind, item rules.Item) bool {
	drains, _ := weigh(holder, item.Worn().PerRound)
	hinders, helps := weigh(holder, item.Worn().Modifiers)
	return drains || (hinders && !helps && item.Traits == nil && item.OnUse == nil && item.Rule.PerRound == nil)
}

func weigh(kind *rules.Kind, changes rules.Numbers) (harms, helps bool) {
	for key, n := range changes {
		harms, helps = harms || kind.Harms(key, n), helps || kind.Harms(key, -n)
	}
	return harms, helps
}

// wouldHarm does not ask which numbers the target has, since they may be secret.
func wouldHarm(kind *rules.Kind, item rules.Item) bool {
	return slices.ContainsFunc(dosesOf(item), func(o dose) bool { return o.isHarmful(kind) })
}
