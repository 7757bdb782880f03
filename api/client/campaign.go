package client

import (
	"context"
	"maps"
	"net/url"
	"strconv"

	"github.com/google/uuid"

	"letopis/rules"
)

// NewCampaign is the body of [Client.CreateCampaign].
type NewCampaign struct {
	Name string `json:"name"`
}

// CreateCampaign starts a campaign.
func (c *Client) CreateCampaign(ctx context.Context, name string) (Campaign, error) {
	return call[Campaign](ctx, c, post(NewCampaign{Name: name}, uuid.Nil, "campaigns"))
}

// Campaigns lists the campaigns.
func (c *Client) Campaigns(ctx context.Context) ([]Campaign, error) {
	reply, err := call[Campaigns](ctx, c, get(nil, "campaigns"))
	return reply.Campaigns, err
}

// Campaign addresses a campaign without asking whether it exists.
func (c *Client) Campaign(idOrName string) CampaignClient { return CampaignClient{c, idOrName} }

// CampaignClient makes the calls that concern one campaign.
type CampaignClient struct {
	client   *Client
	idOrName string
}

func (c CampaignClient) get(query url.Values, path ...string) request {
	return get(query, append([]string{"campaigns", c.idOrName}, path...)...)
}

// Info reads the campaign's name and head.
func (c CampaignClient) Info(ctx context.Context) (Campaign, error) {
	return call[Campaign](ctx, c.client, c.get(nil))
}

// Do submits an entry. A retry with the same command id returns the first entry. A zero id stands for a fresh one.
func (c CampaignClient) Do(ctx context.Context, s Submission, command uuid.UUID) (Entry, error) {
	return call[Entry](ctx, c.client, post(s, command, "campaigns", c.idOrName, "entries"))
}

// DoWith is [CampaignClient.Do] with any text as its key, and with the entry's post in the reply if that is asked for.
func (c CampaignClient) DoWith(ctx context.Context, s Submission, o WriteOptions) (Entry, error) {
	r := post(s, uuid.Nil, "campaigns", c.idOrName, "entries")
	r.query = url.Values{}
	return call[Entry](ctx, c.client, o.added(r))
}

// Entry reads an entry as it stands now.
func (c CampaignClient) Entry(ctx context.Context, seq rules.Seq) (Entry, error) {
	return call[Entry](ctx, c.client, c.get(nil, "entries", number(seq)))
}

// LogQuery picks a page of the log. A zero field does not filter.
type LogQuery struct {
	// Sheet and Scene are ids or names.
	Sheet, Scene string
	Action       string
	// Status is standing, voided, lapsed, rewound or disputed.
	Status string
	// Text is searched for.
	Text string
	// Order is recorded, the default, or play.
	Order string
	// Battle is any entry of a battle.
	Battle rules.Seq
	// Before is the Earlier of the page after this one.
	Before rules.Seq
	// Limit is 50 by default, and at most 500.
	Limit int64
	// Rulings picks the rulings and the disputes.
	Rulings bool
	// Struck adds to a ledger the deals that rulings have undone.
	Struck bool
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
func (c CampaignClient) Log(ctx context.Context, q LogQuery) (Log, error) {
	return call[Log](ctx, c.client, c.get(q.query(), "entries"))
}

// Ledger reads a page of the movements of money. It takes the query's Sheet, Before, Limit and Struck.
func (c CampaignClient) Ledger(ctx context.Context, q LogQuery) (Ledger, error) {
	return call[Ledger](ctx, c.client, c.get(q.query(), "ledger"))
}

// Workshop reads a sheet's repairs and trade.
func (c CampaignClient) Workshop(ctx context.Context, sheet string) (Workshop, error) {
	return call[Workshop](ctx, c.client, c.get(nil, "sheets", sheet, "workshop"))
}

// Past picks a moment. The zero Past is now.
type Past struct {
	// At is the entry just after which to look.
	At rules.Seq
	// AsSeen shows what the table saw then, in place of the past as corrected since.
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
func (c CampaignClient) State(ctx context.Context, past Past) (State, error) {
	return call[State](ctx, c.client, c.get(past.query(), "state"))
}

// Sheet reads one sheet.
func (c CampaignClient) Sheet(ctx context.Context, idOrName string, past Past) (Sheet, error) {
	return call[Sheet](ctx, c.client, c.get(past.query(), "sheets", idOrName))
}

// Why explains one number of a sheet.
func (c CampaignClient) Why(ctx context.Context, sheet, key string) (Why, error) {
	return call[Why](ctx, c.client, c.get(nil, "sheets", sheet, "why", key))
}

// Waiting lists who owes what.
func (c CampaignClient) Waiting(ctx context.Context) (Waiting, error) {
	return call[Waiting](ctx, c.client, c.get(nil, "waiting"))
}

// Actions describes the rules that the campaign is played by.
func (c CampaignClient) Actions(ctx context.Context) (Manual, error) {
	return call[Manual](ctx, c.client, c.get(nil, "actions"))
}

// Complete lists the ways in which a line can go on.
func (c CampaignClient) Complete(ctx context.Context, partial string) ([]string, error) {
	reply, err := call[Completions](ctx, c.client, c.get(url.Values{"line": {partial}}, "completions"))
	return reply.Completions, err
}

func number[T ~int64](n T) string { return strconv.FormatInt(int64(n), 10) }

func setNumber[T ~int64](query url.Values, key string, n T) {
	if n != 0 {
		query.Set(key, number(n))
	}
}
