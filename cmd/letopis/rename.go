package main

import (
	"cmp"
	"context"

	"github.com/google/uuid"
	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/decide/record"
	"letopis/internal/face/terminal"
	"letopis/rules"
)

var (
	nowRenamed  = text.Say("“{1}” is now called “{2}”.", "Кампания «{1}» теперь называется «{2}».")
	nowArchived = text.Say("“{1}” is archived: it can be read, but takes no play. To bring it back: letopis unarchive NAME",
		"Кампания «{1}» в архиве: её можно читать, но играть нельзя. Вернуть: letopis unarchive НАЗВАНИЕ")
	nowUnarchived = text.Say("“{1}” is back from the archive.", "Кампания «{1}» возвращена из архива.")
)

// renameCommand does not join its words, or one meant for a sheet, "rename Jazz Meister", would rename the campaign.
func (a *app) renameCommand() *cobra.Command {
	return &cobra.Command{
		Use:   a.t("rename [CAMPAIGN] NEW-NAME", "rename [КАМПАНИЯ] НОВОЕ-НАЗВАНИЕ"),
		Short: a.t("Give a campaign another name", "Переименовать кампанию"),
		Long: a.t("Rename the current campaign, or the one that you name first. Put a name of several words in quotes. Links and chats go on working, and the old name becomes free.",
			"Переименовать текущую кампанию или ту, что названа первой. Название из нескольких слов берите в кавычки. Ссылки и чаты продолжат работать, а прежнее название освободится."),
		Example:           a.t(`letopis rename "Siege of Iacon"`, `letopis rename "Осада Иакона"`),
		Args:              takes(1, 2),
		ValidArgsFunction: byPosition(a.completeCampaigns),
		RunE: func(cmd *cobra.Command, args []string) error {
			last := len(args) - 1
			name, err := joined(args[last:])
			if err != nil {
				return err
			}
			change := client.Submission{Action: string(record.RenameCampaign), Args: map[string]client.Argument{"name": {name}}}
			return a.changeCampaign(cmd.Context(), args[:last], change, nowRenamed)
		},
	}
}

func (a *app) archiveCommand() *cobra.Command {
	return a.archiving(record.ArchiveCampaign, nowArchived, &cobra.Command{
		Use:   a.t("archive [CAMPAIGN]", "archive [КАМПАНИЯ]"),
		Short: a.t("Stop play in a campaign, and keep it for reading", "Остановить игру в кампании и оставить её для чтения"),
	})
}

func (a *app) unarchiveCommand() *cobra.Command {
	return a.archiving(record.UnarchiveCampaign, nowUnarchived, &cobra.Command{
		Use:   a.t("unarchive [CAMPAIGN]", "unarchive [КАМПАНИЯ]"),
		Short: a.t("Bring a campaign back from the archive", "Вернуть кампанию из архива"),
	})
}

func (a *app) archiving(action rules.Word, done *text.Phrase, cmd *cobra.Command) *cobra.Command {
	cmd.Args, cmd.ValidArgsFunction = takes(0, unlimited), byPosition(a.completeCampaigns)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return a.changeCampaign(cmd.Context(), args, client.Submission{Action: string(action)}, done)
	}
	return cmd
}

// changeCampaign records an entry in the campaign that some words name, or else in the chosen one, and answers with the campaign as it then is.
func (a *app) changeCampaign(ctx context.Context, words []string, change client.Submission, done *text.Phrase) error {
	named, err := joined(words)
	if err != nil {
		return err
	}
	a.campaign = cmp.Or(named, a.campaign)
	c, err := a.chosenCampaign(ctx)
	if err != nil {
		return err
	}
	was, err := c.Info(ctx)
	if err != nil {
		return err
	}
	c = a.client.Campaign(was.ID) // its name may be about to change
	if _, err := c.Do(ctx, change, uuid.Nil); err != nil {
		return err
	}
	now, err := c.Info(ctx)
	if err != nil {
		return err
	}
	return a.answer(now, func(p *terminal.Page) { p.Say(done, was.Name, now.Name) })
}
