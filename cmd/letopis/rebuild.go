package main

import (
	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
)

var rebuilt = text.Say("Rebuilt from the log.", "База пересобрана из журнала.")

func (a *app) rebuildCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "rebuild",
		Short: a.t("Make the SQLite database afresh from the log", "Пересобрать базу SQLite из журнала"),
		Args:  takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			c, err := a.connect(cmd.Context())
			if err != nil {
				return err
			}
			progress := terminal.NewProgress(a.stderr, a.t("Rebuilding", "Пересборка"))
			all, err := c.Rebuild(cmd.Context(), progress.Set)
			progress.Clear()
			if err != nil {
				return err
			}
			return a.answer(client.Campaigns{Campaigns: all}, func(p *terminal.Page) {
				p.Say(rebuilt)
				p.Campaigns(all, "")
			})
		},
	}
}
