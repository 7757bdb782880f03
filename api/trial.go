package api

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"letopis/api/client"
	"letopis/api/internal/params"
	"letopis/internal/campaign"
)

func (s *server) trialRoutes() {
	op := uploading(gamesPath+"/try", "try-game", "Play lines under a game file in a scratch copy that records nothing, for a GM", anyFile)
	op.DefaultStatus = http.StatusOK
	huma.Register(s.huma, op, replying(s.tryGame))
}

type trialInput struct {
	params.GameSource
	upload
	Campaign string   `path:"campaign"`
	Encoding string   `query:"encoding" doc:"utf-8 by default, or another such as windows-1251."`
	Lines    []string `query:"line,explode" doc:"Once for each line, in order. They start from an empty campaign."`
	Seed     string   `query:"seed" doc:"An earlier reply's, to keep its dice."`
}

func (s *server) tryGame(ctx context.Context, in *trialInput) (client.Trial, error) {
	c, file, _, err := s.openFile(ctx, params.FileInput{Campaign: in.Campaign, Encoding: in.Encoding}, &in.upload)
	if err != nil {
		return client.Trial{}, err
	}
	return c.TryGame(ctx, campaign.GameUpload{Upload: file, Shipped: in.Shipped}, in.Lines, in.Seed)
}
