package main

import (
	"archive/zip"
	"context"
	"time"

	"github.com/google/renameio/v2"
	"github.com/spf13/cobra"

	"letopis/internal/client"
	"letopis/internal/fault"
	"letopis/internal/terminal"
	"letopis/internal/text"
)

var (
	backedUp = text.Say("Saved {1}. It holds the GMs' secrets, so keep it private.", "Сохранено в {1}. Там есть тайны мастеров — не публикуйте этот файл.")
	cutShort = text.Say("the backup was cut short, so {1} was not written; letopis verify shows whether a campaign is damaged",
		"резервная копия оборвалась, файл {1} не записан; проверить кампанию можно командой letopis verify")
	cannotWrite = text.Say("cannot write {1}: {2}", "не удаётся записать {1}: {2}")
	restored    = text.Say("Restored, with the members and their tokens.", "Восстановлено вместе с участниками и их токенами.")
)

func (a *app) backupCommand() *cobra.Command {
	return &cobra.Command{
		Use:   a.t("backup [FILE]", "backup [ФАЙЛ]"),
		Short: a.t("Save every campaign and member in one zip file", "Сохранить все кампании и участников в один zip-файл"),
		Long: a.t("It works while the server runs. Without a name, the file is named by the date and time.",
			"Работает и при запущенном сервере. Если имя не указано, файл называется по дате и времени."),
		Args:              takes(0, 1),
		ValidArgsFunction: byPosition(files),
		RunE: a.connected(func(ctx context.Context, c *client.Client, args []string) error {
			name := append(args, time.Now().Format("letopis-20060102-150405.zip"))[0]
			size, err := saveBackup(ctx, c, name)
			if err != nil {
				return err
			}
			return a.answer(struct {
				File  string `json:"file"`
				Bytes int64  `json:"bytes"`
			}{name, size}, func(p *terminal.Page) { p.Say(backedUp, name) })
		}),
	}
}

// saveBackup replaces the file only with one that is whole.
func saveBackup(ctx context.Context, c *client.Client, name string) (int64, error) {
	file, err := renameio.NewPendingFile(name, renameio.WithPermissions(0o600))
	if err != nil {
		return 0, fault.Invalid(cannotWrite, name, err)
	}
	defer func() { _ = file.Cleanup() }() // after the file is in place there is nothing to remove
	size, err := c.Backup(ctx, file)
	if err != nil {
		return 0, err
	}
	if _, err := zip.NewReader(file, size); err != nil {
		return 0, fault.Unavailable(cutShort, name)
	}
	return size, file.CloseAtomicallyReplace()
}

func (a *app) restoreCommand() *cobra.Command {
	return &cobra.Command{
		Use:               a.t("restore FILE", "restore ФАЙЛ"),
		Short:             a.t("Restore a backup into an empty data directory", "Восстановить резервную копию в пустой каталог с данными"),
		Example:           "letopis restore letopis.zip --data new",
		Args:              takes(1, 1),
		ValidArgsFunction: byPosition(files),
		RunE: a.connected(func(ctx context.Context, c *client.Client, args []string) error {
			backup, err := a.openFile(args[0])
			if err != nil {
				return err
			}
			defer backup.Close()
			all, err := c.Restore(ctx, backup)
			if err != nil {
				return err
			}
			return a.answer(all, func(p *terminal.Page) {
				p.Say(restored)
				p.Campaigns(all.Campaigns, "")
			})
		}),
	}
}
