package api

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"letopis/api/client"
	"letopis/api/internal/params"
	"letopis/internal/campaign"
	"letopis/internal/view/gamefiles"
)

const gamesPath = "/campaigns/{campaign}/games"

func (s *server) gameRoutes() {
	checking := func(path, id, summary string) huma.Operation {
		op := uploading(path, id, summary, anyFile)
		op.DefaultStatus = http.StatusOK
		return op
	}
	recording := func(path, id, summary string) huma.Operation {
		op := uploading(path, id, summary, anyFile)
		op.Responses = map[string]*huma.Response{"200": responds[client.Entry](s, "application/json", "A preview.")}
		return op
	}
	get(s, "/games", "list-shipped-games", "List the games that ship", s.shippedGames)
	get(s, "/games/{game}", "get-shipped-game", "Get the file of a game that ships", s.shippedGame)
	huma.Register(s.huma, checking("/games/check", "check-game-alone", "List a game file's problems, with no campaign"), replying(s.checkGameAlone))

	get(s, gamesPath, "list-games", "List the games in play with their versions, and those that ship", s.games)
	get(s, gamesPath+"/{game}", "get-game", "Get the file of a game in play, or else of one that ships", s.gameFile)
	huma.Register(s.huma, checking(gamesPath+"/check", "check-game", "List a game file's problems and its clashes with the campaign, for a GM"), replying(s.checkGame))
	huma.Register(s.huma, recording(gamesPath, "add-game", "Add a game file, or a new version of one, for a GM"), s.addGame)
	huma.Register(s.huma, recording(gamesPath+"/fix", "fix-game", "Mend a game's latest version and decide later play again, for a GM"), s.fixGame)
}

func (s *server) shippedGames(ctx context.Context, _ *struct{}) (client.Games, error) {
	return gamefiles.Shipped(s.engine.Registry(), langOf(ctx)), nil
}

type shippedInput struct {
	Game string `path:"game"`
}

func (s *server) shippedGame(ctx context.Context, in *shippedInput) (client.GameFile, error) {
	return gamefiles.ShippedFile(s.engine.Registry(), in.Game, langOf(ctx))
}

func (s *server) games(ctx context.Context, in *campaignInput) (client.Games, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return client.Games{}, err
	}
	return c.GameFiles(ctx)
}

type gameInput struct {
	Campaign string `path:"campaign"`
	Game     string `path:"game" doc:"The game key of its file."`
	Version  int    `query:"version" minimum:"1" doc:"By default the latest."`
}

func (s *server) gameFile(ctx context.Context, in *gameInput) (client.GameFile, error) {
	c, err := s.campaign(ctx, in.Campaign)
	if err != nil {
		return client.GameFile{}, err
	}
	return c.GameFile(ctx, in.Game, in.Version)
}

type checkAloneInput struct {
	params.GameSource
	upload
	Encoding string `query:"encoding" doc:"utf-8 by default, or another such as windows-1251."`
}

func (s *server) checkGameAlone(ctx context.Context, in *checkAloneInput) (client.GameCheck, error) {
	file := campaign.Upload{File: &in.upload, Encoding: in.Encoding}
	return s.engine.CheckGame(ctx, viewerOf(ctx), campaign.GameUpload{Upload: file, Shipped: in.Shipped})
}

type checkInput struct {
	params.GameSource
	upload
	Campaign string `path:"campaign"`
	Encoding string `query:"encoding" doc:"utf-8 by default, or another such as windows-1251."`
}

func (s *server) checkGame(ctx context.Context, in *checkInput) (client.GameCheck, error) {
	c, file, _, err := s.openFile(ctx, params.FileInput{Campaign: in.Campaign, Encoding: in.Encoding}, &in.upload)
	if err != nil {
		return client.GameCheck{}, err
	}
	return c.CheckGame(ctx, campaign.GameUpload{Upload: file, Shipped: in.Shipped})
}

type addGameInput struct {
	params.FileInput
	params.GameSource
	upload
	Note string `query:"note"`
}

func (s *server) addGame(ctx context.Context, in *addGameInput) (*fileOutput[client.Entry], error) {
	c, file, posts, err := s.openFile(ctx, in.FileInput, &in.upload)
	if err != nil {
		return nil, err
	}
	told, err := c.AddGame(ctx, campaign.GameUpload{Upload: file, Shipped: in.Shipped}, in.Note)
	posts.addTo(ctx, &told)
	return recorded(!told.Preview, told), err
}

type fixGameInput struct {
	params.FileInput
	params.GameSource
	upload
	Reason string `query:"reason" doc:"Why, which players read. Only a preview can do without it."`
}

func (s *server) fixGame(ctx context.Context, in *fixGameInput) (*fileOutput[client.Entry], error) {
	c, file, posts, err := s.openFile(ctx, in.FileInput, &in.upload)
	if err != nil {
		return nil, err
	}
	told, err := c.FixGame(ctx, campaign.GameUpload{Upload: file, Shipped: in.Shipped}, in.Reason)
	posts.addTo(ctx, &told)
	return recorded(!told.Preview, told), err
}
