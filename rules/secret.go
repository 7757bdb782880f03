package rules

import "letopis/internal/text"

// SecretNote tells the GM something that players must not read.
func (d *Decision) SecretNote(p *text.Phrase, args ...any) {
	d.outcome.SecretNotes = append(d.outcome.SecretNotes, p.With(args...))
}
