package main

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/archive"
	"letopis/internal/base/disk"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
)

var (
	backedUp = text.Say("Saved {1}. It holds the GMs' secrets, so keep it private.", "Сохранено в {1}. Там есть тайны мастеров — не публикуйте этот файл.")
	rescued  = text.Say("The log of {1} is damaged ({2}), but the backup has every entry, {3} in all. To mend the log, run letopis repair.",
		"Журнал кампании «{1}» повреждён ({2}), но в копии есть все записи: {3}. Чтобы починить журнал, выполните letopis repair.")
	partlyRescued = text.Say("The log of {1} is damaged ({2}), and the backup has only {3} of its entries.",
		"Журнал кампании «{1}» повреждён ({2}); в копию попала только часть записей: {3}.")
)

func (a *app) backupCommand() *cobra.Command {
	return &cobra.Command{
		Use:   a.t("backup [FILE]", "backup [ФАЙЛ]"),
		Short: a.t("Save every campaign and member in one zip file", "Сохранить все кампании и участников в один zip-файл"),
		Long: a.t("It works while the server runs. Without a name, the file is named by the date and time.",
			"Работает и при запущенном сервере. Если имя не указано, файл называется по дате и времени."),
		Args:              takes(0, 1),
		ValidArgsFunction: byPosition(files),
		RunE: func(cmd *cobra.Command, args []string) error {
			name := append(args, archive.NameAt(time.Now()))[0]
			a.spare = filepath.Dir(name)
			c, err := a.connect(cmd.Context())
			if err != nil {
				return err
			}
			saved, err := saveBackup(cmd.Context(), c, name)
			if err != nil {
				return err
			}
			if err := a.print(saved.draw); err != nil {
				return err
			}
			if saved.Shortfall() != nil { // a nightly job must not take this for a good copy
				return saved
			}
			return a.answer(saved, func(*terminal.Page) {})
		},
	}
}

// savedBackup is also the error of a backup that lacks entries.
type savedBackup struct{ archive.Saved }

func (b savedBackup) draw(p *terminal.Page) {
	p.Say(backedUp, b.File)
	for _, r := range b.Damaged {
		switch {
		case r.Whole:
			p.Say(rescued, r.Name, r.Damage, r.Saved)
		case r.Unfinished:
			p.Warning(r.Name + ": " + r.Damage)
		default:
			p.Say(partlyRescued, r.Name, r.Damage, r.Saved)
		}
	}
}

func (b savedBackup) Error() string { return b.Unwrap().Error() }

func (b savedBackup) Unwrap() error { return b.Shortfall() }

func (b savedBackup) reply(failure client.Failure) any {
	return struct {
		client.Failure
		savedBackup
	}{failure, b}
}

// saveBackup downloads into a file of which nothing stays if the command is killed, since that is the long part.
func saveBackup(ctx context.Context, c *client.Client, name string) (saved savedBackup, err error) {
	download, err := disk.Temporary(filepath.Dir(name))
	if err != nil {
		return saved, fault.Invalid(archive.CannotWrite, name, errors.Unwrap(err))
	}
	defer download.Close()
	size, err := c.Backup(ctx, download)
	if err != nil {
		return saved, err
	}
	saved.Saved, err = archive.Save(name, func(file io.Writer) error {
		_, err := io.Copy(file, io.NewSectionReader(download, 0, size))
		return err
	}, nil)
	return saved, err
}
