package campaign

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/google/uuid"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/projections"
)

// level comes before a request reads anything. On a cluster it projects what other
// servers have acknowledged, so that no answer or refusal rests on an older state.
func (e *Engine) level(ctx context.Context) error {
	if lagging := e.lagging.Load(); !lagging && !e.journal.Shared() {
		return nil
	}
	// Lowered first, so that a failure elsewhere during the catch-up is not forgotten.
	lagged := e.lagging.Swap(false)
	err := e.catchUp(ctx)
	if err != nil && lagged {
		e.lagging.Store(true)
	}
	return err
}

// catchUp asks the log before it takes any lock, so requests do not queue behind a lost leader.
func (e *Engine) catchUp(ctx context.Context) error {
	last, err := e.journal.Last(ctx)
	if err != nil {
		return err
	}
	return e.using(func(p *projector) error { return p.reach(context.WithoutCancel(ctx), last) })
}

func (p *projector) reach(ctx context.Context, position journal.Position) error {
	p.writing.Lock()
	defer p.writing.Unlock()
	if p.store.Position() >= uint64(position) {
		return nil
	}
	return p.readOn(ctx, nil)
}

var nameClaimed = text.Say(`a campaign "{1}" is being founded by another request; if it does not appear, try again in two minutes`,
	"кампания «{1}» уже создаётся другим запросом; если она не появится, повторите через две минуты")

// claimName makes sure that no other campaign has a name or is about to take it.
// It returns the campaign with the id, if that exists already. A stored name is folded less than
// a new one, since a backup may hold two that differ only in an apostrophe.
func (e *Engine) claimName(ctx context.Context, id uuid.UUID, name string, fold func(string) string) (*projections.Campaign, error) {
	if here, err := e.checkName(ctx, id, name, fold); here != nil || err != nil || !e.journal.Shared() {
		return here, err
	}
	granted, err := e.journal.ClaimName(ctx, fold(name), id)
	if err != nil {
		return nil, err
	}
	// Claims expire, so one that is granted says nothing of the campaigns founded since the check.
	if here, err := e.checkName(ctx, id, name, fold); granted || err != nil {
		return here, err
	}
	return nil, fault.Conflict(nameClaimed, name)
}

func (e *Engine) checkName(ctx context.Context, id uuid.UUID, name string, fold func(string) string) (*projections.Campaign, error) {
	all, err := e.campaigns(ctx)
	for _, other := range all {
		switch {
		case other.ID == id:
			return other, nil
		case fold(other.Name) == fold(name):
			return nil, fault.Refused(nameTaken, other.Name)
		}
	}
	return nil, err
}

const (
	// maxStuck bounds the attempts that fail while their campaign stands still.
	maxStuck = 12
	maxPause = 200 * time.Millisecond
)

// attempts paces a command that is decided again after losing a race.
type attempts struct {
	deadline    time.Time
	made, stuck int
	after       journal.Position
}

func newAttempts() *attempts { return &attempts{deadline: time.Now().Add(journal.Patience)} }

// again takes the position that the last attempt followed.
func (a *attempts) again(after journal.Position) bool {
	if a.stuck++; after != a.after {
		a.after, a.stuck = after, 0
	}
	if a.made++; a.made <= 2 { // the second is how a command finds an entry that it did store
		return true
	}
	if a.stuck > maxStuck || time.Now().After(a.deadline) {
		return false
	}
	// Waiting after a fair loss would hand the next race to the winner too. A campaign
	// that stands still has an entry on its way to the replicas, which takes time.
	time.Sleep(rand.N(min(time.Millisecond<<a.stuck, maxPause)))
	return true
}
