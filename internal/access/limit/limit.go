// Package limit bounds how often one member, or one address without a token, may ask,
// and how long a transfer may stand still.
package limit

import (
	"maps"
	"net/http"
	"net/netip"
	"sync"

	"github.com/google/uuid"
	"golang.org/x/time/rate"

	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// The allowance lets a script of a few hundred lines through at once.
const (
	perSecond = 20
	burst     = 300
	// sweepAt is how many callers are remembered before those with a full allowance are forgotten.
	sweepAt = 10_000
	// hostBits is the prefix that one IPv6 subscriber holds.
	hostBits = 64
)

// ErrTooOften refuses a request past the allowance.
var ErrTooOften = fault.Unavailable(text.Say("too many requests; wait a moment", "слишком много запросов; подождите немного"))

type caller struct {
	member  uuid.UUID
	network netip.Prefix
}

// Rate holds the callers' allowances. The zero Rate is ready for use.
type Rate struct {
	mu      sync.Mutex
	callers map[caller]*rate.Limiter
}

// Allow reports whether a request may go on. If not, it has set Retry-After. The owner has no limit.
func (l *Rate) Allow(w http.ResponseWriter, r *http.Request, v access.Viewer) bool {
	if v.IsOwner() || l.limiter(callerOf(r, v)).Allow() {
		return true
	}
	w.Header().Set("Retry-After", "1")
	return false
}

func callerOf(r *http.Request, v access.Viewer) (c caller) {
	if _, c.member = v.Member(); c.member == uuid.Nil {
		remote, _ := netip.ParseAddrPort(r.RemoteAddr) // callers within the process share the zero address
		address := remote.Addr().Unmap()
		c.network, _ = address.Prefix(min(hostBits, address.BitLen()))
	}
	return c
}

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
		maps.DeleteFunc(l.callers, func(_ caller, idle *rate.Limiter) bool { return idle.Tokens() >= burst })
	}
	l.callers[c] = rate.NewLimiter(perSecond, burst)
	return l.callers[c]
}
