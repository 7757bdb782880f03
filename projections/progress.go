package projections

// progress is how far the log's stream has been applied and stored. Campaigns advance by
// themselves, so what counts is the position up to which nothing is missing.
type progress struct {
	applied, stored uint64
	// beyond are the later positions that have been applied.
	beyond map[uint64]bool
	// behind has each campaign that SQLite lacks something of, and a position up to which it lacks nothing.
	behind map[*campaign]uint64
}

func newProgress(position uint64) progress {
	return progress{applied: position, stored: position, beyond: map[uint64]bool{}, behind: map[*campaign]uint64{}}
}

// reach notes that everything up to a position has been applied.
func (p *progress) reach(position uint64) {
	if position > p.applied {
		p.applied = position
		for later := range p.beyond {
			if later <= position {
				delete(p.beyond, later)
			}
		}
	}
	for ; p.beyond[p.applied+1]; p.applied++ {
		delete(p.beyond, p.applied+1)
	}
}

// note does so for one message.
func (p *progress) note(position uint64) {
	if position > p.applied {
		p.beyond[position] = true
		p.reach(p.applied)
	}
}

// Position returns how far the log's stream has been projected, with no message left out.
func (s *Store) Position() uint64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.progress.applied
}
