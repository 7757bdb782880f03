package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"letopis/internal/backups"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/face/web"
)

func init() { serveParts = append(serveParts, (*app).declareBackups) }

var errNoBackupFolder = fault.Invalid(text.Say("--backups needs a folder; to make no daily backups, use --no-backups",
	"в --backups нужно указать папку; отключает ежедневные копии флаг --no-backups"))

// backupsPart makes the daily backups, and gives the web table its owner's page.
type backupsPart struct {
	*app
	folder string
	off    bool
}

func (a *app) declareBackups(cmd *cobra.Command) servePart {
	p := &backupsPart{app: a}
	cmd.Flags().StringVar(&p.folder, "backups", "", a.t("`DIR`: where daily backups go, best on another disk; it is remembered",
		"`ПАПКА`: куда сохранять ежедневные копии, лучше на другом диске; запоминается"))
	cmd.Flags().BoolVar(&p.off, "no-backups", false, a.t("make no daily backups", "не делать ежедневных резервных копий"))
	_ = cmd.MarkFlagDirname("backups") // fails only for a flag that is not there
	return p
}

func (p *backupsPart) check(cmd *cobra.Command) error {
	if cmd.Flags().Changed("backups") && strings.TrimSpace(p.folder) == "" {
		return errNoBackupFolder
	}
	return nil
}

func (p *backupsPart) start(_ context.Context, to *additions) (stop func(), err error) {
	if to.backups, err = backups.New(p.data, backups.Options{Folder: p.folder, Daily: !p.off}); err != nil {
		return nil, err
	}
	to.chores = append(to.chores, to.backups.Keep)
	to.layers = append(to.layers, web.Hosting{Version: version(), Backups: to.backups, HTTPS: to.https}.Around)
	return nil, nil
}
