package members

import (
	"cmp"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/decide/record"
	"letopis/projections"
)

var (
	sameAccount = text.Say("{1} was already a member: whoever opens the link is signed in as {1}",
		"участник {1} уже есть: кто откроет ссылку, войдёт под этим именем")
	readmitted = text.Say("{1} had been dismissed and is a member again: whoever opens the link is signed in as {1}",
		"исключённый участник {1} возвращается: кто откроет ссылку, войдёт под этим именем")
	roleChanges   = text.Say("role of {1}: {2} → {3}", "роль участника {1}: {2} → {3}")
	losesAccess   = text.Say("{1} ({2}) loses access on every device", "{1} ({2}) теряет доступ со всех устройств")
	playerChanges = text.Say("player of {1}: {2} → {3}", "кто играет за анкету «{1}»: {2} → {3}")
	onlyTheGM     = text.T("the GM", "мастер")
)

// Notes say what a record changed about the members. A preview has them
// too, so a form is refused if somebody else has changed the same thing since.
func (pr Presenter) Notes(e *projections.Entry) (notes []string) {
	change := e.Consequences.Roster
	if change == nil {
		return nil
	}
	was, now := change.Was, change.Now
	switch invited := e.Record.Type == events.Invited; {
	case invited && MembershipOf(was) == client.Dismissed:
		notes = append(notes, pr.Say(readmitted, was.Name))
	case invited && MembershipOf(was) != client.NewMember:
		notes = append(notes, pr.Say(sameAccount, was.Name))
	}
	switch wasRole := record.RoleLabel(was.Role, pr.Lang); {
	case was.Role == "", was.Role == now.Role:
	case now.Role == "":
		notes = append(notes, pr.Say(losesAccess, was.Name, wasRole))
	default:
		notes = append(notes, pr.Say(roleChanges, was.Name, wasRole, record.RoleLabel(now.Role, pr.Lang)))
	}
	gm := onlyTheGM.In(pr.Lang)
	for _, h := range change.Handovers {
		notes = append(notes, pr.Say(playerChanges, pr.SheetName(h.Sheet), cmp.Or(h.From, gm), cmp.Or(h.To, gm)))
	}
	return notes
}
