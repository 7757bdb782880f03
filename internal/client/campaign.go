package client

import (
	"context"
	"maps"
	"net/url"
	"strconv"

	"github.com/google/uuid"

	"letopis/internal/client/wire"
	"letopis/internal/view"
	"letopis/rules"
)

// Found starts a campaign.
func (c *Client) Found(ctx context.Context, name string) (view.Campaign, error) {
	return call[view.Campaign](ctx, c, post(wire.Founding{Name: name}, uuid.Nil, "campaigns"))
}

// Campaigns lists the campaigns.
func (c *Client) Campaigns(ctx context.Context) ([]view.Campaign, error) {
	reply, err := call[wire.Campaigns](ctx, c, get(nil, "campaigns"))
	return reply.Campaigns, err
}

// Campaign addresses a campaign without asking whether it exists.
func (c *Client) Campaign(idOrName string) Campaign { return Campaign{c, idOrName} }

// Campaign is the calls that concern one campaign.
type Campaign struct {
	client   *Client
	idOrName string
}

func (c Campaign) get(query url.Values, path ...string) request {
	return get(query, append([]string{"campaigns", c.idOrName}, path...)...)
}

// Info reads the campaign's name and head.
func (c Campaign) Info(ctx context.Context) (view.Campaign, error) {
	return call[view.Campaign](ctx, c.client, c.get(nil))
}

// Do submits an entry. A zero command id stands for a fresh one.
func (c Campaign) Do(ctx context.Context, s wire.Submission, command uuid.UUID) (view.Entry, error) {
	return call[view.Entry](ctx, c.client, post(s, command, "campaigns", c.idOrName, "entries"))
}

// Entry reads an entry as it stands now.
func (c Campaign) Entry(ctx context.Context, seq rules.Seq) (view.Entry, error) {
	return call[view.Entry](ctx, c.client, c.get(nil, "entries", number(seq)))
}

// LogQuery picks a page of the log. A zero field does not filter.
type LogQuery struct {
	Sheet, Scene, Action, Status, Text, Order string
	Battle, Before                            rules.Seq
	Limit                                     int64
	Rulings, Struck                           bool
}

func (q LogQuery) query() url.Values {
	query := url.Values{"sheet": {q.Sheet}, "scene": {q.Scene}, "action": {q.Action}, "status": {q.Status}, "text": {q.Text}, "order": {q.Order}}
	maps.DeleteFunc(query, func(_ string, values []string) bool { return values[0] == "" })
	setNumber(query, "battle", q.Battle)
	setNumber(query, "before", q.Before)
	setNumber(query, "limit", q.Limit)
	if q.Rulings {
		query.Set("rulings", "true")
	}
	if q.Struck {
		query.Set("struck", "true")
	}
	return query
}

// Log reads a page of the log.
func (c Campaign) Log(ctx context.Context, q LogQuery) (view.Log, error) {
	return call[view.Log](ctx, c.client, c.get(q.query(), "entries"))
}

// Ledger reads a page of the movements of money. It takes the query's Sheet, Before, Limit and Struck.
func (c Campaign) Ledger(ctx context.Context, q LogQuery) (view.Ledger, error) {
	return call[view.Ledger](ctx, c.client, c.get(q.query(), "ledger"))
}

// Workshop reads a sheet's repairs and trade.
func (c Campaign) Workshop(ctx context.Context, sheet string) (view.Workshop, error) {
	return call[view.Workshop](ctx, c.client, c.get(nil, "sheets", sheet, "workshop"))
}

// Past picks a moment. The zero Past is now.
type Past struct {
	At     rules.Seq
	AsSeen bool
}

func (p Past) query() url.Values {
	query := url.Values{}
	setNumber(query, "at", p.At)
	if p.AsSeen {
		query.Set("as_seen", "true")
	}
	return query
}

// State reads every scene and sheet.
func (c Campaign) State(ctx context.Context, past Past) (view.State, error) {
	return call[view.State](ctx, c.client, c.get(past.query(), "state"))
}

// Sheet reads one sheet.
func (c Campaign) Sheet(ctx context.Context, idOrName string, past Past) (view.Sheet, error) {
	return call[view.Sheet](ctx, c.client, c.get(past.query(), "sheets", idOrName))
}

// Why explains one number of a sheet.
func (c Campaign) Why(ctx context.Context, sheet, key string) (view.Why, error) {
	return call[view.Why](ctx, c.client, c.get(nil, "sheets", sheet, "why", key))
}

// Waiting lists who owes what.
func (c Campaign) Waiting(ctx context.Context) (view.Waiting, error) {
	return call[view.Waiting](ctx, c.client, c.get(nil, "waiting"))
}

// Complete lists the ways in which a line can go on.
func (c Campaign) Complete(ctx context.Context, partial string) ([]string, error) {
	reply, err := call[wire.Completions](ctx, c.client, c.get(url.Values{"line": {partial}}, "completions"))
	return reply.Completions, err
}

func number[T ~int64](n T) string { return strconv.FormatInt(int64(n), 10) }

func setNumber[T ~int64](query url.Values, key string, n T) {
	if n != 0 {
		query.Set(key, number(n))
	}
}
