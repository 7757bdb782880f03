package client

import (
	"context"
	"io"
	"net/http"
	"net/url"

	"letopis/internal/base/wire"
	"letopis/rules"
)

// Sharing says how something that is passed on is written. Its zero fields are the defaults.
type Sharing struct {
	Format Format
	// Origin is where readers reach the server, for links. By default it is where the client does.
	Origin string
	// Secrets includes what only a GM sees. Without it, even a GM gets what players see.
	Secrets bool
	// Fit asks for a post in parts too.
	Fit Fit
}

func (s Sharing) added(query url.Values) url.Values {
	setText(query, "format", string(s.Format))
	setText(query, "fit", string(s.Fit))
	setText(query, "origin", s.Origin)
	if s.Secrets {
		query.Set("secrets", "true")
	}
	return query
}

func setText(query url.Values, key, s string) {
	if s != "" {
		query.Set(key, s)
	}
}

// PostSubject is what a post is about.
type PostSubject struct {
	path  []string
	query url.Values
}

func subject(key, name, numberKey string, n rules.Seq, path ...string) PostSubject {
	query := url.Values{}
	setText(query, key, name)
	setNumber(query, numberKey, n)
	return PostSubject{path, query}
}

// EntriesPost is about one entry, or with last a run of them.
func EntriesPost(first, last rules.Seq) PostSubject {
	return subject("", "", "through", last, "entries", number(first))
}

// LogPost is about a page of the log.
func LogPost(q LogQuery) PostSubject { return PostSubject{[]string{"log"}, q.query()} }

// RollsPost is about the viewer's rolls, or a sheet's, after an entry.
func RollsPost(sheet string, after rules.Seq) PostSubject {
	return subject("sheet", sheet, "after", after, "rolls")
}

// BattlePost is about the battle that an entry is part of, or the latest.
func BattlePost(entry rules.Seq) PostSubject { return subject("", "", "entry", entry, "battle") }

// RecapPost tells the entries from first through last in under 2,000 characters.
// Without last it tells the battle that first is part of, and without either the latest.
func RecapPost(first, last rules.Seq) PostSubject {
	about := subject("", "", "entry", first, "recap")
	setNumber(about.query, "through", last)
	return about
}

// RoundPost is about who owes what in a scene, or in all.
func RoundPost(scene string) PostSubject { return subject("scene", scene, "", 0, "round") }

// SheetPost is about a sheet in full.
func SheetPost(sheet string, past Past) PostSubject {
	return PostSubject{[]string{"sheets", sheet}, past.query()}
}

// SignaturePost is about a sheet's status on one line.
func SignaturePost(sheet string) PostSubject {
	return PostSubject{[]string{"signatures", sheet}, url.Values{}}
}

// shared asks for something that is passed on. Once it has been answered, omitted reports whether secrets were left out.
func (c CampaignClient) shared(query url.Values, how Sharing, path ...string) (r request, omitted func() bool) {
	r = c.get(how.added(query), path...)
	r.headers = http.Header{}
	return r, func() bool { return r.headers.Get(wire.SecretsOmitted) == "true" }
}

// Post reads text to paste into a forum.
func (c CampaignClient) Post(ctx context.Context, about PostSubject, how Sharing) (Post, error) {
	r, omitted := c.shared(about.query, how, append([]string{"posts"}, about.path...)...)
	written, err := call[Post](ctx, c.client, r)
	written.SecretsOmitted = omitted()
	return written, err
}

// CSV reads rows of the ledger or of the roll history.
func (c CampaignClient) CSV(ctx context.Context, rows CSVQuery, how Sharing) (CSVFile, error) {
	r, omitted := c.shared(LogQuery{Sheet: rows.Sheet, Struck: rows.Struck}.query(), how, "csv", string(rows.Table))
	body, err := c.client.open(ctx, r)
	if err != nil {
		return CSVFile{}, err
	}
	defer body.Close()
	content, err := io.ReadAll(body)
	if err != nil {
		return CSVFile{}, c.client.lost(err)
	}
	return CSVFile{Content: content, SecretsOmitted: omitted()}, nil
}

// FairnessQuery keeps only the series of a player or a sheet, or of both.
type FairnessQuery struct{ Player, Sheet string }

// Fairness reads how evenly the dice have fallen.
func (c CampaignClient) Fairness(ctx context.Context, q FairnessQuery, how Sharing) (Fairness, error) {
	query := url.Values{}
	setText(query, "player", q.Player)
	setText(query, "sheet", q.Sheet)
	r, omitted := c.shared(query, how, "fairness")
	report, err := call[Fairness](ctx, c.client, r)
	report.SecretsOmitted = omitted()
	return report, err
}
