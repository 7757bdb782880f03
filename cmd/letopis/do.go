package main

import (
	"context"
	"strings"
	"unicode/utf8"

	"github.com/google/uuid"
	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
)

var (
	badID   = text.Say("--id must be a UUID other than all zeros, not “{1}”", "--id должен быть ненулевым UUID, а не «{1}»")
	notUTF8 = text.Say("the text is not valid UTF-8", "текст не в кодировке UTF-8")
)

func (a *app) doCommand() *cobra.Command {
	var submission client.Submission
	var id string
	cmd := &cobra.Command{
		Use:   a.t("do LINE", "do СТРОКА"),
		Short: a.t("Record an action, a dispute or a ruling, or ask a question", "Записать действие, спор или решение мастера либо задать вопрос"),
		Long: a.t("Type a line as you would say it, or strictly as [ACTOR:] ACTION [operand…] [key=value…] [flag…] [# note or reason]. Put it in quotes, or the shell will drop everything from the #. For the actions, see: letopis actions",
			"Пишите своими словами или строго: [ПЕРСОНАЖ:] ДЕЙСТВИЕ [операнд…] [ключ=значение…] [флаг…] [# заметка или причина]. Берите её в кавычки, иначе оболочка отбросит всё после #. Список действий: letopis actions"),
		Example: a.t(`letopis do "Starscream shoots at Grimlock -2"
letopis do "whose turn?"
letopis do --preview "correct 12 mod=-4 # the fog was forgotten"`, `letopis do "Старскрим стреляет в Гримлока -2"
letopis do "чей ход?"
letopis do --preview "исправить 12 мод=-4 # забыли про туман"`),
		Args:              takes(1, unlimited),
		ValidArgsFunction: a.completeLine,
	}
	cmd.RunE = a.inCampaign(func(ctx context.Context, c client.CampaignClient, args []string) error {
		command, err := checkCommit(cmd, id, submission.Expect)
		if err != nil {
			return err
		}
		return a.submit(ctx, c, args, submission, command)
	})
	cmd.Flags().BoolVar(&submission.Preview, "preview", false,
		a.t("show the consequences, or a roll's odds, and record nothing", "показать последствия или шансы броска, ничего не записывая"))
	a.commitFlags(cmd, &id, &submission.Expect)
	return cmd
}

// commitFlags are those of a command that records one entry.
func (a *app) commitFlags(cmd *cobra.Command, id *string, expect *events.Hash) {
	cmd.Flags().StringVar(id, "id", "",
		a.t("a `UUID` that makes a repeat return the first entry", "`UUID`, с которым повтор вернёт первую запись"))
	cmd.Flags().StringVar((*string)(expect), "expect", "",
		a.t("refuse unless the consequences still match a preview's `DIGEST`", "отказать, если `ОТПЕЧАТОК` последствий уже не тот, что в предпросмотре"))
}

// checkCommit reads those flags, and returns the command id.
func checkCommit(cmd *cobra.Command, id string, expect events.Hash) (uuid.UUID, error) {
	command, err := uuid.Parse(id)
	switch {
	case cmd.Flags().Changed("id") && (err != nil || command == uuid.Nil):
		return uuid.Nil, fault.Invalid(badID, id)
	case cmd.Flags().Changed("expect") && expect == "": // an unset shell variable must not waive the check
		return uuid.Nil, fault.Invalid(needsValue, "expect")
	default:
		return command, nil
	}
}

func (a *app) submit(ctx context.Context, c client.CampaignClient, words []string, s client.Submission, command uuid.UUID) (err error) {
	if s.Line, err = joined(words); err != nil {
		return err
	}
	entry, err := c.Do(ctx, s, command)
	if err != nil {
		return err
	}
	return a.answer(entry, func(p *terminal.Page) { p.Reply(entry) })
}

// joined refuses bytes that JSON would replace, since the record would keep the damage.
func joined(words []string) (string, error) {
	whole := strings.Join(words, " ")
	if !utf8.ValidString(whole) {
		return "", fault.Invalid(notUTF8)
	}
	return whole, nil
}
