// Package discord speaks version 10 of Discord's API for the chat core: the gateway for what people send,
// and REST for the answers. It needs no privileged intent and no public address.
package discord

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"letopis/api/client"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/text"
	"letopis/internal/face/chat"
)

// DefaultAPI is Discord's own server.
const DefaultAPI = "https://discord.com"

const apiPath = "/api/v10"

// snowflake is an id of Discord's.
type snowflake string

// Service is one bot. Only one call of [Service.Listen] may run at a time.
type Service struct {
	rest         *rest
	interactions *recent[snowflake, *exchange]
	// direct has the channel of each private chat.
	direct *recent[chatstore.AccountID, snowflake]

	// The rest belongs to Listen, and is kept from one call to the next.
	session    *session
	introduced bool
	// Discord takes one new session in five seconds, and resets the token at a thousand in a day.
	identifyGap, identifyPace *rate.Limiter
	reconnects                *rate.Limiter
}

var _ chat.Service = (*Service)(nil)

// New makes no connection yet. api is a server such as [DefaultAPI], with or without the path of version 10.
func New(api, token string) *Service {
	return &Service{
		rest:         newRest(strings.TrimSuffix(strings.TrimRight(api, "/"), apiPath)+apiPath, strings.TrimSpace(token)),
		interactions: newRecent[snowflake, *exchange](tokenLife),
		direct:       newRecent[chatstore.AccountID, snowflake](7 * 24 * time.Hour),
		identifyGap:  rate.NewLimiter(rate.Every(6*time.Second), 1),
		identifyPace: rate.NewLimiter(rate.Every(2*time.Minute), 10),
		reconnects:   rate.NewLimiter(rate.Every(10*time.Second), 3),
	}
}

// Name implements [chat.Service].
func (*Service) Name() client.ChatService { return client.DiscordChat }

// All that the bot needs in a server.
const (
	viewChannel           int64 = 1 << 10
	sendMessages          int64 = 1 << 11
	sendMessagesInThreads int64 = 1 << 38
)

// introduce fills the menu of commands, once, and tells the core who the bot is.
func (s *Service) introduce(ctx context.Context, inbox chat.Inbox, who ready) error {
	if !s.introduced {
		var app struct {
			Endpoint string `json:"interactions_endpoint_url"`
		}
		// The answer only explains a silence, so the bot can do without it.
		if s.rest.call(ctx, request{method: http.MethodGet, path: "/applications/@me"}, &app) == nil && app.Endpoint != "" {
			return &chat.Failure{Kind: chat.HasWebhook, Detail: "clear Interactions Endpoint URL in Discord's Developer Portal"}
		}
		path := "/applications/" + string(who.Application.ID) + "/commands"
		if err := s.rest.call(ctx, request{method: http.MethodPut, path: path, body: menu()}, nil); err != nil {
			return fmt.Errorf("registering the commands: %w", err)
		}
		s.introduced = true
	}
	inbox.Connected(chat.Bot{
		Name: who.User.Username,
		Open: DefaultAPI + "/users/" + string(who.User.ID),
		Invite: fmt.Sprintf("%s/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d",
			DefaultAPI, who.Application.ID, viewChannel|sendMessages|sendMessagesInThreads),
	})
	return nil
}

type described struct {
	Name        string               `json:"name"`
	Description string               `json:"description"`
	Localized   map[text.Lang]string `json:"description_localizations"`
}

func describe(name string, about *text.Phrase) described {
	return described{name, about.In(text.English), map[text.Lang]string{text.Russian: about.In(text.Russian)}}
}

type command struct {
	described
	Options  []option `json:"options,omitempty"`
	Contexts []venue  `json:"contexts"`
	Installs []int    `json:"integration_types"`
}

type option struct {
	described
	Type         int  `json:"type"`
	Required     bool `json:"required"`
	Autocomplete bool `json:"autocomplete"`
}

func menu() (commands []command) {
	const stringOption, installedInGuild = 3, 0
	for _, c := range chat.Commands() {
		slash := command{described: describe(c.Name, c.About), Contexts: []venue{inGuild, withBot}, Installs: []int{installedInGuild}}
		if a := c.Argument; a != nil {
			slash.Options = []option{{describe(a.Name, a.About), stringOption, a.Required, a.Completes}}
		}
		commands = append(commands, slash)
	}
	return commands
}
