package budget

import (
	"context"
	"slices"
	"sync"

	"github.com/google/uuid"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

const (
	// maxOpen is how many requests one caller may have under way.
	maxOpen = 1000
	// maxLong bounds the memory that one caller's half-done work can hold.
	maxLong = 2
)

// ErrBusy refuses a request of a caller who has too many under way.
var ErrBusy = fault.Unavailable(text.Say("too many requests are waiting; try again in a moment",
	"слишком много запросов ждут своей очереди; повторите чуть позже"))

// Caller is whose work a request is. A campaign's visitors cannot be told apart, and count as one member.
type Caller struct{ Campaign, Member uuid.UUID }

// Queue hands out places on the processors: to campaigns in turn, within a campaign to its members
// in turn, and then to a member's requests in turn. One campaign never holds them all, unless there is only one.
type Queue struct {
	perCampaign int

	mu    sync.Mutex
	free  int
	lanes map[Caller]*lane
	// held counts each campaign's places.
	held map[uuid.UUID]int
	// waiting are the lanes that have a request waiting. The first that may be served is next.
	waiting []*lane
}

// lane is one caller's requests.
type lane struct {
	Caller
	open    int
	long    chan struct{}
	waiting []chan struct{}
}

// NewQueue shares a number of processors.
func NewQueue(places int) *Queue {
	return &Queue{free: places, perCampaign: max(1, places/2), lanes: map[Caller]*lane{}, held: map[uuid.UUID]int{}}
}

func (q *Queue) join(caller Caller) (*lane, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	l := q.lanes[caller]
	if l == nil {
		l = &lane{Caller: caller, long: make(chan struct{}, maxLong)}
		q.lanes[caller] = l
	}
	if l.open == maxOpen {
		return nil, ErrBusy
	}
	l.open++
	return l, nil
}

func (q *Queue) leave(l *lane) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if l.open--; l.open == 0 {
		delete(q.lanes, l.Caller)
	}
}

func (q *Queue) acquire(ctx context.Context, l *lane) error {
	granted := q.ask(l)
	select {
	case <-granted:
		return nil
	case <-ctx.Done():
		if !q.withdraw(l, granted) {
			q.release(l)
		}
		return ctx.Err()
	}
}

func (q *Queue) ask(l *lane) (granted chan struct{}) {
	q.mu.Lock()
	defer q.mu.Unlock()
	granted = make(chan struct{})
	if l.waiting = append(l.waiting, granted); len(l.waiting) == 1 {
		q.waiting = append(q.waiting, l)
	}
	q.grant()
	return granted
}

// withdraw reports false if the place was granted meanwhile.
func (q *Queue) withdraw(l *lane, granted chan struct{}) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	i := slices.Index(l.waiting, granted)
	if i < 0 {
		return false
	}
	if l.waiting = slices.Delete(l.waiting, i, i+1); len(l.waiting) == 0 {
		q.waiting = slices.DeleteFunc(q.waiting, func(other *lane) bool { return other == l })
	}
	return true
}

func (q *Queue) release(l *lane) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.free++
	if q.held[l.Campaign]--; q.held[l.Campaign] == 0 {
		delete(q.held, l.Campaign)
	}
	q.grant()
}

func (q *Queue) grant() {
	for q.free > 0 {
		i := slices.IndexFunc(q.waiting, func(l *lane) bool { return q.held[l.Campaign] < q.perCampaign })
		if i < 0 {
			return
		}
		served := q.waiting[i]
		close(served.waiting[0])
		served.waiting = served.waiting[1:]
		q.free--
		q.held[served.Campaign]++
		q.sendBack(served)
	}
}

// sendBack puts a campaign's lanes behind all others, and the one just served last of them.
func (q *Queue) sendBack(served *lane) {
	var own []*lane
	q.waiting = slices.DeleteFunc(q.waiting, func(l *lane) bool {
		if l.Campaign == served.Campaign && l != served {
			own = append(own, l)
		}
		return l.Campaign == served.Campaign
	})
	if q.waiting = append(q.waiting, own...); len(served.waiting) > 0 {
		q.waiting = append(q.waiting, served)
	}
}
