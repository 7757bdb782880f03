package main

import (
	"context"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/face/terminal"
	"letopis/rules"
)

func (a *app) showCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "show N",
		Short:   a.t("Show an entry with its working and its history", "Показать запись с расчётом и историей"),
		Example: "letopis show 12",
		Args:    takes(1, 1),
		RunE: a.inCampaign(func(ctx context.Context, c client.CampaignClient, args []string) error {
			var seq rules.Seq
			if err := number(&seq).Set(args[0]); err != nil {
				return err
			}
			entry, err := c.Entry(ctx, seq)
			if err != nil {
				return err
			}
			return a.answer(entry, func(p *terminal.Page) { p.Record(entry) })
		}),
	}
	return a.postable(cmd, func(args []string) (client.PostSubject, error) {
		var seq rules.Seq
		err := number(&seq).Set(args[0])
		return client.EntriesPost(seq, 0), err
	})
}
