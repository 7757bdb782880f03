package projections

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/google/uuid"

	"letopis/internal/base/text"
	"letopis/internal/history"
	"letopis/rules"
)

// campaign is one campaign of a store. Its locks are its own, so work on it holds up no other.
type campaign struct {
	key int64
	now atomic.Pointer[moment]
	// changing is held while the next head is made from the present one.
	changing sync.Mutex
	// lastUsed is in Unix seconds.
	lastUsed atomic.Int64

	// stored is the last entry that SQLite has.
	stored    atomic.Int64
	scheduled atomic.Bool
	failure   atomic.Pointer[error]
	// flushing guards saved, which is the head that SQLite has.
	flushing sync.Mutex
	saved    *history.Head
}

// moment is a head, with the way back to it from whatever SQLite has by the time that it is read.
type moment struct {
	head  *history.Head
	later *rewrite
}

// rewrite is the entries that a later one changed, as they were. The links run
// forward only, so they are freed as soon as no reader holds an earlier moment.
type rewrite struct {
	was  map[rules.Seq]history.Views[*Entry]
	next atomic.Pointer[rewrite]
}

func (s *Store) readCampaigns() error {
	rows, err := s.db.query(`SELECT * FROM campaigns ORDER BY key`)
	for _, r := range rows {
		head := new(history.Head)
		if err := cmp.Or(r.check(), decode(headColumns(head), r[1:])); err != nil {
			return err
		}
		s.nextKey = r.number(0)
		s.track(head).saved = head
	}
	if err != nil {
		return err
	}
	// A campaign whose own row is missing would pass for one that the log has lost.
	orphans, err := s.db.query(`WITH RECURSIVE stored(key) AS (SELECT 0 UNION ALL
			SELECT (SELECT min(campaign) FROM messages WHERE campaign > key) FROM stored WHERE key IS NOT NULL)
		SELECT key FROM stored WHERE key > 0 AND key NOT IN (SELECT key FROM campaigns)`)
	if len(orphans) > 0 {
		return damaged(errors.New("a campaign is missing"))
	}
	return err
}

// track is called with mu held, or before the store is shared.
func (s *Store) track(head *history.Head) *campaign {
	c := &campaign{key: s.nextKey}
	c.now.Store(&moment{head, new(rewrite)})
	c.stored.Store(int64(head.Head.Seq))
	s.nextKey++
	s.campaigns[head.ID] = c
	s.name(c, head.ID.String())
	s.name(c, head.Name)
	return c
}

func (s *Store) name(c *campaign, name string) {
	folded := text.Fold(name)
	s.byName[folded] = append(s.byName[folded], c)
}

// unname drops one mention, since a campaign that has no name yet is listed under its id twice.
func (s *Store) unname(c *campaign, name string) {
	folded := text.Fold(name)
	i := slices.Index(s.byName[folded], c)
	if s.byName[folded] = slices.Delete(s.byName[folded], i, i+1); len(s.byName[folded]) == 0 {
		delete(s.byName, folded)
	}
}

func (s *Store) campaign(id uuid.UUID) *campaign {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.campaigns[id]
}

// findOrStart names a new campaign by its id, which stays if its first entry is lost.
func (s *Store) findOrStart(id uuid.UUID) *campaign {
	s.mu.Lock()
	defer s.mu.Unlock()
	if c := s.campaigns[id]; c != nil {
		return c
	}
	return s.track(&history.Head{Campaign: Campaign{ID: id, Name: id.String()}})
}

func (s *Store) all() []*campaign {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.SortedFunc(maps.Values(s.campaigns), byKey)
}

// Clocks returns those of each sound campaign that has any, and loads no head. They must not be changed.
func (s *Store) Clocks() map[uuid.UUID][]Clock {
	s.mu.Lock()
	defer s.mu.Unlock()
	running := map[uuid.UUID][]Clock{}
	for id, c := range s.campaigns {
		if head := c.now.Load().head; head.Clocks != nil && head.Damage == nil {
			running[id] = head.Clocks
		}
	}
	return running
}

func byKey(a, b *campaign) int { return cmp.Compare(a.key, b.key) }

// brief returns nil for a campaign whose first entry is still on its way in.
func (c *campaign) brief() *Campaign {
	if c == nil {
		return nil
	}
	if head := c.now.Load().head; head.Head.Seq > 0 || head.Damage != nil {
		return new(head.Campaign)
	}
	return nil
}
