package main

import (
	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/face/terminal"
)

func (a *app) membersCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "members",
		Short: a.t("List the members, with their roles and sheets", "Показать участников, их роли и анкеты"),
		Long: a.t("The lines handover, role, dismiss and permit change them.",
			"Изменить их можно строками «поручить», «роль», «исключить» и «разрешить»."),
		Args: takes(0, 0),
		RunE: showing(a, client.CampaignClient.Members, (*terminal.Page).Roster),
	}
}
