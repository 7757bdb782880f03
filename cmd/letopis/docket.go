package main

import (
	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/face/terminal"
)

func (a *app) docketCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "docket",
		Short: a.t("List the open disputes and proposals and the loose ends, for a GM", "Показать мастеру открытые споры, предложения и то, что осталось доиграть"),
		Args:  takes(0, 0),
		RunE:  showing(a, client.CampaignClient.Docket, (*terminal.Page).Docket),
	}
}
