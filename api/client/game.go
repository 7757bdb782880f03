package client

import (
	"bytes"
	"context"
	"maps"
	"net/url"

	"github.com/google/uuid"

	"letopis/events"
)

// GameUpload is a game file, or the name of a game that ships. A check takes only Data, Encoding and Shipped.
type GameUpload struct {
	Data []byte
	// Encoding is utf-8 by default, or another such as windows-1251.
	Encoding string
	// Shipped takes the place of Data.
	Shipped string
	// Preview records nothing.
	Preview bool
	// Expect is a preview's digest. The file is refused if it or its consequences differ from that preview's.
	Expect events.Hash
	// Command makes a retry safe, as in [CampaignClient.Do].
	Command uuid.UUID
	Write   WriteOptions
}

func (f GameUpload) to(query url.Values, path ...string) request {
	r := post(nil, f.Command, path...)
	query["encoding"], query["shipped"] = []string{f.Encoding}, []string{f.Shipped}
	maps.DeleteFunc(query, func(_ string, values []string) bool { return values[0] == "" })
	r.upload, r.query = bytes.NewReader(f.Data), query
	return r
}

// recording gives the parameters of an add or a fix, whose own words go under a key.
func (f GameUpload) recording(key, words string) url.Values {
	query := url.Values{key: {words}, "expect": {string(f.Expect)}}
	if f.Preview {
		query.Set("preview", "true")
	}
	return query
}

// Games lists the games that ship.
func (c *Client) Games(ctx context.Context) (Games, error) {
	return call[Games](ctx, c, get(nil, "games"))
}

// GameFile returns the file of a game that ships.
func (c *Client) GameFile(ctx context.Context, name string) (GameFile, error) {
	return call[GameFile](ctx, c, get(nil, "games", name))
}

// CheckGame lists a file's problems, with no campaign to hold it against. Problems are no error.
func (c *Client) CheckGame(ctx context.Context, f GameUpload) (GameCheck, error) {
	return call[GameCheck](ctx, c, f.to(url.Values{}, "games", "check"))
}

// Games lists the games in play with their versions, and those that ship.
func (c CampaignClient) Games(ctx context.Context) (Games, error) {
	return call[Games](ctx, c.client, c.get(nil, "games"))
}

// GameFile returns a version of a game in play, the latest if that is 0, or else a game that ships.
func (c CampaignClient) GameFile(ctx context.Context, name string, version int) (GameFile, error) {
	query := url.Values{}
	setNumber(query, "version", int64(version))
	return call[GameFile](ctx, c.client, c.get(query, "games", name))
}

// CheckGame lists all that would keep a file from being added now. Problems are no error.
func (c CampaignClient) CheckGame(ctx context.Context, f GameUpload) (GameCheck, error) {
	return call[GameCheck](ctx, c.client, f.to(url.Values{}, "campaigns", c.idOrName, "games", "check"))
}

// AddGame brings a file into play, or starts a new version of its game. A bad file's [Error] has all its problems.
func (c CampaignClient) AddGame(ctx context.Context, f GameUpload, note string) (Entry, error) {
	return call[Entry](ctx, c.client, f.Write.added(f.to(f.recording("note", note), "campaigns", c.idOrName, "games")))
}

// FixGame is the ruling that replaces a game's latest version where it stands, and decides all later play again.
func (c CampaignClient) FixGame(ctx context.Context, f GameUpload, reason string) (Entry, error) {
	return call[Entry](ctx, c.client, f.Write.added(f.to(f.recording("reason", reason), "campaigns", c.idOrName, "games", "fix")))
}
