package terminal

import (
	"strings"

	"letopis/api/client"
	"letopis/internal/base/text"
)

var (
	noMembers   = text.Say("There are no members yet. To invite one: letopis invite NAME", "Участников пока нет. Пригласить: letopis invite ИМЯ")
	isPublic    = text.Say("Anyone with a link can read this campaign.", "Эту кампанию может читать любой по ссылке.")
	mayEnter    = text.Say("Players may enter their own dice.", "Игроки могут вводить свои кубики.")
	ownSheets   = text.Say("Players may add sheets and edit their own.", "Игроки могут добавлять анкеты и править свои.")
	modLimit    = text.Say("A player's modifier is at most {1}, plus or minus; a larger one is proposed.", "Модификатор игрока — не больше {1}, с плюсом или с минусом; больший предлагают мастеру.")
	noDevices   = text.Say("There are no tokens to revoke.", "Токенов, которые можно отозвать, нет.")
	serverOwner = text.T("the server's owner", "владелец сервера")
	unusedLink  = text.T("link, not yet opened", "ссылка, ещё не открыта")
	thisDevice  = text.T("this one", "текущее")
	linkOnce    = text.Say("This link signs in one browser, and is not shown again:", "По этой ссылке можно войти в одном браузере; больше она показана не будет:")
	linkToken   = text.Say("Or, in place of opening it, use its token with --server:", "Или, не открывая её, укажите её токен вместе с --server:")
)

// Roster writes the members with their roles and sheets.
func (p *Page) Roster(roster client.Roster) {
	if len(roster.Members) == 0 {
		p.Say(noMembers)
	}
	var rows []row
	for _, m := range roster.Members {
		rows = append(rows, cells(bold(m.Name), faint(m.RoleLabel), plain(strings.Join(m.Sheets, ", "))))
	}
	p.table(0, rows)
	if roster.Public {
		p.Say(isPublic)
	}
	if roster.EnteredDice {
		p.Say(mayEnter)
	}
	if roster.OwnSheets {
		p.Say(ownSheets)
	}
	if roster.MaxMod != nil {
		p.Say(modLimit, *roster.MaxMod)
	}
}

// Devices writes tokens by their ids.
func (p *Page) Devices(devices []client.Device) {
	if len(devices) == 0 {
		p.Say(noDevices)
	}
	var rows []row
	for _, d := range devices {
		holder, remarks := text.Join(" · ", d.Member, d.Campaign), cell{plain(d.Label)}
		if holder == "" {
			holder = serverOwner.In(p.Lang)
		}
		if d.Link {
			remarks = append(remarks, faint("("+unusedLink.In(p.Lang)+")"))
		}
		if d.Current {
			remarks = append(remarks, good("("+thisDevice.In(p.Lang)+")"))
		}
		rows = append(rows, row{{bold(d.ID)}, {plain(holder)}, {faint(moment(d.Issued))}, remarks})
	}
	p.table(0, rows)
}

// Cautions writes what a reader must not overlook.
func (p *Page) Cautions(notes []string) {
	for _, n := range notes {
		p.line(0, warn(n))
	}
}

// Link writes a way to sign in.
func (p *Page) Link(link client.Link) {
	p.Say(linkOnce)
	p.Command(link.URL)
	p.Say(linkToken)
	p.Command("--token " + link.Token)
}
