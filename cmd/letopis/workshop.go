package main

import (
	"context"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/face/terminal"
)

func (a *app) workshopCommand() *cobra.Command {
	return &cobra.Command{
		Use:   a.t("workshop SHEET", "workshop АНКЕТА"),
		Short: a.t("Show a pilot's repairs and prices, or a trader's stock", "Показать ремонт и цены для пилота или товары торговца"),
		Long: a.t("To have any paid step quoted first, give its line to: letopis do --preview",
			"Чтобы заранее узнать цену любого платного шага, передайте его строку в letopis do --preview"),
		Args:              takes(1, 1),
		ValidArgsFunction: byPosition(a.completeSheets),
		RunE: a.inCampaign(func(ctx context.Context, c client.CampaignClient, args []string) error {
			workshop, err := c.Workshop(ctx, args[0])
			if err != nil {
				return err
			}
			return a.answer(workshop, func(p *terminal.Page) { p.Workshop(workshop) })
		}),
	}
}
