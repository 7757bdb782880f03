package campaign

import (
	"context"

	"letopis/internal/view"
	"letopis/rules"
)

// Rules returns those that the campaign is played by, to a viewer who may read it.
func (c *Campaign) Rules(ctx context.Context) (*rules.Registry, error) {
	return present(ctx, c, func(p *view.Presenter) (*rules.Registry, error) { return p.Registry, nil })
}
