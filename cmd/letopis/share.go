package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
	"letopis/internal/view/post"
	"letopis/rules"
)

var (
	badShare = text.Say("“{1}” is not an entry such as 12, a run such as 12-18, or one of: {2}",
		"«{1}» — не номер записи (12), не отрезок (12-18) и не одно из: {2}")
	badRecap    = text.Say("“{1}” is not an entry of a battle such as 12, or a span such as 12-18", "«{1}» — не номер записи из боя (12) и не отрезок (12-18)")
	partOf      = text.Say("── part {1} of {2} ──", "── часть {1} из {2} ──")
	needsFormat = text.Say("--secrets and --origin are for a post; add --format", "--secrets и --origin относятся к посту; добавьте --format")
)

func (a *app) shareCommand() *cobra.Command {
	var how client.Sharing
	cmd := &cobra.Command{
		Use:   a.t("share N|FIRST-LAST|COMMAND", "share N|ПЕРВАЯ-ПОСЛЕДНЯЯ|КОМАНДА"),
		Short: a.t("Write entries, a sheet or a summary as a forum post", "Оформить записи, анкету или сводку для поста на форуме"),
		Long: a.t("A post is in BBCode unless --format says otherwise, and has only what players may see.",
			"Пост пишется в BBCode, если не указан --format, и содержит только то, что видно игрокам."),
		Example: "letopis share 12\nletopis share 12-18 --format markdown\nletopis share rolls",
		Args:    takes(1, 1),
	}
	cmd.RunE = a.sharing(&how, func(typed string) (client.PostSubject, error) {
		first, last, ok := parseRun(typed)
		if !ok {
			return client.PostSubject{}, fault.Invalid(badShare, typed, commandNames(cmd))
		}
		return client.EntriesPost(first, last), nil
	})
	a.postFlags(cmd, &how)
	posts := append([]*cobra.Command{a.shareRollsCommand(&how)}, a.shareSubjects(&how)...)
	for _, sub := range posts {
		a.postFlags(sub, &how)
	}
	a.addCommands(cmd, append(posts, a.shareCardCommand(&how))...)
	return cmd
}

// parseRun reads 12 or 12-18.
func parseRun(typed string) (first, last rules.Seq, ok bool) {
	from, to, isRun := strings.Cut(text.PlainMinus(typed), "-")
	ok = number(&first).Set(from) == nil && (!isRun || number(&last).Set(to) == nil)
	return first, last, ok
}

func (a *app) shareSubjects(how *client.Sharing) []*cobra.Command {
	return []*cobra.Command{{
		Use:   a.t("round [SCENE]", "round [СЦЕНА]"),
		Short: a.t("Who still owes what this round", "От кого и чего ждут в этом раунде"),
		Args:  takes(0, 1), ValidArgsFunction: byPosition(a.completeScenes),
		RunE: a.sharing(how, func(scene string) (client.PostSubject, error) { return client.RoundPost(scene), nil }),
	}, {
		Use:   "battle [N]",
		Short: a.t("The report of the latest battle, or of the one with entry N", "Итоги последнего боя или того, где есть запись N"),
		Args:  takes(0, 1),
		RunE: a.sharing(how, func(typed string) (_ client.PostSubject, err error) {
			var entry rules.Seq
			if typed != "" {
				err = number(&entry).Set(typed)
			}
			return client.BattlePost(entry), err
		}),
	}, {
		Use:   a.t("recap [N|FIRST-LAST]", "recap [N|ПЕРВАЯ-ПОСЛЕДНЯЯ]"),
		Short: a.t("The story of a battle or of a span of entries, in under 2,000 characters", "Пересказ боя или отрезка записей, короче 2000 знаков"),
		Long: a.t("It tells the latest battle, the one with entry N, or a span of entries. If not everything fits, it keeps what mattered most.",
			"Пересказывает последний бой, бой с записью N или отрезок записей. Если всё не помещается, остаётся самое важное."),
		Args: takes(0, 1),
		RunE: a.sharing(how, func(typed string) (client.PostSubject, error) {
			first, last, ok := parseRun(typed)
			if !ok && typed != "" {
				return client.PostSubject{}, fault.Invalid(badRecap, typed)
			}
			return client.RecapPost(first, last), nil
		}),
	}, {
		Use:   a.t("sheet SHEET", "sheet АНКЕТА"),
		Short: a.t("A whole sheet", "Анкета целиком"),
		Args:  takes(1, unlimited), ValidArgsFunction: byPosition(a.completeSheets),
		RunE: a.sharing(how, func(sheet string) (client.PostSubject, error) { return client.SheetPost(sheet, client.Past{}), nil }),
	}, {
		Use:   a.t("signature SHEET", "signature АНКЕТА"),
		Short: a.t("A sheet's status on one line", "Состояние анкеты одной строкой, для подписи"),
		Args:  takes(1, unlimited), ValidArgsFunction: byPosition(a.completeSheets),
		RunE: a.sharing(how, func(sheet string) (client.PostSubject, error) { return client.SignaturePost(sheet), nil }),
	}}
}

