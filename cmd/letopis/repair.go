package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/archive"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
	"letopis/internal/host"
	"letopis/internal/journal"
	"letopis/internal/view/upkeep"
)

var noDataThere = text.Say("there is no data directory at {1}", "каталога с данными {1} нет")

func (a *app) repairCommand() *cobra.Command {
	var options client.RepairOptions
	cmd := &cobra.Command{
		Use:   "repair",
		Short: a.t("Mend a damaged log from its second copy and the backups", "Починить журнал по второй копии и резервным копиям"),
		Long: a.t("It checks every campaign's chain, and keeps the damaged files aside. If nothing is damaged, it changes nothing. A running server pauses meanwhile.",
			"Проверяет цепочку каждой кампании, а повреждённые файлы откладывает в сторону. Если повреждений нет, ничего не меняет. Работающий сервер на это время приостанавливается."),
		Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			done, err := a.repair(cmd.Context(), options)
			if err != nil {
				return err
			}
			return a.answer(done, func(p *terminal.Page) { drawReport(p, upkeep.Repair(done, a.lang)) })
		},
	}
	cmd.Flags().StringVar(&options.Backups, "backups", "", a.t("`PATH`: a backup, or a folder of them, to read as well as the server's own",
		"`ПУТЬ`: резервная копия или папка с ними, в дополнение к копиям самого сервера"))
	cmd.Flags().BoolVar(&options.Preview, "preview", false, a.t("say what it would do, and change nothing", "сказать, что будет сделано, и ничего не менять"))
	return cmd
}

// repair does not open the data directory as other commands do: that may fail, or make NATS cut the log shorter.
func (a *app) repair(ctx context.Context, options client.RepairOptions) (done client.Repaired, err error) {
	if a.server != "" {
		c, err := a.connect(ctx)
		if err != nil {
			return done, err
		}
		return c.Repair(ctx, options)
	}
	if err = a.findData(); err == nil && options.Backups != "" {
		options.Backups, err = filepath.Abs(options.Backups)
	}
	if err != nil {
		return done, err
	}
	if _, err := os.Stat(a.data); err != nil {
		return done, fault.Unknown(noDataThere, a.data)
	}
	a.catchSignals()
	progress := terminal.NewProgress(a.stderr, a.t("Checking the new log", "Проверка нового журнала"))
	defer progress.Clear()
	dir := archive.Closed{Dir: a.data, Options: a.dataOptions(), Lang: a.lang}
	dir.Options.Progress = progress.Set
	err = host.WhenFree(ctx, func(ctx context.Context) error {
		if done, err = dir.Repair(ctx, options); errors.Is(err, journal.ErrLocked) {
			if running := a.runningServer(ctx); running != nil {
				done, err = running.Repair(ctx, options)
			}
		}
		return err
	})
	return done, err
}

func drawReport(p *terminal.Page, lines []upkeep.Line) {
	for _, line := range lines {
		if line.Warning {
			p.Warning(line.Text)
		} else {
			p.Text(line.Text)
		}
	}
}
