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
	"letopis/events"
	"letopis/internal/base/disk"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
	"letopis/internal/view"
)

var (
	noCampaign = text.Say("there is no campaign yet; start one with: letopis new NAME",
		"кампаний пока нет; создайте первую: letopis new НАЗВАНИЕ")
	currentGone = text.Say("the current campaign is no longer here; choose another with: letopis use NAME",
		"текущей кампании здесь больше нет; выберите другую: letopis use НАЗВАНИЕ")
	whichCampaign = text.Say("there are several campaigns ({1}); choose one with: letopis use NAME",
		"кампаний несколько ({1}); выберите одну: letopis use НАЗВАНИЕ")
)

// currentFile is kept apart for each server and token, whose campaigns are not the data directory's.
func (a *app) currentFile() string {
	if a.server == "" {
		return filepath.Join(a.data, "current")
	}
	return filepath.Join(a.data, "current-"+string(events.HashOf([]byte(strings.TrimRight(a.server, "/") + " " + a.token))[:12]))
}

// current returns the current campaign's id, or "" if none has been chosen.
func (a *app) current() (string, error) {
	if err := a.findData(); err != nil {
		return "", err
	}
	id, err := disk.ReadFile(a.currentFile())
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return strings.TrimSpace(string(id)), err
}

func (a *app) setCurrent(id string) error {
	if err := a.findData(); err != nil {
		return err
	}
	if err := disk.MakeDir(a.data); err != nil {
		return err
	}
	return disk.WriteFile(a.currentFile(), []byte(id+"\n"))
}

// chosenCampaign finds the campaign that a command is about: --campaign, the current one, or the only one that is in play.
func (a *app) chosenCampaign(ctx context.Context) (client.CampaignClient, error) {
	c, err := a.connect(ctx)
	if err != nil {
		return client.CampaignClient{}, err
	}
	if a.campaign != "" {
		return c.Campaign(a.campaign), nil
	}
	if id, err := a.current(); id != "" || err != nil {
		return c.Campaign(id), err
	}
	all, err := c.Campaigns(ctx)
	switch all = view.Likeliest(all); {
	case err != nil:
		return client.CampaignClient{}, err
	case len(all) == 0:
		return client.CampaignClient{}, fault.Unknown(noCampaign)
	case len(all) == 1:
		return c.Campaign(all[0].ID), nil
	}
	var names []string
	for _, one := range all {
		names = append(names, one.Name)
	}
	return client.CampaignClient{}, fault.Invalid(whichCampaign, names)
}

// inCampaign makes the body of a command that works on the chosen campaign.
func (a *app) inCampaign(run func(ctx context.Context, c client.CampaignClient, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		c, err := a.chosenCampaign(cmd.Context())
		if err != nil {
			return err
		}
		if err = run(cmd.Context(), c, args); err == nil {
			a.warnOfDamage(cmd.Context(), c)
		}
		if fault.Is(err, fault.CodeUnknown) && a.currentIsGone(cmd.Context(), c) {
			return fault.Unknown(currentGone)
		}
		if a.server != "" && (err == nil || fault.Is(err, fault.CodeUnknown)) { // afterwards, so that the head has the caller's own entry
			if doubt := a.checkHistory(cmd.Context(), c); doubt != nil && (err == nil || fault.Is(doubt, fault.CodeCorrupt)) {
				a.warn(doubt)
			}
		}
		return err
	}
}

// currentIsGone reports that the current campaign has been erased, or lost to a restore, since it was chosen.
func (a *app) currentIsGone(ctx context.Context, c client.CampaignClient) bool {
	if id, _ := a.current(); id == "" || a.campaign != "" {
		return false
	}
	_, err := c.Info(ctx)
	return fault.Is(err, fault.CodeUnknown)
}

// warnOfDamage keeps a part of a campaign from passing for the whole. The command has answered, so it cannot fail.
func (a *app) warnOfDamage(ctx context.Context, c client.CampaignClient) {
	if info, _ := c.Info(ctx); info.Damage != "" {
		p := terminal.NewPage(a.stderr, a.lang)
		p.Warning(info.Name + ": " + info.Damage)
		fmt.Fprint(a.stderr, p)
	}
}

// showing makes the body of a command that reads one view of the chosen campaign.
func showing[T any](a *app, read func(client.CampaignClient, context.Context) (T, error), draw func(*terminal.Page, T)) func(*cobra.Command, []string) error {
	return a.inCampaign(func(ctx context.Context, c client.CampaignClient, _ []string) error {
		told, err := read(c, ctx)
		if err != nil {
			return err
		}
		return a.answer(told, func(p *terminal.Page) { draw(p, told) })
	})
}

// connected makes the body of a command that needs no campaign.
func (a *app) connected(run func(ctx context.Context, c *client.Client, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		c, err := a.connect(cmd.Context())
		if err != nil {
			return err
		}
		return run(cmd.Context(), c, args)
	}
}
