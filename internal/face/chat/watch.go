package chat

import (
	"time"

	"github.com/google/uuid"

	"letopis/internal/access/chatstore"
	"letopis/internal/base/pause"
	"letopis/rules"
)

// lookEvery is how soon news is noticed. Writes never call the chat, so it cannot delay them.
const lookEvery = 500 * time.Millisecond

// reader is a linked account or a bound group.
type reader struct {
	place     chatstore.Place
	campaigns []uuid.UUID
	changed   bool
}

// directory is the readers by their records' keys, as of a revision of each kind.
type directory struct {
	readers          map[string]*reader
	accounts, groups uint64
	heads            map[uuid.UUID]rules.Seq
}

// watch has a place's news worked out whenever its campaign or its own record has changed, or its alarm is due.
func (s *shift) watch() {
	d := directory{readers: map[string]*reader{}}
	for wait := time.Duration(0); pause.For(s.ctx, wait); wait = lookEvery {
		s.persist("the chat bot cannot follow the campaigns", func() error { return s.look(&d) })
	}
}

func (s *shift) look(d *directory) error {
	if err := s.update(d); err != nil {
		return err
	}
	heads, err := s.engine.Heads(s.ctx)
	if err != nil {
		return err
	}
	for _, r := range d.readers {
		for _, id := range r.campaigns {
			r.changed = r.changed || heads[id] != d.heads[id]
		}
		s.inLane(r.place, func(l *lane) {
			if r.changed || (!l.alarm.IsZero() && time.Now().After(l.alarm)) {
				r.changed, l.alarm = false, time.Time{}
				s.rouse(r.place, &l.sending, s.sendAll)
			}
		})
	}
	d.heads = heads
	return nil
}

func (s *shift) update(d *directory) error {
	accounts, err := s.store.Accounts.After(s.ctx, d.accounts)
	for _, kept := range accounts {
		delete(d.readers, kept.Key)
		if d.accounts = kept.Revision; kept.Value != nil && kept.Value.Service == s.name {
			r := &reader{place: chatstore.PrivateWith(kept.Value.ID), changed: true}
			for _, seat := range kept.Value.Seats {
				r.campaigns = append(r.campaigns, seat.Campaign)
			}
			d.readers[kept.Key] = r
		}
	}
	if err != nil {
		return err
	}
	groups, err := s.store.Groups.After(s.ctx, d.groups)
	for _, kept := range groups {
		delete(d.readers, kept.Key)
		if d.groups = kept.Revision; kept.Value != nil && kept.Value.Service == s.name {
			d.readers[kept.Key] = &reader{kept.Value.Place, []uuid.UUID{kept.Value.By.Campaign}, true}
		}
	}
	return err
}
