package client

import (
	"context"
	"io"
	"net/http"
	"net/url"

	"letopis/internal/client/wire"
	posts "letopis/internal/face/post"
	"letopis/internal/view"
	"letopis/rules"
)

// Sharing says how something that is passed on is written. Its zero fields are the defaults.
type Sharing struct {
	Format  posts.Format
	Origin  string
	Secrets bool
}

func (s Sharing) added(query url.Values) url.Values {
	setText(query, "format", string(s.Format))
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

// Subject is what a post is about.
type Subject struct {
	path  []string
	query url.Values
}

func subject(key, name, numberKey string, n rules.Seq, path ...string) Subject {
	query := url.Values{}
	setText(query, key, name)
	setNumber(query, numberKey, n)
	return Subject{path, query}
}

// Entries is one entry, or with last a run of them.
func Entries(first, last rules.Seq) Subject {
	return subject("", "", "through", last, "entries", number(first))
}

// LogPage is a page of the log.
func LogPage(q LogQuery) Subject { return Subject{[]string{"log"}, q.query()} }

// Rolls are the viewer's rolls, or a sheet's, after an entry.
func Rolls(sheet string, after rules.Seq) Subject {
	return subject("sheet", sheet, "after", after, "rolls")
}

// Battle is the battle that an entry is part of, or the latest.
func Battle(entry rules.Seq) Subject { return subject("", "", "entry", entry, "battle") }

// Round is who owes what in a scene, or in all.
func Round(scene string) Subject { return subject("scene", scene, "", 0, "round") }

// WholeSheet is a sheet in full.
func WholeSheet(sheet string, past Past) Subject {
	return Subject{[]string{"sheets", sheet}, past.query()}
}

// Signature is a sheet's status on one line.
func Signature(sheet string) Subject { return Subject{[]string{"signatures", sheet}, url.Values{}} }

// shared asks for something that is passed on. Once it has been answered, omitted reports whether secrets were left out.
func (c Campaign) shared(query url.Values, how Sharing, path ...string) (r request, omitted func() bool) {
	r = c.get(how.added(query), path...)
	r.headers = http.Header{}
	return r, func() bool { return r.headers.Get(wire.SecretsOmitted) == "true" }
}

// Post reads text to paste into a forum.
func (c Campaign) Post(ctx context.Context, about Subject, how Sharing) (posts.Post, error) {
	r, omitted := c.shared(about.query, how, append([]string{"posts"}, about.path...)...)
	written, err := call[posts.Post](ctx, c.client, r)
	written.SecretsOmitted = omitted()
	return written, err
}

// CSV reads rows of the ledger or of the roll history.
func (c Campaign) CSV(ctx context.Context, rows posts.Rows, how Sharing) (posts.File, error) {
	r, omitted := c.shared(LogQuery{Sheet: rows.Sheet, Struck: rows.Struck}.query(), how, "csv", string(rows.Table))
	body, err := c.client.open(ctx, r)
	if err != nil {
		return posts.File{}, err
	}
	defer body.Close()
	content, err := io.ReadAll(body)
	if err != nil {
		return posts.File{}, c.client.lost(err)
	}
	return posts.File{Content: content, SecretsOmitted: omitted()}, nil
}

// Fairness reads how evenly the dice have fallen.
func (c Campaign) Fairness(ctx context.Context, q view.FairnessQuery, how Sharing) (view.Fairness, error) {
	query := url.Values{}
	setText(query, "player", q.Player)
	setText(query, "sheet", q.Sheet)
	r, omitted := c.shared(query, how, "fairness")
	report, err := call[view.Fairness](ctx, c.client, r)
	report.SecretsOmitted = omitted()
	return report, err
}