// sharing makes the body of a command that writes a post about its arguments.
func (a *app) sharing(how *client.Sharing, subject func(typed string) (client.PostSubject, error)) func(*cobra.Command, []string) error {
	return a.inCampaign(func(ctx context.Context, c client.CampaignClient, args []string) error {
		about, err := subject(strings.Join(args, " "))
		if err != nil {
			return err
		}
		_, err = a.share(ctx, c, about, *how)
		return err
	})
}

// share writes a post unwrapped and unstyled, so that it can be piped to the clipboard.
func (a *app) share(ctx context.Context, c client.CampaignClient, about client.PostSubject, how client.Sharing) (written client.Post, err error) {
	if how.Format != "" { // the server chooses one to suit --fit
		if how.Format, err = post.ParseFormat(string(how.Format)); err != nil {
			return written, err
		}
	}
	if written, err = c.Post(ctx, about, how); err != nil {
		return written, err
	}
	a.remarkOnSecrets(written.SecretsOmitted)
	if a.json {
		return written, a.writeJSON(written)
	}
	parts := written.Messages()
	if len(parts) < 2 {
		return written, a.writePost(written.Text)
	}
	for i := 0; i < len(parts) && err == nil; i++ {
		err = a.writePost(partOf.In(a.lang, i+1, len(parts)) + "\n" + parts[i])
	}
	return written, err
}

func (a *app) writePost(written string) error {
	for line := range strings.Lines(written) {
		if _, err := fmt.Fprintln(a.stdout, terminal.Plain(strings.TrimSuffix(line, "\n"))); err != nil {
			return err
		}
	}
	return nil
}

// postable lets --format turn a reading command's answer into a post.
func (a *app) postable(cmd *cobra.Command, subject func(args []string) (client.PostSubject, error)) *cobra.Command {
	var how client.Sharing
	a.postFlags(cmd, &how)
	usual := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch flags := cmd.Flags(); {
		case flags.Changed("format"), flags.Changed("fit"):
			return a.sharing(&how, func(string) (client.PostSubject, error) { return subject(args) })(cmd, args)
		case flags.Changed("secrets"), flags.Changed("origin"):
			return fault.Invalid(needsFormat)
		default:
			return usual(cmd, args)
		}
	}
	return cmd
}

func (a *app) postFlags(cmd *cobra.Command, how *client.Sharing) {
	cmd.Flags().StringVar((*string)(&how.Format), "format", "", a.t("`bbcode|markdown|text`: write a forum post in this format; a bot takes telegram or discord",
		"`bbcode|markdown|text`: оформить пост в этом формате; для бота есть telegram и discord"))
	completeFlag(cmd, "format", among(string(client.BBCode), string(client.Markdown), string(client.PlainText), string(client.TelegramHTML), string(client.DiscordMarkdown)))
	cmd.Flags().StringVar((*string)(&how.Fit), "fit", "",
		a.t("`discord|telegram|N`: split a post to fit a chat, or a forum that takes N characters", "`discord|telegram|N`: разбить пост на части для чата или для форума с пределом в N знаков"))
	completeFlag(cmd, "fit", among(string(client.Discord), string(client.Telegram)))
	a.originFlag(cmd, how)
	a.secretsFlag(cmd, how)
}

func (a *app) originFlag(cmd *cobra.Command, how *client.Sharing) {
	cmd.Flags().StringVar(&how.Origin, "origin", os.Getenv("LETOPIS_ORIGIN"),
		a.t("the `URL` at which readers reach the server, for links; or LETOPIS_ORIGIN", "`АДРЕС`, по которому сервер доступен читателям, для ссылок; или LETOPIS_ORIGIN"))
}

func (a *app) secretsFlag(cmd *cobra.Command, how *client.Sharing) {
	cmd.Flags().BoolVar(&how.Secrets, "secrets", false, a.t("include what only a GM sees", "включить то, что видит только мастер"))
}

var secretsOmitted = text.Say("This has only what players see. To include what is secret, add --secrets",
	"Здесь только то, что видно игрокам. Чтобы включить тайное, добавьте --secrets")

// remarkOnSecrets writes to standard error, since standard output is what gets passed on.
func (a *app) remarkOnSecrets(omitted bool) {
	if omitted {
		p := terminal.NewPage(a.stderr, a.lang)
		p.Say(secretsOmitted)
		fmt.Fprint(a.stderr, p)
	}
}
