package record

import (
	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

// CallMe is the line by which the server's owner takes a name in a campaign.
var CallMe = verb(events.Introduced, "Call me", "Представиться")

var (
	nameParam = rules.Param{
		Name: words.Word("name", "Name", "Имя"), Type: rules.Name, Operand: true,
		Help: text.T("what the table calls you; leave it out to have no name", "как вас зовут за столом; чтобы остаться без имени, не указывайте его"),
	}
	callMeAction = rules.Action{
		Name:   CallMe,
		Speech: rules.Speech{}.Naming(nameParam.Name, rules.NewName),
		Help: text.T("For the server's owner: take a name in this campaign. It signs all your entries, the earlier ones too.",
			"Для владельца сервера: взять имя в этой кампании. Им подписываются все ваши записи, в том числе прежние."),
		Example: text.T("call-me Boris", "представиться Борис"),
		Subject: rules.Table, GM: true, Params: rules.Params{nameParam},
	}

	errNotTheOwner = fault.Forbidden(text.Say("only the server's owner chooses a name; a member's comes with their invitation",
		"имя себе выбирает только владелец сервера; участник получает его с приглашением"))
	membersName = text.Say("{1} is a member's name; choose another", "имя {1} уже есть у участника; выберите другое")
	ownersName  = text.Say("{1} is the name of the server's owner; choose another", "имя {1} носит владелец сервера; выберите другое")
)

// introduce keeps off dismissed members' names too, since those still sign their entries.
func (d Drafter) introduce(r *events.Record) error {
	roster := d.History.Summary().Roster
	switch namesake := roster.MemberNamed(r.Name); {
	case d.Author.ID != uuid.Nil:
		return errNotTheOwner
	case r.Name == roster.OwnerName:
		return fault.Refused(asItIs)
	case r.Name != "" && !text.IsPlainName(r.Name, rules.MaxName):
		return fault.Invalid(badName, rules.MaxName)
	case namesake.ID != uuid.Nil:
		return fault.Refused(membersName, namesake.Name)
	default:
		return nil
	}
}
