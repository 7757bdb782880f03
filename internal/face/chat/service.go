package chat

import (
	"context"
	"time"

	"letopis/api/client"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/text"
)

// Service is the adapter of one chat service. It knows that service's protocol and limits, and nothing of the game.
// No error of its may hold a token, since errors are logged.
type Service interface {
	Name() client.ChatService
	// Listen connects, and hands over what people send until the context ends or the connection fails.
	// The core then logs the error, waits and calls it again, so it need not retry by itself.
	Listen(ctx context.Context, inbox Inbox) error
	// Send delivers one message, after waiting as long as the service's published limits ask. It is called
	// for several places at once, and makes one attempt: the core retries whatever is not a lasting [Failure].
	Send(ctx context.Context, m Outgoing) error
}

// Inbox is the core as an adapter sees it. It is safe for concurrent use.
type Inbox interface {
	// Connected says that the service has accepted the token and is delivering. Saying so again costs nothing.
	Connected(bot Bot)
	// Receive returns as soon as the message is on disk, and only then may the service be told that it has arrived.
	// It drops one that it has had before. Every other is answered through [Service.Send],
	// but for what a group may have meant for somebody else, such as a command that is not one of [Commands].
	Receive(ctx context.Context, m Incoming) error
	// Complete lists whole texts that a partly typed argument of a command could become.
	Complete(ctx context.Context, m Incoming) []string
	// Moved says that a group has a new id.
	Moved(ctx context.Context, from, to chatstore.ChatID) error
}

// Bot is the account that a token belongs to.
type Bot = chatstore.Identity

// Incoming is a command, a line typed in private, a number in reply to the bot or the press of a button. An edit is none of these.
type Incoming struct {
	// ID is the same however often the service delivers it, and is never used for anything else.
	ID string `json:"id"`
	// From is empty if the service does not say who it was, as with an anonymous admin.
	From     chatstore.AccountID `json:"from,omitempty"`
	FromName string              `json:"from_name,omitempty"`
	// Lang is that of the sender's app.
	Lang text.Lang `json:"lang"`
	// Place is [chatstore.PrivateWith] the sender for a private chat. Title names any other.
	Place chatstore.Place `json:"place"`
	Title string          `json:"title,omitempty"`

	// Command is in lower case, without the slash and the bot's name. It is empty for plain text.
	Command string `json:"command,omitempty"`
	Text    string `json:"text,omitempty"`
	// Unseen means that nobody else can read it, though it may have been typed in a group.
	Unseen bool `json:"unseen,omitempty"`
	// Button is the data of the button that was pressed.
	Button string `json:"button,omitempty"`

	// Handle is whatever the adapter needs to answer this very message, even after a restart.
	Handle string `json:"handle,omitempty"`
}

// Outgoing is one message.
type Outgoing struct {
	// ID is the same on every attempt, and has at most 25 letters and digits.
	ID    string          `json:"id"`
	Place chatstore.Place `json:"place"`
	// Text is in the service's own markup, escaped, and short enough.
	Text    string   `json:"text"`
	Buttons []Button `json:"buttons,omitempty"`

	// Handle is that of the message which this answers, if any. If that came from a group and Place is private,
	// nobody else may see this one.
	Handle string `json:"handle,omitempty"`
	// Aside marks an answer in a group that is no secret but concerns only the asker, such as a refusal.
	// A service that can show it to them alone should.
	Aside bool `json:"aside,omitempty"`
	// AlsoPrivate marks an answer in a group whose asker gets a private one too, before or after it.
	// An aside with this mark only says where to look, and a service that shows both in one place can leave it out.
	AlsoPrivate bool `json:"also_private,omitempty"`
}

// Button has a label of plain text, and data of ASCII that says nothing by itself.
type Button struct {
	Label string `json:"label"`
	Data  string `json:"data"`
}

// What every service can show. A button's data is under 40 bytes.
const (
	MaxButtons = 10
	MaxLabel   = 40
)

// Failure is an error that an adapter has understood. Any other counts as a service that is out of reach.
type Failure struct {
	Kind FailureKind
	// Wait is the least that the service asks for before the next attempt.
	Wait time.Duration
	// To is the new id of a group that has moved.
	To chatstore.ChatID
	// Detail is the service's own explanation, for the log.
	Detail string
}

func (f *Failure) Error() string { return text.Join(": ", string(f.Kind), f.Detail) }

// FailureKind says what the core does next.
type FailureKind string

// The kinds. After the last three, the same message is not tried again in the same place.
const (
	BadToken     FailureKind = "the token is not accepted"
	SecondPoller FailureKind = "another program is using the same token"
	HasWebhook   FailureKind = "the bot has a webhook"
	TooFast      FailureKind = "the service asks to slow down"

	Moved    FailureKind = "the group has a new id"
	Shut     FailureKind = "the bot is blocked, removed or may not write there"
	Rejected FailureKind = "the service does not take this message"
)
