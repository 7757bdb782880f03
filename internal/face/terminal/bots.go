package terminal

import (
	"strings"

	"letopis/api/client"
	"letopis/internal/base/text"
)

var (
	noBots       = text.Say("There are no bots. A GM makes one with: letopis bot issue NAME", "Ботов нет. Мастер может добавить бота: letopis bot issue ИМЯ")
	actsForYou   = text.Say("acts for you", "действует за вас")
	botSuspended = text.Say("does not work: {1} issued it, and is no longer a GM", "не работает: токен выдал участник {1}, а он больше не мастер")
	botTokenOnce = text.Say("The token of the bot “{1}”, which is not shown again:", "Токен бота «{1}»; больше он показан не будет:")
	botNeedsYes  = text.Say("It reads as a spectator. A member lets it act for them under More → Bots, or with: letopis bot allow NAME",
		"Бот читает как зритель. Чтобы он действовал за участника, тот разрешает это в разделе «Ещё → Боты» или командой: letopis bot allow ИМЯ")
)

// Bots writes each bot with those for whom it acts.
func (p *Page) Bots(bots []client.Bot) {
	if len(bots) == 0 {
		p.Say(noBots)
	}
	var rows []row
	for _, b := range bots {
		remarks := cell{plain(strings.Join(b.Members, ", "))}
		if b.Suspended {
			remarks = append(remarks, warn("("+botSuspended.In(p.Lang, b.Issuer)+")"))
		}
		if b.Allowed {
			remarks = append(remarks, good("("+actsForYou.In(p.Lang)+")"))
		}
		rows = append(rows, row{{bold(b.Name)}, {faint(moment(b.Issued))}, remarks})
	}
	p.table(0, rows)
}

// IssuedBot writes a new bot's token.
func (p *Page) IssuedBot(b client.IssuedBot) {
	p.Say(botTokenOnce, b.Name)
	p.Command(b.Token)
	p.Say(botNeedsYes)
}
