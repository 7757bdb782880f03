package api

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"letopis/api/client"
	"letopis/api/internal/params"
	"letopis/internal/campaign"
)

const (
	forumPath = "/campaigns/{campaign}/forum"
	anyFile   = "application/octet-stream"
)

func (s *server) uploadRoutes() {
	huma.Register(s.huma, uploading("/campaigns/{campaign}/load", "load", "Make sheets or items from CSV, xlsx or a profile, for a GM", anyFile), s.load)
	huma.Register(s.huma, uploading(forumPath, "import-thread", "Record the dice tags of a forum thread, for a GM", anyFile), s.importThread)
	get(s, forumPath, "list-forum-rolls", "List the imported rolls that no action has claimed", s.forumRolls)
}

func (s *server) openFile(ctx context.Context, in params.FileInput, body *upload) (c *campaign.Campaign, file campaign.Upload, posts poster, err error) {
	file = campaign.Upload{File: body, Encoding: in.Encoding, Preview: in.Preview, Expect: in.Expect}
	if c, err = s.campaign(ctx, in.Campaign); err == nil {
		file.Command, err = campaign.CommandOf(viewerOf(ctx), in.Key)
	}
	if err == nil {
		posts, err = newPoster(ctx, c, in.ReadyPost)
	}
	return c, file, posts, err
}

type fileOutput[T any] struct {
	Status int
	Body   T
}

func recorded[T any](made bool, body T) *fileOutput[T] {
	if made {
		return &fileOutput[T]{http.StatusCreated, body}
	}
	return &fileOutput[T]{http.StatusOK, body}
}

type loadInput struct {
	params.FileInput
	upload
	Kind  string `query:"kind" doc:"The kind of the sheets that name none."`
	Name  string `query:"name" doc:"The name of a profile's sheet."`
	Owner string `query:"owner" doc:"The sheet that holds the items that name no owner."`
	Keep  bool   `query:"keep" doc:"Hand sheets to the members that a column Player names, and put unknown columns into descriptions."`
}

func (s *server) load(ctx context.Context, in *loadInput) (*fileOutput[client.Load], error) {
	c, file, posts, err := s.openFile(ctx, in.FileInput, &in.upload)
	if err != nil {
		return nil, err
	}
	told, err := c.Load(ctx, file, campaign.LoadOptions{Kind: in.Kind, Name: in.Name, Owner: in.Owner, Keep: in.Keep})
	told.Posted = posts.of(ctx, told.Seq)
	return recorded(told.Seq != 0, told), err
}

type threadInput struct {
	params.FileInput
	upload
	Multiplier int64  `query:"multiplier" minimum:"1" doc:"What each face is multiplied by. By default the setting forum-multiplier."`
	Scheme     string `query:"scheme" doc:"plain, scrambled or scrambled-no-time. By default the setting forum-scheme."`
	Thread     string `query:"thread" doc:"A name that keeps a text's tags apart from other threads' that look the same."`
}

func (s *server) importThread(ctx context.Context, in *threadInput) (*fileOutput[client.ForumImport], error) {
	c, file, posts, err := s.openFile(ctx, in.FileInput, &in.upload)
	if err != nil {
		return nil, err
	}
	told, err := c.ImportThread(ctx, file, campaign.ThreadOptions{Multiplier: in.Multiplier, Scheme: in.Scheme, Name: in.Thread})
	told.Posted = posts.of(ctx, told.Seq)
	return recorded(told.Seq != 0, told), err
}

func (s *server) forumRolls(ctx context.Context, in *campaignInput) (client.ForumRolls, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return client.ForumRolls{}, err
	}
	return c.ForumRolls(ctx)
}
