package main

import (
	"context"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
)

var revoked = text.Say("The token {1} no longer works.", "Токен {1} больше не действует.")

func (a *app) devicesCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "devices",
		Short: a.t("List your tokens; a GM sees the members' too", "Показать свои токены; мастер видит и токены участников"),
		Args:  takes(0, 0),
		RunE: a.connected(func(ctx context.Context, c *client.Client, _ []string) error {
			all, err := c.Devices(ctx)
			if err != nil {
				return err
			}
			return a.answer(client.Devices{Devices: all}, func(p *terminal.Page) { p.Devices(all) })
		}),
	}
}

func (a *app) linkCommand() *cobra.Command {
	return &cobra.Command{
		Use:     a.t("link [LABEL]", "link [НАЗВАНИЕ]"),
		Short:   a.t("Make a link that signs you in on another device", "Создать ссылку для своего входа с другого устройства"),
		Example: a.t("letopis link phone", "letopis link телефон"),
		Args:    takes(0, 1),
		RunE: a.connected(func(ctx context.Context, c *client.Client, args []string) error {
			label, err := joined(args)
			if err != nil {
				return err
			}
			link, err := c.AddDevice(ctx, label)
			if err != nil {
				return err
			}
			return a.answer(link, func(p *terminal.Page) { p.Link(link) })
		}),
	}
}

func (a *app) revokeCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "revoke ID",
		Short: a.t("Revoke a token that devices lists", "Отозвать токен из списка devices"),
		Args:  takes(1, 1),
		RunE: a.connected(func(ctx context.Context, c *client.Client, args []string) error {
			if err := c.Revoke(ctx, args[0]); err != nil {
				return err
			}
			return a.answer(client.Revoked{Revoked: args[0]}, func(p *terminal.Page) { p.Say(revoked, args[0]) })
		}),
	}
}
