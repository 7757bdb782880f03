package main

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/face/terminal"
	"letopis/rules"
)

func (a *app) verifyCommand() *cobra.Command {
	return &cobra.Command{
		Use:   a.t("verify [FILE]", "verify [ФАЙЛ]"),
		Short: a.t("Check the hash chain and every die", "Проверить цепочку хешей и каждый кубик"),
		Long: a.t("Without a file it checks the campaign's export and, for a GM, compares the projections with the log. With one, or - for standard input, it needs no server and no data directory.",
			"Без файла проверяется выгрузка кампании, а для мастера ещё и проекции сверяются с журналом. Для проверки файла («-» — стандартный ввод) не нужны ни сервер, ни каталог с данными."),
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
			report, err := a.verify(file, 0, seenHead{})
			if err != nil {
				return err
			}
			return a.answer(report, func(p *terminal.Page) { p.Report(report) })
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
	var found verified
	if found.Report, err = a.verify(export, info.Head.Seq, seen); err == nil && info.You.Role == events.GM {
		found.Projections, err = verifyProjections(ctx, c)
	}
	if err == nil {
		err = a.answer(found, func(p *terminal.Page) { p.Report(found.Report); p.Verification(found.Projections) })
	}
	if err != nil || a.server == "" {
		return err
	}
	return a.checkHistory(ctx, c)
}

type verified struct {
	events.Report
	Projections *client.Verification `json:"projections,omitempty"`
}

// verifyProjections returns nil for a server too old to compare them.
func verifyProjections(ctx context.Context, c client.CampaignClient) (*client.Verification, error) {
	found, err := c.VerifyProjections(ctx)
	if fault.Is(err, fault.CodeUnknown) {
		return nil, nil
	}
	return &found, err
}

func (a *app) verify(export io.Reader, entries rules.Seq, seen seenHead) (events.Report, error) {
	progress := terminal.NewProgress(a.stderr, a.t("Verifying", "Проверка"))
	found := seen.head.Seq == 0
	report, err := events.Verify(export, func(done events.Head) {
		found = found || done == seen.head
		progress.Set(int64(done.Seq), int64(entries))
	})
	progress.Clear()
	if err == nil && !found {
		err = seen.lost()
	}
	return report, err
}
