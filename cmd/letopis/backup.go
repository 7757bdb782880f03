package main

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/archive"
	"letopis/internal/base/disk"
	"letopis/internal/base/fault"
	"letopis/internal/base/scratch"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
)

var (
	backedUp = text.Say("Saved {1}. It holds the GMs' secrets, so keep it private.", "Сохранено в {1}. Там есть тайны мастеров — не публикуйте этот файл.")
	cutShort = text.Say("the backup was cut short, so {1} was not written; letopis verify shows whether a campaign is damaged",
		"резервная копия оборвалась, файл {1} не записан; проверить кампанию можно командой letopis verify")
	rescued = text.Say("The log of {1} is damaged ({2}), but the backup has every entry, {3} in all. To mend the log, run letopis repair.",
		"Журнал кампании «{1}» повреждён ({2}), но в копии есть все записи: {3}. Чтобы починить журнал, выполните letopis repair.")
	partlyRescued = text.Say("The log of {1} is damaged ({2}), and the backup has only {3} of its entries.",
		"Журнал кампании «{1}» повреждён ({2}); в копию попала только часть записей: {3}.")
	lacksEntries = text.Say("{1} lacks entries; an earlier backup may have them", "в {1} не хватает записей; они могут быть в более ранней копии")
	unfinishedIn = text.Say("{1} lacks entries, because an import or a restore is unfinished; run it again",
		"в {1} не хватает записей, потому что импорт или восстановление не завершены; повторите их")
	cannotWrite = text.Say("cannot write {1}: {2}", "не удаётся записать {1}: {2}")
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
			name := append(args, time.Now().Format("letopis-20060102-150405.zip"))[0]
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
			if saved.lacksEntries() { // a nightly job must not take this for a good copy
				return saved
			}
			return a.answer(saved, func(*terminal.Page) {})
		},
	}
}

// savedBackup is also the error of a backup that lacks entries.
type savedBackup struct {
	File    string           `json:"file"`
	Bytes   int64            `json:"bytes"`
	Damaged []archive.Rescue `json:"damaged,omitempty"`
}

func (b savedBackup) lacksEntries() bool {
	return slices.ContainsFunc(b.Damaged, func(r archive.Rescue) bool { return !r.Whole })
}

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

func (b savedBackup) Unwrap() error {
	if slices.ContainsFunc(b.Damaged, func(r archive.Rescue) bool { return r.Unfinished }) {
		return fault.Corrupt(unfinishedIn, b.File)
	}
	return fault.Corrupt(lacksEntries, b.File)
}

func (b savedBackup) reply(failure client.Failure) any {
	return struct {
		client.Failure
		savedBackup
	}{failure, b}
}

// saveBackup replaces the file only with one that opens. One that lacks entries goes beside
// it, since the file that it would replace may be the last to have them.
func saveBackup(ctx context.Context, c *client.Client, name string) (saved savedBackup, err error) {
	download, err := disk.Temporary(filepath.Dir(name))
	if err != nil {
		return saved, fault.Invalid(cannotWrite, name, errors.Unwrap(err))
	}
	defer download.Close()
	if saved.Bytes, err = c.Backup(ctx, download); err != nil {
		return saved, err
	}
	if saved.Damaged, err = archive.RescuesIn(download, saved.Bytes); err != nil {
		return saved, fault.Unavailable(cutShort, name)
	}
	if saved.File = name; saved.lacksEntries() {
		saved.File += ".partial"
	}
	if err := replaceFile(saved.File, io.NewSectionReader(download, 0, saved.Bytes)); err != nil {
		return saved, fault.Unavailable(cannotWrite, saved.File, err)
	}
	return saved, nil
}

func replaceFile(name string, content io.Reader) (err error) {
	dir, err := scratch.New(filepath.Dir(name))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, dir.Remove()) }()
	pending := filepath.Join(dir.Path, "backup")
	file, err := os.OpenFile(pending, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return disk.Rename(pending, name)
}
