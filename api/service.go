package api

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"letopis/api/client"
	"letopis/internal/view/manual"
)

func (s *server) serviceRoutes() {
	health := huma.Operation{Method: http.MethodGet, Path: "/healthz", OperationID: "health", Summary: "Check the log and the projections"}
	huma.Register(s.huma, health, s.health)

	get(s, "/actions", "list-actions", "Describe the actions, the kinds of sheet and the settings", s.manual)

	rebuild := operation(http.MethodPost, "/rebuild", "rebuild", "Rebuild the projections from the log")
	rebuild.Responses = map[string]*huma.Response{
		"200": responds[client.Rebuilding](s, jsonLines, "Lines of progress. The last has the campaigns, or is a failure."),
	}
	huma.Register(s.huma, rebuild, s.rebuild)
}

func (s *server) health(ctx context.Context, _ *struct{}) (*reply[client.Health], error) {
	return &reply[client.Health]{client.Health{Status: "ok"}}, s.engine.Health(ctx)
}

func (s *server) manual(ctx context.Context, _ *struct{}) (client.Manual, error) {
	return manual.Of(s.engine.Registry(), langOf(ctx)), nil
}

const progressEvery = 100 * time.Millisecond

func (s *server) rebuild(ctx context.Context, _ *struct{}) (*huma.StreamResponse, error) {
	return streamLines(func(w io.Writer) error {
		lines := json.NewEncoder(w)
		var latest client.Rebuilding
		var sent time.Time
		campaigns, err := s.engine.Rebuild(ctx, viewerOf(ctx), func(done, total int64) {
			if latest.Done, latest.Total = done, total; time.Since(sent) >= progressEvery {
				sent = time.Now()
				_ = lines.Encode(latest) // a client that has gone cancels ctx
			}
		})
		if err != nil {
			return err
		}
		latest.Campaigns = append([]client.Campaign{}, campaigns...)
		return lines.Encode(latest)
	}), nil
}
