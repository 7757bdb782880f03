package api

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"letopis/api/client"
)

// upkeepRoutes make every other request wait while the data directory's stores are exchanged.
func (s *server) upkeepRoutes() {
	huma.Register(s.huma, operation(http.MethodPost, "/repair", "repair", "Mend a damaged log from its second copy and the backups, for the owner"), replying(s.repair))
	huma.Register(s.huma, uploading("/replace", "replace", "Restore a backup in place of all that the server has, for the owner", zipFile), replying(s.replace))
	huma.Register(s.huma, operation(http.MethodDelete, "/campaigns/{campaign}", "erase-campaign", "Erase a campaign for good, for the owner"), replying(s.erase))
}

func (s *server) repair(ctx context.Context, in *struct{ Body client.RepairOptions }) (client.Repaired, error) {
	return s.engine.Repair(ctx, viewerOf(ctx), in.Body)
}

func (s *server) replace(ctx context.Context, in *upload) (client.Campaigns, error) {
	restored, err := s.engine.ReplaceWith(ctx, viewerOf(ctx), in)
	return client.Campaigns{Campaigns: restored}, err
}

func (s *server) erase(ctx context.Context, in *campaignInput) (client.Erased, error) {
	return s.engine.Erase(ctx, viewerOf(ctx), in.Campaign)
}
