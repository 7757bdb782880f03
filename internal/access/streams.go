package access

import (
	"sync"

	"github.com/google/uuid"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// Limits on open streams. A campaign's visitors cannot be told apart, so they share one allowance.
const (
	maxStreams    = 2000
	maxPerMember  = 20
	maxPerBot     = 100
	maxOfVisitors = 500
	// These leave room for other campaigns, and for members.
	maxOfOneCampaign = 600
	maxOfAllVisitors = 1000
)

// ErrTooManyStreams refuses a stream past the limits.
var ErrTooManyStreams = fault.Unavailable(text.Say("too many live connections are open; close some pages and try again",
	"открыто слишком много подключений; закройте часть страниц и попробуйте снова"))

// Streams counts the open streams. The zero Streams is ready for use.
type Streams struct {
	mu   sync.Mutex
	open map[allowance]int
}

// allowance is a member's or a bot's, or without one the visitors' or everyone's. Without a campaign it covers the server.
type allowance struct {
	campaign, member uuid.UUID
	everyone         bool
}

// Admit counts a stream until leave is called.
func (s *Streams) Admit(v Viewer, campaign uuid.UUID) (leave func(), err error) {
	limits := map[allowance]int{{everyone: true}: maxStreams}
	if !v.owner {
		limits[allowance{campaign: campaign, everyone: true}] = maxOfOneCampaign
		if v.bot.ID != uuid.Nil {
			limits[allowance{member: v.bot.ID}] = maxPerBot
		}
		if v.member != uuid.Nil {
			limits[allowance{campaign: campaign, member: v.member}] = maxPerMember
		} else if v.bot.ID == uuid.Nil {
			limits[allowance{campaign: campaign}], limits[allowance{}] = maxOfVisitors, maxOfAllVisitors
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for a, limit := range limits {
		if s.open[a] >= limit {
			return nil, ErrTooManyStreams
		}
	}
	s.count(limits, 1)
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.count(limits, -1)
	}, nil
}

func (s *Streams) count(limits map[allowance]int, change int) {
	if s.open == nil {
		s.open = map[allowance]int{}
	}
	for a := range limits {
		if s.open[a] += change; s.open[a] == 0 {
			delete(s.open, a)
		}
	}
}

// Open counts all that are open.
func (s *Streams) Open() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.open[allowance{everyone: true}]
}
