package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"time"
	"unicode/utf16"

	"letopis/internal/access/chatstore"
	"letopis/internal/base/text"
	"letopis/internal/face/chat"
)

const (
	// Discord waits three seconds for the first response. The core gets this much of them, and the network the rest.
	coreTime  = 1500 * time.Millisecond
	tokenLife = 15 * time.Minute

	maxChoices      = 25
	maxChoiceLength = 100
)

type interactionType int

const (
	slashCommand interactionType = 2
	buttonPress  interactionType = 3
	autocomplete interactionType = 4
)

// venue is what Discord calls an interaction's context.
type venue int

const (
	inGuild venue = iota
	withBot
	// amongFriends is a private chat that the bot is no part of.
	amongFriends
)

type interaction struct {
	ID          snowflake        `json:"id"`
	Application snowflake        `json:"application_id"`
	Token       string           `json:"token"`
	Type        interactionType  `json:"type"`
	Locale      string           `json:"locale"`
	Venue       venue            `json:"context"`
	Guild       snowflake        `json:"guild_id"`
	ChannelID   chatstore.ChatID `json:"channel_id"`
	Channel     struct {
		Name string `json:"name"`
	} `json:"channel"`
	// Member is set in a server, and User elsewhere.
	Member *struct {
		User user `json:"user"`
	} `json:"member"`
	User user `json:"user"`
	Data struct {
		Name     string `json:"name"`
		CustomID string `json:"custom_id"`
		Options  []struct {
			Value string `json:"value"`
		} `json:"options"`
	} `json:"data"`
}

func (i interaction) private() bool { return i.Guild == "" && i.Venue != amongFriends }

func (i interaction) incoming() chat.Incoming {
	from := i.User
	if i.Member != nil {
		from = i.Member.User
	}
	m := chat.Incoming{ID: string(i.ID), From: from.ID, FromName: from.name(), Lang: text.Match(i.Locale),
		Place: chatstore.PrivateWith(from.ID), Command: i.Data.Name, Unseen: true, Button: i.Data.CustomID}
	if !i.private() {
		m.Place, m.Title = chatstore.Place{Chat: i.ChannelID}, i.Channel.Name
	}
	if len(i.Data.Options) > 0 {
		m.Text = i.Data.Options[0].Value
	}
	if i.Type != autocomplete {
		// Strings always encode.
		h, _ := json.Marshal(handle{i.ID, i.Application, i.Token, from.ID, m.Place, m.Lang})
		m.Handle, m.Text = string(h), strings.TrimSpace(m.Text)
	}
	return m
}

// handle is what the core keeps of an interaction until it is answered.
type handle struct {
	ID          snowflake           `json:"id"`
	Application snowflake           `json:"app"`
	Token       string              `json:"token"`
	From        chatstore.AccountID `json:"from"`
	Place       chatstore.Place     `json:"place"`
	Lang        text.Lang           `json:"lang"`
}

// exchange puts the calls about one interaction in order.
type exchange struct {
	turn
	// spent is remembered since Discord bans those who keep calling a webhook that is gone.
	spent bool
}

// hold takes the first turn of an interaction that is new.
func (s *Service) hold(id snowflake) (x *exchange, first bool) {
	x = &exchange{turn: newTurn()}
	x.turn <- struct{}{}
	return x, s.interactions.keep(id, x) == x
}

type response struct {
	Type int `json:"type"`
	Data any `json:"data"`
}

func (s *Service) respond(ctx context.Context, i interaction, r response) error {
	ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	path := "/interactions/" + string(i.ID) + "/" + i.Token + "/callback"
	return s.rest.call(ctx, request{http.MethodPost, path, r, i.Token}, nil)
}

// acknowledge shows the asker that the bot is thinking, once the core has the message or cannot be waited for.
// A button gets a placeholder of its own too, so that no answer touches the message that it is on.
// If this fails, the answer takes the way of one that is late.
func (s *Service) acknowledge(ctx context.Context, i interaction, x *exchange, received <-chan struct{}) {
	defer x.release()
	select {
	case <-received:
	case <-time.After(coreTime):
	}
	const deferredMessage = 5
	var data struct {
		Flags messageFlags `json:"flags,omitempty"`
	}
	if !i.private() {
		data.Flags = ephemeral
	}
	// Even when Listen is ending, the core has the message or gets it by a replay.
	x.spent = errors.Is(s.respond(context.WithoutCancel(ctx), i, response{deferredMessage, data}), errSpent)
}

type choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// complete offers nothing if the core is late. A text that is too long is left out, as a part of it would be another line.
func (s *Service) complete(ctx context.Context, inbox chat.Inbox, i interaction) {
	soon, cancel := context.WithTimeout(ctx, coreTime)
	defer cancel()
	found := make(chan []string, 1)
	go func() { found <- inbox.Complete(soon, i.incoming()) }()
	choices := []choice{}
	select {
	case texts := <-found:
		for _, t := range texts {
			if strings.TrimSpace(t) != "" && len(utf16.Encode([]rune(t))) <= maxChoiceLength && len(choices) < maxChoices {
				choices = append(choices, choice{t, t})
			}
		}
	case <-soon.Done():
	}
	const autocompleteResult = 8
	// The next key that is pressed asks again.
	_ = s.respond(ctx, i, response{autocompleteResult, map[string][]choice{"choices": choices}})
}
