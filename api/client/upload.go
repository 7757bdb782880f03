package client

import (
	"bytes"
	"context"
	"maps"
	"net/url"

	"github.com/google/uuid"

	"letopis/events"
)

// Upload is a GM's file with what is said of it. Each call takes the options that concern it.
type Upload struct {
	Data []byte
	// Encoding is utf-8 by default, or another such as windows-1251.
	Encoding string
	// Preview records nothing.
	Preview bool
	// Expect is a preview's digest. The file is refused if it, its options or its effect differ from that preview's.
	Expect events.Hash
	// Command makes a retry safe, as in [CampaignClient.Do].
	Command uuid.UUID
	Write   WriteOptions

	// Kind is that of the sheets that name none, Name is that of a profile's sheet,
	// and Owner holds the items that name no owner. They are for [CampaignClient.Load].
	Kind, Name, Owner string
	// Keep hands sheets to the members that a column Player names, and puts unknown columns into descriptions.
	Keep bool

	// Multiplier and Scheme replace the campaign's settings for a forum's tags, and Thread keeps the tags
	// apart from other threads' that look the same. They are for [CampaignClient.ImportThread].
	Multiplier     int64
	Thread, Scheme string
}

func (c CampaignClient) upload(f Upload, route string) request {
	r := post(nil, f.Command, "campaigns", c.idOrName, route)
	r.upload, r.query = bytes.NewReader(f.Data), url.Values{
		"encoding": {f.Encoding}, "expect": {string(f.Expect)}, "kind": {f.Kind}, "name": {f.Name}, "owner": {f.Owner}, "thread": {f.Thread}, "scheme": {f.Scheme},
	}
	maps.DeleteFunc(r.query, func(_ string, values []string) bool { return values[0] == "" })
	setNumber(r.query, "multiplier", f.Multiplier)
	if f.Keep {
		r.query.Set("keep", "true")
	}
	if f.Preview {
		r.query.Set("preview", "true")
	}
	return f.Write.added(r)
}

// Load makes sheets or items from a table or a profile.
func (c CampaignClient) Load(ctx context.Context, f Upload) (Load, error) {
	return call[Load](ctx, c.client, c.upload(f, "load"))
}

// ImportThread records the dice tags of a forum thread.
func (c CampaignClient) ImportThread(ctx context.Context, f Upload) (ForumImport, error) {
	return call[ForumImport](ctx, c.client, c.upload(f, "forum"))
}

// ForumRolls lists the imported rolls that no action has claimed.
func (c CampaignClient) ForumRolls(ctx context.Context) (ForumRolls, error) {
	return call[ForumRolls](ctx, c.client, c.get(nil, "forum"))
}
