// Package chat is the table in Telegram and Discord. It holds all that the two have in common,
// and a package under it speaks each one's protocol.
package chat

import "letopis/internal/base/text"

// Command is what a service shows in its menu.
type Command struct {
	Name  string
	About *text.Phrase
	// Argument is nil if the command takes nothing.
	Argument *Argument
}

// Argument is all that follows a command.
type Argument struct {
	Name     string
	About    *text.Phrase
	Required bool
	// Completes means that [Inbox.Complete] has something to offer.
	Completes bool
}

// Commands lists the commands, the most used first.
func Commands() []Command {
	return []Command{
		{"do", text.Say("Play a line or ask a question", "Сделать ход или задать вопрос"),
			&Argument{"line", text.Say("What happens", "Что происходит"), true, true}},
		{"state", text.Say("How a sheet is", "Состояние анкеты"), &Argument{"sheet", text.Say("Whose", "Чьё"), false, true}},
		{"waiting", text.Say("What the table waits for", "Чего ждёт стол"), nil},
	}
}
