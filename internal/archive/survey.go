package archive

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"github.com/google/uuid"

	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/journal"
	"letopis/internal/storage"
	"letopis/projections"
)

// survey is what a directory's own files say of its campaigns.
type survey struct {
	// log is a copy of the directory's.
	log       *journal.Journal
	campaigns []*surveyed
	byID      map[uuid.UUID]*surveyed
	// damaged names the files that could not be read whole.
	damaged       []string
	accessDamaged bool
}

type surveyed struct {
	id uuid.UUID
	// noted is its head in heads.json, copied that in SQLite, and logged as far as the log's own chain goes.
	noted, copied, logged events.Head
	// broken means that the log has a message of it that does not continue that chain, or one that the other two do not know.
	broken bool
}

// known are the heads that it had, by what is outside the log.
func (c *surveyed) known() []events.Head {
	return slices.DeleteFunc([]events.Head{c.noted, c.copied}, func(h events.Head) bool { return h.Seq == 0 })
}

func (c *surveyed) sound() bool {
	return !c.broken && c.logged.Seq >= max(1, c.noted.Seq, c.copied.Seq)
}

func (s *survey) campaign(id uuid.UUID) *surveyed {
	if s.byID[id] == nil {
		s.byID[id] = &surveyed{id: id}
		s.campaigns = append(s.campaigns, s.byID[id])
	}
	return s.byID[id]
}

func (s *survey) noteDamage(file string) {
	if !slices.Contains(s.damaged, file) {
		s.damaged = append(s.damaged, file)
	}
}

// survey reads the directory without changing it. The caller closes the survey's log.
func (d Closed) survey(ctx context.Context, spare string) (*survey, error) {
	s := &survey{byID: map[uuid.UUID]*surveyed{}}
	lost, err := projections.Salvage(ctx, filepath.Join(d.Dir, storage.ProjectionsFile), func(e *events.Entry) {
		if c := s.campaign(e.Campaign); e.Seq > c.copied.Seq {
			c.copied = e.Head()
		}
	})
	if err != nil {
		return nil, err
	} else if lost {
		s.noteDamage(storage.ProjectionsFile)
	}
	noted, err := journal.SavedHeads(d.Dir)
	if errors.Is(err, fs.ErrPermission) {
		return nil, err
	} else if err != nil {
		s.noteDamage(journal.HeadsFile)
	}
	if s.log, lost, err = journal.Salvage(ctx, d.Dir, spare); err != nil {
		return nil, err
	} else if lost {
		s.noteDamage(journal.StoreDir)
	}
	if s.accessDamaged, err = s.log.AccessIsDamaged(ctx); err == nil {
		err = s.readLog(ctx, noted)
	}
	if err != nil {
		return nil, errors.Join(err, s.log.Close())
	}
	for _, id := range slices.SortedFunc(maps.Keys(noted), func(a, b uuid.UUID) int { return slices.Compare(a[:], b[:]) }) {
		s.campaign(id).noted = noted[id]
	}
	if s.accessDamaged || slices.ContainsFunc(s.campaigns, func(c *surveyed) bool { return !c.sound() }) {
		s.noteDamage(journal.StoreDir)
	}
	return s, nil
}

func (s *survey) readLog(ctx context.Context, noted map[uuid.UUID]events.Head) error {
	var read journal.Position
	err := s.log.Read(ctx, 0, func(stored journal.Stored) error {
		read++
		c := s.campaign(stored.Campaign)
		e, damage := events.Decode(stored.Message)
		if c.broken = c.broken || damage != nil || e.Campaign != c.id || e.Follows(c.logged) != nil; !c.broken {
			c.logged = e.Head()
			c.broken = differs(c.logged, noted[c.id]) || differs(c.logged, c.copied)
		}
		return nil
	})
	if err != nil && !fault.Is(err, fault.CodeCorrupt) {
		return err
	}
	last, err := s.log.Last(ctx)
	if read != last {
		s.noteDamage(journal.StoreDir)
	}
	return err
}

func differs(a, b events.Head) bool { return a.Seq == b.Seq && a.Hash != b.Hash }
