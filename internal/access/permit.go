package access

import (
	"cmp"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/decide/books"
	"letopis/internal/game/line"
	"letopis/rules"
)

var (
	onlyGMAction = text.Say("only a GM can use “{1}”", "действие «{1}» доступно только мастеру")
	onlyGMGives  = text.Say("only a GM can give {1}= in “{2}”", "указать «{1}=» в действии «{2}» может только мастер").
			InForms("only a GM can fill in “{1}”", "заполнить поле «{1}» может только мастер")
	notYourSheet = text.Say("{1} is not your sheet; a GM can hand it over to you", "{1} — не ваша анкета; поручить её вам может мастер")
	onlyGMForces = text.Say("only a GM can force an action", "выполнить действие принудительно может только мастер")
	noOwnDice    = text.Say("the GM has not allowed players to enter dice; leave out dice= and they are rolled here",
		"мастер не разрешил игрокам вводить свои кубики; уберите «кубики=», и бросок будет сделан здесь").
		InForms("the GM has not allowed players to enter dice; leave them out and they are rolled here",
			"мастер не разрешил игрокам вводить свои кубики; оставьте поле пустым, и бросок будет сделан здесь")
	largeMod = text.Say("the GM allows a modifier of at most {1}, plus or minus; a larger one must be proposed",
		"мастер разрешил модификатор не больше {1}, с плюсом или с минусом; больший нужно предложить")
)

// Permit checks a line against its author's role, on the state that they see. It is checked only on
// submission: a ruling does not undo an entry because its sheet has since changed hands.
func (a Access) Permit(st *rules.State, command line.Command) error {
	if a.IsGM() {
		return a.permitSaving(st, command)
	}
	k := books.Keeper{Registry: a.Shown.Rules(), State: st, Roster: a.Whole.Roster, Member: a.Member}
	for _, in := range k.Registry.Singles(st, command.Intent) {
		command.Action, command.Intent = cmp.Or(k.Registry.Action(in.Action, in.Kind), command.Action), in
		if err := a.permitSingle(k, command); err != nil {
			return err
		}
	}
	return nil
}

func (a Access) permitSingle(k books.Keeper, command line.Command) error {
	action, in := command.Action, command.Intent
	if action.GM {
		if err := permitBooks(k, action, in); err != nil {
			return err
		}
	}
	switch {
	case !in.Actor.IsZero() && !k.Roster.Plays(k.Member, in.Actor):
		return fault.Forbidden(notYourSheet, k.State.Sheet(in.Actor))
	case in.Args[rules.ForceParam.Name].Flag():
		return fault.Forbidden(onlyGMForces)
	case len(command.Dice)+len(command.Forum) > 0 && !k.Roster.EnteredDice:
		return fault.Forbidden(noOwnDice)
	case k.Roster.MaxMod != nil && largestModifier(action, in) > *k.Roster.MaxMod:
		return fault.Forbidden(largeMod, *k.Roster.MaxMod)
	}
	for _, p := range action.Params {
		if v, given := in.Args[p.Name]; p.GM && given && (p.Sealed || !v.IsZero()) { // none would clear what is sealed
			return fault.Forbidden(onlyGMGives, text.Typed(p.Name), action.Name)
		}
	}
	return cmp.Or(a.permitTaking(k.State, command), k.Registry.Reserved(k.State, in), a.permitSaving(k.State, command))
}

// largestModifier counts the opponent's too, which sways a contest as much as one's own.
func largestModifier(action *rules.Action, in rules.Intent) (largest int64) {
	for i := range action.Params {
		if p := &action.Params[i]; p.Name == rules.ModParam.Name || p.Modifies {
			n := in.Args[p.Name].Number()
			largest = max(largest, n, -n)
		}
	}
	return largest
}

func permitBooks(k books.Keeper, action *rules.Action, in rules.Intent) error {
	switch actor := k.State.Sheet(in.Actor); {
	case k.Covers(action.Name, actor):
		return k.Check(action, in)
	case actor != nil && k.Roster.OwnSheets && !k.Roster.Plays(k.Member, actor.ID) && books.Includes(action.Name):
		return fault.Forbidden(notYourSheet, actor)
	default:
		return fault.Forbidden(onlyGMAction, action.Name)
	}
}
