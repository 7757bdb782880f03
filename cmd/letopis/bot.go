package main

import (
	"context"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
)

var (
	botRevoked   = text.Say("The token of the bot “{1}” no longer works.", "Токен бота «{1}» больше не действует.")
	botAllowed   = text.Say("The bot “{1}” can now see what you see and play as you, until you withdraw that.", "Теперь бот «{1}» видит то же, что и вы, и может играть от вашего имени, пока вы это не запретите.")
	botWithdrawn = text.Say("The bot “{1}” cannot act for you.", "Бот «{1}» не может действовать за вас.")
)

func (a *app) botCommand() *cobra.Command {
	return a.withCommands(&cobra.Command{
		Use:   a.t("bot COMMAND", "bot КОМАНДА"),
		Short: a.t("Let a program of your own play for members", "Разрешить своей программе играть за участников"),
		Long: a.t("A GM issues a bot's token. The bot reads as a spectator, and acts for each member who allows it.",
			"Токен бота выдаёт мастер. Бот читает как зритель и действует за тех участников, которые ему это разрешили."),
		Example: a.t("letopis bot issue Teletraan\nletopis bot allow Teletraan", "letopis bot issue Телетран\nletopis bot allow Телетран"),
	},
		&cobra.Command{
			Use: "list", Short: a.t("List the campaign's bots", "Показать ботов кампании"), Args: takes(0, 0),
			RunE: a.inCampaign(func(ctx context.Context, c client.CampaignClient, _ []string) error {
				all, err := c.Bots(ctx)
				if err != nil {
					return err
				}
				return a.answer(client.Bots{Bots: all}, func(p *terminal.Page) { p.Bots(all) })
			}),
		},
		namedBotCommand(a, "issue", a.t("Make a bot's token, as a GM", "Выдать боту токен; это делает мастер"), client.CampaignClient.IssueBot, (*terminal.Page).IssuedBot),
		namedBotCommand(a, "revoke", a.t("Revoke a bot's token, as a GM", "Отозвать токен бота; это делает мастер"), client.CampaignClient.RevokeBot, saying(botRevoked)),
		namedBotCommand(a, "allow", a.t("Let a bot act for you", "Разрешить боту действовать за вас"), client.CampaignClient.AllowBot, saying(botAllowed)),
		namedBotCommand(a, "withdraw", a.t("Stop a bot from acting for you", "Запретить боту действовать за вас"), client.CampaignClient.WithdrawBot, saying(botWithdrawn)),
	)
}

func saying(said *text.Phrase) func(*terminal.Page, client.Bot) {
	return func(p *terminal.Page, bot client.Bot) { p.Say(said, bot.Name) }
}

func namedBotCommand[T client.Bot | client.IssuedBot](a *app, verb, short string,
	call func(client.CampaignClient, context.Context, string) (T, error), draw func(*terminal.Page, T),
) *cobra.Command {
	return &cobra.Command{
		Use: verb + a.t(" NAME", " ИМЯ"), Short: short, Args: takes(1, unlimited),
		RunE: a.inCampaign(func(ctx context.Context, c client.CampaignClient, args []string) error {
			name, err := joined(args)
			if err != nil {
				return err
			}
			bot, err := call(c, ctx, name)
			if err != nil {
				return err
			}
			return a.answer(bot, func(p *terminal.Page) { draw(p, bot) })
		}),
	}
}
