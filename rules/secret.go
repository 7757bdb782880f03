package rules

import "letopis/internal/text"

// SecretNote tells the GM something that players must not read.
func (d *Decision) SecretNote(p *text.Phrase, args ...any) {
	d.outcome.SecretNotes = append(d.outcome.SecretNotes, p.With(args...))
}

// SecretParam is on every action that rolls, and on the one that makes a sheet.
var SecretParam = Param{
	Name: words.Word("secret", "Secret", "Тайно", "секретно"), Type: Flag,
	Help: text.T("only the GM sees it", "видит только мастер"),
}
