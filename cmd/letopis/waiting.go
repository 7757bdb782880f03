package main

import (
	"time"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/face/terminal"
)

func (a *app) waitingCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "waiting",
		Short: a.t("List who owes a post, an answer or a choice, and since when", "Показать, от кого и как давно ждут поста, ответа или выбора"),
		Args:  takes(0, 0),
		RunE:  showing(a, client.CampaignClient.Waiting, func(p *terminal.Page, waiting client.Waiting) { p.Waiting(waiting, time.Now()) }),
	}
}
