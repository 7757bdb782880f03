package telegramtest

import (
	"net/http"
	"strings"
	"unicode"

	"letopis/internal/access/chatstore"
)

// User is a person. Their Place is their private chat with the bot.
type User struct {
	*Place
	wire wireUser
}

// User makes somebody who has not written to the bot yet. The language is their app's, such as "ru".
func (s *Server) User(name, language string) *User {
	return read(s, func() *User {
		u := &User{wire: wireUser{ID: s.newID(), Language: language}}
		u.wire.FirstName, u.wire.LastName, _ = strings.Cut(name, " ")
		u.Place = s.newRoom(wireChat{ID: u.wire.ID, Type: "private"}, &Place{})
		u.room.refusal = refuse(http.StatusForbidden, "bot can't initiate conversation with a user")
		return u
	})
}

// Account is the user as the chat core knows them.
func (u *User) Account() chatstore.AccountID { return chatstore.AccountID(u.Address().Chat) }

// Block blocks the bot, until the user writes to it again.
func (u *User) Block() {
	u.s.change(func() { u.room.refusal = refuse(http.StatusForbidden, "bot was blocked by the user") })
}

// Said is a user's message.
type Said struct {
	ID int64
	// Seen is false if privacy mode has kept it from the bot.
	Seen bool
	s    *Server
	room *room
}

// Manner is something unusual about a message.
type Manner func(*wireMessage)

// The manners.
var (
	Anonymously Manner = func(m *wireMessage) { m.From, m.SenderChat = anonymousBot, m.Chat }
	Forwarded   Manner = func(m *wireMessage) { m.Origin = wireOrigin{"hidden_user", m.Date, "Somebody"} }
	ByABot      Manner = func(m *wireMessage) { m.From = anotherBot }
	ThroughABot Manner = func(m *wireMessage) { m.ViaBot = anotherBot }
	AsCode      Manner = func(m *wireMessage) { m.Entities = []wireEntity{{Type: Code, Length: units(m.Text)}} }
	WithoutText Manner = func(m *wireMessage) { m.Text, m.Entities, m.Location = "", nil, &wirePoint{59.9, 30.3} }
)

// Replying makes a message a reply to one of the bot's.
func Replying(to Message) Manner {
	return func(m *wireMessage) {
		m.ReplyTo = &to.wire
		if m.Chat.Type == "supergroup" && !m.InTopic {
			m.Thread = to.wire.ID
		}
	}
}

// Pinning makes a message the notice that one of the bot's was pinned.
func Pinning(pinned Message) Manner {
	return func(m *wireMessage) { m.Text, m.Entities, m.Pinned = "", nil, &pinned.wire }
}

// Say writes to the bot in private.
func (u *User) Say(text string, manners ...Manner) Said { return u.SayIn(u.Place, text, manners...) }

// Command writes a command in a group as the menu does, with the bot's name, so that privacy mode lets it through.
func (u *User) Command(p *Place, text string, manners ...Manner) Said {
	end := strings.IndexFunc(text+" ", unicode.IsSpace)
	return u.SayIn(p, text[:end]+"@"+BotName+text[end:], manners...)
}

// SayIn writes exactly this text.
func (u *User) SayIn(p *Place, text string, manners ...Manner) (said Said) {
	u.s.change(func() {
		if p == u.Place {
			p.room.refusal = response{}
		}
		m := p.post(wireMessage{From: u.wire})
		m.write(text, nil)
		for _, manner := range manners {
			manner(&m)
		}
		p.room.messages[m.ID] = m
		said = Said{ID: m.ID, Seen: p.room.shows(m), s: u.s, room: p.room}
		if said.Seen {
			u.s.enqueue("message", wireUpdate{Message: &m})
		} else {
			u.s.unseen = append(u.s.unseen, text)
		}
	})
	return said
}

// shows applies privacy mode.
func (r *room) shows(m wireMessage) bool {
	switch {
	case r.refusal.Code == http.StatusForbidden:
		return false
	case r.Type == "private", r.isAdmin, m.ReplyTo != nil:
		return true
	case len(m.Entities) == 0 || m.Entities[0].Type != BotCommand || m.Entities[0].Offset != 0:
		return false
	}
	_, bot, addressed := strings.Cut(m.Text[:m.Entities[0].Length], "@")
	return strings.EqualFold(bot, BotName) || !addressed && r.spokeLast
}

// Edit changes the text. A bot hears of it unless its polls have left edits out.
func (said Said) Edit(text string) {
	said.s.change(func() {
		m := said.room.messages[said.ID]
		m.write(text, nil)
		said.room.messages[said.ID] = m
		if said.room.shows(m) {
			said.s.enqueue("edited_message", wireUpdate{Edited: &m})
		}
	})
}

// Delete removes the message, which a bot is never told.
func (said Said) Delete() { said.s.change(func() { delete(said.room.messages, said.ID) }) }
