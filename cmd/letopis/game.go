package main

import (
	"context"
	"errors"
	"io"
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
	noGameCommand = text.Say("game has no command “{1}”; there are: {2}", "у game нет команды «{1}»; есть: {2}")
	noGameFile    = text.Say("there is no file {1}, and no game of that name ships; those that do are: {2}", "нет ни файла {1}, ни такой готовой игры; готовые игры: {2}")
	needsReason   = text.Say("a fix is a ruling and needs a reason, which players will read: add --reason, or --preview to see what it would change",
		"исправление правил — это решение мастера, и для него нужна причина, которую прочтут игроки: добавьте --reason или, чтобы увидеть последствия, --preview")
	versionOfShipped = text.Say("only a game in play has versions; give --version or --shipped", "версии есть только у игры в кампании; укажите либо --version, либо --shipped")
)

func (a *app) gameCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   a.t("game COMMAND", "game КОМАНДА"),
		Short: a.t("Play your own game from a file, and mend its rules", "Играть по своим правилам из файла и исправлять их"),
		Long: a.t("A game is one YAML file. Start from one that ships: save it with show, change it, check it and add it. The file - is standard input.",
			"Игра — это один файл YAML. Начните с готовой: сохраните её командой show, измените, проверьте и добавьте. Файл «-» — стандартный ввод."),
		Example: a.t("letopis game list\nletopis game add my-game.yaml\nletopis game fix my-game.yaml --preview\nletopis game fix my-game.yaml --reason \"armour starts at 12\"",
			"letopis game list\nletopis game add my-game.yaml\nletopis game fix my-game.yaml --preview\nletopis game fix my-game.yaml --reason \"броня начинается с 12\""),
		Args: cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return a.usage(cmd)
			}
			return fault.Unknown(noGameCommand, args[0], commandNames(cmd))
		},
	}
	group := a.t("Commands", "Команды")
	cmd.AddGroup(&cobra.Group{ID: group, Title: group})
	for _, sub := range []*cobra.Command{a.gameListCommand(), a.gameShowCommand(), a.gameCheckCommand(), a.gameAddCommand(), a.gameFixCommand()} {
		sub.GroupID = group
		cmd.AddCommand(sub)
	}
	return cmd
}

// inCampaignOrAlone asks the chosen campaign, or the server itself if there is none to choose.
func inCampaignOrAlone[T any](ctx context.Context, a *app, ask func(client.CampaignClient) (T, error), askAlone func(*client.Client) (T, error)) (T, error) {
	c, err := a.chosenCampaign(ctx)
	switch {
	case a.client != nil && fault.Is(err, fault.CodeUnknown):
		return askAlone(a.client)
	case err != nil:
		return *new(T), err
	default:
		return ask(c)
	}
}

func (a *app) games(ctx context.Context) (client.Games, error) {
	return inCampaignOrAlone(ctx, a,
		func(c client.CampaignClient) (client.Games, error) { return c.Games(ctx) },
		func(c *client.Client) (client.Games, error) { return c.Games(ctx) })
}

func (a *app) gameListCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "list",
		Short: a.t("The games in play with their versions, and those that ship", "Игры кампании с их версиями и готовые игры"),
		Args:  takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			all, err := a.games(cmd.Context())
			if err != nil {
				return err
			}
			return a.answer(all, func(p *terminal.Page) { p.Games(all) })
		},
	}
}

func (a *app) gameShowCommand() *cobra.Command {
	var version int64
	var shipped bool
	cmd := &cobra.Command{
		Use:               a.t("show NAME", "show НАЗВАНИЕ"),
		Short:             a.t("Write the file of a game in play, or of one that ships", "Вывести файл игры из кампании или готовой игры"),
		Example:           a.t("letopis game show NAME > my-game.yaml", "letopis game show НАЗВАНИЕ > my-game.yaml"),
		Args:              takes(1, 1),
		ValidArgsFunction: byPosition(a.completeGames),
		RunE: func(cmd *cobra.Command, args []string) error {
			if shipped && version != 0 {
				return fault.Invalid(versionOfShipped)
			}
			file, err := a.gameFile(cmd.Context(), args[0], int(version), shipped)
			switch {
			case err != nil:
				return err
			case a.json:
				return a.writeJSON(file)
			case terminal.IsTerminal(a.stdout):
				return a.writePost(file.Source)
			}
			_, err = io.WriteString(a.stdout, file.Source) // a saved file must be the very same, or adding it would start a version
			return err
		},
	}
	cmd.Flags().Var(number(&version), "version", a.t("version `N`, in place of the latest", "версия `N` вместо последней"))
	cmd.Flags().BoolVar(&shipped, "shipped", false, a.t("the file as it ships, even if the game is in play", "исходный файл готовой игры, даже если она идёт в кампании"))
	return cmd
}

func (a *app) gameFile(ctx context.Context, name string, version int, shipped bool) (client.GameFile, error) {
	asShipped := func(c *client.Client) (client.GameFile, error) { return c.GameFile(ctx, name) }
	if !shipped {
		return inCampaignOrAlone(ctx, a, func(c client.CampaignClient) (client.GameFile, error) { return c.GameFile(ctx, name, version) }, asShipped)
	}
	c, err := a.connect(ctx)
	if err != nil {
		return client.GameFile{}, err
	}
	return asShipped(c)
}

func (a *app) completeGames(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	inPlay := a.askCampaign(cmd, func(ctx context.Context, c client.CampaignClient) (ids []string, err error) {
		all, err := c.Games(ctx)
		for _, game := range all.InPlay {
			ids = append(ids, game.ID)
		}
		return ids, err
	})
	return matching(append(inPlay, gamefiles.ShippedNames()...), typed)
}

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
