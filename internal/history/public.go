package history

import (
	"slices"

	"letopis/events"
	"letopis/rules"
)

// Views holds something twice. A campaign with secrets is folded whole, and again from the public
// bodies alone. Players read only the second, so nothing that they ask can show them a sealed value.
type Views[T any] struct {
	Whole  T `json:"whole,omitzero"`
	Public T `json:"public,omitzero"`
}

func (v Views[T]) of(public bool) T {
	if public {
		return v.Public
	}
	return v.Whole
}

// Public returns the reader for those who may not see sealed bodies. Until the first secret that is r itself.
func (r *Reader) Public() *Reader {
	if !r.Sealed || r.public {
		return r
	}
	public := *r
	public.public, public.disclose = true, true
	return &public
}

// IsPublic reports whether the reader leaves something out.
func (r *Reader) IsPublic() bool { return r.public }

func (r *Reader) undisclosed() *Reader {
	plain := *r
	plain.disclose = false
	return &plain
}

// bodyOf returns as much of an entry as this reader may know.
func (r *Reader) bodyOf(recorded *events.Entry) events.Body {
	if r.public {
		return recorded.Body
	}
	return recorded.Whole()
}

// shown returns the reader's own copy of an entry.
func (r *Reader) shown(e Views[*Entry]) *Entry {
	if r.disclose {
		e = disclosed(e)
	}
	return new(*e.of(r.public))
}

// disclosed shows a revealed entry in full. Its effects and changes stay the
// public ones: what an entry did is revealed, but not where a secret sheet stands.
func disclosed(e Views[*Entry]) Views[*Entry] {
	if !e.Public.Revealed {
		return e
	}
	open, whole := *e.Public, e.Whole
	open.Action, open.Intent, open.Outcome, open.Note, open.Post, open.Key = whole.Action, whole.Intent, whole.Outcome, whole.Note, whole.Post, whole.Key
	open.Outcome.Effects = e.Public.Outcome.Effects
	return Views[*Entry]{whole, &open}
}

// SecretSheets returns the sheets that were made secret, unveiled and removed ones too.
func (r *Reader) SecretSheets() (secret []*rules.ID, err error) {
	for _, s := range slices.Concat(r.head.states.of(r.public).Sheets, r.head.Removed.of(r.public)) {
		if s.Secret || s.Unveiled {
			secret = append(secret, new(s.ID))
		}
	}
	return secret, nil
}

// Veil returns how much of an entry is sealed.
func (r *Reader) Veil(seq rules.Seq) (events.Veil, error) {
	if !r.Sealed {
		return "", nil
	}
	e, err := r.Entry(seq)
	if e == nil {
		return "", err
	}
	return e.Veil, nil
}

// RevealedEntries returns the entries whose sealed bodies are open to all.
func (r *Reader) RevealedEntries() (map[rules.Seq]bool, error) {
	reveals, err := r.series(rules.Word(events.Revealed), 0)
	revealed := map[rules.Seq]bool{}
	for _, e := range reveals {
		revealed[e.Target] = true
	}
	return revealed, err
}
