package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/base/disk"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
	"letopis/rules"
)

var (
	noNewRolls = text.Say("There are no new rolls.", "Новых бросков нет.")
	rollsAgain = text.Say("To get these rolls again, add --after {1}", "Получить эти броски ещё раз: добавьте --after {1}")
	moreRolls  = text.Say("There are more: run this again for the rest.", "Это не все броски: повторите команду, чтобы получить остальные.")
)

func (a *app) shareRollsCommand(how *client.Sharing) *cobra.Command {
	var after rules.Seq
	cmd := &cobra.Command{
		Use:   a.t("rolls [SHEET]", "rolls [АНКЕТА]"),
		Short: a.t("Your rolls, or a sheet's, since your last copy", "Ваши броски или броски анкеты с прошлого копирования"),
		Long: a.t("The data directory remembers how far you have copied. The first time, you get the latest 10.",
			"Место, до которого вы уже скопировали, хранится в каталоге с данными. В первый раз выводятся последние 10."),
		ValidArgsFunction: byPosition(a.completeSheets),
		RunE: a.inCampaign(func(ctx context.Context, c client.CampaignClient, args []string) error {
			sheet := strings.Join(args, " ")
			file, err := a.bookmarkFile(ctx, c, sheet)
			if err == nil && after == 0 {
				after, err = readBookmark(file)
			}
			if err != nil {
				return err
			}
			written, err := a.share(ctx, c, client.RollsPost(sheet, after), *how)
			if err != nil {
				return err
			}
			a.remarkOn(written)
			if err := disk.MakeDir(filepath.Dir(file)); err != nil {
				return err
			}
			return disk.WriteFile(file, fmt.Appendln(nil, int64(written.Through)))
		}),
	}
	cmd.Flags().Var(number(&after), "after", a.t("after entry `N`, in place of your last copy", "после записи `N`, а не с прошлого копирования"))
	return cmd
}

// bookmarkFile goes by ids, so that any spelling of a name finds it, and members who share a machine have one each.
func (a *app) bookmarkFile(ctx context.Context, c client.CampaignClient, sheet string) (string, error) {
	info, err := c.Info(ctx)
	if err != nil {
		return "", err
	}
	name := info.ID + "_" + info.You.ID.String()
	if sheet != "" {
		s, err := c.Sheet(ctx, sheet, client.Past{})
		if err != nil {
			return "", err
		}
		name += "_" + s.ID
	}
	err = a.findData()
	return filepath.Join(a.data, "copied", filepath.Base(name)), err
}

var badBookmark = text.Say("{1} does not hold an entry's number; delete it, or add --after N", "в файле {1} не номер записи; удалите его или добавьте --after N")

func readBookmark(file string) (after rules.Seq, err error) {
	saved, err := disk.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	if err == nil && number(&after).Set(strings.TrimSpace(string(saved))) != nil {
		err = fault.Invalid(badBookmark, file)
	}
	return after, err
}

// remarkOn keeps to standard error, so that nothing but the post is pasted.
func (a *app) remarkOn(rolls client.Post) {
	if a.json {
		return
	}
	p := terminal.NewPage(a.stderr, a.lang)
	if rolls.Text == "" {
		p.Say(noNewRolls)
	} else {
		p.Say(rollsAgain, rolls.After)
	}
	if rolls.More {
		p.Say(moreRolls)
	}
	fmt.Fprint(a.stderr, p)
}
