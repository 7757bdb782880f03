package host

import (
	"context"
	"net/http"
	"slices"
	"sync"

	"letopis/internal/campaign"
)

// session is one engine, with the requests and the chores that use it.
type session struct {
	engine   *campaign.Engine
	site     http.Handler
	requests sync.WaitGroup
	chores   []func()
	// open ends, and every request with it, before the engine is closed.
	open context.Context
	end  context.CancelFunc
}

func newSession(ctx context.Context, engine *campaign.Engine, options Options) (*session, error) {
	site, err := options.Site(engine)
	if err != nil {
		return nil, err
	}
	s := &session{engine: engine, site: site, chores: []func(){engine.StartMaintenance(ctx)}}
	s.open, s.end = context.WithCancel(context.Background())
	for _, start := range options.Chores {
		s.chores = append(s.chores, start(ctx, engine))
	}
	return s, nil
}

// drain lets the requests finish, but not for as long as a slow client would like.
func (s *session) drain() {
	s.engine.EndFollowing()
	ctx, finished := context.WithTimeout(context.Background(), DrainWait)
	defer finished()
	go func() {
		s.requests.Wait()
		finished()
	}()
	<-ctx.Done()
}

func (s *session) stop() {
	s.end()
	for _, stop := range slices.Backward(s.chores) {
		stop()
	}
}
