package main

import (
	"context"

	"github.com/google/uuid"
	"github.com/spf13/cobra"

	"letopis/api/client"
)

func (a *app) oddsCommand() *cobra.Command {
	return &cobra.Command{
		Use:               a.t("odds LINE", "odds СТРОКА"),
		Short:             a.t("Work out a roll's exact odds without rolling", "Вычислить точные шансы броска, не бросая кубиков"),
		Example:           a.t(`letopis odds "Starscream: attack Grimlock shooting"`, `letopis odds "Старскрим: атака Гримлок стрельба"`),
		Args:              takes(1, unlimited),
		ValidArgsFunction: a.completeLine,
		RunE: a.inCampaign(func(ctx context.Context, c client.CampaignClient, args []string) error {
			return a.submit(ctx, c, args, client.Submission{Preview: true}, uuid.Nil)
		}),
	}
}
