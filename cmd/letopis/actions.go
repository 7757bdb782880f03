package main

import (
	"github.com/spf13/cobra"

	"letopis/internal/face/terminal"
	"letopis/internal/view/manual"
)

func (a *app) actionsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "actions",
		Short: a.t("List the actions that a line can take", "Список действий, которые можно записать строкой"),
		Args:  takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			manual := manual.Of(a.registry, a.lang)
			return a.answer(manual, func(p *terminal.Page) { p.Actions(manual) })
		},
	}
}
