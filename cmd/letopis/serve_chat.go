package main

import (
	"net/url"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"letopis/api/client"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/face/chat"
	"letopis/internal/face/chat/discord"
	"letopis/internal/face/chat/telegram"
)

// The address is not quoted back, since people paste it with the token in it.
var badChatAPI = text.Say("--{1}-api is a server's address, such as {2}, with no token in it", "--{1}-api — это адрес сервера, например {2}, без токена")

// chatFlags say where the chat services are. Their tokens are never flags, which any user of the machine can read.
type chatFlags struct{ telegram, discord string }

func (a *app) declareChatFlags(cmd *cobra.Command, f *chatFlags) {
	cmd.Flags().StringVar(&f.telegram, "telegram-api", telegram.DefaultAPI, a.t("`URL`: another Bot API server, for the bot whose token is in LETOPIS_TELEGRAM_TOKEN",
		"`АДРЕС`: другой сервер Bot API для бота с токеном из LETOPIS_TELEGRAM_TOKEN"))
	cmd.Flags().StringVar(&f.discord, "discord-api", discord.DefaultAPI, a.t("`URL`: another Discord server, for the bot whose token is in LETOPIS_DISCORD_TOKEN",
		"`АДРЕС`: другой сервер Discord для бота с токеном из LETOPIS_DISCORD_TOKEN"))
}

func (f chatFlags) check() error {
	switch {
	case !isChatAPI(f.telegram):
		return fault.Invalid(badChatAPI, string(client.TelegramChat), telegram.DefaultAPI)
	case !isChatAPI(f.discord):
		return fault.Invalid(badChatAPI, string(client.DiscordChat), discord.DefaultAPI)
	default:
		return nil
	}
}

func isChatAPI(address string) bool {
	u, err := url.Parse(address)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != "" &&
		u.User == nil && u.RawQuery+u.Fragment == "" && !strings.Contains(u.Path, ":")
}

// services are those whose tokens are set.
func (f chatFlags) services() (all []chat.Service) {
	if token := os.Getenv(chatstore.TokenVariable(client.TelegramChat)); token != "" {
		all = append(all, telegram.New(f.telegram, token))
	}
	if token := os.Getenv(chatstore.TokenVariable(client.DiscordChat)); token != "" {
		all = append(all, discord.New(f.discord, token))
	}
	return all
}
