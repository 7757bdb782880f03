package main

import (
	"context"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/face/terminal"
)

var (
	invited    = text.Say("Invited {1} ({2}).", "Приглашение для участника {1} ({2}).")
	toHandOver = text.Say(`To let them play a sheet: letopis do "handover SHEET {1}"`, `Поручить анкету: letopis do "поручить АНКЕТА {1}"`)
)

func (a *app) inviteCommand() *cobra.Command {
	var role string
	cmd := &cobra.Command{
		Use:   a.t("invite NAME", "invite ИМЯ"),
		Short: a.t("Invite a member by link", "Пригласить участника по ссылке"),
		Long: a.t("A name that a member has already, in any letter case, gives a new way into that member's account, and --role then changes their role. "+
			"On the server's own machine, that is how a GM who has lost access gets it back.",
			"Если участник с таким именем уже есть (регистр не важен), ссылка откроет вход под его именем, а --role изменит его роль. "+
				"Так на машине сервера возвращают доступ мастеру, который его потерял."),
		Example: a.t("letopis invite Anna --role player", "letopis invite Анна --role игрок"),
		Args:    takes(1, unlimited),
		RunE: a.inCampaign(func(ctx context.Context, c client.CampaignClient, args []string) error {
			name, err := joined(args)
			if err != nil {
				return err
			}
			invitation, err := c.Invite(ctx, name, role)
			if err != nil {
				return err
			}
			return a.answer(invitation, func(p *terminal.Page) {
				p.Say(invited, invitation.Member.Name, invitation.Member.RoleLabel)
				p.Cautions(invitation.Notes)
				p.Link(invitation.Link)
				if invitation.Member.Role == events.Player && invitation.Was != client.Membership(events.Player) {
					p.Say(toHandOver, invitation.Member.Name)
				}
			})
		}),
	}
	cmd.Flags().StringVar(&role, "role", "", a.t("`gm|player|spectator`: by default player, or the role that they have",
		"`мастер|игрок|зритель`: по умолчанию игрок или прежняя роль участника"))
	completeFlag(cmd, "role", among(string(events.GM), string(events.Player), string(events.Spectator)))
	return cmd
}
