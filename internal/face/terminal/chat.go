package terminal

import (
	"slices"

	"letopis/api/client"
	"letopis/internal/base/text"
)

var (
	noChatAccount = text.Say("To link your account: letopis chat link", "Привязать свой аккаунт: letopis chat link")
	toBindGroup   = text.Say("To bind a group in {1}, a linked GM adds the bot to it and sends /here there:",
		"Чтобы привязать группу в {1}, мастер с привязанным аккаунтом добавляет туда бота и отправляет /here:")
	quietHours = text.Say("quiet {1}", "тихие часы {1}")
	onlyScene  = text.Say("scene: {1}", "сцена: {1}")

	noBotRuns = text.Say("No bot is connected, so nothing will answer this code yet.", "Ни один бот не подключён, поэтому на этот код пока некому ответить.")
	openLink  = text.Say("In Telegram, open this link and press Start:", "В Telegram откройте эту ссылку и нажмите «Запустить»:")
	openBot   = text.Say("In Discord, open the bot:", "В Discord откройте бота:")
	sendThere = text.Say("and send it this in a private message:", "и отправьте ему в личные сообщения:")
	sendLater = text.Say("Once one is, send it this in a private message:", "Когда бот подключится, отправьте ему в личные сообщения:")
	codeLasts = text.Say("The code works once, until {1}. Keep it to yourself: whoever sends it plays as you.",
		"Код сработает один раз, до {1}. Никому его не показывайте: кто его отправит, тот и будет играть за вас.")
)

// Chat writes how the bots stand, and what is linked.
func (p *Page) Chat(told client.Chat) {
	p.chatBots(told.Bots)
	p.ChatAccounts(told.Accounts)
	var rows []row
	for _, g := range told.Groups {
		var remarks cell
		if g.Scene != "" {
			remarks = append(remarks, faint(onlyScene.In(p.Lang, g.Scene)))
		}
		if g.Shut {
			remarks = append(remarks, warn(text.T("the bot cannot write there", "бот не может туда писать").In(p.Lang)))
		}
		rows = append(rows, row{{bold(g.ID)}, {plain(g.Service.Title())}, {plain(g.Title)}, remarks})
	}
	p.section(0, text.T("Groups", "Группы"), rows)
	p.Gap()
	if !slices.ContainsFunc(told.Accounts, func(a client.ChatAccount) bool { return a.Mine }) {
		p.Say(noChatAccount)
	}
	for _, bot := range told.Bots {
		if bot.State == client.ChatConnected && len(told.Groups) == 0 {
			p.Say(toBindGroup, bot.Service.Title())
			p.Command(bot.Invite)
		}
	}
}

func (p *Page) chatBots(bots []client.ChatBot) {
	var rows []row
	for _, bot := range bots {
		state := cell{warn(bot.StateText)}
		switch bot.State {
		case client.ChatConnected:
			state = cell{good(bot.StateText), plain(bot.Name)}
		case client.ChatOff:
			state = cell{faint(bot.StateText)}
		}
		rows = append(rows, row{{bold(bot.Service.Title())}, state})
	}
	p.table(0, rows)
}

// ChatAccounts writes linked accounts by their ids.
func (p *Page) ChatAccounts(accounts []client.ChatAccount) {
	var rows []row
	for _, a := range accounts {
		nudges := text.T("nudges on", "напоминания включены").In(p.Lang)
		if a.Muted {
			nudges = text.T("muted", "напоминания выключены").In(p.Lang)
		}
		if a.Quiet != "" {
			nudges += ", " + quietHours.In(p.Lang, a.Quiet)
		}
		remarks := cell{faint(nudges)}
		if a.Shut {
			remarks = append(remarks, warn("("+text.T("the bot cannot write to it", "бот не может сюда писать").In(p.Lang)+")"))
		}
		rows = append(rows, row{{bold(a.ID)}, {plain(a.Member)}, {plain(a.Service.Title()), plain(a.Name)}, remarks})
	}
	p.section(0, text.T("Accounts", "Аккаунты"), rows)
}

// ChatLink writes what to do with a code, in each service whose bot can take it.
func (p *Page) ChatLink(link client.ChatLink, bots []client.ChatBot) {
	anyConnected := false
	for _, bot := range bots {
		if bot.State != client.ChatConnected {
			continue
		}
		if anyConnected = true; bot.Service == client.TelegramChat {
			p.Say(openLink)
			p.Command(link.Link)
		} else {
			p.Say(openBot)
			p.Command(link.Discord)
			p.Say(sendThere)
			p.Command("/start " + link.Code)
		}
	}
	if !anyConnected {
		p.line(0, warn(noBotRuns.In(p.Lang)))
		p.chatBots(bots)
		p.Say(sendLater)
		p.Command("/start " + link.Code)
	}
	p.Say(codeLasts, moment(link.Expires))
}
