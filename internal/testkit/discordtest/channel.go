package discordtest

import (
	"net/http"
	"time"
)

// Channel is a text channel, a thread or a private chat. Its messages are those that everybody in it sees.
type Channel struct {
	ID string
	feed

	// with is set for a private chat, and parent for a thread.
	with    *User
	parent  *Channel
	barrier Barrier
	delay   time.Duration
	nonces  map[string]*message
}

// Channel makes a text channel in the guild.
func (s *Server) Channel(name string) *Channel { return s.addChannel(name, nil, nil) }

// Thread makes a thread in a channel.
func (c *Channel) Thread(name string) *Channel { return c.s.addChannel(name, nil, c) }

func (s *Server) addChannel(name string, with *User, parent *Channel) (c *Channel) {
	s.do(func() {
		c = &Channel{ID: s.newID(), feed: feed{s: s, name: name}, with: with, parent: parent, nonces: map[string]*message{}}
		s.channels[c.ID] = c
	})
	return c
}

// Barrier is why the bot cannot post somewhere, as the code of Discord's error. Interactions can still be answered.
type Barrier int

// The barriers.
const (
	Open          Barrier = 0
	Deleted       Barrier = 10003
	Hidden        Barrier = 50001
	RefusesDMs    Barrier = 50007
	ReadOnly      Barrier = 50013
	Archived      Barrier = 50083
	NoMutualGuild Barrier = 50278
	Locked        Barrier = 160005
	AutoModerated Barrier = 200000
)

func (b Barrier) reply() *reply {
	status := http.StatusForbidden
	switch b {
	case Deleted:
		status = http.StatusNotFound
	case Archived, AutoModerated:
		status = http.StatusBadRequest
	}
	return refuse(status, int(b), map[Barrier]string{
		Deleted: "Unknown Channel", Hidden: "Missing Access", RefusesDMs: "Cannot send messages to this user",
		ReadOnly: "Missing Permissions", Archived: "Thread is archived", Locked: "Thread is locked",
		NoMutualGuild: "Cannot send messages to this user due to having no mutual guilds",
		AutoModerated: "Message was blocked by automatic moderation",
	}[b])
}

// Bar keeps the bot's messages out, until it is called with [Open].
func (c *Channel) Bar(why Barrier) { c.s.do(func() { c.barrier = why }) }

// Slow delays each message that is posted here.
func (c *Channel) Slow(by time.Duration) { c.s.do(func() { c.delay = by }) }

func (c *Channel) slowness() time.Duration {
	if c == nil {
		return 0
	}
	return c.delay
}

func (c *Channel) intent() int {
	if c.with != nil {
		return directMessages
	}
	return guildMessages
}

func (c *Channel) object() object {
	switch {
	case c.with != nil:
		return object{"id": c.ID, "type": 1, "recipients": []object{c.with.object()}}
	case c.parent != nil:
		return object{"id": c.ID, "type": 11, "name": c.name, "guild_id": guildID, "parent_id": c.parent.ID}
	}
	return object{"id": c.ID, "type": 0, "name": c.name, "guild_id": guildID}
}

// locate says in an event where it happened.
func (c *Channel) locate(o object) object {
	o["channel_id"] = c.ID
	if c.with == nil {
		o["guild_id"] = guildID
	}
	return o
}
