package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"letopis/internal/client"
	"letopis/internal/post"
)

func (a *app) csvCommand() *cobra.Command {
	var how client.Sharing
	cmd := &cobra.Command{
		Use:   a.t("csv ledger|rolls [SHEET]", "csv ledger|rolls [АНКЕТА]"),
		Short: a.t("Write the ledger or the roll history for a spreadsheet", "Выгрузить сделки (ledger) или броски (rolls) для электронной таблицы"),
		Long: a.t("With --lang ru, semicolons separate the fields, as Excel expects in Russian.",
			"Поля разделены точкой с запятой, как ожидает русский Excel; с --lang en — запятой."),
		Example:           "letopis csv ledger > ledger.csv",
		Args:              takes(1, unlimited),
		ValidArgsFunction: byPosition(among(string(post.Ledger), string(post.RollHistory)), a.completeSheets),
		RunE: a.inCampaign(func(ctx context.Context, c client.Campaign, args []string) error {
			file, err := c.CSV(ctx, post.Table(args[0]), strings.Join(args[1:], " "), how)
			if err != nil {
				return err
			}
			if a.json {
				return a.writeJSON(struct {
					CSV string `json:"csv"`
				}{string(file)})
			}
			_, err = a.stdout.Write(file)
			return err
		}),
	}
	a.originFlag(cmd, &how)
	a.secretsFlag(cmd, &how)
	return cmd
}
