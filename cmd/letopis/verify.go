package main

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"letopis/events"
	"letopis/internal/face/terminal"
	"letopis/rules"
)

func (a *app) verifyCommand() *cobra.Command {
	return &cobra.Command{
		Use:   a.t("verify [FILE]", "verify [ФАЙЛ]"),
		Short: a.t("Check the hash chain and every die", "Проверить цепочку хешей и каждый кубик"),
		Long: a.t("Without a file it checks the campaign's export. With one, or - for standard input, it needs no server and no data directory.",
			"Без файла проверяется выгрузка кампании. Для проверки файла («-» — стандартный ввод) не нужны ни сервер, ни каталог с данными."),
		Args:              takes(0, 1),
		ValidArgsFunction: byPosition(files),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return a.verifyCampaign(cmd.Context())
			}
			file, err := a.openFile(args[0])
			if err != nil {
				return err
			}
			defer file.Close()
			return a.verify(file, 0, seenHead{})
		},
	}
}

// verifyCampaign checks on this side, so that it takes a server's word for nothing.
func (a *app) verifyCampaign(ctx context.Context) error {
	c, err := a.chosenCampaign(ctx)
	if err != nil {
		return err
	}
	info, err := c.Info(ctx)
	if err != nil {
		return err
	}
	seen, err := a.readSeenHead(info.ID)
	if err != nil {
		return err
	}
	export, sink := io.Pipe()
	done := make(chan struct{})
	go func() {
		defer close(done)
		sink.CloseWithError(c.Export(ctx, func(line []byte) error {
			_, err := sink.Write(line)
			return err
		}))
	}()
	defer func() {
		export.Close()
		<-done
	}()
	if err := a.verify(export, info.Head.Seq, seen); err != nil || a.server == "" {
		return err
	}
	return a.checkHistory(ctx, c)
}

func (a *app) verify(export io.Reader, entries rules.Seq, seen seenHead) error {
	progress := terminal.NewProgress(a.stderr, a.t("Verifying", "Проверка"))
	found := seen.head.Seq == 0
	report, err := events.Verify(export, func(done events.Head) {
		found = found || done == seen.head
		progress.Set(int64(done.Seq), int64(entries))
	})
	progress.Clear()
	if err != nil {
		return err
	}
	if !found {
		return seen.lost()
	}
	return a.answer(report, func(p *terminal.Page) { p.Report(report) })
}
