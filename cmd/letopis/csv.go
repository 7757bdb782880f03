package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"letopis/api/client"
)

func (a *app) csvCommand() *cobra.Command {
	var how client.Sharing
	var struck bool
	cmd := &cobra.Command{
		Use:   a.t("csv ledger|rolls [SHEET]", "csv ledger|rolls [АНКЕТА]"),
		Short: a.t("Write the ledger or the roll history for a spreadsheet", "Выгрузить сделки (ledger) или броски (rolls) для электронной таблицы"),
		Long: a.t("With --lang ru, semicolons separate the fields, as Excel expects in Russian.",
			"Поля разделены точкой с запятой, как ожидает русский Excel; с --lang en — запятой."),
		Example:           "letopis csv ledger > ledger.csv",
		Args:              takes(1, unlimited),
		ValidArgsFunction: byPosition(among(string(client.LedgerTable), string(client.RollsTable)), a.completeSheets),
		RunE: a.inCampaign(func(ctx context.Context, c client.CampaignClient, args []string) error {
			file, err := c.CSV(ctx, client.CSVQuery{Table: client.CSVTable(args[0]), Sheet: strings.Join(args[1:], " "), Struck: struck}, how)
			if err != nil {
				return err
			}
			a.remarkOnSecrets(file.SecretsOmitted)
			if a.json {
				return a.writeJSON(struct {
					CSV string `json:"csv"`
				}{string(file.Content)})
			}
			_, err = a.stdout.Write(file.Content)
			return err
		}),
	}
	a.originFlag(cmd, &how)
	a.secretsFlag(cmd, &how)
	a.struckFlag(cmd, &struck)
	return cmd
}
