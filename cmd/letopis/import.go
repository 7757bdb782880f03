package main

import (
	"context"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
)

var imported = text.Say("Imported “{1}”; it is now the current campaign. An export holds no tokens, so invite its members again, by the same names.",
	"Кампания «{1}» импортирована и выбрана текущей. В выгрузке нет токенов: пригласите участников заново под теми же именами.")

func (a *app) importCommand() *cobra.Command {
	return &cobra.Command{
		Use:               a.t("import FILE", "import ФАЙЛ"),
		Short:             a.t("Add a campaign from a GM's export", "Добавить кампанию из выгрузки мастера"),
		Example:           "letopis import campaign.jsonl",
		Args:              takes(1, 1),
		ValidArgsFunction: byPosition(files),
		RunE: a.connected(func(ctx context.Context, c *client.Client, args []string) error {
			export, err := a.openFile(args[0])
			if err != nil {
				return err
			}
			defer export.Close()
			arrived, err := c.Import(ctx, export)
			if err == nil {
				err = a.setCurrent(arrived.ID)
			}
			if err != nil {
				return err
			}
			return a.answer(arrived, func(p *terminal.Page) { p.Say(imported, arrived.Name) })
		}),
	}
}
