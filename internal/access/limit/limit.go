// Package limit bounds how often one member, one bot, or one address without a token, may ask,
// and how long a transfer may stand still.
package limit

import (
	"maps"
	"net/http"
	"net/netip"
	"slices"
	"sync"

	"github.com/google/uuid"
	"golang.org/x/time/rate"

	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/base/wire"
)

// The allowance lets a script of a few hundred lines through at once.
const (
	perSecond = 20
	burst     = 300
	// botShares is how many members' allowances a bot has, so that one member cannot use it up for the rest.
	botShares = 3
	// sweepAt is how many callers are remembered before those with a full allowance are forgotten.
	sweepAt = 10_000
	// hostBits is the prefix that one IPv6 subscriber holds.
	hostBits = 64
)

// ErrTooOften refuses a request past the allowance.
var ErrTooOften = fault.Unavailable(text.Say("too many requests; wait a moment", "слишком много запросов; подождите немного"))

type caller struct {
	member, bot uuid.UUID
	network     netip.Prefix
}

// Rate holds the callers' allowances. The zero Rate is ready for use.
type Rate struct {
	mu      sync.Mutex
	callers map[caller]*rate.Limiter
}

// Allow reports whether a request may go on. If not, it has set Retry-After. The owner has no limit.
func (l *Rate) Allow(w http.ResponseWriter, r *http.Request, v access.Viewer) bool {
	if v.IsOwner() || !slices.ContainsFunc(callersOf(r, v), l.refuses) {
		return true
	}
	w.Header().Set("Retry-After", "1")
	return false
}

// callersOf puts the member first: what is past their allowance takes nothing from their bot's.
func callersOf(r *http.Request, v access.Viewer) (all []caller) {
	if _, member := v.Member(); member != uuid.Nil {
		all = append(all, caller{member: member})
	}
	if bot, _ := v.Bot(); bot != uuid.Nil {
		all = append(all, caller{bot: bot})
	}
	if all == nil {
		address := wire.Address(r)
		network, _ := address.Prefix(min(hostBits, address.BitLen()))
		all = append(all, caller{network: network})
	}
	return all
}

func (l *Rate) refuses(c caller) bool { return !l.limiter(c).Allow() }

func (l *Rate) limiter(c caller) *rate.Limiter {
	l.mu.Lock()
	defer l.mu.Unlock()
	if known := l.callers[c]; known != nil {
		return known
	}
	if l.callers == nil {
		l.callers = map[caller]*rate.Limiter{}
	}
	if len(l.callers)%sweepAt == sweepAt-1 {
		maps.DeleteFunc(l.callers, func(_ caller, idle *rate.Limiter) bool { return idle.Tokens() >= float64(idle.Burst()) })
	}
	shares := 1
	if c.bot != uuid.Nil {
		shares = botShares
	}
	l.callers[c] = rate.NewLimiter(rate.Limit(shares*perSecond), shares*burst)
	return l.callers[c]
}
