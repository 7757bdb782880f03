package chatstore

import (
	"context"

	"letopis/api/client"
	"letopis/internal/base/text"
	"letopis/rules"
)

// Group is a place that a GM has bound to a campaign.
type Group struct {
	Service client.ChatService `json:"service"`
	Place   Place              `json:"place"`
	Title   string             `json:"title,omitempty"`
	Lang    text.Lang          `json:"lang"`
	// By is the GM who bound it. It is bound for as long as they are one.
	By Member `json:"by"`
	// Scene is the one that it follows, or zero for all.
	Scene rules.ID `json:"scene,omitzero"`

	// Told is the entry up to which it has been told, and Answered are later ones that were played in it.
	Told     rules.Seq   `json:"told"`
	Answered []rules.Seq `json:"answered,omitempty"`
	// Reminded names the deadlines that it has been reminded of.
	Reminded []string `json:"reminded,omitempty"`
	// Shut means that the bot may not write there. It tries again once somebody there has written to it.
	Shut bool `json:"shut,omitempty"`
}

// Key is its id in [Store.Groups].
func (g Group) Key() string { return g.Place.Key(g.Service) }

// UpdateGroup changes the group with a key, if there is one.
func (s *Store) UpdateGroup(ctx context.Context, key string, change func(*Group)) error {
	return update(ctx, s.Groups, key, func(g *Group) bool { change(g); return true })
}

// Move gives the bindings of a chat to its new id.
func (s *Store) Move(ctx context.Context, service client.ChatService, from, to ChatID) error {
	all, err := s.Groups.All(ctx)
	for _, g := range all {
		if err != nil || g.Service != service || g.Place.Chat != from || from == to {
			continue
		}
		old := g.Key()
		g.Place.Chat = to
		if err = s.Groups.Offer(ctx, g.Key(), g); err == nil {
			err = s.Groups.Put(ctx, old, nil)
		}
	}
	return err
}
