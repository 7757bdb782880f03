package campaign

import (
	"context"
	"time"

	"letopis/api/client"
	"letopis/internal/view"
	"letopis/internal/view/entries"
	"letopis/rules"
)

// heartbeat is shorter than the minute after which proxies drop an idle connection.
const heartbeat = 25 * time.Second

// Follow hands over the entries after one, and then each new one as it is recorded. It calls
// send at once and now and then with none, to keep the connection alive. It ends with
// the context, with [Engine.EndFollowing], or when the viewer loses access.
func (c *Campaign) Follow(ctx context.Context, after rules.Seq, send func([]client.Entry) error) error {
	leave, err := c.engine.streams.Admit(c.viewer, c.id)
	if err != nil {
		return err
	}
	defer leave()
	pulse := time.NewTicker(heartbeat)
	defer pulse.Stop()
	for {
		news := c.engine.storage.News.Await(c.id) // before reading, so that no entry slips between
		if err := c.engine.Recheck(ctx, c.viewer); err != nil {
			return err
		}
		page, err := present(ctx, c, func(p *view.Presenter) (entries.Later, error) { return entries.Of(p).After(after) })
		if err == nil {
			err = send(page.Entries)
		}
		if err != nil {
			return err
		}
		if after += rules.Seq(len(page.Entries)); page.More {
			continue
		}
		select {
		case <-news:
		case <-pulse.C:
		case <-c.engine.followingEnded:
			return nil
		case <-ctx.Done():
			return nil
		}
	}
}

// EndFollowing ends every [Campaign.Follow], which a server that is stopping would otherwise wait for.
func (e *Engine) EndFollowing() { e.endFollowing.Do(func() { close(e.followingEnded) }) }
