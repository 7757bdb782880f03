// Package chat is the table in Telegram and Discord. It holds all that the two have in common,
// and a package under it speaks each one's protocol.
package chat

import (
	"context"

	"letopis/internal/base/text"
)

// Command is what a service shows in its menu.
type Command struct {
	Name  string
	About *text.Phrase
	// Argument is nil if the command takes nothing.
	Argument *Argument

	run func(*exchange, context.Context) error
}

// Argument is all that follows a command.
type Argument struct {
	Name     string
	About    *text.Phrase
	Required bool
	// Completes means that [Inbox.Complete] has something to offer.
	Completes bool
}

// The commands that are named outside their list.
const (
	doCommand      = "do"
	rollCommand    = "r"
	stateCommand   = "state"
	previewCommand = "preview"
	hereCommand    = "here"
	useCommand     = "use"
	startCommand   = "start"
)

var commands []Command

// The list is filled in here because /help, which is in it, reads it.
func init() {
	line := &Argument{"line", text.Say("What happens, or a question", "Что происходит, или вопрос"), true, true}
	commands = []Command{
		{doCommand, text.Say("Play a line or ask a question", "Сделать ход или задать вопрос"), line, (*exchange).do},
		{rollCommand, text.Say("Roll dice, such as 2d6+3", "Бросить кубики, например 2d6+3"),
			&Argument{"dice", text.Say("Such as 2d6+3", "Например, 2d6+3"), true, false}, (*exchange).roll},
		{stateCommand, text.Say("How your sheet is, or another", "Состояние вашей анкеты или другой"),
			&Argument{"sheet", text.Say("Whose", "Чьё"), false, true}, (*exchange).state},
		{"waiting", text.Say("What the table waits for", "Чего ждёт стол"), nil, (*exchange).waiting},
		{previewCommand, text.Say("See what a line would do", "Посмотреть, к чему приведёт ход"), line, (*exchange).preview},
		{"help", text.Say("How to play here", "Как здесь играть"),
			&Argument{"action", text.Say("An action of the game", "Действие из игры"), false, false}, (*exchange).help},
		{"mute", text.Say("Turn reminders off", "Выключить напоминания"), nil, (*exchange).mute},
		{"unmute", text.Say("Turn reminders on", "Включить напоминания"), nil, (*exchange).unmute},
		{"quiet", text.Say("Hours with no reminders", "Часы без напоминаний"),
			&Argument{"hours", text.Say("Such as 23-8 UTC+3, or off", "Например, 23-8 МСК, или нет"), false, false}, (*exchange).quiet},
		{"lang", text.Say("English or Russian", "Русский или английский"),
			&Argument{"language", text.Say("en or ru", "ru или en"), false, false}, (*exchange).language},
		{useCommand, text.Say("Choose among your campaigns", "Выбрать одну из своих кампаний"),
			&Argument{"campaign", text.Say("Its name", "Название"), false, true}, (*exchange).use},
		{"docket", text.Say("GM: open disputes and proposals", "Мастеру: открытые споры и предложения"), nil, (*exchange).docket},
		{hereCommand, text.Say("GM: have this group follow the campaign", "Мастеру: привязать эту группу к кампании"),
			&Argument{"scene", text.Say("Only this scene", "Только эта сцена"), false, true}, (*exchange).here},
		{startCommand, text.Say("Link your account with a code", "Привязать аккаунт по коду"),
			&Argument{"code", text.Say("From the table's Chat page", "Со страницы «Чат» за столом"), false, false}, (*exchange).start},
		{"stop", text.Say("Unlink your account, or this group", "Отвязать ваш аккаунт или эту группу"),
			&Argument{"campaign", text.Say("In private, from this campaign only", "В личке — только от этой кампании"), false, false}, (*exchange).stop},
	}
}

// Commands lists the commands, the most used first.
func Commands() []Command { return commands }
