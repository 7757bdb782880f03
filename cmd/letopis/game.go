package main

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
	"letopis/internal/game/gameschema"
	"letopis/internal/view/gamefiles"
)

var versionOfShipped = text.Say("only a game in play has versions; give --version or --shipped", "версии есть только у игры в кампании; укажите либо --version, либо --shipped")

func (a *app) gameCommand() *cobra.Command {
	return a.withCommands(&cobra.Command{
		Use:   a.t("game COMMAND", "game КОМАНДА"),
		Short: a.t("Play your own game from a file, and mend its rules", "Играть по своим правилам из файла и исправлять их"),
		Long: a.t("A game is one YAML file. Start from one that ships: save it with show, change it, check it and add it. The file - is standard input.",
			"Игра — это один файл YAML. Начните с готовой: сохраните её командой show, измените, проверьте и добавьте. Файл «-» — стандартный ввод."),
		Example: a.t("letopis game list\nletopis game add my-game.yaml\nletopis game fix my-game.yaml --preview\nletopis game fix my-game.yaml --reason \"armour starts at 12\"",
			"letopis game list\nletopis game add my-game.yaml\nletopis game fix my-game.yaml --preview\nletopis game fix my-game.yaml --reason \"броня начинается с 12\""),
	}, a.gameListCommand(), a.gameShowCommand(), a.gameCheckCommand(), a.gameAddCommand(), a.gameFixCommand(), a.gameSchemaCommand())
}

// inCampaignOrAlone asks the chosen campaign, or the server itself if none is chosen.
func inCampaignOrAlone[T any](ctx context.Context, a *app, ask func(client.CampaignClient) (T, error), askAlone func(*client.Client) (T, error)) (T, error) {
	c, err := a.chosenCampaign(ctx)
	switch {
	case a.client != nil && (fault.Is(err, fault.CodeUnknown) || fault.Is(err, fault.CodeInvalid)): // none, or several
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

func (a *app) gameSchemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "schema",
		Short:   a.t("Write the JSON Schema of a game file, for your editor", "Вывести JSON Schema файла игры для вашего редактора"),
		Example: "letopis game schema > game.schema.json",
		Args:    takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			_, err := a.stdout.Write(gameschema.JSON(a.lang))
			return err
		},
	}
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
