package telegram

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"letopis/internal/access/chatstore"
	"letopis/internal/base/text"
	"letopis/internal/face/chat"
)

// id is that of a user, a chat, a topic or a message.
type id int64

func (n id) String() string         { return strconv.FormatInt(int64(n), 10) }
func (n id) chat() chatstore.ChatID { return chatstore.ChatID(n.String()) }

type update struct {
	ID      int64    `json:"update_id"`
	Message *message `json:"message"`
	Press   *press   `json:"callback_query"`
}

type user struct {
	ID        id     `json:"id"`
	IsBot     bool   `json:"is_bot"`
	FirstName string `json:"first_name"`
	LastName  string `json:"last_name"`
	Username  string `json:"username"`
	Language  string `json:"language_code"`
}

type message struct {
	ID   id   `json:"message_id"`
	From user `json:"from"`
	// Date is zero for a message under a button which the bot can no longer read.
	Date int64 `json:"date"`
	Chat struct {
		ID    id     `json:"id"`
		Type  string `json:"type"`
		Title string `json:"title"`
	} `json:"chat"`
	Thread    id       `json:"message_thread_id"`
	InTopic   bool     `json:"is_topic_message"`
	Text      string   `json:"text"`
	Entities  []entity `json:"entities"`
	ReplyTo   *message `json:"reply_to_message"`
	MigrateTo id       `json:"migrate_to_chat_id"`

	// Of these it matters only whether they are there.
	SenderChat *struct{} `json:"sender_chat"`
	Forwarded  *struct{} `json:"forward_origin"`
	ViaBot     *struct{} `json:"via_bot"`
	Pinned     *struct{} `json:"pinned_message"`
}

type entity struct {
	Type   string `json:"type"`
	Offset int    `json:"offset"`
}

type press struct {
	ID      string   `json:"id"`
	From    user     `json:"from"`
	Message *message `json:"message"`
	Data    string   `json:"data"`
}

// command matches a name, the bot that it is for, and the rest.
var command = regexp.MustCompile(`(?s)^/(\w+)(?:@(\w+))?([^\pL\pN_@/].*)?$`)

// incoming reports false for a message that is not its sender's own word to this bot.
func (m *message) incoming(me user) (chat.Incoming, bool) {
	sender := m.From
	if m.SenderChat != nil { // an anonymous admin or a channel, for whom Telegram makes up a sender
		sender = user{}
	}
	if sender.IsBot || m.Forwarded != nil || m.ViaBot != nil || m.Pinned != nil {
		return chat.Incoming{}, false
	}
	in := m.sentBy(sender)
	in.ID, in.Text = fmt.Sprintf("%d.%d.%d", me.ID, m.Chat.ID, m.ID), strings.TrimSpace(m.Text)
	parts := command.FindStringSubmatch(in.Text)
	if parts == nil {
		_, notNumber := strconv.Atoi(in.Text) // which is how the bot's question for an amount is answered
		return in, in.Place.Private || (notNumber == nil && m.ReplyTo != nil && m.ReplyTo.From.ID == me.ID)
	}
	in.Command, in.Text = strings.ToLower(parts[1]), strings.TrimSpace(parts[3])
	// Telegram does not mark a command that is set as code. In a group that is one player showing it to another.
	meant := in.Place.Private || slices.Contains(m.Entities, entity{Type: "bot_command"})
	return in, meant && (parts[2] == "" || strings.EqualFold(parts[2], me.Username))
}

func (p *press) incoming(me user) (chat.Incoming, bool) {
	if p.Message == nil || p.Data == "" {
		return chat.Incoming{}, false
	}
	in := p.Message.sentBy(p.From)
	in.ID, in.Button = fmt.Sprintf("%d.press.%s", me.ID, p.ID), p.Data
	return in, true
}

// sentBy says who has written a message or pressed its button, and where.
func (m *message) sentBy(sender user) chat.Incoming {
	in := chat.Incoming{Lang: text.Match(sender.Language)}
	if sender.ID != 0 {
		in.From, in.FromName = chatstore.AccountID(sender.ID.String()), text.Join(" ", sender.FirstName, sender.LastName)
	}
	if m.Chat.Type == "private" {
		in.Place = chatstore.PrivateWith(in.From)
		return in
	}
	in.Place, in.Title = chatstore.Place{Chat: m.Chat.ID.chat()}, m.Chat.Title
	if m.InTopic { // a chain of replies has a thread's id too
		in.Place.Topic = m.Thread.String()
	}
	if m.Date != 0 {
		in.Handle = handlePrefix(in.Place) + m.ID.String()
	}
	return in
}

// handlePrefix ties a handle to its place, since a message's id means another message in any other chat.
func handlePrefix(p chatstore.Place) string { return fmt.Sprintf("%s/%s/", p.Chat, p.Topic) }
