package main

import (
	"github.com/spf13/cobra"

	"letopis/internal/face/terminal"
)

func (a *app) actionsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "actions",
		Short: a.t("List the actions that a line can take", "Список действий, которые можно записать строкой"),
		Args:  takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			manual := a.manual(cmd.Context())
			return a.answer(manual, func(p *terminal.Page) { p.Actions(manual) })
		},
	}
}
