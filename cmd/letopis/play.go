package main

import (
	"context"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
)

var (
	linesPlayed = text.Say("Played {1} {1|line|lines}.", "Сыграно строк: {1}.")
	stoppedAt   = text.Say("line {1}: {2} (lines recorded before it: {3})", "строка {1}: {2} (записано строк до неё: {3})")
)

func (a *app) playCommand() *cobra.Command {
	var quiet bool
	var file client.Upload
	cmd := &cobra.Command{
		Use:   a.t("play FILE", "play ФАЙЛ"),
		Short: a.t("Record the lines of a file, up to the first refusal", "Записать строки из файла до первого отказа"),
		Long: a.t("The file - is standard input. Empty lines and those that start with # are skipped. A line that starts with a label such as @shot lets later lines write @shot for its entry's number.",
			"Файл «-» — стандартный ввод. Пустые строки и строки, начинающиеся с #, пропускаются. Если начать строку с метки, например @выстрел, дальше эту метку можно писать вместо номера записи."),
		Example:           "letopis play battle.txt",
		Args:              takes(1, 1),
		ValidArgsFunction: byPosition(files),
		RunE: a.withFile(&file, func(ctx context.Context, c client.CampaignClient) error {
			lines, err := scriptLines(file.Data, file.Encoding)
			if err != nil {
				return err
			}
			return a.play(ctx, c, lines, quiet)
		}),
	}
	a.encodingFlag(cmd, &file.Encoding)
	cmd.Flags().BoolVar(&quiet, "quiet", false, a.t("give the count, without the entries", "показать только итог, без записей"))
	return cmd
}

type played struct {
	Played  int            `json:"played"`
	Entries []client.Entry `json:"entries"`
}

// stopped is a refusal part-way through a file. What came before it stays recorded.
type stopped struct {
	error
	line int
	played
}

func (s stopped) Unwrap() error { return s.error }

func (s stopped) reply(failure client.Failure) any {
	return struct {
		client.Failure
		Line int `json:"line"`
		played
	}{failure, s.line, s.played}
}

func (a *app) play(ctx context.Context, c client.CampaignClient, lines []string, quiet bool) error {
	progress := terminal.NewProgress(a.stderr, a.t("Playing", "Запись"))
	defer progress.Clear()
	done, known := played{Entries: []client.Entry{}}, labels{}
	for i, line := range lines {
		if !playable(line) {
			continue
		}
		entry, err := known.play(ctx, c, line)
		if err != nil {
			cause := fault.From(err)
			refusal := &fault.Error{Code: cause.Code, Message: stoppedAt.With(i+1, cause.Message, done.Played)}
			return stopped{fault.WithSuggestions(refusal, fault.Suggestions(err)), i + 1, done}
		}
		if entry.Answer == nil {
			done.Played++
		}
		switch {
		case quiet:
		case a.json:
			done.Entries = append(done.Entries, entry)
		default:
			if terminal.IsTerminal(a.stdout) {
				progress.Clear()
			}
			if err := a.print(func(p *terminal.Page) { p.Reply(entry) }); err != nil {
				return err
			}
		}
		progress.Set(int64(i+1), int64(len(lines)))
	}
	progress.Clear()
	return a.answer(done, func(p *terminal.Page) { p.Say(linesPlayed, done.Played) })
}
