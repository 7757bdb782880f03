package main

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"letopis/internal/client"
	"letopis/internal/terminal"
)

func (a *app) waitingCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "waiting",
		Short: a.t("List who owes a post, an answer or a choice, and since when", "Показать, от кого и как давно ждут поста, ответа или выбора"),
		Args:  takes(0, 0),
		RunE: a.inCampaign(func(ctx context.Context, c client.Campaign, _ []string) error {
			waiting, err := c.Waiting(ctx)
			if err != nil {
				return err
			}
			return a.answer(waiting, func(p *terminal.Page) { p.Waiting(waiting, time.Now()) })
		}),
	}
}
