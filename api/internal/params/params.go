// Package params holds the parameters that several routes share. Huma reads only the
// embedded types that are exported, and these must not become exported names of api.
package params

import (
	"letopis/api/client"
	"letopis/events"
	"letopis/internal/view"
	"letopis/rules"
)

// Sharing is what a route takes whose reply is made to be passed on.
type Sharing struct {
	Campaign string `path:"campaign"`
	Secrets  bool   `query:"secrets" doc:"Include what only a GM sees. Without it, even a GM gets what players see."`
}

// Linking is Sharing for a reply with links.
type Linking struct {
	Sharing
	Origin string `query:"origin" doc:"Where readers reach this server, for links. By default, where you did."`
}

// Posting is what every post takes.
type Posting struct {
	Linking
	Format client.Format `query:"format" enum:"bbcode,markdown,text,telegram,discord" doc:"By default bbcode, or with fit the format that the chat reads."`
	Fit    client.Fit    `query:"fit" doc:"discord, telegram or a forum's limit in characters: the reply then has the post in parts too."`
}

// Common gives the parameters back from a type that embeds them.
func (p Posting) Common() Posting { return p }

// ReadyPost asks for the post of a write's entry in its reply.
type ReadyPost struct {
	Post   client.Format `query:"post" doc:"bbcode, markdown, text, telegram or discord: the reply has the entry as a post in ready_post, as a spectator may see it."`
	Fit    client.Fit    `query:"fit" doc:"discord, telegram or a forum's limit in characters: ready_post then comes in parts too."`
	Origin string        `query:"origin" doc:"Where readers reach this server, for the links of ready_post. By default, where you did."`
}

// LogFilters pick a page of the log.
type LogFilters struct {
	Sheet   string    `query:"sheet" doc:"A sheet's id or name."`
	Scene   string    `query:"scene" doc:"A scene's id or name."`
	Action  string    `query:"action"`
	Status  string    `query:"status" doc:"standing, voided, lapsed, rewound or disputed."`
	Text    string    `query:"text" doc:"Text to search for."`
	Battle  rules.Seq `query:"battle" minimum:"1" doc:"The entry that started a battle."`
	Before  rules.Seq `query:"before" minimum:"1" doc:"The value of earlier in the page after this one."`
	Limit   int       `query:"limit" minimum:"1" doc:"50 by default, at most 500."`
	Order   string    `query:"order" enum:"recorded,play" default:"recorded"`
	Rulings bool      `query:"rulings" doc:"Only the ruling history."`
}

// Query returns the filters as the engine takes them.
func (in LogFilters) Query() view.LogQuery {
	return view.LogQuery{
		Sheet: in.Sheet, Scene: in.Scene, Action: in.Action, Status: in.Status, Text: in.Text,
		Battle: in.Battle, Before: in.Before, Limit: in.Limit, PlayOrder: in.Order == "play", Rulings: in.Rulings,
	}
}

// FileInput is what the routes that take a GM's file share.
type FileInput struct {
	Campaign string      `path:"campaign"`
	Key      string      `header:"Idempotency-Key" doc:"Any text of up to 255 bytes. A retry with the same one returns the first entry."`
	Preview  bool        `query:"preview" doc:"Record nothing."`
	Expect   events.Hash `query:"expect" doc:"A preview's digest: refuse if the file, its options or its effect differ from that preview's."`
	Encoding string      `query:"encoding" doc:"utf-8 by default, or another such as windows-1251."`
	ReadyPost
}
