package main

import (
	"github.com/spf13/cobra"

	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
)

var founded = text.Say("Started “{1}”; it is now the current campaign. To add a sheet, see: letopis help add",
	"Кампания «{1}» создана и выбрана текущей. Как добавить анкету: letopis help добавить")

func (a *app) newCommand() *cobra.Command {
	return &cobra.Command{
		Use:     a.t("new NAME", "new НАЗВАНИЕ"),
		Short:   a.t("Start a campaign and make it the current one", "Создать кампанию и сделать её текущей"),
		Example: a.t(`letopis new "Fall of Iacon"`, `letopis new "Падение Иакона"`),
		Args:    takes(1, unlimited),
		RunE: func(cmd *cobra.Command, args []string) error {
			name, err := joined(args)
			if err != nil {
				return err
			}
			c, err := a.connect(cmd.Context())
			if err != nil {
				return err
			}
			made, err := c.CreateCampaign(cmd.Context(), name)
			if err != nil {
				return err
			}
			if err := a.setCurrent(made.ID); err != nil {
				return err
			}
			return a.answer(made, func(p *terminal.Page) { p.Say(founded, made.Name) })
		},
	}
}
