package main

import (
	"context"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/face/terminal"
)

func (a *app) whyCommand() *cobra.Command {
	return &cobra.Command{
		Use:               a.t("why SHEET KEY", "why АНКЕТА ПОКАЗАТЕЛЬ"),
		Short:             a.t("Show the entries and rules behind one number", "Показать, из каких записей и правил сложилось число"),
		Example:           a.t("letopis why Grimlock health", "letopis why Гримлок здоровье"),
		Args:              takes(2, 2),
		ValidArgsFunction: byPosition(a.completeSheets, a.completeFigures),
		RunE: a.inCampaign(func(ctx context.Context, c client.CampaignClient, args []string) error {
			why, err := c.Why(ctx, args[0], args[1])
			if err != nil {
				return err
			}
			return a.answer(why, func(p *terminal.Page) { p.Why(why) })
		}),
	}
}
