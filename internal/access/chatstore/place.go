// Package chatstore keeps who is who in a chat service, and which groups follow a campaign.
// None of it is in the log or in an export.
package chatstore

import (
	"fmt"

	"letopis/api/client"
)

// AccountID is a person, as a service numbers them.
type AccountID string

// ChatID is a group or a channel, as a service numbers them.
type ChatID string

// Place is where a message is written: a group, a topic, a channel, a thread or a private chat.
type Place struct {
	// Chat is the account's id in a private place, whatever the service calls that chat.
	Chat ChatID `json:"chat"`
	// Topic is set where one chat has several.
	Topic   string `json:"topic,omitempty"`
	Private bool   `json:"private,omitempty"`
}

// PrivateWith returns the place where only one account reads.
func PrivateWith(account AccountID) Place { return Place{Chat: ChatID(account), Private: true} }

// Key names a place among those of all services.
func (p Place) Key(service client.ChatService) string {
	return fmt.Sprintf("%s %q %q %t", service, p.Chat, p.Topic, p.Private)
}
