package client

import (
	"time"

	"letopis/rules"
)

// ChatService is a chat that the table can be played in.
type ChatService string

// The services.
const (
	TelegramChat ChatService = "telegram"
	DiscordChat  ChatService = "discord"
)

// Title is the service's name as people write it.
func (s ChatService) Title() string {
	return map[ChatService]string{TelegramChat: "Telegram", DiscordChat: "Discord"}[s]
}

// Chat is how a campaign is joined to the chats.
type Chat struct {
	Bots []ChatBot `json:"bots"`
	// Accounts are the viewer's own, and for a GM those of all the members.
	Accounts []ChatAccount `json:"accounts"`
	Groups   []ChatGroup   `json:"groups"`
}

// ChatBot is the server's bot in one service.
type ChatBot struct {
	Service ChatService `json:"service" enum:"telegram,discord"`
	State   ChatState   `json:"state" enum:"off,connecting,connected,unreachable,bad-token,second-poller,webhook"`
	// StateText says the same in words, with what to do about it.
	StateText string `json:"state_text"`
	// Name and Invite, the address that adds it to a group, are known once it has connected.
	Name   string `json:"name,omitempty"`
	Invite string `json:"invite,omitempty"`
}

// ChatState says whether a bot is connected, and why not.
type ChatState string

// The states.
const (
	ChatOff          ChatState = "off"
	ChatConnecting   ChatState = "connecting"
	ChatConnected    ChatState = "connected"
	ChatUnreachable  ChatState = "unreachable"
	ChatBadToken     ChatState = "bad-token"
	ChatSecondPoller ChatState = "second-poller"
	ChatWebhook      ChatState = "webhook"
)

// ChatAccount is a person's account in a service, linked to a member.
type ChatAccount struct {
	ID      string      `json:"id"`
	Service ChatService `json:"service" enum:"telegram,discord"`
	Name    string      `json:"name"`
	Member  string      `json:"member"`
	Mine    bool        `json:"mine,omitempty"`
	Muted   bool        `json:"muted,omitempty"`
	// Quiet is the hours in which nudges wait, such as "23:00–08:00 UTC+03:00". Only its owner is told them.
	Quiet string `json:"quiet,omitempty"`
	// Shut means that the bot may not write to it.
	Shut bool `json:"shut,omitempty"`
}

// ChatGroup is a group, a topic, a channel or a thread that follows the campaign.
type ChatGroup struct {
	ID      string      `json:"id"`
	Service ChatService `json:"service" enum:"telegram,discord"`
	Title   string      `json:"title"`
	// Scene is set if it follows only one.
	Scene string `json:"scene,omitempty"`
	// Told is the latest entry that it has been told of.
	Told rules.Seq `json:"told"`
	// Shut means that the bot may not write there.
	Shut bool `json:"shut,omitempty"`
}

// ChatLink links a chat account to the member who asked for it, once.
type ChatLink struct {
	// Code is sent to the bot in private, after /start.
	Code    string    `json:"code"`
	Expires time.Time `json:"expires"`
	// Link opens Telegram with the code in it, and Discord opens the bot there. Each is known once that bot has connected.
	Link    string `json:"link,omitempty"`
	Discord string `json:"discord,omitempty"`
}

// Nudges changes how a member is told of what waits for them. What is left out stays as it is.
type Nudges struct {
	Muted *bool `json:"muted,omitempty"`
	// Quiet is hours with a time zone, such as "23-8 Europe/Moscow", or empty for none.
	Quiet *string `json:"quiet,omitempty"`
}
