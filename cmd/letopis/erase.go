package main

import (
	"bytes"
	"context"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"letopis/internal/base/disk"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
	"letopis/internal/view/upkeep"
)

var (
	aboutToErase = text.Say("This erases “{1}” for good: its {2} {2|entry|entries}, its members' tokens and its chat links. "+
		"It also goes from the backups in the data directory, and files that a repair or a restore has set aside are deleted.",
		"Кампания «{1}» будет стёрта навсегда: {2} {2|запись|записи|записей}, токены участников и связи с чатами. "+
			"Она исчезнет и из резервных копий в каталоге с данными, а файлы, отложенные при починке или восстановлении, будут удалены.")
	askExport  = text.Say("Save its export first, as {1}?", "Сначала сохранить её выгрузку в {1}?")
	askErase   = text.Say("Erase “{1}”?", "Стереть «{1}»?")
	exportKept = text.Say("Saved {1}, which letopis import brings back. It holds the GMs' secrets, so keep it private.",
		"Выгрузка сохранена в {1}; вернуть кампанию можно командой letopis import. Там есть тайны мастеров — не публикуйте этот файл.")
	notErased   = text.Say("nothing was erased; to erase without being asked, add --yes", "ничего не стёрто; чтобы стереть без вопросов, добавьте --yes")
	notExported = text.Say("nothing was erased, because the export was not saved: {1}", "ничего не стёрто, потому что выгрузку не удалось сохранить: {1}")
)

func (a *app) eraseCommand() *cobra.Command {
	var yes bool
	cmd := &cobra.Command{
		Use:   a.t("erase NAME", "erase НАЗВАНИЕ"),
		Short: a.t("Remove a campaign for good", "Стереть кампанию навсегда"),
		Long: a.t("It asks first, and offers to save an export. A running server pauses meanwhile. To only put a campaign away, archive it.",
			"Сначала спрашивает и предлагает сохранить выгрузку. Работающий сервер на это время приостанавливается. Если кампанию нужно лишь убрать с глаз, отправьте её в архив."),
		Args:              takes(1, unlimited),
		ValidArgsFunction: byPosition(a.completeCampaigns),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			ctx, campaign := cmd.Context(), strings.Join(args, " ")
			if !yes {
				if campaign, err = a.confirmErasure(ctx, campaign); err != nil {
					return err
				}
			}
			c, err := a.connect(ctx)
			if err != nil {
				return err
			}
			done, err := c.Campaign(campaign).Erase(a.alone(ctx))
			if err != nil {
				return err
			}
			if current, _ := a.current(); current == done.ID {
				if err := disk.Remove(a.currentFile()); err != nil {
					a.warn(err)
				}
			}
			return a.answer(done, func(p *terminal.Page) { drawReport(p, upkeep.Erasure(done, a.lang)) })
		},
	}
	cmd.Flags().BoolVar(&yes, "yes", false, a.t("do not ask, and save no export", "не спрашивать и не сохранять выгрузку"))
	return cmd
}

// confirmErasure returns the id of the campaign that was asked about, so that no other can have taken its name.
func (a *app) confirmErasure(ctx context.Context, name string) (id string, err error) {
	c, err := a.connect(ctx)
	if err != nil {
		return "", err
	}
	info, err := c.Campaign(name).Info(ctx)
	if err != nil {
		return "", err
	}
	all, err := c.Campaigns(ctx)
	if err == nil && name != info.ID {
		err = upkeep.CheckOneOf(all, info.Name)
	}
	if err != nil {
		return "", err
	}
	if err := a.closeData(); err != nil { // other commands need not wait for the answer
		return "", err
	}
	file, talk := time.Now().Format("letopis-export-20060102-150405.jsonl"), a.dialogue()
	talk.say(aboutToErase, info.Name, info.Head.Seq)
	export := talk.agrees(ctx, true, askExport, file)
	if !talk.agrees(ctx, false, askErase, info.Name) {
		return "", fault.Refused(notErased)
	}
	if export { // only now, so that it has what was played during the questions
		if err := a.saveExport(ctx, info.ID, file); err != nil {
			return "", fault.Unavailable(notExported, fault.From(err).Message)
		}
		talk.say(exportKept, file)
	}
	return info.ID, nil
}

func (a *app) saveExport(ctx context.Context, campaign, file string) error {
	c, err := a.connect(ctx)
	if err != nil {
		return err
	}
	var export bytes.Buffer
	err = c.Campaign(campaign).Export(ctx, func(line []byte) error {
		_, err := export.Write(line)
		return err
	})
	if err != nil {
		return err
	}
	return disk.WriteFile(file, export.Bytes())
}
