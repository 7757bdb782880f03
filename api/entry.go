package api

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"letopis/api/client"
	"letopis/api/internal/params"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/game/line"
	"letopis/rules"
)

const entriesPath = "/campaigns/{campaign}/entries"

func (s *server) entryRoutes() {
	submit := operation(http.MethodPost, entriesPath, "submit-entry", "Play, rule, dispute or ask, or preview doing so")
	submit.DefaultStatus = http.StatusCreated
	huma.Register(s.huma, submit, s.submit)

	get(s, entriesPath, "list-entries", "Read a page of the log, or of the ruling history", s.log)
	get(s, entriesPath+"/{seq}", "get-entry", "Read an entry as it stands now", s.entry)
}

type submitInput struct {
	Campaign string `path:"campaign"`
	Key      string `header:"Idempotency-Key" doc:"Any text of up to 255 bytes. A retry with the same one returns the first entry."`
	params.ReadyPost
	Body client.Submission
}

type submitOutput struct {
	Status int
	Body   client.Entry
}

func (s *server) submit(ctx context.Context, in *submitInput) (*submitOutput, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return nil, err
	}
	request := campaign.Request{Typed: in.Body.Line, Preview: in.Body.Preview, Propose: in.Body.Propose, Expect: in.Body.Expect}
	if request.Command, err = campaign.CommandOf(viewerOf(ctx), in.Key); err != nil {
		return nil, err
	}
	if request.Line, err = lineOf(in.Body); err != nil {
		return nil, err
	}
	posts, err := newPoster(ctx, c, in.ReadyPost)
	if err != nil {
		return nil, err
	}
	out := &submitOutput{Status: http.StatusCreated}
	if out.Body, err = c.Do(ctx, request); out.Body.Preview {
		out.Status = http.StatusOK
	}
	posts.addTo(ctx, &out.Body)
	return out, err
}

var bothForms = text.Say("give either line, or action with its actor, args and note",
	"укажите либо line, либо action вместе с actor, args и note")

// lineOf composes a submission that is in parts. For a whole line it returns none.
func lineOf(body client.Submission) (line.Line, error) {
	if body.Action == "" && body.Actor == "" && body.Note == "" && len(body.Args) == 0 {
		return line.Line{}, nil
	}
	if body.Line != "" || body.Action == "" {
		return line.Line{}, fault.Invalid(bothForms)
	}
	args := map[string][]string{}
	for key, values := range body.Args {
		args[key] = values
	}
	return line.Compose(body.Actor, body.Action, args, body.Note)
}

type entryInput struct {
	Campaign string    `path:"campaign"`
	Seq      rules.Seq `path:"seq"`
}

func (s *server) entry(ctx context.Context, in *entryInput) (client.Entry, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return client.Entry{}, err
	}
	return c.Entry(ctx, in.Seq)
}

type logInput struct {
	Campaign string `path:"campaign"`
	params.LogFilters
}

func (s *server) log(ctx context.Context, in *logInput) (client.Log, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return client.Log{}, err
	}
	return c.Log(ctx, in.Query())
}
