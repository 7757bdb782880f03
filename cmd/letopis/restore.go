package main

import (
	"context"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
)

var (
	restored       = text.Say("Restored, with the members and their tokens.", "Восстановлено вместе с участниками и их токенами.")
	restoredInPart = text.Say("{1} may lack its latest entries: it was damaged or unfinished when this backup was made.",
		"В кампании «{1}» может не хватать последних записей: когда делали эту копию, она была повреждена или не завершена.")
	setAside = text.Say("Any campaigns that were here are in the data directory's newest set-aside folder.",
		"Если здесь были кампании, они лежат в самой новой папке set-aside каталога с данными.")
)

func (a *app) restoreCommand() *cobra.Command {
	var replace bool
	cmd := &cobra.Command{
		Use:               a.t("restore FILE", "restore ФАЙЛ"),
		Short:             a.t("Restore a backup into an empty data directory", "Восстановить резервную копию в пустой каталог с данными"),
		Example:           "letopis restore letopis.zip --data new\nletopis restore letopis.zip --replace",
		Args:              takes(1, 1),
		ValidArgsFunction: byPosition(files),
		RunE: a.connected(func(ctx context.Context, c *client.Client, args []string) error {
			backup, err := a.openFile(args[0])
			if err != nil {
				return err
			}
			defer backup.Close()
			restore := c.Restore
			if replace {
				restore = c.Replace
			}
			all, err := restore(a.alone(ctx), backup)
			if err != nil {
				return err
			}
			return a.answer(client.Campaigns{Campaigns: all}, func(p *terminal.Page) {
				p.Say(restored)
				p.Campaigns(all, "")
				for _, c := range all {
					if c.Partial {
						p.Warning(restoredInPart.In(p.Lang, c.Name))
					}
				}
				if replace {
					p.Say(setAside)
				}
			})
		}),
	}
	cmd.Flags().BoolVar(&replace, "replace", false, a.t("set aside the campaigns that are here, and go back to the backup",
		"отложить кампании, которые здесь есть, и вернуться к резервной копии"))
	return cmd
}
