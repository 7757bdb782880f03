package record

import (
	"slices"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/rules"
)

// The lines about the campaign as a whole.
var (
	RenameCampaign    = verb(events.Renamed, "Rename campaign", "Переименовать кампанию")
	ArchiveCampaign   = verb(events.Archived, "Archive campaign", "Архивировать кампанию")
	UnarchiveCampaign = verb(events.Unarchived, "Unarchive campaign", "Разархивировать кампанию")
)

var (
	campaignNameParam = rules.Param{
		Name: nameParam.Name, Type: rules.Name, Operand: true, Required: true,
		Help: text.T("what the campaign is called from now on; the old name becomes free for another",
			"новое название кампании; прежнее сможет взять другая"),
	}
	renameAction = rules.Action{
		Name:    RenameCampaign,
		Title:   text.T("Rename the campaign", "Переименовать кампанию"),
		Help:    text.T("Give the campaign another name. Its links, invitations and chats go on working.", "Дать кампании другое название. Ссылки, приглашения и чаты продолжат работать."),
		Example: text.T(`rename-campaign "Siege of Iacon"`, "переименовать-кампанию «Осада Иакона»"),
		Speech: rules.Speech{}.Exclaims("rename campaign, rename the campaign, rename this campaign", "переименовать кампанию, переименуй кампанию").
			Naming(nameParam.Name, rules.NewName).Before(nameParam.Name, "to, as", "в, на"),
		Subject: rules.Table, GM: true, Params: rules.Params{campaignNameParam},
	}
	archiveAction = rules.Action{
		Name:  ArchiveCampaign,
		Title: text.T("Archive the campaign", "Убрать кампанию в архив"),
		Help: text.T("Stop all play, deadlines and reminders. Members can still read everything, and a GM can bring it back.",
			"Остановить игру, сроки и напоминания. Участники по-прежнему смогут всё читать, а мастер — вернуть кампанию."),
		Example: text.T("archive-campaign", "архивировать-кампанию"),
		Speech: rules.Speech{}.Exclaims("archive campaign, archive the campaign, archive this campaign",
			"архивировать кампанию, заархивировать кампанию, архивируй кампанию, убрать кампанию в архив, отправить кампанию в архив, кампанию в архив"),
		Subject: rules.Table, GM: true,
	}
	unarchiveAction = rules.Action{
		Name:    UnarchiveCampaign,
		Title:   text.T("Bring the campaign back", "Вернуть кампанию из архива"),
		Help:    text.T("Let play go on where it stopped. Every deadline starts afresh.", "Продолжить игру с того же места. Все сроки отсчитываются заново."),
		Example: text.T("unarchive-campaign", "разархивировать-кампанию"),
		Speech: rules.Speech{}.Exclaims("unarchive campaign, unarchive the campaign, unarchive this campaign, bring the campaign back, bring back the campaign",
			"разархивировать кампанию, вернуть кампанию из архива, верни кампанию из архива"),
		Subject: rules.Table, GM: true,
	}

	// ErrArchived refuses all that [InArchive] does not allow.
	ErrArchived = fault.Refused(text.Say("this campaign is archived and takes no play; a GM can bring it back with the line: unarchive-campaign",
		"кампания в архиве, игра в ней остановлена; мастер может вернуть её строкой: разархивировать-кампанию").
		InForms("this campaign is archived and takes no play; a GM can bring it back from its table",
			"кампания в архиве, игра в ней остановлена; мастер может вернуть её на странице «Стол»"))

	badCampaignName = text.Say("a campaign's name is 1 to {1} characters of plain text, and not an id",
		"название кампании — от 1 до {1} символов обычного текста, и это не идентификатор")
)

// inArchive say who may read the campaign, how much of it, and under which name. None of them is play.
var inArchive = []rules.Word{UnarchiveCampaign, RenameCampaign, invited, role, dismiss, permit, reveal, CallMe}

// InArchive reports a record that an archived campaign still takes.
func InArchive(action rules.Word) bool { return slices.Contains(inArchive, action) }

// CampaignName returns a typed name as a campaign would bear it. Whether another has it is for the storage to say.
func CampaignName(typed string) (string, error) {
	name := text.Tidy(typed)
	if !text.IsPlainName(name, rules.MaxName) || uuid.Validate(name) == nil {
		return "", fault.Invalid(badCampaignName, rules.MaxName)
	}
	return name, nil
}

func (d Drafter) rename(r *events.Record, typed string) (err error) {
	if r.Name, err = CampaignName(typed); err == nil && r.Name == d.History.Name {
		return fault.Refused(asItIs)
	}
	return err
}

var (
	errArchivedAlready = fault.Refused(text.Say("the campaign is archived already", "кампания уже в архиве"))
	errNotArchived     = fault.Refused(text.Say("the campaign is not archived", "кампания не в архиве"))
)

func (d Drafter) archive(r *events.Record) error {
	switch archived := d.History.Roster.Archived; {
	case archived && r.Type == events.Archived:
		return errArchivedAlready
	case !archived && r.Type == events.Unarchived:
		return errNotArchived
	default:
		return nil
	}
}
