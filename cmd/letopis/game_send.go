package main

import (
	"context"
	"errors"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
	"letopis/internal/intake/gametext"
	"letopis/internal/view"
	"letopis/internal/view/gamefiles"
)

var (
	noGameFile  = text.Say("there is no file {1}, and no game of that name ships; those that do are: {2}", "нет ни файла {1}, ни такой готовой игры; готовые игры: {2}")
	needsReason = text.Say("a fix is a ruling and needs a reason, which players will read: add --reason, or --preview to see what it would change",
		"исправление правил — это решение мастера, и для него нужна причина, которую прочтут игроки: добавьте --reason или, чтобы увидеть последствия, --preview")
)

// filesOrShipped leaves the files to the shell, which offers them when no name fits.
func filesOrShipped(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	if typed == "" {
		return nil, cobra.ShellCompDirectiveDefault
	}
	names, _ := matching(gamefiles.ShippedNames(), typed)
	return names, cobra.ShellCompDirectiveDefault
}

// readGame takes a file if there is one of that name, or else a game that ships.
// It reads before anything connects, since whatever feeds standard input may need the data directory itself.
func (a *app) readGame(name, encoding string, into *client.GameUpload) error {
	if info, err := os.Stat(name); name != "-" && (errors.Is(err, os.ErrNotExist) || (err == nil && info.IsDir())) {
		if into.Shipped, _, _ = gamefiles.ShippedSource(name); into.Shipped != "" {
			return nil
		} else if err != nil && !strings.ContainsAny(name, `./\`) {
			return fault.Unknown(noGameFile, name, gamefiles.ShippedNames())
		}
	}
	file, err := a.openFile(name)
	if err != nil {
		return err
	}
	defer file.Close()
	source, err := gametext.Read(file, encoding)
	into.Data = []byte(source)
	return err
}

func (a *app) gameCheckCommand() *cobra.Command {
	var encoding string
	cmd := &cobra.Command{
		Use:   a.t("check FILE", "check ФАЙЛ"),
		Short: a.t("List every problem in a file, and record nothing", "Перечислить все ошибки в файле, ничего не записывая"),
		Long: a.t("In a campaign it also finds the names that are taken there. It works with no campaign too.",
			"В кампании команда находит и названия, которые там уже заняты. Работает и без кампании."),
		Args:              takes(1, 1),
		ValidArgsFunction: byPosition(filesOrShipped),
		RunE: func(cmd *cobra.Command, args []string) error {
			var file client.GameUpload
			if err := a.readGame(args[0], encoding, &file); err != nil {
				return err
			}
			ctx, alone := cmd.Context(), false
			check, err := inCampaignOrAlone(ctx, a,
				func(c client.CampaignClient) (client.GameCheck, error) { return c.CheckGame(ctx, file) },
				func(c *client.Client) (client.GameCheck, error) { alone = true; return c.CheckGame(ctx, file) })
			if err != nil {
				return err
			}
			if check.Game == nil {
				return &fault.Problems{Cause: gametext.HasProblems(len(check.Problems)), List: view.ProblemsOf(check.Problems)}
			}
			return a.answer(check, func(p *terminal.Page) { p.SoundGame(check, alone) })
		},
	}
	a.encodingFlag(cmd, &encoding)
	return cmd
}

func (a *app) gameAddCommand() *cobra.Command {
	var note string
	cmd := &cobra.Command{
		Use:   a.t("add FILE|NAME", "add ФАЙЛ|НАЗВАНИЕ"),
		Short: a.t("Bring a game into play, or start a new version of one", "Ввести игру в кампанию или начать её новую версию"),
		Long: a.t("NAME is a game that ships. A new version counts from now on and leaves the past alone: sheets keep their numbers, and a new field has its default.",
			"НАЗВАНИЕ — одна из готовых игр. Новая версия действует с этого момента и не трогает прошлое: числа в анкетах сохраняются, а новое поле получает значение по умолчанию."),
	}
	cmd.Flags().StringVar(&note, "note", "", a.t("a `TEXT` that players read with the entry", "`ТЕКСТ`, который игроки прочтут в записи"))
	return a.recordingGame(cmd, func(ctx context.Context, c client.CampaignClient, file client.GameUpload) (client.Entry, error) {
		return c.AddGame(ctx, file, note)
	})
}

func (a *app) gameFixCommand() *cobra.Command {
	var reason string
	cmd := &cobra.Command{
		Use:   a.t("fix FILE|NAME", "fix ФАЙЛ|НАЗВАНИЕ"),
		Short: a.t("Mend a rule, and decide the past again with the same dice", "Исправить правило и пересмотреть прошлое с теми же кубиками"),
		Long: a.t("The file replaces the latest version of its game where that stands. It is a ruling: see what it would change with --preview, and take it back with overturn.",
			"Файл заменяет последнюю версию своей игры с того места, где она введена. Это решение мастера: последствия покажет --preview, а отменит его команда «пересмотреть»."),
	}
	cmd.Flags().StringVar(&reason, "reason", "", a.t("the `TEXT` of why, which players read", "`ТЕКСТ` причины, который прочтут игроки"))
	return a.recordingGame(cmd, func(ctx context.Context, c client.CampaignClient, file client.GameUpload) (client.Entry, error) {
		if strings.TrimSpace(reason) == "" && !file.Preview {
			return client.Entry{}, fault.Invalid(needsReason)
		}
		return c.FixGame(ctx, file, reason)
	})
}

// recordingGame gives a command that sends a file the flags and the reply of a line.
func (a *app) recordingGame(cmd *cobra.Command, send func(context.Context, client.CampaignClient, client.GameUpload) (client.Entry, error)) *cobra.Command {
	var file client.GameUpload
	var id, encoding string
	cmd.Args, cmd.ValidArgsFunction = takes(1, 1), byPosition(filesOrShipped)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if file.Command, err = checkCommit(cmd, id, file.Expect); err != nil {
			return err
		}
		if err := a.readGame(args[0], encoding, &file); err != nil {
			return err
		}
		c, err := a.chosenCampaign(cmd.Context())
		if err != nil {
			return err
		}
		entry, err := send(cmd.Context(), c, file)
		if err != nil {
			return err
		}
		return a.answer(entry, func(p *terminal.Page) { p.Reply(entry) })
	}
	cmd.Flags().BoolVar(&file.Preview, "preview", false, a.t("show the consequences, and record nothing", "показать последствия, ничего не записывая"))
	a.commitFlags(cmd, &id, &file.Expect)
	a.encodingFlag(cmd, &encoding)
	return cmd
}
