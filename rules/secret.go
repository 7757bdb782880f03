package rules

import "letopis/internal/text"

// SecretNote tells the GM something that players must not read.
func (d *Decision) SecretNote(p *text.Phrase, args ...any) {
	d.outcome.SecretNotes = append(d.outcome.SecretNotes, p.With(args...))
}

// ActThrough says that the actor uses another sheet's numbers or items as its own, as
// a pilot does a machine's. If that sheet is secret, the entry is sealed like its own play.
func (d *Decision) ActThrough(s *Sheet) { d.outcome.Borrowed = d.outcome.Borrowed || s.Secret }

// SecretParam is on every action that rolls, and on the one that makes a sheet.
var SecretParam = Param{
	Name: words.Word("secret", "Secret", "Тайно", "секретно"), Type: Flag,
	Help: text.T("only the GM sees it", "видит только мастер"),
}
