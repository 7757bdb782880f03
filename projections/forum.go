package projections

import "letopis/rules"

// Import is the rolls that one entry took from a forum thread.
type Import struct {
	Seq   rules.Seq
	Rolls []rules.ForumRoll
}

// Imports returns those that stand, oldest first.
func (r *Reader) Imports() ([]*Import, error) {
	return collect(r.tx, func(i *Import) []any { return []any{&i.Seq, asJSON(&i.Rolls)} },
		`SELECT seq, intent -> 'thread' FROM entries INDEXED BY entries_from_forums
		WHERE campaign = ? AND action = 'forum' AND status = 'standing' ORDER BY seq`, r.key)
}
