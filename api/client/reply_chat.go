package client

// ChatService is a chat that the table can be played in.
type ChatService string

// The services.
const (
	TelegramChat ChatService = "telegram"
	DiscordChat  ChatService = "discord"
)
