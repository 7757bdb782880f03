package access

import (
	"cmp"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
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
)

// Permit checks a line against its author's role. It is checked only on submission:
// a ruling does not undo an entry because its sheet has since changed hands.
func (a Access) Permit(st *rules.State, command line.Command) error {
	if a.IsGM() {
		return nil
	}
	registry := a.Whole.Rules()
	for _, in := range registry.Singles(st, command.Intent) {
		command.Action, command.Intent = cmp.Or(registry.Action(in.Action, in.Kind), command.Action), in
		if err := a.permitSingle(st, command); err != nil {
			return err
		}
	}
	return nil
}

func (a Access) permitSingle(st *rules.State, command line.Command) error {
	switch in := command.Intent; {
	case command.Action.GM:
		return fault.Forbidden(onlyGMAction, command.Action.Name)
	case !in.Actor.IsZero() && !a.Whole.Roster.Plays(a.Member, in.Actor):
		return fault.Forbidden(notYourSheet, st.Sheet(in.Actor))
	case in.Args[rules.ForceParam.Name].Flag():
		return fault.Forbidden(onlyGMForces)
	case len(command.Dice)+len(command.Forum) > 0 && !a.Whole.Roster.EnteredDice:
		return fault.Forbidden(noOwnDice)
	}
	for _, p := range command.Action.Params {
		if v, given := command.Intent.Args[p.Name]; p.GM && given && (p.Sealed || !v.IsZero()) { // none would clear what is sealed
			return fault.Forbidden(onlyGMGives, text.Typed(p.Name), command.Action.Name)
		}
	}
	return a.permitTaking(st, command)
}
