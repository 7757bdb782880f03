package main

import (
	"strings"

	"github.com/spf13/cobra"

	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
)

var nowCurrent = text.Say("The current campaign is “{1}”.", "Текущая кампания — «{1}».")

func (a *app) useCommand() *cobra.Command {
	return &cobra.Command{
		Use:               a.t("use NAME", "use НАЗВАНИЕ"),
		Short:             a.t("Make a campaign the current one", "Сделать кампанию текущей"),
		Args:              takes(1, unlimited),
		ValidArgsFunction: byPosition(a.completeCampaigns),
		RunE: func(cmd *cobra.Command, args []string) error {
			c, err := a.connect(cmd.Context())
			if err != nil {
				return err
			}
			info, err := c.Campaign(strings.Join(args, " ")).Info(cmd.Context())
			if err != nil {
				return err
			}
			if err := a.setCurrent(info.ID); err != nil {
				return err
			}
			return a.answer(info, func(p *terminal.Page) { p.Say(nowCurrent, info.Name) })
		},
	}
}
