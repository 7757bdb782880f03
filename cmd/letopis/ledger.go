package main

import (
	"context"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/face/terminal"
)

func (a *app) ledgerCommand() *cobra.Command {
	var q client.LogQuery
	cmd := &cobra.Command{
		Use:               a.t("ledger [SHEET]", "ledger [АНКЕТА]"),
		Short:             a.t("List deals and payments, with each balance", "Показать сделки и платежи с остатками"),
		Args:              takes(0, 1),
		ValidArgsFunction: byPosition(a.completeSheets),
		RunE: a.inCampaign(func(ctx context.Context, c client.CampaignClient, args []string) error {
			if len(args) > 0 {
				q.Sheet = args[0]
			}
			q.Struck = q.Struck || !a.json
			ledger, err := c.Ledger(ctx, q)
			if err != nil {
				return err
			}
			return a.answer(ledger, func(p *terminal.Page) { p.Ledger(ledger) })
		}),
	}
	cmd.Flags().Int64Var(&q.Limit, "limit", 0, a.t("how many entries, `N` up to 500; by default 50", "сколько записей, `N` до 500; по умолчанию 50"))
	cmd.Flags().Int64Var((*int64)(&q.Before), "before", 0, a.t("only those before entry `N`", "только до записи `N`"))
	a.struckFlag(cmd, &q.Struck)
	return cmd
}

func (a *app) struckFlag(cmd *cobra.Command, struck *bool) {
	cmd.Flags().BoolVar(struck, "struck", false, a.t("in JSON or CSV, also list the deals that rulings have undone", "в JSON или CSV показать и сделки, снятые решениями мастера"))
}
