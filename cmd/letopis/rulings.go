package main

import (
	"context"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/face/terminal"
)

func (a *app) rulingsCommand() *cobra.Command {
	query := client.LogQuery{Rulings: true}
	cmd := &cobra.Command{
		Use:     "rulings",
		Short:   a.t("Show the ruling history: when, why and what changed", "Показать историю решений: когда, почему и что изменилось"),
		Example: a.t("letopis rulings --text fog", "letopis rulings --text туман"),
		Args:    takes(0, 0),
		RunE: a.inCampaign(func(ctx context.Context, c client.CampaignClient, _ []string) error {
			log, err := c.Log(ctx, query)
			if err != nil {
				return err
			}
			return a.answer(log, func(p *terminal.Page) { p.Rulings(log) })
		}),
	}
	a.logFilters(cmd, &query)
	return cmd
}
