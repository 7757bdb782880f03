package client

import (
	"bytes"
	"context"
	"maps"
	"net/url"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/view"
)

// File is a GM's file with what is said of it. Each call takes the options that concern it.
type File struct {
	Data     []byte
	Encoding string
	Preview  bool
	Expect   events.Hash

	Kind, Name, Owner string

	Multiplier     int64
	Thread, Scheme string
}

func (c Campaign) upload(f File, route string) request {
	r := post(nil, uuid.Nil, "campaigns", c.idOrName, route)
	r.upload, r.query = bytes.NewReader(f.Data), url.Values{
		"encoding": {f.Encoding}, "expect": {string(f.Expect)}, "kind": {f.Kind}, "name": {f.Name}, "owner": {f.Owner}, "thread": {f.Thread}, "scheme": {f.Scheme},
	}
	maps.DeleteFunc(r.query, func(_ string, values []string) bool { return values[0] == "" })
	setNumber(r.query, "multiplier", f.Multiplier)
	if f.Preview {
		r.query.Set("preview", "true")
	}
	return r
}

// Load makes sheets or items from a table or a profile.
func (c Campaign) Load(ctx context.Context, f File) (view.Load, error) {
	return call[view.Load](ctx, c.client, c.upload(f, "load"))
}

// ImportThread records the dice tags of a forum thread.
func (c Campaign) ImportThread(ctx context.Context, f File) (view.ForumImport, error) {
	return call[view.ForumImport](ctx, c.client, c.upload(f, "forum"))
}

// ForumRolls lists the imported rolls that no action has claimed.
func (c Campaign) ForumRolls(ctx context.Context) (view.ForumRolls, error) {
	return call[view.ForumRolls](ctx, c.client, c.get(nil, "forum"))
}
