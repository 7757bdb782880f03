package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
)

var whichSheet = text.Say("with --format, name a sheet; for a whole battle, use: letopis share round",
	"с --format нужно указать анкету; сводка по всему бою: letopis share round")

func (a *app) stateCommand() *cobra.Command {
	var past client.Past
	cmd := &cobra.Command{
		Use:               a.t("state [SHEET]", "state [АНКЕТА]"),
		Short:             a.t("Show every scene, or one sheet in full", "Показать все сцены или одну анкету целиком"),
		Example:           a.t("letopis state Grimlock --at 12 --as-seen", "letopis state Гримлок --at 12 --as-seen"),
		ValidArgsFunction: byPosition(a.completeSheets),
		RunE: a.inCampaign(func(ctx context.Context, c client.CampaignClient, args []string) error {
			if len(args) == 0 {
				state, err := c.State(ctx, past)
				if err != nil {
					return err
				}
				return a.answer(state, func(p *terminal.Page) { p.State(state) })
			}
			sheet, err := c.Sheet(ctx, strings.Join(args, " "), past)
			if err != nil {
				return err
			}
			return a.answer(sheet, func(p *terminal.Page) { p.Sheet(sheet) })
		}),
	}
	cmd.Flags().Var(number(&past.At), "at", a.t("just after entry `N`, with every ruling since", "сразу после записи `N`, с учётом всех решений"))
	cmd.Flags().BoolVar(&past.AsSeen, "as-seen", false, a.t("as the table saw it then, without later rulings", "как это видели тогда, без более поздних решений"))
	return a.postable(cmd, func(args []string) (client.PostSubject, error) {
		if len(args) == 0 {
			return client.PostSubject{}, fault.Invalid(whichSheet)
		}
		return client.SheetPost(strings.Join(args, " "), past), nil
	})
}
