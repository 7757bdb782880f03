package main

import (
	"context"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/base/dice"
	"letopis/internal/face/terminal"
)

func (a *app) forumCommand() *cobra.Command {
	var file client.Upload
	importThread := a.withFile(&file, func(ctx context.Context, c client.CampaignClient) error {
		report, err := c.ImportThread(ctx, file)
		if err != nil {
			return err
		}
		return a.answer(report, func(p *terminal.Page) { p.ForumImport(report) })
	})
	list := a.inCampaign(func(ctx context.Context, c client.CampaignClient, _ []string) error {
		free, err := c.ForumRolls(ctx)
		if err != nil {
			return err
		}
		return a.answer(free, func(p *terminal.Page) { p.ForumRolls(free) })
	})
	cmd := &cobra.Command{
		Use:   a.t("forum [FILE]", "forum [ФАЙЛ]"),
		Short: a.t("Record the dice tags of a forum thread", "Записать теги кубиков из темы форума"),
		Long: a.t("The file is text or a saved page; - is standard input. Importing a thread again adds only its new rolls. Without a file, it lists the imported rolls that no action has claimed.",
			"Файл — текст или сохранённая страница; «-» — стандартный ввод. Повторный импорт темы добавляет только новые броски. Без файла выводятся импортированные броски, которые ещё не использованы."),
		Example: a.t("letopis forum --encoding windows-1251 thread.html\nletopis do \"Jazz: check shooting dice=12/3\"",
			"letopis forum --encoding windows-1251 thread.html\nletopis do \"Джаз: проверка стрельба кубики=12/3\""),
		Args:              takes(0, 1),
		ValidArgsFunction: byPosition(files),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return list(cmd, args)
			}
			return importThread(cmd, args)
		},
	}
	a.fileFlags(cmd, &file)
	cmd.Flags().Int64Var(&file.Multiplier, "multiplier", 0,
		a.t("the `N` that each face is multiplied by; by default the setting forum-multiplier, 1936", "множитель граней `N`; по умолчанию из настройки «множитель-форума», 1936"))
	cmd.Flags().StringVar(&file.Scheme, "scheme", "",
		a.t("the `SCHEME` that turns a tag with no modifier into faces; by default the setting forum-scheme, plain",
			"`СХЕМА`, по которой тег без модификатора даёт грани; по умолчанию из настройки «схема-форума», простая"))
	completeFlag(cmd, "scheme", among(string(dice.Plain), string(dice.Scrambled), string(dice.ScrambledNoTime)))
	cmd.Flags().StringVar(&file.Thread, "thread", "",
		a.t("a `NAME` that keeps a text's tags apart from other threads' that look the same", "`НАЗВАНИЕ` темы, чтобы не путать её теги с такими же из других тем"))
	return cmd
}
