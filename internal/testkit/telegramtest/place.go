package telegramtest

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"letopis/internal/access/chatstore"
)

// room is one chat, with all its topics.
type room struct {
	wireChat
	places      map[int64]*Place
	messages    map[int64]wireMessage
	lastMessage int64
	// refusal is what the bot is told if it may not write here.
	refusal            response
	isAdmin, spokeLast bool
	sent               []time.Time
	quietUntil         time.Time
}

// Place is a private chat, a group or a topic.
type Place struct {
	s       *Server
	room    *room
	topic   int64
	refusal response
	got     []Message
	read    int
}

func (s *Server) newRoom(chat wireChat, p *Place) *Place {
	p.s, p.room = s, &room{wireChat: chat, places: map[int64]*Place{0: p}, messages: map[int64]wireMessage{}}
	s.chats[chat.ID] = p.room
	return p
}

func (s *Server) newID() int64 {
	s.lastID++
	return s.lastID
}

func (s *Server) newSupergroupID() int64 { return -1_000_000_000_000 - s.newID() }

// Group makes a basic group that the bot is in, in privacy mode.
func (s *Server) Group(title string) *Place {
	return read(s, func() *Place { return s.newRoom(wireChat{ID: -s.newID(), Type: "group", Title: title}, &Place{}) })
}

// Forum makes a supergroup with topics, and returns its General topic.
func (s *Server) Forum(title string) *Place {
	return read(s, func() *Place {
		return s.newRoom(wireChat{ID: s.newSupergroupID(), Type: "supergroup", Title: title, IsForum: true}, &Place{})
	})
}

// Topic adds a topic to a forum.
func (p *Place) Topic() *Place {
	return read(p.s, func() *Place {
		id := p.post(wireMessage{}).ID // that of the message which opens it
		p.room.places[id] = &Place{s: p.s, room: p.room, topic: id}
		return p.room.places[id]
	})
}

// post adds a message to the chat.
func (p *Place) post(m wireMessage) wireMessage {
	p.room.lastMessage++
	m.ID, m.Chat, m.Date = p.room.lastMessage, p.room.wireChat, time.Now().Unix()
	m.Thread, m.InTopic = p.topic, p.topic != 0
	p.room.messages[m.ID] = m
	return m
}

// Address is the place as the chat core knows it.
func (p *Place) Address() chatstore.Place {
	return read(p.s, func() chatstore.Place {
		a := chatstore.Place{Chat: chatstore.ChatID(strconv.FormatInt(p.room.ID, 10)), Private: p.room.Type == "private"}
		if p.topic != 0 {
			a.Topic = strconv.FormatInt(p.topic, 10)
		}
		return a
	})
}

// Next waits for the bot's next message here.
func (p *Place) Next() Message {
	p.s.t.Helper()
	return p.NextWith("")
}

// NextWith passes over the bot's messages until one has some text in it.
func (p *Place) NextWith(part string) (m Message) {
	p.s.t.Helper()
	p.s.await(fmt.Sprintf("a message with %q in %+v", part, p.Address()), func() bool {
		for p.read < len(p.got) {
			m = p.got[p.read]
			if p.read++; strings.Contains(m.Text, part) {
				return true
			}
			p.s.t.Logf("passed over: %s", m.Text)
		}
		return false
	})
	return m
}

// All returns whatever the bot has written here, read or not.
func (p *Place) All() []Message { return read(p.s, func() []Message { return slices.Clone(p.got) }) }

// MakeAdmin lets the bot see every message of a group.
func (p *Place) MakeAdmin() { p.s.change(func() { p.room.isAdmin = true }) }

// AnotherBotSpeaks keeps bare commands from the bot, until it writes again.
func (p *Place) AnotherBotSpeaks() { p.s.change(func() { p.room.spokeLast = false }) }

// Kick removes the bot from a group.
func (p *Place) Kick() {
	p.s.change(func() { p.room.refusal = refuse(http.StatusForbidden, "bot was kicked from the "+p.room.Type+" chat") })
}

// Mute takes away the bot's right to write in a group.
func (p *Place) Mute() {
	p.s.change(func() {
		p.room.refusal = refuse(http.StatusBadRequest, "not enough rights to send text messages to the chat")
	})
}

// CloseTopic lets nobody write in a topic.
func (p *Place) CloseTopic() {
	p.s.change(func() { p.refusal = refuse(http.StatusBadRequest, "TOPIC_CLOSED") })
}

// DeleteTopic removes a topic.
func (p *Place) DeleteTopic() { p.s.change(func() { delete(p.room.places, p.topic) }) }

// Migrate turns a basic group into a supergroup, which this Place then stands for.
func (p *Place) Migrate() { p.migrate(true) }

// MigrateUnseen does so as if the service messages had expired. The bot learns of it when it writes.
func (p *Place) MigrateUnseen() { p.migrate(false) }

func (p *Place) migrate(seen bool) {
	p.s.change(func() {
		old, to := p.room, p.s.newSupergroupID()
		last := p.post(wireMessage{From: anonymousBot, SenderChat: old.wireChat, MigrateTo: to})
		old.refusal = refuse(http.StatusBadRequest, "group chat was upgraded to a supergroup chat")
		old.refusal.Parameters = map[string]int64{"migrate_to_chat_id": to}
		p.s.newRoom(wireChat{ID: to, Type: "supergroup", Title: old.Title}, p)
		p.room.isAdmin = old.isAdmin
		first := p.post(wireMessage{From: anonymousBot, SenderChat: p.room.wireChat, MigrateFrom: old.ID})
		if seen {
			p.s.enqueue("message", wireUpdate{Message: &last})
			p.s.enqueue("message", wireUpdate{Message: &first})
		}
	})
}
