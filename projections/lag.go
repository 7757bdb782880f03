package projections

// Lag counts the entries that have been applied and that SQLite does not have yet.
func (s *Store) Lag() (entries int64) {
	for _, c := range s.all() {
		entries += max(0, int64(c.now.Load().head.Head.Seq)-c.stored.Load())
	}
	return entries
}
