package client

import (
	"time"

	"github.com/google/uuid"
)

// Bot is a program with a token of its own, which acts for the members who allow it.
type Bot struct {
	ID     uuid.UUID `json:"id"`
	Name   string    `json:"name"`
	Issued time.Time `json:"issued"`
	// Issuer is the GM who made its token, unless the server's owner did. It is Suspended while they are no GM.
	Issuer    string `json:"issuer,omitempty"`
	Suspended bool   `json:"suspended,omitempty"`
	// Allowed means that it may act for the viewer.
	Allowed bool `json:"allowed"`
	// Members are all for whom it may act. Only a list has them, for a GM and for the bot itself.
	Members []string `json:"members,omitempty"`
}

// Bots lists a campaign's bots.
type Bots struct {
	Bots []Bot `json:"bots"`
}

// IssuedBot is a new bot with its token, which is shown once.
type IssuedBot struct {
	Bot
	Token string `json:"token"`
}

// Via has the two names in the author of an entry that a bot made for a member.
type Via struct {
	Bot    string `json:"bot"`
	Member string `json:"member"`
}
