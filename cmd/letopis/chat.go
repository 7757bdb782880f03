package main

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
)

var chatUnlinked = text.Say("{1} is no longer linked.", "Привязка {1} снята.")

func (a *app) chatCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   a.t("chat [COMMAND]", "chat [КОМАНДА]"),
		Short: a.t("Play in Telegram and Discord, and be told what waits for you", "Играть в Telegram и Discord и получать напоминания"),
		Long: a.t("By itself it tells whether each bot is connected, and lists the linked accounts and groups. "+
			"letopis serve runs a bot when LETOPIS_TELEGRAM_TOKEN or LETOPIS_DISCORD_TOKEN is set.",
			"Без команды показывает, подключён ли каждый бот и какие аккаунты и группы привязаны. "+
				"letopis serve запускает бота, если задана переменная LETOPIS_TELEGRAM_TOKEN или LETOPIS_DISCORD_TOKEN."),
		Example: a.t("letopis chat\nletopis chat link\nletopis chat quiet 23-8 Europe/Berlin", "letopis chat\nletopis chat link\nletopis chat quiet 23-8 МСК"),
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return fault.Unknown(noSubcommand, cmd.Name(), args[0], commandNames(cmd))
			}
			return nil
		},
		RunE: showing(a, client.CampaignClient.Chat, (*terminal.Page).Chat),
	}
	a.addCommands(cmd, a.chatLinkCommand(), a.chatUnlinkCommand(),
		a.chatMuteCommand("mute", true, a.t("Stop your nudges", "Выключить свои напоминания")),
		a.chatMuteCommand("unmute", false, a.t("Get your nudges again", "Снова включить свои напоминания")), a.chatQuietCommand())
	return cmd
}

func (a *app) chatLinkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "link",
		Short: a.t("Get a code that links your Telegram or Discord account", "Получить код, чтобы привязать свой аккаунт в Telegram или Discord"),
		Long: a.t("The account then plays as the member whose token you gave, or as the server's owner if you gave none.",
			"Аккаунт будет играть от имени участника, чей токен вы указали, а без токена — от имени владельца сервера."),
		Args: takes(0, 0),
		RunE: a.inCampaign(func(ctx context.Context, c client.CampaignClient, _ []string) error {
			told, err := c.Chat(ctx)
			if err != nil {
				return err
			}
			link, err := c.ChatLink(ctx)
			if err != nil {
				return err
			}
			return a.answer(link, func(p *terminal.Page) { p.ChatLink(link, told.Bots) })
		}),
	}
}

func (a *app) chatUnlinkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "unlink ID",
		Short: a.t("Unlink an account or a group that chat lists", "Отвязать аккаунт или группу из списка chat"),
		Args:  takes(1, 1), ValidArgsFunction: byPosition(a.completeChatLinks),
		RunE: a.inCampaign(func(ctx context.Context, c client.CampaignClient, args []string) error {
			left, err := c.UnlinkChat(ctx, args[0])
			if err != nil {
				return err
			}
			return a.answer(left, func(p *terminal.Page) { p.Say(chatUnlinked, args[0]) })
		}),
	}
}

func (a *app) completeChatLinks(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return matching(a.askCampaign(cmd, func(ctx context.Context, c client.CampaignClient) (ids []string, err error) {
		told, err := c.Chat(ctx)
		for _, account := range told.Accounts {
			ids = append(ids, account.ID)
		}
		for _, group := range told.Groups {
			ids = append(ids, group.ID)
		}
		return ids, err
	}), typed)
}

func (a *app) chatMuteCommand(name string, muted bool, short string) *cobra.Command {
	return &cobra.Command{
		Use: name, Short: short, Args: takes(0, 0),
		RunE: a.inCampaign(func(ctx context.Context, c client.CampaignClient, _ []string) error {
			return a.setNudges(ctx, c, client.Nudges{Muted: &muted})
		}),
	}
}

func (a *app) chatQuietCommand() *cobra.Command {
	off := text.T("off", "выкл")
	return &cobra.Command{
		Use:   a.t("quiet HOURS [ZONE] | off", "quiet ЧАСЫ [ПОЯС] | выкл"),
		Short: a.t("Set the hours in which your nudges wait", "Задать тихие часы: напоминания придут после них"),
		Example: a.t("letopis chat quiet 23-8 UTC+3\nletopis chat quiet 22:30-07:00 Europe/Berlin\nletopis chat quiet off",
			"letopis chat quiet 23-8 МСК\nletopis chat quiet 22:30-07:00 UTC+5\nletopis chat quiet выкл"),
		Args: takes(1, unlimited), ValidArgsFunction: byPosition(among(off.In(a.lang))),
		RunE: a.inCampaign(func(ctx context.Context, c client.CampaignClient, args []string) error {
			hours, err := joined(args)
			if err != nil {
				return err
			}
			if slices.Contains([]string{off.EN, off.RU}, text.Fold(hours)) {
				hours = ""
			}
			return a.setNudges(ctx, c, client.Nudges{Quiet: &hours})
		}),
	}
}

func (a *app) setNudges(ctx context.Context, c client.CampaignClient, wish client.Nudges) error {
	told, err := c.SetNudges(ctx, wish)
	if err != nil {
		return err
	}
	return a.answer(told, func(p *terminal.Page) {
		p.ChatAccounts(slices.DeleteFunc(told.Accounts, func(account client.ChatAccount) bool { return !account.Mine }))
	})
}
