package main

import (
	"context"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/face/terminal"
)

func (a *app) fairnessCommand() *cobra.Command {
	var q client.FairnessQuery
	var how client.Sharing
	cmd := &cobra.Command{
		Use:   "fairness",
		Short: a.t("Test whether the dice fall evenly", "Проверить, честно ли выпадают кубики"),
		Long: a.t("Every die counts once, even if its entry was voided. Drawn, entered and forum dice are counted apart.",
			"Каждый кубик считается один раз, даже если запись отменена. Проверяемые, введённые вручную и форумные кубики считаются отдельно."),
		Example: a.t("letopis fairness --sheet Jazz", "letopis fairness --sheet Джаз"),
		Args:    takes(0, 0),
		RunE: a.inCampaign(func(ctx context.Context, c client.CampaignClient, _ []string) error {
			report, err := c.Fairness(ctx, q, how)
			if err != nil {
				return err
			}
			a.remarkOnSecrets(report.SecretsOmitted)
			return a.answer(report, func(p *terminal.Page) { p.Fairness(report, q != client.FairnessQuery{}) })
		}),
	}
	cmd.Flags().StringVar(&q.Player, "player", "", a.t("`NAME`: only this member's dice", "`ИМЯ`: только кубики этого участника"))
	cmd.Flags().StringVar(&q.Sheet, "sheet", "", a.t("only the dice of this `SHEET`", "`АНКЕТА`: только её кубики"))
	completeFlag(cmd, "sheet", a.completeSheets)
	a.secretsFlag(cmd, &how)
	return cmd
}
