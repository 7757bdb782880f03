package rules

import "letopis/internal/base/text"

// SecretNote tells the GM something that players must not read.
func (d *Decision) SecretNote(p *text.Phrase, args ...any) {
	d.outcome.SecretNotes = append(d.outcome.SecretNotes, p.With(args...))
}

// ActThrough says that the actor uses another sheet's numbers or items as its own, as
// a pilot does a machine's. If that sheet is secret, the entry is sealed like its own play.
func (d *Decision) ActThrough(s *Sheet) { d.outcome.Borrowed = d.outcome.Borrowed || s.Secret }

// SecretParam is on every action that rolls.
var SecretParam = Param{
	Name: words.Word("secret", "Secret", "Тайно", "секретно"), Type: Flag,
	Help: text.T("only the GM sees the line, the dice and the result; players see who rolled, and any change to an open sheet",
		"строку, кубики и результат видит только мастер; игроки видят, кто бросал и что изменилось в открытых анкетах"),
}

// SecretSheetParam is the same flag on the action that makes a sheet.
var SecretSheetParam = Param{
	Name: SecretParam.Name, Type: Flag,
	Help: text.T("only the GM sees its numbers, items and aliases; players see its name, kind and scene, and how its actions turn out",
		"числа, предметы и псевдонимы видит только мастер; игроки видят имя, вид, сцену и то, чем кончаются её действия"),
}
