package discord

import (
	"cmp"
	"strings"
	"unicode"

	"letopis/internal/access/chatstore"
	"letopis/internal/face/chat"
)

type user struct {
	ID         chatstore.AccountID `json:"id"`
	Username   string              `json:"username"`
	GlobalName string              `json:"global_name"`
	Bot        bool                `json:"bot"`
	System     bool                `json:"system"`
}

func (u user) name() string { return cmp.Or(u.GlobalName, u.Username) }

// message is one that Discord shows in a channel.
type message struct {
	ID        snowflake    `json:"id"`
	Guild     snowflake    `json:"guild_id"`
	Type      int          `json:"type"`
	Flags     messageFlags `json:"flags"`
	Author    user         `json:"author"`
	Content   string       `json:"content"`
	Reference struct {
		Type int `json:"type"`
	} `json:"message_reference"`
}

type messageFlags int

const (
	suppressEmbeds messageFlags = 1 << 2
	ephemeral      messageFlags = 1 << 6
	loading        messageFlags = 1 << 7
)

// typedInPrivate reports whether a person wrote these words to the bot themselves.
func (m message) typedInPrivate() bool {
	const plain, reply, forward = 0, 19, 1
	return m.Guild == "" && !m.Author.Bot && !m.Author.System && (m.Type == plain || m.Type == reply) &&
		m.Reference.Type != forward && strings.TrimSpace(m.Content) != ""
}

// incoming has no language, since Discord tells that only with an interaction.
func (m message) incoming() chat.Incoming {
	in := chat.Incoming{ID: string(m.ID), From: m.Author.ID, FromName: m.Author.name(),
		Place: chatstore.PrivateWith(m.Author.ID), Text: strings.TrimSpace(m.Content)}
	if typed, ok := strings.CutPrefix(in.Text, "/"); ok {
		if end := strings.IndexFunc(typed+" ", unicode.IsSpace); end > 0 {
			in.Command, in.Text = strings.ToLower(typed[:end]), strings.TrimSpace(typed[end:])
		}
	}
	return in
}
