package campaign

import (
	"context"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/storage"
)

// Campaign is one campaign as one viewer may use it.
type Campaign struct {
	engine  *Engine
	id      uuid.UUID
	viewer  access.Viewer
	trouble storage.Trouble
}

// Trouble is what was wrong with the campaign when [Engine.Campaign] found it.
func (c *Campaign) Trouble() storage.Trouble { return c.trouble }

// Campaigns lists the campaigns that the viewer belongs to, oldest first.
func (e *Engine) Campaigns(ctx context.Context, v access.Viewer) ([]client.Campaign, error) {
	all, err := e.storage.Campaigns(ctx)
	if err == nil && v.IsOwner() {
		err = e.storage.CheckRestoring(all)
	}
	return v.Listed(all), err
}

// Campaign finds a campaign by its id or its name. One that the viewer may not read does not exist for them.
func (e *Engine) Campaign(ctx context.Context, v access.Viewer, idOrName string) (*Campaign, error) {
	found, err := e.storage.Find(ctx, idOrName)
	if err != nil {
		return nil, err
	}
	if found != nil && v.MemberOf(found).Role != "" {
		return &Campaign{engine: e, id: found.ID, viewer: v, trouble: storage.TroubleOf(found)}, nil
	}
	known, err := e.Campaigns(ctx, v)
	if err != nil {
		return nil, err
	}
	if alike, ok := text.Named(known, idOrName, func(c client.Campaign) string { return c.Name }); ok {
		return e.Campaign(ctx, v, alike.ID)
	}
	names := make([]string, len(known))
	for i, c := range known {
		names[i] = c.Name
	}
	return nil, fault.Suggesting(fault.Unknown(access.NoCampaign, idOrName), idOrName, names)
}
