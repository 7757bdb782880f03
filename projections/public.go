package projections

import (
	"letopis/events"
	"letopis/rules"
)

// A campaign with secrets is projected twice: whole under its key, and from the
// public bodies alone under the negated key. Players read only the second, so no
// query can show them a sealed value. Until the first secret the two are one.

// Public returns the reader for those who may not see sealed bodies.
func (r *Reader) Public() *Reader {
	if !r.Sealed || r.key < 0 {
		return r
	}
	return &Reader{Campaign: r.Campaign, key: -r.key, store: r.store, tx: r.tx, disclose: true}
}

func (r *Reader) whole() *Reader {
	return &Reader{Campaign: r.Campaign, key: r.Campaign.key, store: r.store, tx: r.tx}
}

// bodyOf returns as much of an entry as this reader may know.
func (r *Reader) bodyOf(recorded *events.Entry) events.Body {
	if r.key < 0 {
		return recorded.Body
	}
	return recorded.Whole()
}

// discloseRevealed shows revealed entries in full. Their effects and changes stay the
// public ones: what an entry did is revealed, but not where a secret sheet stands.
func (r *Reader) discloseRevealed(entries []*Entry) error {
	for _, e := range entries {
		if !r.disclose || !e.Revealed {
			continue
		}
		whole, err := r.whole().Entry(e.Seq)
		if err != nil {
			return err
		}
		whole.Outcome.Effects = e.Outcome.Effects
		e.Action, e.Intent, e.Outcome, e.Note, e.Post = whole.Action, whole.Intent, whole.Outcome, whole.Note, whole.Post
		e.Key = whole.Key
	}
	return nil
}

// fork starts the public projection as a copy of the whole one.
func (w *writer) fork() {
	w.saveSheets()
	for table, columns := range map[string]string{
		"entries": entryColumns, "mentions": "seq, later", "touches": "sheet, seq", "moves": "key, sheet, seq",
		"search": "seq, words", "open_disputes": "target, seq", "snapshots": "as_seen, place, state",
		"sheets": "id, name, kind, secret, archived, removed, figures, maximums, conditions, occupants",
	} {
		w.exec(`INSERT INTO `+table+` (campaign, `+columns+`) SELECT -campaign, `+columns+` FROM `+table+` WHERE campaign = ?`, w.key)
	}
	w.Sealed = true
	w.public = w.store.writerOf(w.tx, w.Campaign, -w.key)
	w.public.state, w.public.saved, w.public.recent = w.state, w.saved, w.recent
}

// SecretSheets returns the sheets that were made secret, removed ones too.
func (r *Reader) SecretSheets() ([]*rules.ID, error) {
	if !r.Sealed {
		return nil, nil
	}
	return collect(r.tx, func(id *rules.ID) []any { return []any{textColumn{id}} }, `SELECT id FROM sheets WHERE campaign = ? AND secret`, r.key)
}

// Veil returns how much of an entry is sealed.
func (r *Reader) Veil(seq rules.Seq) (veil events.Veil, err error) {
	if r.Sealed {
		err = r.tx.QueryRow(`SELECT max(veil) FROM entries WHERE campaign = ? AND seq = ?`, r.key, seq).Scan(orNull(&veil))
	}
	return veil, err
}

// RevealedEntries returns the entries whose sealed bodies are open to all.
func (r *Reader) RevealedEntries() (map[rules.Seq]bool, error) {
	reveals, err := r.entries(`verb = ?`, events.Revealed)
	revealed := map[rules.Seq]bool{}
	for _, e := range reveals {
		revealed[e.Target] = true
	}
	return revealed, err
}
