package campaign

import (
	"context"
	"io"

	"letopis/api/client"
	"letopis/internal/base/budget"
)

// Export writes the campaign from the log itself, with the sealed bodies that the viewer may see.
func (c *Campaign) Export(ctx context.Context, w io.Writer) error {
	ctx, end, err := c.startStream(ctx)
	if err != nil {
		return err
	}
	defer end()
	return c.engine.Export(ctx, c.viewer, c.id, w)
}

// VerifyProjections compares the campaign's projections with its log, and has them built anew if they differ.
func (c *Campaign) VerifyProjections(ctx context.Context) (v client.Verification, err error) {
	if err := c.requireGM(ctx); err != nil {
		return v, err
	}
	ctx, end, err := c.startStream(ctx)
	if err != nil {
		return v, err
	}
	defer end()
	v.Entries, v.Rebuilt, err = c.engine.storage.Verify(ctx, c.id)
	return v, err
}

// startStream is for work that goes through the whole log. It queues as any other, but no budget would suit every campaign.
func (c *Campaign) startStream(ctx context.Context) (_ context.Context, end func(), err error) {
	leave, err := c.engine.streams.Admit(c.viewer, c.id)
	if err != nil {
		return nil, nil, err
	}
	ctx, done, err := c.engine.queue.Begin(ctx, c.caller(), budget.Unlimited)
	if err != nil {
		leave()
		return nil, nil, err
	}
	return ctx, func() { done(); leave() }, nil
}
