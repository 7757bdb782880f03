package events

import (
	"slices"

	"letopis/internal/base/dice"
	"letopis/rules"
)

// Sealed is a GM-only body. It holds what the public body leaves out about one
// entry: this one, or one that this ruling concerns.
type Sealed struct {
	// Salt is random, so that the body cannot be guessed from its digest.
	Salt string    `json:"salt"`
	Seq  rules.Seq `json:"seq"`
	// Key, Note, Post, Play and Amendment are those of the entry that holds this body.
	Key       dice.Key   `json:"key,omitempty"`
	Note      string     `json:"note,omitempty"`
	Post      string     `json:"post,omitempty"`
	Play      *Play      `json:"play,omitempty"`
	Amendment *Amendment `json:"amendment,omitempty"`
	Revision  *Revision  `json:"revision,omitempty"`
}

// Veil says how much of a play entry is sealed. Empty means nothing.
type Veil string

// The veils, from the thinnest.
const (
	// Partly is open play that touches a secret. Its totals are sealed.
	Partly Veil = "partly"
	// Closed is play by or on a secret sheet. Its action and its result show.
	Closed Veil = "closed"
	// Secret is a secret roll. Only the fact of it shows.
	Secret Veil = "secret"
)

// Covers reports whether this veil hides at least as much as another.
func (v Veil) Covers(other Veil) bool {
	order := []Veil{Partly, Closed, Secret}
	return slices.Index(order, v) >= slices.Index(order, other)
}

// Whole returns the public body with the sealed bodies at hand laid over it.
func (e *Entry) Whole() Body {
	body := e.Body
	if len(e.Sealed) == 0 {
		return body
	}
	revisions := map[rules.Seq]*Revision{}
	if body.Ruling != nil {
		body.Ruling = new(*body.Ruling)
	}
	for _, s := range e.Sealed {
		if s.Key != "" {
			body.Key = s.Key
		}
		if s.Play != nil {
			body.Play, body.Note, body.Post = s.Play, s.Note, s.Post
		}
		if s.Amendment != nil && body.Ruling != nil {
			body.Ruling.Amendment = s.Amendment
		}
		if s.Revision != nil {
			revisions[s.Seq] = s.Revision
		}
	}
	if body.Ruling != nil {
		body.Ruling.Revisions = slices.Clone(body.Ruling.Revisions)
		for i, public := range body.Ruling.Revisions {
			if whole := revisions[public.Seq]; whole != nil {
				body.Ruling.Revisions[i] = *whole
			}
		}
	}
	return body
}
