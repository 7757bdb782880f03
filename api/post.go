package api

import (
	"cmp"
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"letopis/api/client"
	"letopis/api/internal/params"
	"letopis/internal/campaign"
	"letopis/internal/view/post"
	"letopis/rules"
)

func (s *server) postRoutes() {
	const posts = "/campaigns/{campaign}/posts"
	getShared(s, posts+"/entries/{seq}", "post-entries", "Write an entry, or a run of them, as a forum post", posting[entriesPost](s))
	getShared(s, posts+"/log", "post-log", "Write a page of the log as a forum post", posting[logPost](s))
	getShared(s, posts+"/rolls", "post-rolls", "Write your rolls after an entry as a forum post", posting[rollsPost](s))
	getShared(s, posts+"/battle", "post-battle", "Write a battle's report as a forum post", posting[battlePost](s))
	getShared(s, posts+"/recap", "post-recap", "Tell a battle or a span of entries in under 2,000 characters", posting[recapPost](s))
	getShared(s, posts+"/round", "post-round", "Write who still owes what as a forum post", posting[roundPost](s))
	getShared(s, posts+"/sheets/{sheet}", "post-sheet", "Write a sheet as a forum post", posting[sheetPost](s))
	getShared(s, posts+"/signatures/{sheet}", "post-signature", "Write a sheet's status on one line", posting[signaturePost](s))
	getShared(s, "/campaigns/{campaign}/fairness", "get-fairness", "Test whether the dice fall evenly", s.fairness)

	csv := operation(http.MethodGet, "/campaigns/{campaign}/csv/{table}", "export-csv", "Export the ledger or the roll history as CSV")
	csv.Responses = map[string]*huma.Response{
		"200": responds[string](s, "text/csv", "UTF-8 with a byte-order mark. In Russian, semicolons separate the fields."),
	}
	huma.Register(s.huma, csv, s.csv)
}

// sharedReply is a reply that is made to be passed on. Its body is the same for a GM as for a player.
type sharedReply[T any] struct {
	SecretsOmitted bool `header:"Letopis-Secrets-Omitted" doc:"For a GM: secrets=true would give more."`
	Body           T
}

func getShared[In, Out any](s *server, path, id, summary string, read func(context.Context, *In) (*sharedReply[Out], error)) {
	huma.Register(s.huma, operation(http.MethodGet, path, id, summary), read)
}

type postRequest interface {
	Common() params.Posting
	subject() post.Subject
}

func posting[In postRequest](s *server) func(context.Context, *In) (*sharedReply[client.Post], error) {
	return func(ctx context.Context, request *In) (*sharedReply[client.Post], error) {
		in := (*request).Common()
		c, err := s.campaign(ctx, in.Campaign)
		if err != nil {
			return nil, err
		}
		options := post.Options{Format: in.Format, Fit: in.Fit, Origin: cmp.Or(in.Origin, originOf(ctx))}
		written, err := c.Post(ctx, (*request).subject(), options, campaign.Audience(in.Secrets))
		return &sharedReply[client.Post]{written.SecretsOmitted, written}, err
	}
}

type entriesPost struct {
	params.Posting
	Seq     rules.Seq `path:"seq"`
	Through rules.Seq `query:"through" minimum:"1" doc:"The last entry of a run of at most 500."`
}

type logPost struct {
	params.Posting
	params.LogFilters
}

type rollsPost struct {
	params.Posting
	Sheet string    `query:"sheet" doc:"This sheet's rolls, in place of yours."`
	After rules.Seq `query:"after" minimum:"1" doc:"The value of through in the last such post. Without it, the latest 10."`
}

type battlePost struct {
	params.Posting
	Entry rules.Seq `query:"entry" minimum:"1" doc:"Any entry of the battle. Without it, the latest battle."`
}

type recapPost struct {
	params.Posting
	Entry   rules.Seq `query:"entry" minimum:"1" doc:"Any entry of the battle, or the first of the span. Without it, the latest battle."`
	Through rules.Seq `query:"through" minimum:"1" doc:"The last entry of a span of at most 5,000."`
}

type roundPost struct {
	params.Posting
	Scene string `query:"scene" doc:"A scene's id or name."`
}

type sheetPost struct {
	params.Posting
	Sheet  string    `path:"sheet"`
	At     rules.Seq `query:"at" minimum:"1" doc:"Just after this entry."`
	AsSeen bool      `query:"as_seen" doc:"As the table saw it then, without later rulings."`
}

type signaturePost struct {
	params.Posting
	Sheet string `path:"sheet"`
}

func (in entriesPost) subject() post.Subject   { return post.Entries{First: in.Seq, Last: in.Through} }
func (in logPost) subject() post.Subject       { return post.Log(in.Query()) }
func (in rollsPost) subject() post.Subject     { return post.Rolls{Sheet: in.Sheet, After: in.After} }
func (in battlePost) subject() post.Subject    { return post.Battle{Entry: in.Entry} }
func (in recapPost) subject() post.Subject     { return post.Recap{First: in.Entry, Last: in.Through} }
func (in roundPost) subject() post.Subject     { return post.Round{Scene: in.Scene} }
func (in signaturePost) subject() post.Subject { return post.Signature{Sheet: in.Sheet} }

func (in sheetPost) subject() post.Subject {
	return post.Sheet{Name: in.Sheet, Past: client.Past{At: in.At, AsSeen: in.AsSeen}}
}

type fairnessInput struct {
	params.Sharing
	Player string `query:"player" doc:"Only this member's series."`
	Sheet  string `query:"sheet" doc:"Only this sheet's series."`
}

func (s *server) fairness(ctx context.Context, in *fairnessInput) (*sharedReply[client.Fairness], error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return nil, err
	}
	report, err := c.Fairness(ctx, client.FairnessQuery{Player: in.Player, Sheet: in.Sheet}, campaign.Audience(in.Secrets))
	return &sharedReply[client.Fairness]{report.SecretsOmitted, report}, err
}

type csvInput struct {
	params.Linking
	Table  client.CSVTable `path:"table" doc:"ledger or rolls."`
	Sheet  string          `query:"sheet" doc:"A sheet's id or name."`
	Struck bool            `query:"struck" doc:"In the ledger, also the deals that rulings have undone."`
}

type csvOutput struct {
	ContentType    string `header:"Content-Type"`
	SecretsOmitted bool   `header:"Letopis-Secrets-Omitted" doc:"For a GM: secrets=true would give more."`
	Body           []byte
}

func (s *server) csv(ctx context.Context, in *csvInput) (*csvOutput, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return nil, err
	}
	file, err := c.CSV(ctx, client.CSVQuery{Table: in.Table, Sheet: in.Sheet, Struck: in.Struck}, cmp.Or(in.Origin, originOf(ctx)), campaign.Audience(in.Secrets))
	return &csvOutput{post.CSVType, file.SecretsOmitted, file.Content}, err
}
