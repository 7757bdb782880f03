package campaign

import (
	"context"
	"sync"
	"time"

	"github.com/google/uuid"

	"letopis/api/client"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/view"
	"letopis/internal/view/entries"
	"letopis/rules"
)

// Limits on open streams. Visitors cannot be told apart, so they share one allowance.
const (
	maxFollowers  = 2000
	maxPerMember  = 20
	maxOfVisitors = 500
	// heartbeat is shorter than the minute after which proxies drop an idle connection.
	heartbeat = 25 * time.Second
)

// ErrTooManyStreams refuses a follower past the limits.
var ErrTooManyStreams = fault.Unavailable(text.Say("too many live connections are open; close some pages and try again",
	"открыто слишком много подключений; закройте часть страниц и попробуйте снова"))

// Follow hands over the entries after one, and then each new one as it is recorded. It calls
// send at once and now and then with none, to keep the connection alive. It ends with
// the context, with [Engine.EndFollowing], or when the viewer loses access.
func (c *Campaign) Follow(ctx context.Context, after rules.Seq, send func([]client.Entry) error) error {
	leave, err := c.engine.followers.admit(c.viewer)
	if err != nil {
		return err
	}
	defer leave()
	pulse := time.NewTicker(heartbeat)
	defer pulse.Stop()
	for {
		news := c.engine.followers.await(c.id) // before reading, so that no entry slips between
		if c.viewer.device != "" {
			if _, err := c.engine.credential(ctx, c.viewer.device); err != nil {
				return err
			}
		}
		page, err := tell(ctx, c, func(p *view.Presenter) (entries.Later, error) { return entries.Of(p).After(after) })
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
		case <-c.engine.followers.ended:
			return nil
		case <-ctx.Done():
			return nil
		}
	}
}

// EndFollowing ends every [Campaign.Follow], which a server that is stopping would otherwise wait for.
func (e *Engine) EndFollowing() { e.followers.ending.Do(func() { close(e.followers.ended) }) }

type followers struct {
	ended  chan struct{}
	ending sync.Once

	mu    sync.Mutex
	news  map[uuid.UUID]chan struct{}
	open  map[uuid.UUID]int
	total int
}

func newFollowers() *followers {
	return &followers{ended: make(chan struct{}), news: map[uuid.UUID]chan struct{}{}, open: map[uuid.UUID]int{}}
}

func (f *followers) admit(v Viewer) (leave func(), err error) {
	who, limit := v.member, maxPerMember
	if v.owner {
		who, limit = uuid.Max, maxFollowers
	} else if who == uuid.Nil {
		limit = maxOfVisitors
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.total >= maxFollowers || f.open[who] >= limit {
		return nil, ErrTooManyStreams
	}
	f.total++
	f.open[who]++
	return func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.total--
		f.open[who]--
	}, nil
}

// await returns a channel that closes when the campaign next has a new entry, or loses a token.
func (f *followers) await(campaign uuid.UUID) <-chan struct{} {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.news[campaign] == nil {
		f.news[campaign] = make(chan struct{})
	}
	return f.news[campaign]
}

func (f *followers) wake(campaign uuid.UUID) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if news := f.news[campaign]; news != nil {
		close(news)
		delete(f.news, campaign)
	}
}

func (f *followers) wakeAll() {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, news := range f.news {
		close(news)
	}
	clear(f.news)
}
