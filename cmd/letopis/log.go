package main

import (
	"context"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
)

var badOrder = text.Say("--order must be recorded or play, not “{1}”", "--order должен быть recorded или play, а не «{1}»")

func (a *app) logCommand() *cobra.Command {
	var query client.LogQuery
	cmd := &cobra.Command{
		Use:     "log",
		Short:   a.t("List the latest entries", "Показать последние записи"),
		Example: a.t("letopis log --sheet Grimlock --action attack --order play", "letopis log --sheet Гримлок --action атака --order play"),
		Args:    takes(0, 0),
		RunE: a.inCampaign(func(ctx context.Context, c client.CampaignClient, _ []string) error {
			if query.Order != "recorded" && query.Order != "play" {
				return fault.Invalid(badOrder, query.Order)
			}
			log, err := c.Log(ctx, query)
			if err != nil {
				return err
			}
			return a.answer(log, func(p *terminal.Page) { p.Log(log) })
		}),
	}
	a.logFilters(cmd, &query)
	flags := cmd.Flags()
	flags.Var(number(&query.Battle), "battle", a.t("only the battle that entry `N` started", "только бой, начатый записью `N`"))
	flags.StringVar(&query.Status, "status", "", a.t("only this `STATUS`: standing, voided, lapsed, rewound or disputed",
		"только этот `СТАТУС`: standing (в силе), voided (отменённые), lapsed (утратившие силу), rewound (откаченные), disputed (оспоренные)"))
	flags.StringVar(&query.Order, "order", "recorded", a.t("`recorded|play`: as entered (the default), or as it happened in the story",
		"`recorded|play`: в порядке внесения (по умолчанию) или в порядке событий"))
	completeFlag(cmd, "status", among("standing", "voided", "lapsed", "rewound", "disputed"))
	completeFlag(cmd, "order", among("recorded", "play"))
	return a.postable(cmd, func([]string) (client.PostSubject, error) { return client.LogPost(query), nil })
}

// logFilters adds the flags that the log and the ruling history share.
func (a *app) logFilters(cmd *cobra.Command, query *client.LogQuery) {
	flags := cmd.Flags()
	flags.StringVar(&query.Sheet, "sheet", "", a.t("only what concerns this `SHEET`", "только то, в чём участвует эта `АНКЕТА`"))
	flags.StringVar(&query.Scene, "scene", "", a.t("only this `SCENE`", "только эта `СЦЕНА`"))
	flags.StringVar(&query.Action, "action", "", a.t("only this `ACTION`", "только это `ДЕЙСТВИЕ`"))
	flags.StringVar(&query.Text, "text", "", a.t("only entries that contain this `TEXT`", "только записи, где есть этот `ТЕКСТ`"))
	flags.Var(number(&query.Before), "before", a.t("the page before entry `N`", "страница перед записью `N`"))
	flags.Var(number(&query.Limit), "limit", a.t("`N` entries: 50 by default, at most 500", "`N` записей: по умолчанию 50, не больше 500"))
	completeFlag(cmd, "sheet", a.completeSheets)
	completeFlag(cmd, "scene", a.completeScenes)
	completeFlag(cmd, "action", a.completeActions)
}
