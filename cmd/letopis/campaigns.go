package main

import (
	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/face/terminal"
)

func (a *app) campaignsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "campaigns",
		Short: a.t("List the campaigns", "Список кампаний"),
		Args:  takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			c, err := a.connect(cmd.Context())
			if err != nil {
				return err
			}
			all, err := c.Campaigns(cmd.Context())
			if err != nil {
				return err
			}
			current, err := a.current()
			if err != nil {
				return err
			}
			return a.answer(struct {
				client.Campaigns
				Current string `json:"current,omitempty"`
			}{client.Campaigns{Campaigns: all}, current}, func(p *terminal.Page) { p.Campaigns(all, current) })
		},
	}
}
