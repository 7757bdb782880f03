package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
)

var (
	cardRevoked = text.Say("{1}: the card's address no longer works.", "{1}: адрес карточки больше не действует.")
	hadNoCard   = text.Say("{1} has no card.", "{1}: карточки и так нет.")
	noCards     = text.Say("You have no cards. To make one: letopis share card SHEET", "У вас нет карточек. Чтобы создать: letopis share card АНКЕТА")
	whichCard   = text.Say("name the sheet whose card to revoke", "укажите анкету, карточку которой нужно отозвать")
	cardIsOpen  = text.Say("Anybody who has the address sees the card. To end that, add --revoke.",
		"Карточку видит любой, у кого есть адрес. Чтобы отозвать её, добавьте --revoke.")
)

func (a *app) shareCardCommand(how *client.Sharing) *cobra.Command {
	var revoke bool
	cmd := &cobra.Command{
		Use:   a.t("card [SHEET]", "card [АНКЕТА]"),
		Short: a.t("A live picture of a sheet's status, for a forum signature", "Живая картинка с состоянием анкеты, для подписи на форуме"),
		Long: a.t("It makes the sheet's card, or shows its address again. Without a sheet it lists your cards. A card shows only what a spectator may see.",
			"Создаёт карточку анкеты или снова показывает её адрес. Без анкеты перечисляет ваши карточки. На карточке только то, что видно зрителям."),
		Example: a.t("letopis share card Jazz\nletopis share card Jazz --revoke", "letopis share card Джаз\nletopis share card Джаз --revoke"),
		Args:    takes(0, unlimited), ValidArgsFunction: byPosition(a.completeSheets),
	}
	cmd.Flags().BoolVar(&revoke, "revoke", false, a.t("end the card's address for good", "отозвать адрес карточки навсегда"))
	a.originFlag(cmd, how)
	cmd.RunE = a.inCampaign(func(ctx context.Context, c client.CampaignClient, args []string) error {
		switch sheet := strings.Join(args, " "); {
		case revoke:
			return a.revokeCard(ctx, c, sheet)
		case sheet == "":
			all, err := c.Cards(ctx, how.Origin)
			if err != nil {
				return err
			}
			return a.answer(client.Cards{Cards: all}, func(p *terminal.Page) { drawCards(p, all...) })
		default:
			made, err := c.MakeCard(ctx, sheet, how.Origin)
			if err != nil {
				return err
			}
			return a.answer(made, func(p *terminal.Page) { drawCards(p, made) })
		}
	})
	return cmd
}

func (a *app) revokeCard(ctx context.Context, c client.CampaignClient, sheet string) error {
	if sheet == "" {
		return fault.Invalid(whichCard)
	}
	ended, err := c.RevokeCard(ctx, sheet)
	if err != nil {
		return err
	}
	said := hadNoCard
	if ended.Revoked {
		said = cardRevoked
	}
	return a.answer(ended, func(p *terminal.Page) { p.Say(said, ended.Sheet) })
}

func drawCards(p *terminal.Page, all ...client.Card) {
	if len(all) == 0 {
		p.Say(noCards)
		return
	}
	for _, card := range all {
		p.Heading(card.Sheet)
		p.Command(card.BBCode)
		p.Command(card.Markdown)
		for _, warning := range card.Warnings {
			p.Warning(warning)
		}
		p.Gap()
	}
	p.Say(cardIsOpen)
}
